//! The exercises on the Learn pages.

use oakboard_rules::{Attempt, Refusal};
use serde::{Deserialize, Serialize};

use crate::Scene;

/// Judges a move in an exercise. Nothing is kept between calls, since a page may have many exercises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TryMove {
    pub fen: String,
    /// The moves that lead from `fen` to the position in question.
    pub after: Vec<String>,
    /// The moves that solve it.
    pub answers: Vec<String>,
    /// Without one, the answer just shows the position.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TryView {
    pub scene: Scene,
    /// Why the attempt is no move.
    pub refusal: Option<Refusal>,
    /// The attempt, if it is a move.
    pub tried: Option<Tried>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tried {
    pub san: String,
    pub is_solved: bool,
}
