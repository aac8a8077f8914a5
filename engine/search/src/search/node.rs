//! The main loop: a principal variation search of one node.

use arrayvec::ArrayVec;
use oakboard_rules::{Move, Position};

use super::{
    Techniques, Worker,
    depth::Singularity,
    history::{Context, QuietMove},
    picker::{Picker, is_noisy},
    pruning::MovePruning,
    table::{Bound, Entry},
};
use crate::score::{INFINITY, MATE_FOUND, is_mate, mated_at};

/// The table's score is not trusted this close to a draw by the fifty-move rule, which its key knows nothing of.
const CLOCK_TRUSTED: u16 = 90;

/// The depth and the window with which a node is searched.
#[derive(Clone, Copy)]
pub(super) struct NodeParams {
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// The parent expects this node to refute its move.
    pub(super) expects_cutoff: bool,
    /// A move to leave out, to learn how good the others are.
    pub(super) excluded: Option<Move>,
}

impl NodeParams {
    /// Returns whether this is a PV node, whose exact score is wanted and not just its side of a bound.
    pub(super) fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Returns the parameters that ask the next ply only whether the move to it scores more than `bound`.
    pub(super) fn zero_window(&self, depth: i32, bound: i32, expects_cutoff: bool) -> Self {
        Self { ply: self.ply + 1, depth, alpha: -bound - 1, beta: -bound, expects_cutoff, excluded: None }
    }
}

/// What is known about a node before its moves are tried.
pub(super) struct Node<'p> {
    pub(super) position: &'p Position,
    pub(super) params: NodeParams,
    pub(super) entry: Option<Entry>,
    /// The node is principal, or was in an earlier search.
    pub(super) principal: bool,
    pub(super) raw_eval: i32,
    /// The corrected evaluation, unless the king is in check.
    pub(super) eval: Option<i32>,
    /// The evaluation is higher than at this side's last turn.
    pub(super) improving: bool,
    /// This and the context are worked out only once moves are to be tried.
    pub(super) table_move: Option<Move>,
    pub(super) context: Context,
}

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// Its place in the order, from 1.
    pub(super) number: i32,
    pub(super) noisy: bool,
    pub(super) history: i32,
}

