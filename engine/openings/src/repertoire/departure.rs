//! Where a game left a repertoire.

use oakboard_rules::{Game, Move};

use super::Repertoire;

/// The last position of a game that a repertoire has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// How many half-moves lead to it.
    pub ply: usize,
    /// The move that was played in it, unless the game ended there.
    pub played: Option<Move>,
    /// The repertoire's moves in it. There are none at the end of a line.
    pub expected: Vec<Move>,
}

impl Repertoire {
    /// Returns where a game left it for good, if it was ever in it. A game that transposes back has not left.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let ply = game.positions().iter().rposition(|position| self.find(position).is_some())?;
        Some(Departure { ply, played: game.moves().get(ply).copied(), expected: self.moves(&game.positions()[ply]) })
    }
}
