//! A tactic in words, as allowed, missed, offered as a hint or threatened.

use oakboard_rules::{Color, MoveFacts, Placed, Role};

use super::phrases::{Sides, capitalised, located, material, number, the};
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
        let opening = self.clause(first);
        let and = if tactic.after > 1 { ", and later" } else { ", and" };
        // The piece that has made the first move need not be named again.
        let then = |piece: Placed, does: String| match tactic.after {
            1 if piece.square == first.to => format!("{opening} and {does}"),
            _ => format!("{opening}{and} {} {does}", the(piece)),
        };
        match tactic.motif {
            Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim } => {
                format!("{} takes {}", self.owned(taker), the(victim))
            }
            Motif::Attack { attacker, victim } => then(attacker, format!("attacks {}", self.owned(victim))),
            Motif::Fork { attacker, targets: [one, other] } => {
                then(attacker, format!("attacks both {} and the {}", self.owned(one), located(other)))
            }
            Motif::Skewer { attacker, front, behind } => {
                then(attacker, format!("attacks {}, with {} behind it", self.owned(front), the(behind)))
            }
            Motif::Pin { pinner, pinned, behind, barred } => {
                let act = barred.map_or("move away".into(), |square| format!("take on {square}"));
                let (pinned, behind) = (self.owned(pinned), behind.role.name());
                let has_just_come = tactic.after == 1 && pinner.square == first.to;
                let to = if has_just_come { String::new() } else { format!(" to {}", the(pinner)) };
                format!("{opening}{and} {pinned} cannot {act} without exposing the {behind}{to}")
            }
            Motif::DiscoveredAttack { mover, attacker, target } => {
                let uncovers = format!("clears the way for {} to attack {}", the(attacker), self.owned(target));
                match tactic.after {
                    ..=2 => format!("{opening}, which {uncovers}"),
                    _ => format!("{opening}{and} the {}'s move to {} {uncovers}", mover.role.name(), mover.square),
                }
            }
            Motif::Trapped { victim } => {
                format!("{opening}{and} {} is attacked and has no safe square", self.owned(victim))
            }
            Motif::RemovedDefender { victim, lured_to: None, .. } if tactic.after == 0 => {
                format!("{opening}, the only guard of {}", the(victim))
            }
            Motif::RemovedDefender { defender, victim, lured_to } => {
                let fate = if lured_to.is_some() { "is drawn away" } else { "is taken" };
                format!("{opening}{and} {}, the only guard of {}, {fate}", self.owned(defender), the(victim))
            }
            Motif::Promotion { square, .. } if tactic.after > 1 => format!("{opening}{and} a pawn reaches {square}"),
            _ => opening,
        }
    }

    /// The picture, and what comes of it.
    fn story(self, tactic: &Tactic, as_loss: bool) -> String {
        let (picture, outcome) = (self.picture(tactic), self.outcome(tactic, as_loss));
        match tactic.motif {
            Motif::Mate { .. } => picture.replace(" with check", ""),
            Motif::Promotion { .. } if tactic.after == 1 && !tactic.haul.promoted.is_empty() => picture,
            Motif::Material | Motif::Attack { .. } | Motif::Exchange { .. } | Motif::Hanging { .. }
                if tactic.line.len() > 3 =>
            {
                format!("{picture}, and a few moves later {outcome}")
            }
            Motif::Material | Motif::Attack { .. } | Motif::Exchange { .. } | Motif::Hanging { .. } => {
                format!("{picture}, and {outcome}")
            }
            _ => format!("{picture}, so {outcome}"),
        }
    }

    pub(super) fn allowed(self, tactic: &Tactic, cause: Cause, played: &MoveFacts) -> String {
        let allows = if cause == Cause::Ignored { "This ignores the threat of" } else { "This allows" };
        match (tactic.motif, name(tactic.motif)) {
            (Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim }, _) => {
                capitalised(&self.capture(tactic, taker, victim, cause, played.piece.role))
            }
            (Motif::Mate { moves: 2.., .. }, Some(mate)) => {
                format!("{allows} {mate}, which begins when {}.", self.picture(tactic))
            }
            (_, Some(motif)) => format!("{allows} {motif}: {}.", self.story(tactic, true)),
            (_, None) => format!("Now {}.", self.story(tactic, true)),
        }
    }

    /// A piece that is simply taken, and what the `moved` piece had to do with that.
    fn capture(self, tactic: &Tactic, taker: Placed, victim: Placed, cause: Cause, moved: Role) -> String {
        let is_bare = matches!(tactic.motif, Motif::Hanging { .. });
        let (owned, taker, moved, outcome) = (self.owned(victim), the(taker), moved.name(), self.outcome(tactic, true));
        let is_whole_story = tactic.haul.won == [victim.role] && tactic.haul.given.is_empty();
        let cost = if is_whole_story { String::new() } else { format!(": in all, {outcome}") };
        let state = if is_bare { "unguarded" } else { "without enough guards" };
        match cause {
            Cause::Ignored => format!("{owned} was already under attack, and now {taker} takes it{cost}."),
            Cause::LeftItsPost => format!("moving the {moved} leaves {owned} {state}, and {taker} takes it{cost}."),
            Cause::OpenedTheWay => format!("moving the {moved} opens the way for {taker} to take {owned}{cost}."),
            _ if is_bare => format!("nothing guards {owned}, so {taker} takes it{cost}."),
            _ => format!("{taker} takes {owned}, and even with the best answer {outcome}."),
        }
    }

    /// What the best move does for the piece that the tactic takes.
    pub(super) fn remedy(self, tactic: &Tactic) -> Option<String> {
        let (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }) = tactic.motif else { return None };
        Some(format!("keeps {} {} safe", self.whose(victim.color), victim.role.name()))
    }

    pub(super) fn missed(self, tactic: &Tactic) -> String {
        let missed = self.does(winner(tactic), "missed", "missed");
        capitalised(&match (tactic.motif, name(tactic.motif)) {
            (Motif::Hanging { taker, victim }, _) if tactic.haul.given.is_empty() => {
                format!(
                    "{missed} a free {}: nothing guarded {}, and {} could take it.",
                    victim.role.name(),
                    self.owned(victim),
                    the(taker)
                )
            }
            (Motif::Mate { moves: 2.., .. }, Some(mate)) => {
                format!("{missed} {mate}, which begins when {}.", self.picture(tactic))
            }
            (_, motif) => format!("{missed} {}: {}.", motif.unwrap_or("a chance".into()), self.story(tactic, false)),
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
            (Motif::Hanging { victim, .. }, _) if tactic.haul.given.is_empty() => {
                format!("Nothing guards that {}.", victim.role.name())
            }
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
            (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, _) => {
                format!("It deals with the threat to {}.", self.owned(victim))
            }
            (Motif::Mate { .. }, _) => "It stops the threat of checkmate.".into(),
            (_, Some(motif)) => format!("It stops the threat of {motif}."),
            (_, None) => format!("Otherwise {}.", self.outcome(threat, true)),
        }
    }
}
