//! What has been played in a position.

use oakboard_openings::{Band, Tally};
use oakboard_rules::{Attempt, Color};
use serde::{Deserialize, Serialize};

use crate::MoveLabel;

/// Returns the moves that have been played in a position, and how they scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explore {
    pub fen: String,
    pub sample: Sample,
}

/// Whose games are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sample {
    People(Band),
    /// The player's with one colour, or with none, every game of the library.
    Library(Option<Color>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explored {
    /// The question that this answers.
    pub of: Explore,
    /// Of the games that went on from here, by any move.
    pub all: Tally,
    /// The commonest first, and then those that only a repertoire has.
    pub moves: Vec<ExploredMove>,
    /// How many games of the library reached the position: of the sample's colour, if it has one.
    pub in_library: usize,
    /// How much of the library is indexed, in percent, until all of it is.
    pub indexed: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExploredMove {
    pub label: MoveLabel,
    pub attempt: Attempt,
    pub tally: Tally,
    /// Whether white's repertoire has it, and black's.
    pub in_repertoire: [bool; 2],
}

/// The name of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpeningName {
    pub eco: String,
    pub name: String,
}