impl Worker<'_> {
    pub(super) fn search(&mut self, position: &Position, params: NodeParams) -> i32 {
        let ply = params.ply;
        if params.depth <= 0 {
            return self.quiesce(position, ply, params.alpha, params.beta);
        }
        if let Some(score) = self.terminal_score(position, ply) {
            return score;
        }
        // No mate from here is quicker than one already found.
        if mated_at(ply) >= params.beta || -mated_at(ply + 1) <= params.alpha {
            return params.alpha.clamp(mated_at(ply), -mated_at(ply + 1));
        }

        let entry = if params.excluded.is_none() { self.job.table.probe(position.key(), ply) } else { None };
        if let Some(entry) = entry
            && !params.is_principal()
            && entry.depth >= params.depth
            && entry.bound.decides(entry.score, params.beta)
            && position.halfmove_clock() < CLOCK_TRUSTED
        {
            self.credit_table_move(position, params, entry);
            return entry.score;
        }

        let mut node = self.prepare_node(position, params, entry);
        self.credit_change_of_eval(&node);
        node.params.depth += self.hindsight(&node);
        self.prune_node(&node).unwrap_or_else(|| self.try_moves(node))
    }

    pub(super) fn prepare_node<'p>(
        &mut self,
        position: &'p Position,
        params: NodeParams,
        entry: Option<Entry>,
    ) -> Node<'p> {
        let ply = params.ply;
        let mut raw_eval = 0;
        if params.excluded.is_none() {
            self.frames[ply].eval = (!position.in_check()).then(|| {
                raw_eval = entry.map_or_else(|| self.evaluate_and_store(position, ply), |entry| entry.raw_eval);
                self.adjust(position, raw_eval, ply)
            });
        }
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        let eval = self.frames[ply].eval;
        let earlier = [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].eval);
        Node {
            position,
            params,
            entry,
            principal: params.is_principal() || entry.is_some_and(|entry| entry.principal),
            raw_eval,
            eval,
            improving: eval.is_some() && eval > earlier,
            table_move: None,
            context: Context::default(),
        }
    }

    #[inline]
    fn evaluate_and_store(&mut self, position: &Position, ply: usize) -> i32 {
        let raw_eval = self.evaluate(position);
        if self.uses(Techniques::STORED_EVAL) && ply > 0 {
            self.job.table.store(position.key(), ply, Entry::of_eval(raw_eval));
        }
        raw_eval
    }

    /// Returns how much the move to this node has lowered its player's evaluation, if both evaluations exist.
    #[inline]
    pub(super) fn loss_by_last_move(&self, node: &Node) -> Option<i32> {
        let eval = node.eval.filter(|_| node.params.excluded.is_none())?;
        Some(eval + self.frames[node.params.ply - 1].eval?)
    }

    fn try_moves(&mut self, mut node: Node) -> i32 {
        node.table_move = node.entry.and_then(|entry| node.position.move_from_bits(entry.best));
        node.params.depth -= self.iterative_reduction(&node);
        let Node { position, params: original @ NodeParams { ply, .. }, .. } = node;
        node.context = self.context(position, ply);
        let mut picker =
            Picker::new(self.movers(position, ply), node.table_move, self.frames[ply].killer, node.context);
        let mut failures = ArrayVec::<Move, 32>::new();
        let mut best_score = -INFINITY;
        let mut best = None;
        let mut number = 0;

        while let Some(mv) = picker.next(position, &self.memory.history) {
            if Some(mv) == original.excluded {
                continue;
            }
            self.job.table.prefetch(position.likely_key_after(mv));
            number += 1;
            let candidate = self.candidate(&node, mv, number);
            if best_score > -MATE_FOUND {
                match self.prune_move(&node, candidate) {
                    MovePruning::Search => {}
                    MovePruning::Skip => continue,
                    MovePruning::SkipAllQuiet { best_case } => {
                        best_score = best_score.max(best_case);
                        picker.skip_quiet_moves();
                        continue;
                    }
                }
            }
            let extension = match self.singularity(&node, mv) {
                Singularity::Extend(plies) => plies,
                Singularity::MultiCut(score) => return score,
            };

            let score = self.search_move(&node, candidate, extension, original.is_principal());
            if self.aborted {
                return 0;
            }
            best_score = best_score.max(score);
            if score > node.params.alpha {
                best = Some(mv);
                if original.is_principal() {
                    self.extend_best_line(ply, mv);
                }
                if score >= original.beta {
                    self.frames[ply].cutoffs += 1;
                    self.credit_refutation(&node, candidate, &failures);
                    break;
                }
                node.params.alpha = score;
                node.params.depth -= self.alpha_reduction(node.params);
            } else {
                // A full list only means that the last few failures go unpunished.
                let _ = failures.try_push(mv);
            }
        }

        match (number, original.excluded) {
            (0, Some(_)) => original.alpha,
            (0, None) if position.in_check() => mated_at(ply),
            (0, None) => 0,
            (_, Some(_)) => best_score,
            (_, None) => {
                if best.is_none() {
                    self.credit_unrefuted_move(&node);
                }
                self.store_result(&node, best, best_score, Bound::of(best_score, original.alpha, original.beta));
                best_score
            }
        }
    }

    #[inline]
    pub(super) fn candidate(&self, node: &Node, mv: Move, number: i32) -> Candidate {
        let position = node.position;
        let noisy = is_noisy(position, mv);
        let history = &self.memory.history;
        let history = if noisy {
            history.of_noisy(position, mv)
        } else {
            history.of_quiet(QuietMove::new(position, node.context, mv))
        };
        Candidate { mv, number, noisy, history }
    }

    /// Searches a late move cheaply at first, and in full only once it has shown promise.
    #[inline]
    pub(super) fn search_move(&mut self, node: &Node, candidate: Candidate, extension: i32, exact: bool) -> i32 {
        let params @ NodeParams { ply, alpha, beta, .. } = node.params;
        let next = self.make_move(node.position, candidate.mv, ply);
        self.frames[ply].quiet_move =
            (!candidate.noisy).then(|| QuietMove::new(node.position, node.context, candidate.mv));
        self.frames[ply + 1].double_extensions += u8::from(extension > 1);
        let mut depth = params.depth - 1 + if extension == 0 { self.check_extension(node, &next) } else { extension };

        let mut score = INFINITY;
        if candidate.number > 1 || !exact {
            let reduced = (depth - self.reduction(node, candidate, &next)).max(1).min(depth);
            if reduced < depth {
                self.frames[ply].reduction = depth - reduced;
                score = -self.search(&next, params.zero_window(reduced, alpha, true));
                self.frames[ply].reduction = 0;
                depth += self.second_search_extension(depth, score - alpha);
            }
            if score > alpha {
                score = -self.search(&next, params.zero_window(depth, alpha, !params.expects_cutoff));
            }
        }
        if exact && score > alpha {
            score = -self.search(&next, NodeParams { alpha: -beta, ..params.zero_window(depth, alpha, false) });
        }
        self.unmake_move();
        score
    }

    fn store_result(&mut self, node: &Node, best: Option<Move>, score: i32, bound: Bound) {
        let Node { position, params: NodeParams { ply, depth, .. }, raw_eval, principal, .. } = *node;
        let entry = Entry { best: Entry::bits(best), score, raw_eval, depth, bound, principal };
        self.job.table.store(position.key(), ply, entry);
        if let Some(eval) = node.eval
            && !is_mate(score)
            && bound.decides(score, eval)
            && best.is_none_or(|mv| !is_noisy(position, mv))
        {
            let previous_moves = self.previous_moves(ply);
            self.memory.correction.learn(position, previous_moves, depth, score - eval);
        }
    }
}
