//! Ten positions, two from each stage after the first, that find where somebody who knows the moves should start.

use oakboard_course::{Course, Kind, Lesson, Stage, Step};
use oakboard_protocol::LessonScore;

const PER_STAGE: usize = 2;

/// Returns them from the easiest. They are the last of their lessons, whose words do not name a theme.
pub(super) fn exercises() -> Vec<(&'static Lesson, &'static Step)> {
    let last_to_find = |lesson: &'static Lesson| Some((lesson, lesson.steps.iter().rfind(|it| it.kind == Kind::Find)?));
    let mut exercises = Vec::new();
    for stage in Course::built_in().stages.iter().skip(1) {
        let all: Vec<_> = stage.lessons.iter().filter_map(last_to_find).collect();
        exercises.extend((1..=PER_STAGE).filter_map(|part| all.get(all.len() * part / (PER_STAGE + 1))));
    }
    exercises
}

/// Returns the stage that the player has shown to be behind them, and the one to start from.
pub(super) fn stages(score: LessonScore) -> Option<(&'static Stage, &'static Stage)> {
    // Half a stage of doubt goes to the easier one.
    let beyond_the_rules = usize::from(score.right.saturating_sub(1)) / PER_STAGE;
    let pairs = Course::built_in().stages.windows(2);
    pairs.take(beyond_the_rules + 1).next_back().map(|pair| (&pair[0], &pair[1]))
}
