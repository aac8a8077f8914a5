//! Where the search spends its time: which nodes and moves it prunes, reduces and extends.
//!
//! Margins are in centipawns, and reductions in 1024ths of a ply.

use std::sync::LazyLock;

use oakboard_rules::{Move, Position, Role};

use super::{
    Techniques, Worker,
    exchange::exchange_at_least,
    node::{Candidate, Node, Query},
    picker::{checks_directly, is_noisy},
    table::Bound,
};
use crate::score::is_mate;

const REVERSE_FUTILITY_DEPTH: i32 = 8;
const REVERSE_FUTILITY_MARGIN: i32 = 70;

const RAZOR_DEPTH: i32 = 3;
const RAZOR_MARGIN: i32 = 260;
/// Beyond this lead the search is after a mate, which captures alone do not find.
const RAZOR_CEILING: i32 = 1500;

const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 4;
const NULL_MOVE_DEPTH_PER_PLY: i32 = 4;
const NULL_MOVE_LEAD_PER_PLY: i32 = 180;

const LATE_MOVES_BASE: i32 = 4;
const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_BASE: i32 = 110;
const FUTILITY_MARGIN: i32 = 85;
const BAD_HISTORY_DEPTH: i32 = 4;
const BAD_HISTORY_PER_DEPTH: i32 = -3000;
const QUIET_LOSS_PER_DEPTH_SQUARED: i32 = -22;
const NOISY_LOSS_PER_DEPTH: i32 = -95;

const SINGULAR_DEPTH: i32 = 6;
const SINGULAR_TABLE_SLACK: i32 = 3;
const DOUBLE_EXTENSION_MARGIN: i32 = 18;
const DOUBLE_EXTENSIONS_PER_LINE: u8 = 5;

const PLY: i32 = 1024;
const REDUCTION_BASE: f64 = 0.85;
const REDUCTION_DIVISOR: f64 = 2.3;
const HISTORY_PER_PLY: i32 = 9000;

/// By depth and move number, in 1024ths of a ply.
static REDUCTIONS: LazyLock<[[i16; 64]; 64]> = LazyLock::new(|| {
    let ln = |n: usize| (n.max(1) as f64).ln();
    std::array::from_fn(|depth| {
        std::array::from_fn(|number| ((REDUCTION_BASE + ln(depth) * ln(number) / REDUCTION_DIVISOR) * 1024.0) as i16)
    })
});

#[inline]
fn base_reduction(depth: i32, number: i32) -> i32 {
    REDUCTIONS[depth.clamp(0, 63) as usize][number.clamp(0, 63) as usize].into()
}

pub(super) enum Verdict {
    Search,
    Skip,
    SkipAllQuiet,
}

pub(super) enum Singularity {
    /// Plies to add to the move's search, which may be negative.
    Extend(i32),
    /// Even without this move, the node fails high with this score.
    SeveralRefute(i32),
}

#[inline]
fn has_officers(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).has_several()
}

/// With pawns and at most one minor piece, having to move may be the very problem, so a pass proves nothing.
#[inline]
fn has_spare_moves(position: &Position) -> bool {
    let board = position.board();
    let officers = board.by_color(position.turn()) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
    officers.has_several() || (officers & board.straight_sliders()).any()
}

