//! Pieces, moves and material in words.

use oakboard_rules::{CastlingSide, Color, MoveFacts, Names, Placed, Role};

use crate::Haul;

#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub(super) names: Names,
    pub(super) you: Option<Color>,
}

impl Sides {
    pub(super) fn is_you(self, side: Color) -> bool {
        self.you == Some(side)
    }

    /// "your" or "black's".
    pub(super) fn whose(self, side: Color) -> String {
        if self.is_you(side) { "your".into() } else { format!("{}'s", self.names.color(side)) }
    }

    /// "you lose" or "black loses".
    pub(super) fn does(self, side: Color, with_you: &str, with_name: &str) -> String {
        if self.is_you(side) { format!("you {with_you}") } else { format!("{} {with_name}", self.names.color(side)) }
    }

    /// "your bishop on c4", or "your king", of which there is only one.
    pub(super) fn owned(self, piece: Placed) -> String {
        format!("{} {}", self.whose(piece.color), located(piece))
    }

    /// A move as a clause: "black's knight goes to c7".
    pub(super) fn clause(self, facts: &MoveFacts) -> String {
        let mover = format!("{} {}", self.whose(facts.piece.color), facts.piece.role.name());
        match (facts.castling, facts.captured, facts.promotion) {
            (Some(_), ..) => format!("{mover} castles"),
            (_, Some(victim), Some(new)) => format!("{mover} becomes a {} by taking {}", new.name(), the(victim)),
            (_, _, Some(new)) => format!("{mover} becomes a {} on {}", new.name(), facts.to),
            (_, Some(victim), _) => format!("{mover} takes {}", the(victim)),
            _ if facts.check => format!("{mover} goes to {} with check", facts.to),
            _ => format!("{mover} goes to {}", facts.to),
        }
    }
}

pub(super) fn located(piece: Placed) -> String {
    if piece.role == Role::King { "king".into() } else { format!("{} on {}", piece.role.name(), piece.square) }
}

pub(super) fn the(piece: Placed) -> String {
    format!("the {}", located(piece))
}

/// A move as something that can be the subject of a sentence: "bishop to b3", "taking the pawn on e5 with the knight".
pub(super) fn action(facts: &MoveFacts) -> String {
    let role = facts.piece.role.name();
    match (facts.castling, facts.captured, facts.promotion) {
        (Some(CastlingSide::Short), ..) => "castling short".into(),
        (Some(CastlingSide::Long), ..) => "castling long".into(),
        (_, Some(victim), Some(new)) => format!("making a {} by taking {}", new.name(), the(victim)),
        (_, _, Some(new)) => format!("making a {} on {}", new.name(), facts.to),
        (_, Some(victim), _) => format!("taking {} with the {role}", the(victim)),
        _ if facts.check => format!("{role} to {}, with check,", facts.to),
        _ => format!("{role} to {}", facts.to),
    }
}

pub(super) fn number(count: usize) -> String {
    ["one", "two", "three", "four", "five", "six", "seven"]
        .get(count.wrapping_sub(1))
        .map_or(count.to_string(), |&word| word.into())
}

/// "a rook and two pawns".
fn roles(roles: &[Role]) -> String {
    let kind = |role: Role| match roles.iter().filter(|&&other| other == role).count() {
        0 => None,
        1 if role == Role::Queen => Some("the queen".into()),
        1 => Some(format!("a {}", role.name())),
        count => Some(format!("{} {}s", number(count), role.name())),
    };
    let kinds: Vec<String> = Role::ALL.into_iter().rev().filter_map(kind).collect();
    match kinds.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => kinds.concat(),
    }
}

/// "a rook for a knight". Nothing if no piece is won.
pub(super) fn material(haul: &Haul) -> Option<String> {
    let price = if haul.given.is_empty() { String::new() } else { format!(" for {}", roles(&haul.given)) };
    (!haul.won.is_empty()).then(|| roles(&haul.won) + &price)
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
