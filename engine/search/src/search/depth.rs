//! How deeply a move is searched: its reductions and extensions.

use std::{ops::Range, sync::LazyLock};

use oakboard_rules::{Move, Position};

use super::{
    Techniques, Worker,
    node::{Candidate, Node, NodeParams},
    picker::is_noisy,
    table::Bound,
};
use crate::score::is_mate;

const SINGULAR_TABLE_SLACK: i32 = 3;
const DOUBLE_EXTENSIONS_PER_LINE: u8 = 5;

const CHECK_EXTENSION_DEPTH: i32 = 6;

const ITERATIVE_REDUCTION_DEPTH: i32 = 5;
const ALPHA_REDUCTION_DEPTHS: Range<i32> = 3..14;
/// A move that was reduced by this many plies gets one back if it has raised the evaluation.
const HINDSIGHT_REDUCTION: i32 = 3;
/// A reduced move that has lowered the evaluation by this much loses another ply.
const HINDSIGHT_LOSS: i32 = 90;
/// A reduced move that beats alpha by this much is searched again a ply deeper than usual.
const DEEPER_MARGIN: i32 = 50;

const MANY_CUTOFFS: u32 = 6;
pub(super) const PLY: i32 = 1024;
const REDUCTION_BASE: f64 = 0.85;
const REDUCTION_DIVISOR: f64 = 2.3;

/// The late move reductions by depth and move number, in 1024ths of a ply.
static REDUCTIONS: LazyLock<[[i16; 64]; 64]> = LazyLock::new(|| {
    let ln = |n: usize| (n.max(1) as f64).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|number| ((REDUCTION_BASE + ln(depth) * ln(number) / REDUCTION_DIVISOR) * 1024.0) as i16)
    })
});

#[inline]
pub(super) fn base_reduction(depth: i32, number: i32) -> i32 {
    REDUCTIONS[depth.clamp(0, 63) as usize][number.clamp(0, 63) as usize].into()
}

pub(super) enum Singularity {
    /// Plies to add to the move's search, which may be negative.
    Extend(i32),
    /// Even without this move, the node fails high with this score.
    MultiCut(i32),
}

impl Worker<'_> {
    /// Returns the plies to add to a node's depth, now that it is known what the move to it did to the evaluation.
    #[inline]
    pub(super) fn hindsight(&self, node: &Node) -> i32 {
        let params = node.params;
        let reduction = self.frames[params.ply - 1].reduction;
        match self.loss_by_last_move(node).filter(|_| self.uses(Techniques::HINDSIGHT)) {
            Some(..0) if reduction >= HINDSIGHT_REDUCTION => 1,
            Some(HINDSIGHT_LOSS..) if reduction > 0 && params.depth > 1 => -1,
            _ => 0,
        }
    }

    /// Returns the plies to add to the second search of a reduced move, which has beaten alpha by `surplus`.
    #[inline]
    pub(super) fn second_search_extension(&self, depth: i32, surplus: i32) -> i32 {
        i32::from(self.uses(Techniques::HINDSIGHT) && surplus > DEEPER_MARGIN + 2 * depth)
    }

    /// A node that should have a best move and has none in the table has not mattered so far.
    #[inline]
    pub(super) fn iterative_reduction(&self, node: &Node) -> i32 {
        let params = node.params;
        i32::from(
            node.table_move.is_none()
                && params.depth >= ITERATIVE_REDUCTION_DEPTH
                && (params.is_principal() || params.expects_cutoff)
                && params.excluded.is_none()
                && self.uses(Techniques::ITERATIVE_REDUCTIONS),
        )
    }

    /// Returns the plies to take from a node whose alpha has just been raised, since a second better move is unlikely.
    #[inline]
    pub(super) fn alpha_reduction(&self, NodeParams { depth, alpha, .. }: NodeParams) -> i32 {
        i32::from(ALPHA_REDUCTION_DEPTHS.contains(&depth) && !is_mate(alpha) && self.uses(Techniques::ALPHA_REDUCTION))
    }

    /// Extends the table's move if a shallow search finds every other move clearly worse.
    #[inline]
    pub(super) fn singularity(&mut self, node: &Node, mv: Move) -> Singularity {
        let params @ NodeParams { ply, depth, beta, .. } = node.params;
        let Some(entry) = node.entry.filter(|entry| {
            depth >= self.job.margins.singular_depth
                && Some(mv) == node.table_move
                && entry.depth + SINGULAR_TABLE_SLACK >= depth
                && entry.bound != Bound::Upper
                && !is_mate(entry.score)
                && (ply as i32) < 2 * self.root_depth
                && self.uses(Techniques::SINGULAR_EXTENSIONS)
        }) else {
            return Singularity::Extend(0);
        };
        let singular_beta = entry.score - depth * self.job.margins.singular / 16;
        let others = NodeParams {
            depth: (depth - 1) / 2,
            alpha: singular_beta - 1,
            beta: singular_beta,
            excluded: Some(mv),
            ..params
        };
        let score = self.search(node.position, others);
        if score < singular_beta {
            let by_far = score < singular_beta - self.job.margins.double_extension
                && !params.is_principal()
                && self.frames[ply].double_extensions < DOUBLE_EXTENSIONS_PER_LINE;
            Singularity::Extend(1 + i32::from(by_far))
        } else if singular_beta >= beta {
            Singularity::MultiCut(singular_beta)
        } else {
            Singularity::Extend(if entry.score >= beta { -2 } else { -i32::from(params.expects_cutoff) })
        }
    }

    /// A check near the horizon is followed one ply further, so that short mates and forks are seen.
    #[inline]
    pub(super) fn check_extension(&self, node: &Node, next: &Position) -> i32 {
        i32::from(
            next.in_check() && node.params.depth < CHECK_EXTENSION_DEPTH && self.uses(Techniques::CHECK_EXTENSIONS),
        )
    }

    /// Returns the number of plies by which a move's first search is reduced.
    #[inline]
    pub(super) fn reduction(&self, node: &Node, candidate: Candidate, next: &Position) -> i32 {
        let params = node.params;
        if params.depth < 2
            || candidate.number <= 1 + i32::from(params.ply == 0)
            || !self.uses(Techniques::LATE_MOVE_REDUCTIONS)
        {
            return 0;
        }
        let tactical = node.table_move.is_some_and(|mv| is_noisy(node.position, mv));
        let margins = &self.job.margins;
        let base = base_reduction(params.depth, candidate.number) * margins.reduction_growth / 100 + margins.reduction
            - margins.noisy_reduction * i32::from(candidate.noisy)
            + margins.cutoff_reduction * i32::from(params.expects_cutoff)
            + margins.refuted_reduction * i32::from(self.frames[params.ply + 1].cutoffs >= MANY_CUTOFFS);
        let more = i32::from(!node.improving) + i32::from(tactical);
        let less = i32::from(node.principal) + i32::from(next.in_check());
        let history_bonus = candidate.history * PLY / margins.history_per_ply;
        ((base + (more - less) * PLY - history_bonus) / PLY).max(0)
    }
}
