//! What the history learns from a node.

use oakboard_rules::{Move, Position};

use super::{
    Techniques, Worker,
    history::QuietMove,
    node::{Candidate, Node, NodeParams},
    picker::is_noisy,
    table::Entry,
};

const REWARD_OFFSET: i32 = 160;
const LARGEST_REWARD: i32 = 2200;
const TABLE_CREDIT_DEPTH: i32 = 3;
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
        let reward = self.reward(node.params.depth);
        let penalty = reward * self.job.margins.penalty / 100;
        let history = &mut self.memory.history;
        if refutation.noisy {
            history.credit_noisy(position, refutation.mv, reward);
        } else {
            history.credit_quiet(quiet(refutation.mv), reward);
            self.frames[node.params.ply].killer = Some(refutation.mv);
        }
        for &failure in failures {
            if is_noisy(position, failure) {
                history.credit_noisy(position, failure, -penalty);
            } else if !refutation.noisy {
                history.credit_quiet(quiet(failure), -penalty);
            }
        }
    }

    /// Credits the move of an entry that has settled a node, if it failed high.
    #[inline]
    pub(super) fn credit_table_move(&mut self, position: &Position, params: NodeParams, entry: Entry) {
        if entry.score >= params.beta
            && params.depth >= TABLE_CREDIT_DEPTH
            && self.uses(Techniques::TABLE_HISTORY)
            && let Some(mv) = position.move_from_bits(entry.best).filter(|&mv| !is_noisy(position, mv))
        {
            let mv = QuietMove::new(position, self.context(position, params.ply), mv);
            self.memory.history.credit_quiet(mv, self.reward(params.depth) * 2 / 3);
        }
    }

    /// Credits the quiet move to a node that was expected to refute it and has failed low.
    #[inline]
    pub(super) fn credit_unrefuted_move(&mut self, node: &Node) {
        if let Some(mv) = self.last_quiet_move(node).filter(|_| node.params.expects_cutoff) {
            self.memory.history.credit_quiet(mv, self.reward(node.params.depth) / 2);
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
    fn reward(&self, depth: i32) -> i32 {
        (self.job.margins.reward * depth - REWARD_OFFSET).min(LARGEST_REWARD)
    }

    #[inline]
    fn last_quiet_move(&self, node: &Node) -> Option<QuietMove> {
        self.frames[node.params.ply - 1].quiet_move.filter(|_| self.uses(Techniques::REPLY_HISTORY))
    }
}
