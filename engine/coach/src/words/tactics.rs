//! The sentences for a tactic that is allowed, missed, offered as a hint or threatened.

use oakboard_rules::{MoveFacts, Placed};
use oakboard_text::{Message, message};

use super::{
    lines::{LONGEST_TOLD_MATE, Viewpoint, gain, key_move, name, winner},
    phrases::{Sides, material},
};
use crate::{Cause, Motif, Tactic, explanation::NaturalReply};

fn is_long_mate(tactic: &Tactic) -> bool {
    matches!(tactic.motif, Motif::Mate { moves, .. } if moves > LONGEST_TOLD_MATE)
}

/// Returns the tactic up to where the natural reply parts from it, if the rest would only distract from that.
pub(super) fn cut_short(tactic: &Tactic, natural: Option<&NaturalReply>) -> Tactic {
    let mut tactic = tactic.clone();
    if let (Motif::Material | Motif::Attack { .. }, Some(natural)) = (tactic.motif, natural) {
        tactic.line.truncate(natural.after);
    }
    tactic
}

impl Sides {
    /// Returns what the `played` move has let the opponent do.
    pub(super) fn allowed(self, tactic: &Tactic, cause: Cause, played: &MoveFacts) -> Message {
        let is_ignored = cause == Cause::Ignored;
        let line_and_outcome = self.line_and_outcome(tactic, Some(played), Viewpoint::Loser);
        let reply = tactic.line.first().map(|line_move| line_move.facts);
        let is_even_trade = reply.is_some_and(|reply| reply.to == played.to)
            && played.captured.is_some_and(|victim| victim.role.points() == played.piece.role.points());
        match (tactic.motif, name(tactic, Some(played))) {
            (Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim }, None) => {
                self.capture(tactic, [taker, victim], cause, played)
            }
            (Motif::StandingAttack { victim, .. }, None) => {
                message!(coach_leaves_attacked, is_ignored, victim = self.piece(victim), line_and_outcome)
            }
            (_, Some(motif)) if is_long_mate(tactic) => {
                message!(coach_allows_long_mate, is_ignored, motif, line = line_and_outcome)
            }
            (_, Some(motif)) if is_even_trade => message!(coach_trade_allows_motif, motif, line_and_outcome),
            (_, Some(motif)) => message!(coach_allows_motif, is_ignored, motif, line_and_outcome),
            (_, None) if is_even_trade => message!(coach_trade_allows, line_and_outcome),
            (_, None) => message!(coach_allows, line_and_outcome),
        }
    }

    /// Returns that a piece is simply taken, and what the `played` move had to do with that.
    fn capture(self, tactic: &Tactic, [taker, victim]: [Placed; 2], cause: Cause, played: &MoveFacts) -> Message {
        let is_unguarded = matches!(tactic.motif, Motif::Hanging { .. });
        let is_all = tactic.haul.won == [victim.role] && tactic.haul.given.is_empty();
        let is_cheaper = taker.role.points() < victim.role.points();
        let moved = played.piece.role;
        let taker = self.piece(taker);
        let victim = self.piece(victim);
        let outcome = self.outcome(tactic, Viewpoint::Loser);
        match (cause, played.captured) {
            (Cause::Ignored, _) => message!(coach_capture_ignored, taker, victim, is_all, outcome),
            (Cause::LeftItsPost, _) if is_unguarded => {
                message!(coach_capture_left_unguarded, moved, taker, victim, is_all, outcome)
            }
            (Cause::LeftItsPost, _) => message!(coach_capture_left_outnumbered, moved, taker, victim, is_all, outcome),
            (Cause::OpenedTheWay, _) => message!(coach_capture_opened, moved, taker, victim, is_all, outcome),
            (Cause::Offered, Some(bait)) => {
                message!(coach_capture_was_guarded, bait = self.piece(bait), taker, outcome)
            }
            _ if is_unguarded => message!(coach_capture_unguarded, taker, victim, is_all, outcome),
            _ => message!(coach_capture_exchange, is_cheaper, taker, victim, outcome),
        }
    }

    /// Returns what the best move would have won.
    pub(super) fn missed(self, tactic: &Tactic) -> Message {
        let winner = self.side(winner(tactic));
        let line_and_outcome = self.line_and_outcome(tactic, None, Viewpoint::Winner);
        match (tactic.motif, name(tactic, None)) {
            (Motif::Hanging { taker, victim }, _) if tactic.haul.given.is_empty() => {
                message!(coach_missed_free_piece, winner, taker = self.piece(taker), victim = self.piece(victim))
            }
            (Motif::Exchange { taker, victim }, None) => {
                let is_cheaper = taker.role.points() < victim.role.points();
                let outcome = self.outcome(tactic, Viewpoint::Winner);
                message!(
                    coach_missed_exchange,
                    winner,
                    is_cheaper,
                    taker = self.piece(taker),
                    victim = self.piece(victim),
                    outcome
                )
            }
            (Motif::StandingAttack { victim, .. }, _) => {
                message!(coach_missed_order, winner, victim = self.piece(victim), line_and_outcome)
            }
            (_, Some(motif)) if is_long_mate(tactic) => {
                message!(coach_missed_long_mate, winner, motif, line = line_and_outcome)
            }
            (_, Some(motif)) => message!(coach_missed_motif, winner, motif, line_and_outcome),
            (_, None) => message!(coach_missed, winner, line_and_outcome),
        }
    }

    /// Returns why the natural reply to a tactic fails.
    pub(super) fn natural_reply(self, tactic: &Tactic, natural: &NaturalReply) -> Message {
        let NaturalReply { after, reply, answer, only_wins_back } = natural;
        let reply = &reply.facts;
        let defender = self.side(reply.piece.color);
        let line = self.line_and_outcome(answer, Some(reply), Viewpoint::Loser);
        let why = match name(answer, None) {
            Some(motif) if is_long_mate(answer) => {
                message!(coach_reply_long_mate, motif, first = self.mv(&answer.line[0].facts)).into()
            }
            _ if answer.is_mate() => message!(coach_reply_mate, line).into(),
            _ => line,
        };
        let last = after.checked_sub(1).and_then(|index| tactic.line.get(index)).map(|line_move| line_move.facts);
        match (last.filter(|last| last.to == reply.to), reply.captured) {
            _ if *only_wins_back => message!(coach_taking_back_no_help, square = reply.to, why),
            (Some(last), _) if last.captured.is_some() => {
                message!(coach_cannot_take_back, defender, role = reply.piece.role, square = reply.to, why)
            }
            (Some(_), Some(victim)) => message!(coach_cannot_take, defender, victim = self.piece(victim), why),
            _ => message!(coach_reply_fails, reply = self.mv(reply), why),
        }
    }

    /// Returns what a move wins. The move itself has been named already.
    pub(super) fn wins(self, tactic: &Tactic) -> Message {
        let gain = gain(tactic);
        match (tactic.motif, name(tactic, None)) {
            (Motif::Mate { moves: 1, .. }, _) => message!(coach_purpose_mate),
            (Motif::Mate { .. }, Some(motif)) => message!(coach_purpose_long_mate, motif),
            (Motif::Hanging { victim, .. }, _) if tactic.haul.given.is_empty() => {
                message!(coach_purpose_free_piece, victim = self.piece(victim))
            }
            (Motif::Fork { targets: [one, other], .. }, _) if tactic.after == 1 => {
                message!(coach_purpose_fork, one = self.piece(one), other = self.piece(other), gain)
            }
            (Motif::Pin { pinned, behind, barred: None, .. }, _) if tactic.after == 1 => {
                message!(coach_purpose_pin, pinned = self.piece(pinned), behind = self.piece(behind), gain)
            }
            (Motif::Trapped { victim }, _) if tactic.after == 1 => {
                message!(coach_purpose_trap, victim = self.piece(victim))
            }
            (Motif::Threat(threat), _) if tactic.after == 1 => {
                message!(coach_purpose_threat_and_gain, threat = self.threat(threat), gain)
            }
            (_, Some(motif)) => message!(coach_purpose_motif, gain, motif),
            _ if key_move(tactic) > 0 && tactic.line[key_move(tactic)].facts.captured.is_some() => {
                let rest = self.moves(&tactic.line[1..=key_move(tactic)], Some(&tactic.line[0].facts));
                message!(coach_purpose_gain_after, gain, rest)
            }
            _ => gain,
        }
    }

    /// Returns what a move prevents.
    pub(super) fn parries(self, threat: &Tactic) -> Message {
        match (threat.motif, name(threat, None)) {
            (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, _) => {
                message!(coach_purpose_stops_capture, victim = self.piece(victim))
            }
            (Motif::Mate { .. }, _) => message!(coach_purpose_stops_mate),
            (Motif::Promotion { .. }, _) => message!(coach_purpose_stops_pawn),
            (_, Some(motif)) => message!(coach_purpose_stops_motif, motif),
            (_, None) => message!(coach_purpose_stops_loss, material = material(&threat.haul)),
        }
    }
}
