//! What any board shows.

use oakboard_rules::{Color, Move, MoveFacts, Piece, Position, Square};
use serde::{Deserialize, Serialize};

/// A board to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// By id.
    pub chips: Vec<Chip>,
    /// The side whose chips can be picked up.
    pub movable: Option<Color>,
    /// Set while a position is being made up, when no rule holds.
    pub editing: Option<Editing>,
    /// The legal moves, as the two squares that a player taps.
    pub targets: Vec<(Square, Square)>,
    pub last_move: Option<MoveFacts>,
    /// A king that is in check.
    pub check: Option<Square>,
    /// White's and black's material.
    pub points: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Editing {
    /// Any chip can be put anywhere.
    Move,
    /// No chip is picked up, and a tap names its square.
    Place,
}

/// A piece that keeps its identity through the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chip {
    pub id: u8,
    pub piece: Piece,
    /// Nothing while it is in the stacks.
    pub square: Option<Square>,
}

/// A move as a list of moves shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveLabel {
    pub number: u16,
    pub color: Color,
    pub san: String,
}

impl MoveLabel {
    /// Labels a move of this position. `mv` is nothing for a null move.
    pub fn new(position: &Position, mv: Option<Move>) -> Self {
        let san = mv.map_or_else(|| "--".into(), |mv| position.san(mv));
        Self { number: position.move_number(), color: position.turn(), san }
    }

    /// Returns its number, such as `3.` or `3…`. Black's move needs none straight after white's.
    pub fn label(&self, follows_a_move: bool) -> Option<String> {
        (self.color == Color::White || !follows_a_move)
            .then(|| format!("{}{}", self.number, self.color.choose('.', '…')))
    }
}
