//! A review of the game on the analysis board.

use oakboard_coach::{Explanation, Verdict, internals::Story};
use serde::{Deserialize, Serialize};

use crate::MoveLabel;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewSummary {
    pub story: Story,
    /// White's, in percent, at the start and after each half-move.
    pub chances: Vec<u8>,
    /// White's and black's.
    pub sides: [SideSummary; 2],
    pub marked: Vec<MarkedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideSummary {
    /// In percent. Nothing for a side that has not moved.
    pub accuracy: Option<u8>,
    pub inaccuracies: usize,
    pub mistakes: usize,
    pub blunders: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedMove {
    /// How many half-moves lead up to it and include it.
    pub ply: usize,
    pub played: MoveLabel,
    pub verdict: Verdict,
    /// It is one of the three that cost most, and the player's own if they played in the game.
    pub decisive: bool,
}

/// What the coach is showing about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    /// The move of the game that it is about.
    pub ply: usize,
    /// Set while the player looks for a better one.
    pub retry: Option<Retry>,
    /// Of the game's move, or of the player's try. Nothing while a try is awaited.
    pub explanation: Option<Explanation>,
    /// While its demonstration is played, how many of those moves are on the board.
    pub shown: Option<usize>,
}

/// How the search for a better move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Retry {
    Waiting,
    Solved,
    Failed,
}