impl Worker<'_> {
    /// The node's score, if it is so far outside the window that its moves need no search.
    #[inline]
    pub(super) fn cut_short(&mut self, node: &Node) -> Option<i32> {
        let query @ Query { ply, depth, alpha, beta, .. } = node.query;
        let eval = node.eval.filter(|_| !query.is_principal() && query.excluded.is_none() && !is_mate(beta))?;
        let informed = node.entry.filter(|entry| !is_mate(entry.score) && entry.bound.decides(entry.score, eval));
        let estimate = informed.map_or(eval, |entry| entry.score);

        if self.uses(Techniques::REVERSE_FUTILITY)
            && depth <= REVERSE_FUTILITY_DEPTH
            && estimate - REVERSE_FUTILITY_MARGIN * (depth - i32::from(node.improving)) >= beta
        {
            return Some(estimate.midpoint(beta));
        }
        if self.uses(Techniques::FUTILITY)
            && depth <= RAZOR_DEPTH
            && alpha < RAZOR_CEILING
            && estimate + RAZOR_MARGIN * depth <= alpha
        {
            return Some(self.quiesce(node.position, ply, alpha, beta)).filter(|&score| score <= alpha);
        }
        if self.uses(Techniques::NULL_MOVE)
            && depth >= NULL_MOVE_DEPTH
            && estimate >= beta
            && self.frames[ply - 1].step.is_some()
            && has_spare_moves(node.position)
        {
            let lead = ((estimate - beta) / NULL_MOVE_LEAD_PER_PLY).min(3);
            let depth = depth - NULL_MOVE_REDUCTION - depth / NULL_MOVE_DEPTH_PER_PLY - lead;
            let passed = node.position.after_pass()?;
            self.descend(node.position, None, ply);
            let score = -self.search(&passed, query.scout(depth, alpha, !query.expects_cutoff));
            self.retreat();
            return (score >= beta).then_some(if is_mate(score) { beta } else { score });
        }
        None
    }

    /// Whether a move is worth searching, once another is known to avoid mate.
    #[inline]
    pub(super) fn screen(&self, node: &Node, Candidate { mv, number, noisy, history }: Candidate) -> Verdict {
        let Query { depth, alpha, .. } = node.query;
        if !has_officers(node.position) || is_mate(alpha) {
            return Verdict::Search;
        }
        let reduced = (depth - 1 - base_reduction(depth, number) / PLY + history / HISTORY_PER_PLY).max(0);
        if !noisy && !checks_directly(node.position, mv) {
            if self.uses(Techniques::LATE_MOVE_PRUNING) {
                if number > (LATE_MOVES_BASE + depth * depth) / (2 - i32::from(node.improving)) {
                    return Verdict::SkipAllQuiet;
                }
                if depth <= BAD_HISTORY_DEPTH && history < BAD_HISTORY_PER_DEPTH * depth {
                    return Verdict::Skip;
                }
            }
            let hopeless = |eval| eval + FUTILITY_BASE + FUTILITY_MARGIN * reduced <= alpha;
            if self.uses(Techniques::FUTILITY) && reduced <= FUTILITY_DEPTH && node.eval.is_some_and(hopeless) {
                return Verdict::SkipAllQuiet;
            }
        }
        let bearable =
            if noisy { NOISY_LOSS_PER_DEPTH * depth } else { QUIET_LOSS_PER_DEPTH_SQUARED * reduced * reduced };
        if self.uses(Techniques::EXCHANGE_PRUNING) && !exchange_at_least(node.position, mv, bearable) {
            return Verdict::Skip;
        }
        Verdict::Search
    }

    /// Extends the table's move if a shallow search finds every other move clearly worse.
    #[inline]
    pub(super) fn singularity(&mut self, node: &Node, mv: Move) -> Singularity {
        let query @ Query { ply, depth, beta, .. } = node.query;
        let Some(entry) = node.entry.filter(|entry| {
            depth >= SINGULAR_DEPTH
                && Some(mv) == node.remembered
                && entry.depth + SINGULAR_TABLE_SLACK >= depth
                && entry.bound != Bound::AtMost
                && !is_mate(entry.score)
                && (ply as i32) < 2 * self.root_depth
                && self.uses(Techniques::SINGULAR_EXTENSIONS)
        }) else {
            return Singularity::Extend(0);
        };
        let bar = entry.score - depth;
        let others = Query { depth: (depth - 1) / 2, alpha: bar - 1, beta: bar, excluded: Some(mv), ..query };
        let score = self.search(node.position, others);
        if score < bar {
            let by_far = score < bar - DOUBLE_EXTENSION_MARGIN
                && !query.is_principal()
                && self.frames[ply].double_extensions < DOUBLE_EXTENSIONS_PER_LINE;
            Singularity::Extend(1 + i32::from(by_far))
        } else if bar >= beta {
            Singularity::SeveralRefute(bar)
        } else {
            Singularity::Extend(if entry.score >= beta { -2 } else { -i32::from(query.expects_cutoff) })
        }
    }

    /// A check near the horizon is followed one ply further, so that short mates and forks are seen.
    #[inline]
    pub(super) fn check_extension(&self, node: &Node, next: &Position) -> i32 {
        i32::from(next.in_check() && node.query.depth < SINGULAR_DEPTH && self.uses(Techniques::CHECK_EXTENSIONS))
    }

    /// By how many plies a move's first search is cut short.
    #[inline]
    pub(super) fn reduction(&self, node: &Node, candidate: Candidate, next: &Position) -> i32 {
        let query = node.query;
        if query.depth < 2
            || candidate.number <= 1 + i32::from(query.ply == 0)
            || !self.uses(Techniques::LATE_MOVE_REDUCTIONS)
        {
            return 0;
        }
        let tactical = node.remembered.is_some_and(|mv| is_noisy(node.position, mv));
        let more = i32::from(query.expects_cutoff) * 3 / 2 + i32::from(!node.improving) + i32::from(tactical);
        let less = i32::from(node.principal) + i32::from(next.in_check()) + i32::from(candidate.noisy);
        let trust = candidate.history * PLY / HISTORY_PER_PLY;
        ((base_reduction(query.depth, candidate.number) + (more - less) * PLY - trust) / PLY).max(0)
    }
}
