//! A tactic's name, its line and what comes of it, as arguments for the coach's sentences.

use oakboard_rules::{Bitboard, Color, MoveFacts, Placed, Role, attacks};
use oakboard_text::{Message, Value, message};

use super::phrases::{Sides, material};
use crate::{
    LineMove, Motif, Tactic,
    tactic::{Device, Threat, ThreatKind},
};

/// The most moves that are told before the one that does the damage.
const LONGEST_LEAD: usize = 4;
/// Of a mate in more moves, only the first three are told.
pub(super) const LONGEST_TOLD_MATE: u32 = 3;

/// Whose side a tactic is told from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Viewpoint {
    Winner,
    Loser,
}

pub(super) fn winner(tactic: &Tactic) -> Color {
    tactic.line.first().map_or(Color::White, |line_move| line_move.facts.piece.color)
}

/// Returns the name of the tactic's idea, if it has one. `previous` is the move that allowed it.
pub(super) fn name(tactic: &Tactic, previous: Option<&MoveFacts>) -> Option<Message> {
    let motif = motif_name(tactic.motif);
    match (tactic.device(previous), motif) {
        (Some(Device::Decoy), Some(motif)) => Some(message!(coach_motif_decoy, motif)),
        (Some(Device::XRay), None) => Some(message!(coach_motif_x_ray)),
        (Some(Device::InBetweenMove), None) => Some(message!(coach_motif_in_between_move)),
        (_, motif) => motif,
    }
}

