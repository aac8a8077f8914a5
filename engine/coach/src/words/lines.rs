//! A tactic's name, its line and what comes of it, as arguments for the coach's sentences.

use oakboard_rules::{Color, MoveFacts, Placed};
use oakboard_text::{Message, Value, message};

use super::phrases::{Sides, material};
use crate::{Motif, Tactic};

/// Whose side a tactic is told from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Viewpoint {
    Winner,
    Loser,
}

pub(super) fn winner(tactic: &Tactic) -> Color {
    tactic.line.first().map_or(Color::White, |line_move| line_move.facts.piece.color)
}

pub(super) fn name(motif: Motif) -> Option<Message> {
    Some(match motif {
        Motif::Fork { .. } => message!(coach_motif_fork),
        Motif::Pin { .. } => message!(coach_motif_pin),
        Motif::Skewer { .. } => message!(coach_motif_skewer),
        Motif::DiscoveredAttack { .. } => message!(coach_motif_discovered_attack),
        Motif::Mate { moves, back_rank: true } => message!(coach_motif_back_rank_mate, count = moves),
        Motif::Mate { moves, back_rank: false } => message!(coach_motif_mate, count = moves),
        _ => return None,
    })
}

/// Returns what the first move gains, such as "wins a rook".
pub(super) fn gain(tactic: &Tactic) -> Message {
    match tactic.haul.promoted.first() {
        Some(&role) => message!(coach_gain_promotion, role),
        None => message!(coach_gain_material, material = material(&tactic.haul)),
    }
}

impl Sides {
    /// Returns what the line comes to, such as "you lose a rook for a knight".
    pub(super) fn outcome(self, tactic: &Tactic, viewpoint: Viewpoint) -> Message {
        let side = winner(tactic);
        let material = material(&tactic.haul);
        match tactic.haul.promoted.first() {
            Some(&role) => message!(coach_outcome_promotion, winner = self.side(side), role),
            None if viewpoint == Viewpoint::Loser && !tactic.haul.won.is_empty() => {
                message!(coach_outcome_loss, loser = self.side(!side), material)
            }
            None => message!(coach_outcome_win, winner = self.side(side), material),
        }
    }

    /// Returns what happens on the board, from the line's first move up to the motif.
    pub(super) fn line(self, tactic: &Tactic) -> Value {
        let Some(facts) = tactic.line.first().map(|line_move| &line_move.facts) else { return "".into() };
        let first = self.mv(facts);
        let piece = |piece| self.piece(piece);
        let when = if tactic.after > 1 { "later" } else { "next" };
        // The piece that has made the first move need not be named again.
        let when_by = |piece: Placed| if tactic.after == 1 && piece.square == facts.to { "same" } else { when };
        Value::Phrase(match tactic.motif {
            Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim } => {
                message!(coach_line_capture, taker = piece(taker), victim = piece(victim))
            }
            Motif::Attack { attacker, victim } => {
                let when = when_by(attacker);
                message!(coach_line_attack, first, when, attacker = piece(attacker), victim = piece(victim))
            }
            Motif::Fork { attacker, targets } => {
                let [one, other] = targets.map(piece);
                message!(coach_line_fork, first, when = when_by(attacker), attacker = piece(attacker), one, other)
            }
            Motif::Skewer { attacker, front, behind } => {
                let when = when_by(attacker);
                let [attacker, front, behind] = [attacker, front, behind].map(piece);
                message!(coach_line_skewer, first, when, attacker, front, behind)
            }
            Motif::Pin { pinner, pinned, behind, barred } => {
                let when = when_by(pinner);
                let [pinner, pinned, behind] = [pinner, pinned, behind].map(piece);
                match barred {
                    Some(square) => message!(coach_line_pinned_guard, first, when, pinner, pinned, behind, square),
                    None => message!(coach_line_pin, first, when, pinner, pinned, behind),
                }
            }
            Motif::DiscoveredAttack { mover, attacker, target } => {
                let [mover, attacker, target] = [mover, attacker, target].map(piece);
                match tactic.after {
                    ..=2 => message!(coach_line_discovery, first, attacker, target),
                    _ => message!(coach_line_later_discovery, first, mover, attacker, target),
                }
            }
            Motif::Trapped { victim } => message!(coach_line_trap, first, when, victim = piece(victim)),
            Motif::RemovedDefender { defender, victim, lured_to } => {
                let [defender, victim] = [defender, victim].map(piece);
                match lured_to {
                    Some(_) => message!(coach_line_guard_lured, first, when, defender, victim),
                    None if tactic.after == 0 => message!(coach_line_takes_guard, first, victim),
                    None => message!(coach_line_guard_taken, first, when, defender, victim),
                }
            }
            Motif::Promotion { square, .. } if tactic.after > 1 => message!(coach_line_promotion, first, square),
            // That a mate gives check goes without saying.
            Motif::Mate { moves: ..=1, .. } => self.mv(&MoveFacts { check: false, ..*facts }),
            _ => first,
        })
    }

    /// Returns the line, and what comes of it unless the line says that already.
    pub(super) fn line_and_outcome(self, tactic: &Tactic, viewpoint: Viewpoint) -> Value {
        let line = self.line(tactic);
        let outcome = self.outcome(tactic, viewpoint);
        match tactic.motif {
            Motif::Mate { .. } => line,
            Motif::Promotion { .. } if tactic.after == 1 && !tactic.haul.promoted.is_empty() => line,
            Motif::Material | Motif::Attack { .. } | Motif::Exchange { .. } | Motif::Hanging { .. } => {
                match tactic.line.len() {
                    ..=3 => message!(coach_line_and_outcome, line, outcome).into(),
                    _ => message!(coach_line_and_outcome_later, line, outcome).into(),
                }
            }
            _ => message!(coach_line_and_outcome_so, line, outcome).into(),
        }
    }
}
