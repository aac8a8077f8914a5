//! What the history learns from a node.

use oakboard_rules::Move;

use super::{
    Techniques, Worker,
    history::{QuietMove, reward},
    node::{Candidate, Node},
    picker::is_noisy,
};

/// What any move seems to lose, in centipawns, by handing over the turn.
const TWO_TEMPI: i32 = 35;
const CREDIT_PER_CENTIPAWN: i32 = 6;
const LARGEST_CREDIT_BY_EVAL: i32 = 600;

impl Worker<'_> {
    /// Credits the move that failed high, and charges those that were tried before it.
    pub(super) fn credit_refutation(&mut self, node: &Node, refutation: Candidate, failures: &[Move]) {
        if !self.uses(Techniques::HISTORY) {
            return;
        }
        let position = node.position;
        let quiet = |mv| QuietMove::new(position, node.context, mv);
        let reward = reward(node.params.depth);
        let history = &mut self.memory.history;
        if refutation.noisy {
            history.credit_noisy(position, refutation.mv, reward);
        } else {
            history.credit_quiet(quiet(refutation.mv), reward);
            self.frames[node.params.ply].killer = Some(refutation.mv);
        }
        for &failure in failures {
            if is_noisy(position, failure) {
                history.credit_noisy(position, failure, -reward);
            } else if !refutation.noisy {
                history.credit_quiet(quiet(failure), -reward);
            }
        }
    }

    /// Credits the quiet move to a node that was expected to refute it and has failed low.
    #[inline]
    pub(super) fn credit_unrefuted_move(&mut self, node: &Node) {
        if let Some(mv) = self.last_quiet_move(node).filter(|_| node.params.expects_cutoff) {
            self.memory.history.credit_quiet(mv, reward(node.params.depth) / 2);
        }
    }

    /// Credits or charges the quiet move to a node by what it did to the evaluation.
    #[inline]
    pub(super) fn credit_change_of_eval(&mut self, node: &Node) {
        if let Some((mv, loss)) = self.last_quiet_move(node).zip(self.loss_by_last_move(node)) {
            let credit = CREDIT_PER_CENTIPAWN * (TWO_TEMPI - loss);
            self.memory.history.credit_squares(mv, credit.clamp(-LARGEST_CREDIT_BY_EVAL, LARGEST_CREDIT_BY_EVAL));
        }
    }

    #[inline]
    fn last_quiet_move(&self, node: &Node) -> Option<QuietMove> {
        self.frames[node.params.ply - 1].quiet_move.filter(|_| self.uses(Techniques::REPLY_HISTORY))
    }
}
