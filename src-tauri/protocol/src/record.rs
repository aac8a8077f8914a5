use serde::{Deserialize, Serialize};

use crate::Step;

/// A result as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub step: Step,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub step: Step,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordView {
    /// The oldest first.
    pub marks: Vec<Mark>,
    /// For each step that has been played, from the lowest.
    pub totals: Vec<Total>,
    pub hints: u32,
    /// The step to try next, after a run of wins or losses at the chosen one.
    pub suggestion: Option<Step>,
}
