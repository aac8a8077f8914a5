//! The coach in English. No other module of this crate makes a sentence.

mod phrases;
mod tactics;

use oakboard_rules::{Color, MoveFacts, Names};
use phrases::{Sides, action, capitalised};

use crate::{Aspect, Evaluation, Explanation, Purpose, Reason, Verdict};

/// Whom the coach is talking to, and what the sides are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    names: Names,
    listener: Listener,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Listener {
    Mover,
    Player(Color),
    Onlooker,
}

impl Voice {
    /// Whoever made the move is "you".
    pub fn to_mover(names: Names) -> Self {
        Self { names, listener: Listener::Mover }
    }

    /// The one who plays `side` is "you", whoever made the move.
    pub fn to_player(side: Color, names: Names) -> Self {
        Self { names, listener: Listener::Player(side) }
    }

    /// Both sides go by their colour.
    pub fn to_onlooker(names: Names) -> Self {
        Self { names, listener: Listener::Onlooker }
    }

    fn sides(self, mover: Color) -> Sides {
        let you = match self.listener {
            Listener::Mover => Some(mover),
            Listener::Player(side) => Some(side),
            Listener::Onlooker => None,
        };
        Sides { names: self.names, you }
    }

    /// One or two sentences.
    pub fn explanation(self, explanation: &Explanation) -> String {
        let played = &explanation.played.facts;
        let sides = self.sides(played.piece.color);
        let remedy = match (&explanation.reason, explanation.verdict) {
            (_, Verdict::Best) => return "That is the best move.".into(),
            (_, Verdict::Good) => return "That is a good move.".into(),
            (Some(Reason::Missed(tactic)), _) => return sides.missed(tactic),
            _ if explanation.with_best == Evaluation::Mates(1) => Some("was checkmate".into()),
            (Some(Reason::Allowed { tactic, saved: true, .. }), _) => sides.remedy(tactic),
            _ => None,
        };
        let best = explanation.best_line.first().map_or(played, |step| &step.facts);
        // "With check" would be said twice.
        let best = MoveFacts { check: best.check && explanation.with_best != Evaluation::Mates(1), ..*best };
        let better = capitalised(&format!("{} {}.", better_move(&best, played), remedy.unwrap_or("was better".into())));
        self.fault(explanation).map_or(better.clone(), |fault| format!("{fault} {better}"))
    }

    /// What is wrong with the move, if that can be said without giving the better one away.
    pub fn fault(self, explanation: &Explanation) -> Option<String> {
        let played = &explanation.played.facts;
        let (mover, sides) = (played.piece.color, self.sides(played.piece.color));
        Some(match explanation.reason.as_ref()? {
            Reason::Missed(_) => return None,
            Reason::Allowed { tactic, cause, .. } => sides.allowed(tactic, *cause, played),
            Reason::Stalemate => format!(
                "This is stalemate, which is only a draw: {} king is not in check, and nothing can move.",
                sides.whose(!mover)
            ),
            Reason::PerpetualCheck { .. } => format!(
                "Now {} check {} king again and again, which is only a draw.",
                sides.does(!mover, "can", "can"),
                sides.whose(mover)
            ),
            Reason::Positional { aspect, .. } => positional(*aspect, sides, mover),
        })
    }

    /// One sentence about the move that `mover` has been shown.
    pub fn purpose(self, purpose: &Purpose, mover: Color) -> String {
        match purpose {
            Purpose::Wins(tactic) => self.sides(mover).wins(tactic),
            Purpose::Parries(threat) => self.sides(mover).parries(threat),
        }
    }
}

/// Where the move that was played would be told in the same words, the square that it starts from tells them apart.
fn better_move(best: &MoveFacts, played: &MoveFacts) -> String {
    match (best.to == played.to && best.piece == played.piece && best.from != played.from, best.captured) {
        (true, Some(_)) => format!("taking with the {} from {}", best.piece.role.name(), best.from),
        (true, None) => format!("{} from {} to {}", best.piece.role.name(), best.from, best.to),
        _ => action(best),
    }
}

fn positional(aspect: Aspect, sides: Sides, mover: Color) -> String {
    let (own, other) = (sides.whose(mover), sides.whose(!mover));
    match aspect {
        Aspect::OwnKing => format!("This leaves {own} king open to attack."),
        Aspect::AttackOnKing => format!("This gives up a chance to attack {other} king."),
        Aspect::OwnPassedPawn => {
            format!("This wastes the chance of a strong passed pawn, one that none of {other} pawns can stop.")
        }
        Aspect::OtherPassedPawn => {
            format!("This makes {other} passed pawn dangerous: none of {own} pawns can stop it.")
        }
        Aspect::Pawns => format!("This leaves {own} pawns weak, and less able to guard each other."),
        Aspect::Activity => format!("This leaves {own} pieces with less freedom than they could have had."),
    }
}
