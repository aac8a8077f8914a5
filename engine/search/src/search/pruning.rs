//! Which nodes and moves are not searched at all.

use oakboard_rules::{Move, Position, Role};

use super::{
    Techniques, Worker,
    depth::{PLY, base_reduction},
    exchange::{exchange_at_least, value},
    node::{Candidate, Node, NodeParams},
    picker::checks_directly,
};
use crate::score::{INFINITY, is_mate};

const REVERSE_FUTILITY_DEPTH: i32 = 8;

const RAZOR_DEPTH: i32 = 3;
/// Beyond this lead the search is after a mate, which captures alone do not find.
const RAZOR_CEILING: i32 = 1500;

const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_DEPTH_PER_PLY: i32 = 4;
const NULL_MOVE_LEAD_PER_PLY: i32 = 180;

const FUTILITY_DEPTH: i32 = 7;
const CAPTURE_FUTILITY_PER_PLY: i32 = 130;
const CAPTURE_HISTORY_PER_CENTIPAWN: i32 = 100;
const BAD_HISTORY_DEPTH: i32 = 4;

pub(super) enum MovePruning {
    Search,
    Skip,
    /// No quiet move is likely to score more than `best_case`, which is too little.
    SkipAllQuiet {
        best_case: i32,
    },
}

#[inline]
fn has_non_pawn_material(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).has_several()
}

/// Returns whether zugzwang is unlikely. With pawns and at most one minor piece, a null move proves nothing.
#[inline]
fn has_spare_moves(position: &Position) -> bool {
    let board = position.board();
    let non_pawns = board.by_color(position.turn()) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
    non_pawns.has_several() || (non_pawns & board.straight_sliders()).any()
}

impl Worker<'_> {
    /// Returns the node's score, if it is so far outside the window that its moves need no search.
    #[inline]
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<i32> {
        let params @ NodeParams { ply, depth, alpha, beta, .. } = node.params;
        let eval = node.eval?;
        if params.is_principal() || params.excluded.is_some() || is_mate(beta) {
            return None;
        }
        let estimate = node.entry.map_or(eval, |entry| entry.refine(eval));
        let margins = &self.job.margins;

        if self.uses(Techniques::REVERSE_FUTILITY)
            && depth <= REVERSE_FUTILITY_DEPTH
            && !(node.principal && self.uses(Techniques::PRINCIPAL_EXEMPTION))
            && estimate - margins.reverse_futility * (depth - i32::from(node.improving)) >= beta
        {
            return Some(estimate.midpoint(beta));
        }
        if self.uses(Techniques::FUTILITY)
            && depth <= RAZOR_DEPTH
            && alpha < RAZOR_CEILING
            && estimate + margins.razor * depth <= alpha
        {
            return Some(self.quiesce(node.position, ply, alpha, beta)).filter(|&score| score <= alpha);
        }
        if self.uses(Techniques::NULL_MOVE)
            && depth >= NULL_MOVE_DEPTH
            && estimate >= beta
            && self.frames[ply - 1].piece_to.is_some()
            && has_spare_moves(node.position)
        {
            let lead = ((estimate - beta) / NULL_MOVE_LEAD_PER_PLY).min(3);
            let depth = depth - margins.null_move_reduction - depth / NULL_MOVE_DEPTH_PER_PLY - lead;
            let passed = node.position.after_pass()?;
            self.push_ply(node.position, None, ply);
            let score = -self.search(&passed, params.zero_window(depth, alpha, !params.expects_cutoff));
            self.unmake_move();
            return (score >= beta).then_some(if is_mate(score) { beta } else { score });
        }
        None
    }

    /// Decides whether a move is worth searching, once another is known to avoid mate.
    #[inline]
    pub(super) fn prune_move(&self, node: &Node, candidate: Candidate) -> MovePruning {
        let NodeParams { depth, alpha, .. } = node.params;
        if !has_non_pawn_material(node.position) || is_mate(alpha) {
            return MovePruning::Search;
        }
        let by_history = candidate.history / self.job.margins.history_per_ply;
        let reduced = (depth - 1 - base_reduction(depth, candidate.number) / PLY + by_history).max(0);
        if candidate.noisy {
            self.prune_noisy_move(node, candidate, reduced)
        } else {
            self.prune_quiet_move(node, candidate, reduced)
        }
    }

    /// `reduced` is about the depth to which the move would be searched.
    #[inline]
    fn prune_quiet_move(
        &self,
        node: &Node,
        Candidate { mv, number, history, .. }: Candidate,
        reduced: i32,
    ) -> MovePruning {
        let NodeParams { depth, alpha, .. } = node.params;
        let margins = &self.job.margins;
        if !checks_directly(node.position, mv) {
            if self.uses(Techniques::LATE_MOVE_PRUNING) {
                let allowed = margins.late_moves + depth * depth * margins.late_moves_by_depth / 16;
                if number > allowed / (2 - i32::from(node.improving)) {
                    return MovePruning::SkipAllQuiet { best_case: -INFINITY };
                }
                if depth <= BAD_HISTORY_DEPTH && history < -margins.bad_history * depth {
                    return MovePruning::Skip;
                }
            }
            if let Some(best_case) = node.eval.map(|eval| eval + margins.futility + margins.futility_per_ply * reduced)
                && best_case <= alpha
                && reduced <= FUTILITY_DEPTH
                && self.uses(Techniques::FUTILITY)
            {
                let best_case = if self.uses(Techniques::FUTILITY_BOUND) { best_case } else { -INFINITY };
                return MovePruning::SkipAllQuiet { best_case };
            }
        }
        self.prune_by_exchange(node.position, mv, margins.quiet_loss * reduced * reduced)
    }

    #[inline]
    fn prune_noisy_move(&self, node: &Node, Candidate { mv, history, .. }: Candidate, reduced: i32) -> MovePruning {
        let allowed_loss = self.job.margins.noisy_loss * node.params.depth;
        if !self.uses(Techniques::CAPTURE_PRUNING) {
            return self.prune_by_exchange(node.position, mv, allowed_loss);
        }
        let trust = history / CAPTURE_HISTORY_PER_CENTIPAWN;
        if let Some(eval) = node.eval
            && reduced <= FUTILITY_DEPTH
            && eval + self.best_gain(node.position, mv) + CAPTURE_FUTILITY_PER_PLY * reduced + trust
                <= node.params.alpha
            && mv.promotion().is_none()
            && !checks_directly(node.position, mv)
        {
            return MovePruning::Skip;
        }
        self.prune_by_exchange(node.position, mv, (allowed_loss + trust).max(0))
    }

    #[inline]
    fn prune_by_exchange(&self, position: &Position, mv: Move, allowed_loss: i32) -> MovePruning {
        let loses_more = self.uses(Techniques::EXCHANGE_PRUNING) && !exchange_at_least(position, mv, -allowed_loss);
        if loses_more { MovePruning::Skip } else { MovePruning::Search }
    }

    /// Returns the most by which a capture is likely to raise the evaluation.
    #[inline]
    pub(super) fn best_gain(&self, position: &Position, mv: Move) -> i32 {
        let margins = &self.job.margins;
        position.captured(mv).map_or(0, value) * margins.delta_victim / 100 + margins.delta
    }
}
