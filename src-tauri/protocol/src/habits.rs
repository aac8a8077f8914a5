//! What the player's games say about them. `Settings::reviews_own_games` starts and pauses the reviewing.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountOwnGames;

/// The finished games against the computer, and the imported ones that have one of the player's names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGames {
    pub all: usize,
    /// Those that have had their brief review, or whose text could not be read for it.
    pub done: usize,
    pub unreadable: usize,
}

/// Adds up the brief reviews that have been made so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetInsights;
