//! The player's rating.

use oakboard_human::Estimate;
use serde::{Deserialize, Serialize};

use crate::GameId;

/// Sets where the rating starts. Games that are already rated are counted again from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetStart(pub Estimate);

/// Lists the rating at its start and after each rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListRatings;

/// Estimates a rating from the player's moves in their latest imported games, if there are any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EstimateFromGames;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesEstimate {
    pub estimate: Estimate,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingView {
    pub estimate: Estimate,
    /// The rated games, with those that are set aside.
    pub games: u32,
    /// The rated games that were left unfinished, and count as losses meanwhile.
    pub set_aside: u32,
    pub is_provisional: bool,
    /// The player has said where it starts.
    pub has_start: bool,
    /// The latest rated game, and how far it moved the rating.
    pub last_change: Option<(GameId, i32)>,
}
