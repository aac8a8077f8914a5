//! A tactic in words, as allowed, missed, offered as a hint or threatened.

use oakboard_rules::{Color, MoveFacts, Placed};

use super::phrases::{Sides, action, capitalised, clause, located, material, number, the};
use crate::{Cause, Motif, Tactic};

fn winner(tactic: &Tactic) -> Color {
    tactic.line.first().map_or(Color::White, |step| step.facts.piece.color)
}

fn name(motif: Motif) -> Option<String> {
    Some(match motif {
        Motif::Fork { .. } => "a fork".into(),
        Motif::Pin { .. } => "a pin".into(),
        Motif::Skewer { .. } => "a skewer".into(),
        Motif::DiscoveredAttack { .. } => "a discovered attack".into(),
        Motif::Mate { moves: 1, back_rank } => if back_rank { "checkmate on the back row" } else { "checkmate" }.into(),
        Motif::Mate { moves, back_rank } => {
            format!("checkmate{} in {} moves", if back_rank { " on the back row" } else { "" }, number(moves as usize))
        }
        _ => return None,
    })
}

impl Sides {
    /// "you lose a rook for a knight", or "black gets a new queen".
    fn outcome(self, tactic: &Tactic, as_loss: bool) -> String {
        let (side, haul) = (winner(tactic), &tactic.haul);
        match (haul.promoted.first(), material(haul)) {
            (Some(new), _) => format!("{} a new {}", self.does(side, "get", "gets"), new.name()),
            (_, Some(material)) if as_loss => format!("{} {material}", self.does(!side, "lose", "loses")),
            (_, material) => format!("{} {}", self.does(side, "win", "wins"), material.unwrap_or("material".into())),
        }
    }

    /// What happens on the board, from the line's first move up to the motif.
    fn picture(self, tactic: &Tactic) -> String {
        let Some(first) = tactic.line.first().map(|step| &step.facts) else { return String::new() };
        let opening = clause(first);
        // The piece that has just moved is "it" if that was the first move, and is named in full later on.
        let then = |piece: Placed, does: &str| match tactic.after {
            1 if piece.square == first.to => format!("{opening} and {does}"),
            0 | 1 => format!("{opening}, and {} {does}", the(piece)),
            _ => format!("{opening}, and {} {} {does}", if tactic.after > 3 { "later" } else { "next" }, the(piece)),
        };
        let pair = |one: Placed, other: Placed| format!("{} and the {}", self.owned(one), located(other));
        match tactic.motif {
            Motif::Fork { attacker, targets: [one, other] } => then(attacker, &format!("attacks both {}", pair(one, other))),
            Motif::Skewer { attacker, front, behind } => {
                then(attacker, &format!("attacks {}, with {} behind it", self.owned(front), the(behind)))
            }
            Motif::Pin { pinner, pinned, behind, barred: None } => {
                then(pinner, &format!("holds {} in front of the {}", self.owned(pinned), behind.role.name()))
            }
            Motif::Pin { pinner, pinned, behind, barred: Some(square) } => format!(
                "{opening}, and {}{} cannot take on {square} without exposing the {} to {}",
                if tactic.after > 1 { "later " } else { "" },
                self.owned(pinned),
                behind.role.name(),
                the(pinner)
            ),
            Motif::DiscoveredAttack { mover, attacker, target } => {
                let uncovers = format!("clears the way for {} to attack {}", the(attacker), self.owned(target));
                if tactic.after == 1 { then(mover, &uncovers) } else { format!("{opening}, and later the {} moves to {} and {uncovers}", mover.role.name(), mover.square) }
            }
            Motif::Trapped { victim } => {
                format!("{opening}, and {}{} is attacked and has no safe square", if tactic.after > 1 { "soon " } else { "" }, self.owned(victim))
            }
            Motif::RemovedDefender { defender, victim, lured_to: None } if tactic.after == 0 => {
                format!("the {} takes {}, the only guard of {}", first.piece.role.name(), self.owned(defender), the(victim))
            }
            Motif::RemovedDefender { defender, victim, lured_to } => format!(
                "{opening}, {} {} {} guarding {}",
                if tactic.after == 0 { "which" } else { "and later play" },
                if lured_to.is_some() { "draws" } else { "removes" },
                format_args!("{}{}", self.owned(defender), if lured_to.is_some() { " away from" } else { ", which was" }),
                the(victim)
            ),
            Motif::Promotion { square, .. } if tactic.after > 1 => format!("{opening}, and a pawn gets through to {square}"),
            Motif::Hanging { taker, victim } => format!("nothing guards {}, so {} takes it", self.owned(victim), the(taker)),
            Motif::Exchange { taker, victim } => format!("{} takes {}", the(taker), self.owned(victim)),
            _ => opening,
        }
    }

