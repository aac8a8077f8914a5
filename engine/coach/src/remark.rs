//! A short word during a game.

use oakboard_rules::MoveFacts;
use serde::{Deserialize, Serialize};

use crate::{Purpose, principle::Flaw, tactic::Threat};

/// What the coach says once the computer has answered the player's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// The answer threatens this.
    Warning(Threat),
    /// The player's move was good, and did this.
    Praise(MoveFacts, Purpose),
    /// The player's move went against a principle.
    Advice(Flaw),
}