fn motif_name(motif: Motif) -> Option<Message> {
    Some(match motif {
        Motif::Fork { .. } => message!(coach_motif_fork),
        Motif::Pin { .. } => message!(coach_motif_pin),
        Motif::Skewer { .. } => message!(coach_motif_skewer),
        Motif::DiscoveredAttack { .. } | Motif::SecondAttack { uncovered: Some(_), .. } => {
            message!(coach_motif_discovered_attack)
        }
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

    /// Returns a clause for each move. `previous` is the move before them.
    fn clauses(self, moves: &[LineMove], previous: Option<&MoveFacts>) -> Vec<Message> {
        let before = [previous].into_iter().chain(moves.iter().map(|line_move| Some(&line_move.facts)));
        moves.iter().zip(before).map(|(line_move, before)| self.move_after(&line_move.facts, before)).collect()
    }

    /// Returns the moves up to the last, which `last` then tells. The middle of a long line is left out.
    fn leading_to(
        self,
        moves: &[LineMove],
        previous: Option<&MoveFacts>,
        last: impl FnOnce(Message) -> Message,
    ) -> Value {
        let mut lead = self.clauses(moves, previous);
        let Some(mut key) = lead.pop() else { return "".into() };
        let is_long = lead.len() > LONGEST_LEAD;
        if let (true, Some(line_move)) = (is_long, moves.last()) {
            lead.truncate(3);
            key = self.mv(&line_move.facts);
        }
        let last = last(key);
        Value::Phrase(match lead.len() {
            0 => last,
            _ if is_long => message!(coach_line_at_last, lead, last),
            _ => message!(coach_line_then, lead, last),
        })
    }

    /// Returns some moves as one clause.
    pub(super) fn moves(self, moves: &[LineMove], previous: Option<&MoveFacts>) -> Value {
        self.leading_to(moves, previous, |last| last)
    }

    /// Returns some moves, of which the last makes a threat.
    pub(super) fn moves_and_threat(self, moves: &[LineMove], previous: Option<&MoveFacts>, threat: Threat) -> Value {
        self.leading_to(moves, previous, |first| message!(coach_line_threat, first, threat = self.threat(threat)))
    }

    /// Returns what is threatened, as it follows "threatens".
    pub(super) fn threat(self, Threat { first, kind }: Threat) -> Message {
        match (kind, first.captured) {
            (ThreatKind::Mate(1), _) => message!(coach_threat_mate, role = first.piece.role, square = first.to),
            (ThreatKind::Mate(count), _) => {
                message!(coach_threat_long_mate, count, first = self.mv(&MoveFacts { check: false, ..first }))
            }
            (ThreatKind::Capture, Some(victim)) => message!(coach_threat_capture, victim = self.piece(victim)),
            (ThreatKind::CaptureOfEither(other), Some(victim)) => {
                message!(coach_threat_either, victim = self.piece(victim), other = self.piece(other))
            }
            (ThreatKind::CaptureOfShutIn, Some(victim)) => message!(coach_threat_shut_in, victim = self.piece(victim)),
            (ThreatKind::CaptureOfPinned, Some(victim)) => message!(coach_threat_pinned, victim = self.piece(victim)),
            (ThreatKind::CaptureByAnother, Some(victim)) => {
                message!(
                    coach_threat_by_another,
                    victim = self.piece(victim),
                    taker = self.piece(first.piece.on(first.from))
                )
            }
            (ThreatKind::Fork, _) => message!(coach_threat_fork, role = first.piece.role, square = first.to),
            (ThreatKind::Trap(victim), _) => message!(coach_threat_trap, victim = self.piece(victim)),
            (ThreatKind::Promotion, _) => message!(coach_threat_promotion),
            (ThreatKind::Material(Some(role)), _) => {
                message!(coach_threat_piece, role, first = self.mv(&MoveFacts { check: false, ..first }))
            }
            _ => message!(coach_threat_material, first = self.mv(&MoveFacts { check: false, ..first })),
        }
    }

    /// Returns what happens on the board, from the line's first move up to the one that does the damage.
    pub(super) fn line(self, tactic: &Tactic, previous: Option<&MoveFacts>) -> Value {
        let Some(moves) = tactic.line.get(..=key_move(tactic)) else { return "".into() };
        let key = moves[moves.len() - 1].facts;
        let piece = |piece| self.piece(piece);
        // The piece that has just moved need not be named again.
        let is_mover = |piece: Placed| piece.square == key.to;
        let device = tactic.device(previous);
        if let Motif::Promotion { square, .. } = tactic.motif
            && (device == Some(Device::RunawayPawn) || moves.len() > LONGEST_LEAD + 1)
        {
            let first = self.move_after(&moves[0].facts, previous);
            return message!(coach_line_promotion, first, square, runs = device == Some(Device::RunawayPawn)).into();
        }
        if let Motif::Attack { victim, .. } = tactic.motif {
            let first = self.move_after(&moves[0].facts, previous);
            let attack = message!(coach_line_attack, first, victim = piece(victim));
            return match &moves[1..] {
                [] => attack.into(),
                rest => message!(coach_line_then_more, first = attack, rest = self.moves(rest, Some(&moves[0].facts)))
                    .into(),
            };
        }
        self.leading_to(moves, previous, |first| match tactic.motif {
            Motif::Threat(threat) => message!(coach_line_threat, first, threat = self.threat(threat)),
            Motif::SecondAttack { victim, other, uncovered: Some(attacker), .. } => {
                let [victim, other, attacker] = [victim, other, attacker].map(piece);
                message!(coach_line_second_discovery, first, victim, other, attacker)
            }
            Motif::SecondAttack { victim, other, .. } => {
                message!(coach_line_second_attack, first, victim = piece(victim), other = piece(other))
            }
            Motif::Fork { targets, .. } => {
                let [one, other] = targets.map(piece);
                message!(coach_line_fork, first, one, other)
            }
            Motif::Skewer { attacker, front, behind } => {
                let is_mover = is_mover(attacker);
                let [attacker, front, behind] = [attacker, front, behind].map(piece);
                message!(coach_line_skewer, first, is_mover, attacker, front, behind)
            }
            Motif::Pin { pinner, pinned, behind, barred } => {
                let is_mover = is_mover(pinner);
                let [pinner, pinned, behind] = [pinner, pinned, behind].map(piece);
                match barred {
                    Some(square) => message!(coach_line_pinned_guard, first, is_mover, pinner, pinned, behind, square),
                    None => message!(coach_line_pin, first, is_mover, pinner, pinned, behind),
                }
            }
            Motif::DiscoveredAttack { mover, attacker, target } if is_double_check(mover, target) => {
                message!(coach_line_double_check, first, attacker = piece(attacker))
            }
            Motif::DiscoveredAttack { attacker, target, .. } => {
                message!(coach_line_discovery, first, attacker = piece(attacker), target = piece(target))
            }
            Motif::Trapped { victim } => message!(coach_line_trap, first, victim = piece(victim)),
            Motif::RemovedDefender { defender, victim, lured_to } => {
                let [defender, victim] = [defender, victim].map(piece);
                match lured_to {
                    Some(_) if device == Some(Device::Overload) => {
                        message!(coach_line_overload, first, defender, victim)
                    }
                    Some(_) => message!(coach_line_guard_lured, first, defender, victim),
                    None => message!(coach_line_takes_guard, first, victim),
                }
            }
            // That a mate gives check goes without saying.
            Motif::Mate { moves: ..=LONGEST_TOLD_MATE, .. } => self.mv(&MoveFacts { check: false, ..key }),
            Motif::Mate { .. } => {
                let mate = tactic.line[tactic.line.len() - 1].facts;
                message!(coach_line_mate_at_last, first, role = mate.piece.role, square = mate.to)
            }
            _ => first,
        })
    }

    /// Returns the line, and what comes of it unless the line says that already.
    pub(super) fn line_and_outcome(self, tactic: &Tactic, previous: Option<&MoveFacts>, viewpoint: Viewpoint) -> Value {
        let line = self.line(tactic, previous);
        let outcome = self.outcome(tactic, viewpoint);
        match tactic.motif {
            Motif::Mate { .. } => line,
            Motif::Promotion { .. } if tactic.after <= LONGEST_LEAD + 1 && !tactic.haul.promoted.is_empty() => line,
            Motif::Threat(Threat { kind: ThreatKind::Capture | ThreatKind::CaptureByAnother, first })
                if key_move(tactic) + 2 < tactic.line.len() =>
            {
                // The piece gets away, so the player needs to hear what goes instead.
                let last = (tactic.line.len() - 1) / 2 * 2;
                if tactic.line[last].facts.captured == first.captured {
                    return message!(coach_line_and_price, line, outcome).into();
                }
                let key = key_move(tactic);
                let rest = self.moves(&tactic.line[key + 1..=last], Some(&tactic.line[key].facts));
                message!(coach_line_and_outcome, line = message!(coach_line_then_more, first = line, rest), outcome)
                    .into()
            }
            Motif::Threat(_) => message!(coach_line_and_price, line, outcome).into(),
            Motif::Material | Motif::Attack { .. } if is_cut_short(tactic) => {
                message!(coach_line_and_price, line, outcome).into()
            }
            _ => message!(coach_line_and_outcome, line, outcome).into(),
        }
    }
}

/// Returns the index of the winner's move that makes the motif, or else of the last that takes something.
pub(super) fn key_move(tactic: &Tactic) -> usize {
    let last = tactic.line.len().saturating_sub(1) / 2 * 2;
    match tactic.motif {
        Motif::Mate { moves: ..=LONGEST_TOLD_MATE, .. } => last,
        Motif::Exchange { .. } if tactic.device(None) == Some(Device::XRay) => 2,
        Motif::Mate { .. } => LONGEST_LEAD.min(last),
        Motif::Hanging { .. } | Motif::Exchange { .. } => 0,
        Motif::Material | Motif::Attack { .. } | Motif::StandingAttack { .. } => last,
        Motif::RemovedDefender { .. } => tactic.after,
        _ => tactic.after.saturating_sub(1) / 2 * 2,
    }
}

/// Returns whether the line stops before it has won what the tactic does.
fn is_cut_short(tactic: &Tactic) -> bool {
    let taken: Vec<_> = tactic.line.iter().step_by(2).filter_map(|it| Some(it.facts.captured?.role)).collect();
    !tactic.haul.won.iter().all(|role| taken.contains(role))
}

/// Returns whether the piece that uncovers a check gives one too. It knows of no open line for that.
fn is_double_check(mover: Placed, target: Placed) -> bool {
    target.role == Role::King && attacks::of(mover.piece(), mover.square, !Bitboard(0)).contains(target.square)
}