    pub(super) fn allowed(self, tactic: &Tactic, cause: Cause, played: &MoveFacts) -> String {
        let (picture, outcome, moved) = (self.picture(tactic), self.outcome(tactic, true), played.piece.role.name());
        let allows = if cause == Cause::Ignored { "This ignores the threat of" } else { "This allows" };
        capitalised(&match (tactic.motif, name(tactic.motif)) {
            (Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim }, _) => {
                let is_bare = matches!(tactic.motif, Motif::Hanging { .. });
                let (owned, taker) = (self.owned(victim), the(taker));
                let is_whole_story = tactic.haul.won == [victim.role] && tactic.haul.given.is_empty();
                let cost = if is_whole_story && is_bare { String::new() } else { format!(": in all, {outcome}") };
                let state = if is_bare { "unguarded" } else { "without enough guards" };
                match cause {
                    Cause::Ignored => format!("{owned} was already under attack, and now {taker} takes it{cost}."),
                    Cause::LeftItsPost => format!("moving the {moved} leaves {owned} {state}, and {taker} takes it{cost}."),
                    Cause::OpenedTheWay => format!("moving the {moved} opens the way for {taker} to take {owned}{cost}."),
                    _ if is_bare => format!("nothing guards {owned}, so {taker} takes it{cost}."),
                    _ => format!("{taker} takes {owned}, and the exchange goes badly: {outcome}."),
                }
            }
            (Motif::Mate { moves: 1, .. }, Some(mate)) => format!("{allows} {mate}: {}.", picture.replace(" with check", "")),
            (Motif::Mate { .. }, Some(mate)) => format!("{allows} {mate}, which begins when {picture}."),
            (Motif::Promotion { role, .. }, _) if tactic.haul.promoted.is_empty() => {
                format!("now {picture}, and stopping the new {} means that {outcome}.", role.name())
            }
            (Motif::Promotion { .. }, _) if tactic.after == 1 => format!("now {picture}."),
            (Motif::Material, _) => format!("now {picture}, and {}{outcome}.", in_the_end(tactic)),
            (_, Some(motif)) => format!("{allows} {motif}: {picture}, so {outcome}."),
            (_, None) => format!("now {picture}, so {outcome}."),
        })
    }

    /// What the best move does for the piece that the tactic takes.
    pub(super) fn remedy(self, tactic: &Tactic) -> Option<String> {
        let (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }) = tactic.motif else { return None };
        Some(format!("keeps the {} safe", victim.role.name()))
    }

    pub(super) fn missed(self, tactic: &Tactic) -> String {
        let Some(first) = tactic.line.first().map(|step| &step.facts) else { return String::new() };
        let (side, picture, outcome) = (winner(tactic), self.picture(tactic), self.outcome(tactic, false));
        let missed = self.does(side, "missed", "missed");
        capitalised(&match (tactic.motif, name(tactic.motif)) {
            (Motif::Hanging { taker, victim }, _) => {
                format!("{missed} a free {}: nothing guards {}, and {} could take it.", victim.role.name(), self.owned(victim), the(taker))
            }
            (Motif::Mate { moves: 1, .. }, Some(mate)) => format!("{missed} {mate}, by {}.", by(first)),
            (Motif::Mate { .. }, Some(mate)) => format!("{missed} {mate}, which begins with {}.", action(first)),
            (Motif::Promotion { .. }, _) if tactic.after == 1 && !tactic.haul.promoted.is_empty() => format!("{missed} a chance: {picture}."),
            (Motif::Material | Motif::Exchange { .. }, _) => format!("{missed} a chance: {picture}, and {}{outcome}.", in_the_end(tactic)),
            (_, motif) => format!("{missed} {}: {picture}, so {outcome}.", motif.unwrap_or("a chance".into())),
        })
    }

    /// The move itself has been named already.
    pub(super) fn wins(self, tactic: &Tactic) -> String {
        let gain = match (tactic.haul.promoted.first(), material(&tactic.haul)) {
            (Some(new), _) => format!("makes a new {}", new.name()),
            (_, material) => format!("wins {}", material.unwrap_or("material".into())),
        };
        match (tactic.motif, name(tactic.motif)) {
            (Motif::Mate { moves: 1, .. }, _) => "It is checkmate.".into(),
            (Motif::Mate { .. }, Some(mate)) => format!("It leads to {mate}."),
            (Motif::Hanging { victim, .. }, _) => format!("Nothing guards that {}.", victim.role.name()),
            (Motif::Fork { targets: [one, other], .. }, _) if tactic.after == 1 => {
                format!("It forks {} and {}, and {gain}.", the(one), the(other))
            }
            (Motif::Trapped { victim }, _) if tactic.after == 1 => format!("It traps {}.", the(victim)),
            (_, Some(motif)) => format!("It {gain}, by {motif}."),
            (_, None) if tactic.line.len() > 2 => format!("In a few moves it {gain}."),
            (_, None) => format!("It {gain}."),
        }
    }

    pub(super) fn parries(self, threat: &Tactic) -> String {
        match (threat.motif, name(threat.motif)) {
            (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, _) => format!("It deals with the threat to {}.", self.owned(victim)),
            (Motif::Mate { .. }, _) => "It stops the threat of checkmate.".into(),
            (_, Some(motif)) => format!("It stops the threat of {motif}."),
            (_, None) => format!("Otherwise {}.", self.outcome(threat, true)),
        }
    }
}

fn in_the_end(tactic: &Tactic) -> &'static str {
    if tactic.line.len() > 2 { "a few moves later " } else { "" }
}

/// After "by": "moving the rook to a8".
fn by(facts: &MoveFacts) -> String {
    let is_plain = facts.castling.is_none() && facts.captured.is_none() && facts.promotion.is_none();
    if is_plain { format!("moving the {}", action(facts)) } else { action(facts) }
}
