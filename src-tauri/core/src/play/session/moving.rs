//! A move's way from the player's hand into the game.

use std::time::Instant;

use oakboard_protocol::Note;
use oakboard_rules::{Attempt, Move, Refusal};

use super::{Premove, Session, Turn, Watch};
use crate::settings;

impl Session {
    pub(super) fn attempt(&mut self, attempt: Attempt, ply: usize, now: Instant) {
        // A tap on an earlier position only brings the game back, and one on a proposed position means nothing.
        if self.turn.shown.take().is_some() || self.turn.proposed.is_some() || !self.is_open_to_moves(ply) {
            return;
        }
        if self.play.is_computer(self.play.turn()) {
            let piece = self.play.game.position().board().piece_at(attempt.from);
            let is_own = piece.is_some_and(|piece| piece.color == self.play.player());
            self.turn.premove = (is_own && attempt.from != attempt.to).then_some(Premove::OnTheBoard(attempt));
        } else {
            self.offer(self.judge(attempt), Note::Refused, now);
        }
    }

    pub(super) fn attempt_written(&mut self, text: &str, ply: usize, now: Instant) {
        let was_looking_back = self.turn.shown.take().is_some();
        if !self.is_open_to_moves(ply) {
            return;
        }
        if was_looking_back {
            self.turn.remark = Some(Note::TypedInThePast);
        } else if self.play.is_computer(self.play.turn()) {
            self.turn.premove = Some(Premove::Typed(text.trim().into()));
        } else {
            self.offer(self.read(text), Note::Refused, now);
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        match self.play.game.read_move(text) {
            Err(Refusal::PromotionMissing { from, to }) => self.judge(Attempt { from, to, promotion: None }),
            verdict => verdict,
        }
    }

    /// Returns whether a move is taken. One that was made on an older board is dropped, unless only the computer has moved since.
    fn is_open_to_moves(&mut self, ply: usize) -> bool {
        if self.play.ending().is_some() {
            self.turn.remark = Some(Note::Refused(Refusal::GameOver));
            return false;
        }
        let missed = self.play.game.moves().len().checked_sub(ply);
        self.turn.halted_by.is_none()
            && (missed == Some(0) || missed == Some(1) && self.play.is_computer(!self.play.turn()))
    }

    fn judge(&self, attempt: Attempt) -> Result<Move, Refusal> {
        settings::judge(&self.settings, &self.play.game, attempt)
    }

    fn offer(&mut self, verdict: Result<Move, Refusal>, explain: fn(Refusal) -> Note, now: Instant) {
        self.withdraw();
        match verdict {
            Ok(mv) if self.settings.confirm_moves => self.turn.proposed = Some(mv),
            Ok(mv) => self.make_own_move(mv, now),
            Err(question @ Refusal::PromotionMissing { .. }) => self.turn.remark = Some(Note::Refused(question)),
            Err(refusal) => self.turn.remark = Some(explain(refusal)),
        }
    }

    pub(super) fn confirm(&mut self, now: Instant) {
        self.turn.halted_by = None;
        if let Some(mv) = self.turn.proposed {
            self.make_own_move(mv, now);
        }
    }

    fn make_own_move(&mut self, mv: Move, now: Instant) {
        self.change_game(|play| play.make_move(mv, now));
        self.turn.watch = Watch::FirstTime;
    }

    pub(super) fn withdraw(&mut self) {
        self.turn.premove = None;
        self.turn.proposed = None;
        self.turn.remark.take_if(|remark| !remark.is_hint());
    }

    /// Plays the computer's move, and then the player's if one is queued.
    pub(super) fn reply(&mut self, mv: Move, now: Instant) {
        let Turn { premove, shown, draw_offered, .. } = std::mem::take(&mut self.turn);
        self.change_game(|play| play.make_move(mv, now));
        if self.play.ending().is_none() {
            if let Some(premove) = premove {
                let verdict = match premove {
                    Premove::OnTheBoard(attempt) => self.judge(attempt),
                    Premove::Typed(text) => self.read(&text),
                };
                self.offer(verdict, Note::PremoveRefused, now);
            }
            self.turn.shown = if self.turn.proposed.is_none() { shown } else { None };
            self.turn.draw_offered = draw_offered;
        }
    }
}
