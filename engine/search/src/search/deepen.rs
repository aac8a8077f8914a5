//! The root: searching one ply deeper at a time, and deciding when that is enough.

use std::cmp::Reverse;

use oakboard_rules::{Move, MoveList, Selection};

use super::{Techniques, Worker, node::Query};
use crate::{
    Line, Report, Score,
    score::{INFINITY, MATE, MAX_PLY, is_mate},
};

const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_WINDOW: i32 = 14;
/// The share of the clock's budget to use, by how many depths in a row have agreed on the move.
const PATIENCE: [f64; 5] = [1.9, 1.3, 1.05, 0.9, 0.8];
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
    pub(crate) fn lead(mut self, on_depth: &mut impl FnMut(&Report)) -> Report {
        let limits = self.job.limits;
        let mut moves = self.root_moves();
        let (mut depth, mut agreed) = (0, 0);
        while !moves.is_empty() && depth < limits.depth.unwrap_or(u8::MAX).clamp(1, MAX_PLY as u8 - 1) {
            let favourite = moves[0].mv;
            self.search_depth(&mut moves, i32::from(depth) + 1);
            if self.aborted {
                break;
            }
            depth += 1;
            agreed = if moves[0].mv == favourite { agreed + 1 } else { 0 };
            let report = self.report(&moves, depth);
            on_depth(&report);
            if self.has_seen_enough(&moves, &report, agreed) {
                break;
            }
        }
        self.report(&moves, depth)
    }

    /// Searches only to fill the shared table, until the leading thread has finished.
    pub(crate) fn assist(mut self) {
        let mut moves = self.root_moves();
        for depth in 1..MAX_PLY as i32 {
            if moves.is_empty() || self.aborted {
                break;
            }
            self.search_depth(&mut moves, depth);
        }
    }

    fn root_moves(&self) -> Vec<RootMove> {
        let (job, position) = (self.job, self.job.game.position());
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
            self.aspire(&mut moves[line..], depth);
            if self.aborted {
                return;
            }
            moves[..=line].sort_by_key(|root| Reverse(root.last_score));
        }
    }

    /// Searches in a narrow window around the last score, and widens it until the score falls inside.
    fn aspire(&mut self, moves: &mut [RootMove], depth: i32) {
        let expected = moves[0].last_score;
        let narrow = depth >= ASPIRATION_DEPTH && !is_mate(expected) && self.uses(Techniques::ASPIRATION);
        let mut width = if narrow { ASPIRATION_WINDOW + expected.abs() / 24 } else { 2 * INFINITY };
        let (mut alpha, mut beta) = ((expected - width).max(-INFINITY), (expected + width).min(INFINITY));
        let mut surprises = 0;
        loop {
            let depth = (depth - surprises).max(1);
            let score =
                self.search_root(moves, Query { ply: 0, depth, alpha, beta, expects_cutoff: false, excluded: None });
            moves.sort_by_key(|root| Reverse(root.score));
            if self.aborted || (alpha < score && score < beta) {
                return;
            }
            if score <= alpha {
                (alpha, beta, surprises) = ((score - width).max(-INFINITY), alpha.midpoint(beta).max(alpha + 2), 0);
            } else {
                // A move that is better than expected can be confirmed less deeply.
                (beta, surprises) = ((score + width).min(INFINITY), (surprises + i32::from(!is_mate(score))).min(3));
            }
            width += width / 2;
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], query: Query) -> i32 {
        let position = self.job.game.position();
        let mut node = self.appraise(position, query, None);
        let mut best_score = -INFINITY;
        for root in &mut *moves {
            root.score = -INFINITY;
        }
        for (number, root) in (1..).zip(moves) {
            let nodes_before = self.total_nodes();
            let candidate = self.candidate(position, 0, root.mv, number);
            let score = self.search_move(&node, candidate, 0, true);
            root.nodes += self.total_nodes() - nodes_before;
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > node.query.alpha {
                (node.query.alpha, root.score, root.last_score) = (score, score, score);
                root.continuation = self.frames[1].best_line.to_vec();
                if score >= query.beta {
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

    fn has_seen_enough(&self, moves: &[RootMove], report: &Report, agreed: usize) -> bool {
        let (limits, best) = (self.job.limits, &moves[0]);
        let mate_in = Score(best.last_score).mate_in();
        let settles_the_question = |wanted: u8| {
            mate_in.is_some_and(|found| (1..=wanted.into()).contains(&found)) || report.depth.div_ceil(2) >= wanted
        };
        if limits.mate.is_some_and(settles_the_question) {
            return true;
        }
        let budgeted = limits.clock.is_some() || limits.move_time.is_some() || limits.nodes.is_some();
        let mate_confirmed = MATE - best.last_score.abs() + MATE_CONFIRMATION <= report.depth.into();
        if budgeted && mate_confirmed && self.job.lines == 1 {
            return true;
        }
        limits.clock.is_some_and(|clock| {
            // A move that took most of the nodes had no serious rival.
            let rivalry = 1.0 - best.nodes as f64 / report.nodes.max(1) as f64;
            let share = PATIENCE[agreed.min(PATIENCE.len() - 1)] * (0.7 + 1.4 * rivalry);
            moves.len() == 1 || report.elapsed.as_secs_f64() >= clock.budget().0.as_secs_f64() * share
        })
    }
}
