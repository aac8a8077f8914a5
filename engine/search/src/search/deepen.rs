//! The root: searching one ply deeper at a time, and deciding when that is enough.

use std::cmp::Reverse;

use oakboard_rules::{Move, MoveList, Selection};

use super::{Techniques, Worker, node::NodeParams};
use crate::{
    Line, Report, Score,
    score::{INFINITY, MATE, MAX_PLY, is_mate},
};

const ASPIRATION_DEPTH: i32 = 4;
/// The share of the clock's budget to use, by how many depths in a row have agreed on the move.
const TIME_BY_STABILITY: [f64; 5] = [1.9, 1.3, 1.05, 0.9, 0.8];
/// A mate is taken as the shortest once the search is this many plies deeper than it is long.
const MATE_CONFIRMATION: i32 = 8;

struct RootMove {
    mv: Move,
    /// `-INFINITY` while it is only known to be worse than another.
    score: i32,
    /// Its latest score that was more than an upper bound.
    last_score: i32,
    continuation: Vec<Move>,
    nodes: u64,
}

impl Worker<'_> {
    /// Searches as the thread that reports and decides when to end.
    pub(crate) fn search_as_main(mut self, on_depth: &mut impl FnMut(&Report)) -> Report {
        let limits = self.job.limits;
        let mut moves = self.root_moves();
        let mut depth = 0;
        let mut stability = 0;
        while !moves.is_empty() && depth < limits.depth.unwrap_or(u8::MAX).clamp(1, MAX_PLY as u8 - 1) {
            let previous_best = moves[0].mv;
            self.search_depth(&mut moves, i32::from(depth) + 1);
            if self.aborted {
                break;
            }
            depth += 1;
            stability = if moves[0].mv == previous_best { stability + 1 } else { 0 };
            let report = self.report(&moves, depth);
            on_depth(&report);
            if self.should_stop(&moves, &report, stability) {
                break;
            }
        }
        self.report(&moves, depth)
    }

    /// Searches only to fill the shared table, until the main thread has finished.
    pub(crate) fn search_as_helper(mut self) {
        let mut moves = self.root_moves();
        for depth in 1..MAX_PLY as i32 {
            if moves.is_empty() || self.aborted {
                break;
            }
            self.search_depth(&mut moves, depth);
        }
    }

    fn root_moves(&self) -> Vec<RootMove> {
        let job = self.job;
        let position = self.job.game.position();
        let mut moves = MoveList::new();
        for selection in [Selection::Noisy, Selection::Quiet] {
            position.push_moves(selection, self.movers(position, 0), &mut moves);
        }
        if moves.iter().any(|mv| job.limits.only.contains(mv)) {
            moves.retain(|mv| job.limits.only.contains(mv));
        }
        let root_move = |mv| RootMove { mv, score: -INFINITY, last_score: 0, continuation: Vec::new(), nodes: 0 };
        moves.into_iter().map(root_move).collect()
    }

    fn search_depth(&mut self, moves: &mut [RootMove], depth: i32) {
        self.root_depth = depth;
        for line in 0..self.job.lines.min(moves.len()) {
            self.aspiration_search(&mut moves[line..], depth);
            if self.aborted {
                return;
            }
            moves[..=line].sort_by_key(|root| Reverse(root.last_score));
        }
    }

    /// Searches in a narrow window around the last score, and widens it until the score falls inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: i32) {
        let expected = moves[0].last_score;
        let narrow = depth >= ASPIRATION_DEPTH && !is_mate(expected) && self.uses(Techniques::ASPIRATION);
        let mut width = if narrow { self.job.margins.aspiration + expected.abs() / 24 } else { 2 * INFINITY };
        let mut alpha = (expected - width).max(-INFINITY);
        let mut beta = (expected + width).min(INFINITY);
        let mut fail_highs = 0;
        loop {
            let depth = (depth - fail_highs).max(1);
            let score = self
                .search_root(moves, NodeParams { ply: 0, depth, alpha, beta, expects_cutoff: false, excluded: None });
            let by_effort = self.uses(Techniques::ROOT_ORDER) && self.job.lines == 1 && !self.aborted && score > alpha;
            moves.sort_by_key(|root| Reverse((root.score, if by_effort { root.nodes } else { 0 })));
            if self.aborted || (alpha < score && score < beta) {
                return;
            }
            if score <= alpha {
                beta = alpha.midpoint(beta).max(alpha + 2);
                alpha = (score - width).max(-INFINITY);
                fail_highs = 0;
            } else {
                // A move that is better than expected can be confirmed less deeply.
                beta = (score + width).min(INFINITY);
                fail_highs = (fail_highs + i32::from(!is_mate(score))).min(3);
            }
            width += width / 2;
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], params: NodeParams) -> i32 {
        let position = self.job.game.position();
        let mut node = self.prepare_node(position, params, None);
        node.context = self.context(position, 0);
        let mut best_score = -INFINITY;
        for root in &mut *moves {
            root.score = -INFINITY;
        }
        for (number, root) in (1..).zip(moves) {
            let nodes_before = self.total_nodes();
            let candidate = self.candidate(&node, root.mv, number);
            let score = self.search_move(&node, candidate, 0, true);
            root.nodes += self.total_nodes() - nodes_before;
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > node.params.alpha {
                node.params.alpha = score;
                root.score = score;
                root.last_score = score;
                root.continuation = self.frames[1].best_line.to_vec();
                if score >= params.beta {
                    break;
                }
            }
        }
        best_score
    }

    fn report(&mut self, moves: &[RootMove], depth: u8) -> Report {
        let line = |root: &RootMove| Line {
            first: root.mv,
            continuation: root.continuation.clone(),
            score: Score(root.last_score),
        };
        Report {
            lines: moves.iter().take(self.job.lines).map(line).collect(),
            depth,
            selective_depth: self.deepest_ply as u8,
            nodes: self.total_nodes(),
            elapsed: self.job.started.elapsed(),
        }
    }

    fn should_stop(&self, moves: &[RootMove], report: &Report, stability: usize) -> bool {
        let limits = self.job.limits;
        let best = &moves[0];
        let mate_in = Score(best.last_score).mate_in();
        let ends_mate_search = |wanted: u8| {
            mate_in.is_some_and(|found| (1..=wanted.into()).contains(&found)) || report.depth.div_ceil(2) >= wanted
        };
        if self.job.stop.is_raised() || limits.mate.is_some_and(ends_mate_search) {
            return true;
        }
        let budgeted = limits.clock.is_some() || limits.move_time.is_some() || limits.nodes.is_some();
        let mate_confirmed = MATE - best.last_score.abs() + MATE_CONFIRMATION <= report.depth.into();
        if budgeted && mate_confirmed && self.job.lines == 1 {
            return true;
        }
        limits.clock.filter(|_| !limits.is_pondering()).is_some_and(|clock| {
            // A move that took most of the nodes had no serious rival.
            let rivalry = 1.0 - best.nodes as f64 / report.nodes.max(1) as f64;
            let share = TIME_BY_STABILITY[stability.min(TIME_BY_STABILITY.len() - 1)] * (0.7 + 1.4 * rivalry);
            moves.len() == 1 || report.elapsed.as_secs_f64() >= clock.budget().0.as_secs_f64() * share
        })
    }
}
