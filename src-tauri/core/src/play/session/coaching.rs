//! The coach's part in a game: hints, a short word now and then, and the offer to stop after blunders.

use std::time::{Duration, Instant};

use oakboard_coach::internals::Remark;
use oakboard_protocol::{Ending, GameId, Note, OpponentId, Step};
use oakboard_rules::Move;
use oakboard_search::Clock;

use super::Session;
use crate::play::job::Question;

/// With less on its clock, the computer has no time to look at the player's moves.
const TIME_TO_WATCH: Duration = Duration::from_secs(10);
/// The coach speaks on at most one of the player's moves in three.
const PLIES_BETWEEN_REMARKS: usize = 6;

/// The game and the half-move in which the coach last spoke.
pub(super) type LastRemark = Option<(GameId, usize)>;

pub(super) fn has_time_to_watch(clock: Option<Clock>) -> bool {
    clock.is_none_or(|clock| clock.remaining > TIME_TO_WATCH)
}

impl Session {
    /// Looks for a hint, or gives away one stage more of the one that is shown.
    pub(super) fn ask_for_hint(&mut self) {
        self.turn.shown = None;
        self.turn.proposed = None;
        if self.awaits(Question::Hint) || self.play.is_computer(self.play.turn()) {
            return;
        }
        self.turn.remark = match self.turn.remark.take() {
            Some(Note::HintIdea(facts, purpose)) => Some(Note::HintPiece(facts, purpose)),
            Some(Note::HintPiece(facts, purpose) | Note::Hint(facts, purpose)) => Some(Note::Hint(facts, purpose)),
            _ => {
                self.begin(Question::Hint);
                None
            }
        };
    }

    /// Returns whether the coach may speak once the computer has moved.
    pub(super) fn may_speak(&self) -> bool {
        let ply = self.play.game.moves().len() + 1;
        let has_just_spoken =
            |(game, at): (GameId, usize)| game == self.play.id && ply.abs_diff(at) < PLIES_BETWEEN_REMARKS;
        !self.last_remark.is_some_and(has_just_spoken)
            && !self.play.is_blindfold
            && self.settings.speaks_in_play(&self.storage.record())
    }

    pub(super) fn reply_and_remark(&mut self, mv: Move, remark: Box<Remark>, now: Instant) {
        let ply = self.play.game.moves().len() + 1;
        self.reply(mv, now);
        // A queued move may have been played since, or refused.
        if self.play.game.moves().len() == ply && self.turn.remark.is_none() {
            self.turn.coach_says = Some(Note::Coach(self.play.player(), remark));
            self.last_remark = Some((self.play.id, ply));
        }
    }

    pub(super) fn count_hint(&mut self) {
        self.play.hints = self.play.hints.saturating_add(1);
        self.storage.count_hint(self.play.id);
    }

    /// Makes the offer once, from the first loss at a low level until the player moves again.
    pub(super) fn offer_to_stop(&mut self) {
        self.offers_to_stop &= !self.play.in_progress();
        let winner = self.play.ending().and_then(Ending::winner);
        let is_low = |opponent| opponent < OpponentId::from(Step::MEDIUM);
        let was_beaten = self.play.computer.is_some_and(|it| is_low(it.opponent) && winner == Some(it.color));
        if was_beaten && !self.settings.offered_to_stop {
            self.settings.offered_to_stop = true;
            self.offers_to_stop = true;
            self.is_offer_new = true;
        }
    }
}
