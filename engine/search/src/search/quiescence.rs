//! The end of a line: captures are played out until the position can be judged as it stands.

use oakboard_rules::{Move, Position};

use super::{
    Techniques, Worker,
    exchange::exchange_at_least,
    history::Context,
    picker::{Picker, checks_directly, is_noisy},
    table::{Bound, Entry},
};
use crate::score::{INFINITY, MATE_FOUND, mated_at};

impl Worker<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.terminal_score(position, ply) {
            return score;
        }
        if !self.uses(Techniques::QUIESCENCE) {
            let mated = position.is_checkmate();
            return if mated { mated_at(ply) } else { self.evaluate(position) };
        }
        let entry = self.job.table.probe(position.key(), ply);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.bound.decides(entry.score, beta)) {
            return entry.score;
        }

        let mut raw_eval = 0;
        let mut stand_pat = -INFINITY;
        if !position.in_check() {
            raw_eval = entry.map_or_else(|| self.evaluate(position), |entry| entry.raw_eval);
            stand_pat = self.adjust(position, raw_eval, ply);
        }
        let is_informed = self.uses(Techniques::TABLE_STAND_PAT) && !position.in_check();
        let mut best_score = entry.filter(|_| is_informed).map_or(stand_pat, |entry| entry.refine(stand_pat));
        let mut best = None;
        if best_score < beta {
            alpha = alpha.max(best_score);
            let table_move = entry.and_then(|entry| position.move_from_bits(entry.best));
            let table_move = table_move.filter(|&mv| position.in_check() || is_noisy(position, mv));
            // Only a king in check has quiet moves to order.
            let context = if position.in_check() { self.context(position, ply) } else { Context::default() };
            let mut picker = Picker::new(self.movers(position, ply), table_move, None, context);
            let mut tried = 0;
            loop {
                // In check, every move is tried until one is known to avoid mate.
                let safe = best_score > -MATE_FOUND;
                if safe {
                    picker.skip_quiet_moves();
                }
                let Some(mv) = picker.next(position, &self.memory.history) else { break };
                if safe && picker.is_at_losing_moves() {
                    break;
                }
                self.job.table.prefetch(position.likely_key_after(mv));
                if let Some(best_case) = self.futile_capture(position, mv, stand_pat, alpha) {
                    best_score = best_score.max(best_case);
                    continue;
                }
                tried += 1;
                if safe && tried > self.job.margins.quiescence_moves && !self.is_forcing(position, mv, ply) {
                    continue;
                }
                let next = self.make_move(position, mv, ply);
                let score = -self.quiesce(&next, ply + 1, -beta, -alpha);
                self.unmake_move();
                if self.aborted {
                    return 0;
                }
                best_score = best_score.max(score);
                if score > alpha {
                    alpha = score;
                    best = Some(mv);
                    if score >= beta {
                        break;
                    }
                }
            }
        }

        let score = best_score.max(mated_at(ply));
        let bound = if score >= beta { Bound::Lower } else { Bound::Upper };
        let principal = entry.is_some_and(|entry| entry.principal);
        let entry = Entry { best: Entry::bits(best), score, raw_eval, depth: 0, bound, principal };
        self.job.table.store(position.key(), ply, entry);
        score
    }

    /// Returns the most that a capture is likely to score, if that is too little.
    #[inline]
    fn futile_capture(&self, position: &Position, mv: Move, stand_pat: i32, alpha: i32) -> Option<i32> {
        if position.in_check() || mv.promotion().is_some() || !self.uses(Techniques::FUTILITY) {
            return None;
        }
        // Such a capture can end the mop-up evaluation, and so gain far more than its victim is worth.
        if self.uses(Techniques::BARE_KING_EXEMPTION) && !position.board().by_color(position.turn()).has_several() {
            return None;
        }
        let with_victim = stand_pat + self.best_gain(position, mv);
        if with_victim <= alpha {
            return Some(with_victim);
        }
        let after_trade = stand_pat + self.job.margins.delta;
        let only_trades = || !checks_directly(position, mv) && !exchange_at_least(position, mv, 1);
        (after_trade <= alpha && self.uses(Techniques::CAPTURE_PRUNING) && only_trades()).then_some(after_trade)
    }

    /// Returns whether a capture or promotion is worth trying however late it comes.
    #[inline]
    fn is_forcing(&self, position: &Position, mv: Move, ply: usize) -> bool {
        let takes_back = self.frames[ply - 1].piece_to.is_some_and(|last| last.to() == mv.to());
        takes_back || mv.promotion().is_some() || checks_directly(position, mv)
    }
}
