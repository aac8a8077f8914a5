use oakboard_rules::{Attempt, Refusal};
use serde::{Deserialize, Serialize};

use crate::Scene;

/// A move tried on a board of its own, away from the game in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub fen: String,
    /// The moves that lead from `fen` to the position in question.
    pub after: Vec<String>,
    /// Without one, the answer just shows the position.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrialView {
    pub scene: Scene,
    /// The attempt in SAN, or why it is no move.
    pub verdict: Option<Result<String, Refusal>>,
}
