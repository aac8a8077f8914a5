//! An exercise for the tests.

use oakboard_practice::Pattern;
use oakboard_protocol::{Clue, ExerciseInfo, ExerciseView, Phase};
use oakboard_rules::Color;

use crate::testing::scene;

/// Returns a first try at a fork.
pub(super) fn puzzle(phase: Phase, clue: Option<Clue>) -> ExerciseView {
    let patterns = vec![Pattern::Fork];
    ExerciseView {
        number: 1,
        info: ExerciseInfo::Puzzle {
            difficulty: 900,
            is_estimate: false,
            patterns,
            solution: None,
            rating: 800,
            earlier_rating: 800,
        },
        side: Color::White,
        scene: scene(),
        fen: String::new(),
        phase,
        has_moved: false,
        outcome: None,
        refusal: None,
        clue,
        grade: None,
        counts: true,
        run: None,
        unsaved: None,
    }
}
