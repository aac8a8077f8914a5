//! What the better move does that the played one does not.

use oakboard_rules::{Placed, Role};

use super::{BadMove, cause};
use crate::{
    Cause, Coach, Evaluation, Motif, Purpose, Reason, Tactic,
    motifs::{Proof, attackers, is_captured, worth},
    principle::Principle,
    tactic::ThreatKind,
};

impl Coach {
    /// `wins` is the tactic in the best line, if it has one.
    pub(super) fn better_moves_purpose(
        &mut self,
        bad_move: &BadMove,
        reason: Option<&Reason>,
        wins: Option<Tactic>,
    ) -> Option<Purpose> {
        if matches!(reason, Some(Reason::Missed(_) | Reason::MissedDraw { .. })) {
            return None;
        }
        // The move that was played may win as much, and go wrong elsewhere.
        let won_anyway = Proof::balance(&bad_move.played_line());
        let wins = wins.filter(|tactic| tactic.is_mate() || tactic.haul.points > won_anyway && tactic.is_short());
        let purpose = self.quiet_purpose(bad_move.best_line, Some(&bad_move.played_line()));
        let is_defence = purpose.as_ref().is_some_and(Purpose::is_defence);
        if let Some(tactic) = wins.filter(|tactic| tactic.is_mate() || tactic.haul.points > 1 || !is_defence) {
            return Some(Purpose::Wins(tactic));
        }
        let covers = covered_square(bad_move).map(Purpose::Follows);
        let Some(Reason::Allowed { tactic, cause, .. }) = reason else {
            let is_telling = purpose.as_ref().is_some_and(|it| !is_slight(it) && !is_a_plain_attack(it));
            return if is_telling { purpose } else { covers.or(purpose) };
        };
        let is_on_that_square =
            |threat: &Tactic| threat.line[0].facts.to == tactic.line[0].facts.to && threat.haul.points > 2;
        let threat = match cause {
            Cause::Ignored => Some(tactic.clone()),
            _ => self.threat(bad_move.position()).filter(is_on_that_square),
        };
        let parries = threat.map(Purpose::Parries);
        if tactic.is_mate() {
            // Beside a mate, nothing else that a move does matters.
            let is_safe = !matches!(bad_move.with_best, Evaluation::IsMated(_));
            let leaves_check = bad_move.position().in_check().then_some(Purpose::Follows(Principle::LeavesCheck));
            return parries.filter(|_| *cause == Cause::Ignored).or(leaves_check).or(covers).filter(|_| is_safe);
        }
        if let Some(lost) = lost_either_way(bad_move, tactic).filter(|_| parries.is_some()) {
            return price_of(bad_move, lost).map(Purpose::Follows);
        }
        if is_defence {
            return purpose;
        }
        // After a tactic, a small thing would pass for the point.
        (parries.filter(|_| Proof::balance(bad_move.best_line) >= 0)).or(covers).or(purpose.filter(|it| !is_slight(it)))
    }
}

fn is_a_plain_attack(purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Threatens(threat) if threat.kind == ThreatKind::Capture)
}

fn is_slight(purpose: &Purpose) -> bool {
    match purpose {
        Purpose::Follows(principle) => {
            matches!(principle, Principle::Frees(_) | Principle::GainsSpace | Principle::DrivesKing)
        }
        Purpose::Threatens(threat) => {
            matches!(threat.kind, ThreatKind::Material(None | Some(Role::Pawn)))
        }
        _ => false,
    }
}

/// Finds the square that the refutation begins on, if the better move takes it or puts a guard on it.
fn covered_square(bad_move: &BadMove) -> Option<Principle> {
    let us = bad_move.position().turn();
    let (position, reply) = bad_move.refutation.turns().next()?;
    let square = reply.to();
    let better = *bad_move.best_line.moves().first()?;
    let [now, then] = [bad_move.position(), bad_move.best_line.positions().get(1)?].map(|it| it.board());
    let guards = |board| attackers(board, square, us);
    let is_new = guards(then).contains(better.landing()) && guards(then).count() > guards(now).count();
    let comes_anyway = bad_move.best_line.moves().get(1).is_some_and(|reply| reply.to() == square);
    let piece = position.moved(reply).of(!us).on(square);
    if position.facts(reply).castling.is_some() || square == bad_move.mv.landing() || now.piece_at(square).is_some() {
        None
    } else if better.landing() == square {
        Some(Principle::Blocks(piece))
    } else {
        (is_new && !comes_anyway).then_some(Principle::Covers(piece))
    }
}

/// Returns the piece that a tactic simply takes, if the best line gives it up too.
fn lost_either_way(bad_move: &BadMove, tactic: &Tactic) -> Option<Placed> {
    let (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }) = tactic.motif else { return None };
    let mut line = bad_move.best_line.clone();
    line.truncate(cause::KEPT_FOR - 2);
    let is_taken_back = matches!(line.moves(), [_, reply, next, ..] if next.to() == reply.to());
    (victim.role != Role::Pawn && is_captured(&line, 0, victim.square) && !is_taken_back).then_some(victim)
}

/// Finds what the better move gets for a piece that is lost.
fn price_of(bad_move: &BadMove, lost: Placed) -> Option<Principle> {
    let own_moves = bad_move.best_line.turns().step_by(2).take(2).map(|(position, mv)| position.facts(mv));
    let (index, facts) = own_moves.enumerate().find(|(_, facts)| facts.captured.is_some())?;
    let taken = facts.captured?;
    if index == 0 && facts.from == lost.square && worth(taken.role) < worth(lost.role) {
        Some(Principle::Sells { piece: lost, price: taken.role })
    } else {
        (facts.from != lost.square && worth(taken.role) >= worth(lost.role)).then_some(Principle::StrikesBack(taken))
    }
}
