//! The sentence for a tactic that is allowed, missed, offered as a hint or threatened.

use oakboard_rules::{Placed, Role};
use oakboard_text::{Message, message};

use super::{
    lines::{Viewpoint, gain, name, winner},
    phrases::Sides,
};
use crate::{Cause, Motif, Tactic};

impl Sides {
    /// Returns what the move of the `moved` piece has let the opponent do.
    pub(super) fn allowed(self, tactic: &Tactic, cause: Cause, moved: Role) -> Message {
        let is_ignored = cause == Cause::Ignored;
        let line = || self.line(tactic);
        let line_and_outcome = || self.line_and_outcome(tactic, Viewpoint::Loser);
        match (tactic.motif, name(tactic.motif)) {
            (Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim }, _) => {
                self.capture(tactic, taker, victim, cause, moved)
            }
            (Motif::Mate { moves: 2.., .. }, Some(motif)) if is_ignored => {
                message!(coach_ignores_long_mate, motif, line = line())
            }
            (Motif::Mate { moves: 2.., .. }, Some(motif)) => {
                message!(coach_allows_long_mate, motif, line = line())
            }
            (_, Some(motif)) if is_ignored => {
                message!(coach_ignores_motif, motif, line_and_outcome = line_and_outcome())
            }
            (_, Some(motif)) => message!(coach_allows_motif, motif, line_and_outcome = line_and_outcome()),
            (_, None) => message!(coach_allows, line_and_outcome = line_and_outcome()),
        }
    }

    /// Returns that a piece is simply taken, and what the `moved` piece had to do with that.
    fn capture(self, tactic: &Tactic, taker: Placed, victim: Placed, cause: Cause, moved: Role) -> Message {
        let is_unguarded = matches!(tactic.motif, Motif::Hanging { .. });
        let is_all = tactic.haul.won == [victim.role] && tactic.haul.given.is_empty();
        let taker = self.piece(taker);
        let victim = self.piece(victim);
        let outcome = self.outcome(tactic, Viewpoint::Loser);
        match cause {
            Cause::Ignored => message!(coach_capture_ignored, taker, victim, is_all, outcome),
            Cause::LeftItsPost if is_unguarded => {
                message!(coach_capture_left_unguarded, moved, taker, victim, is_all, outcome)
            }
            Cause::LeftItsPost => message!(coach_capture_left_outnumbered, moved, taker, victim, is_all, outcome),
            Cause::OpenedTheWay => message!(coach_capture_opened, moved, taker, victim, is_all, outcome),
            _ if is_unguarded => message!(coach_capture_unguarded, taker, victim, is_all, outcome),
            _ => message!(coach_capture_exchange, taker, victim, outcome),
        }
    }

    /// Returns what the best move would have won.
    pub(super) fn missed(self, tactic: &Tactic) -> Message {
        let winner = self.side(winner(tactic));
        let line_and_outcome = || self.line_and_outcome(tactic, Viewpoint::Winner);
        match (tactic.motif, name(tactic.motif)) {
            (Motif::Hanging { taker, victim }, _) if tactic.haul.given.is_empty() => {
                message!(coach_missed_free_piece, winner, taker = self.piece(taker), victim = self.piece(victim))
            }
            (Motif::Mate { moves: 2.., .. }, Some(motif)) => {
                message!(coach_missed_long_mate, winner, motif, line = self.line(tactic))
            }
            (_, Some(motif)) => message!(coach_missed_motif, winner, motif, line_and_outcome = line_and_outcome()),
            (_, None) => message!(coach_missed, winner, line_and_outcome = line_and_outcome()),
        }
    }

    /// Returns what a move wins. The move itself has been named already.
    pub(super) fn wins(self, tactic: &Tactic) -> Message {
        let gain = gain(tactic);
        match (tactic.motif, name(tactic.motif)) {
            (Motif::Mate { moves: 1, .. }, _) => message!(coach_hint_mate),
            (Motif::Mate { .. }, Some(motif)) => message!(coach_hint_long_mate, motif),
            (Motif::Hanging { victim, .. }, _) if tactic.haul.given.is_empty() => {
                message!(coach_hint_free_piece, victim = self.piece(victim))
            }
            (Motif::Fork { targets: [one, other], .. }, _) if tactic.after == 1 => {
                message!(coach_hint_fork, one = self.piece(one), other = self.piece(other), gain)
            }
            (Motif::Trapped { victim }, _) if tactic.after == 1 => {
                message!(coach_hint_trap, victim = self.piece(victim))
            }
            (_, Some(motif)) => message!(coach_hint_motif, gain, motif),
            (_, None) if tactic.line.len() > 2 => message!(coach_hint_gain_later, gain),
            (_, None) => message!(coach_hint_gain, gain),
        }
    }

    /// Returns what a move prevents.
    pub(super) fn parries(self, threat: &Tactic) -> Message {
        match (threat.motif, name(threat.motif)) {
            (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, _) => {
                message!(coach_hint_stops_capture, victim = self.piece(victim))
            }
            (Motif::Mate { .. }, _) => message!(coach_hint_stops_mate),
            (_, Some(motif)) => message!(coach_hint_stops_motif, motif),
            (_, None) => message!(coach_hint_stops_loss, outcome = self.outcome(threat, Viewpoint::Loser)),
        }
    }
}
