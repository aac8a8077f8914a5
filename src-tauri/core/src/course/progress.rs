//! What the course's tries come to: the lessons that are done, the next one, and the missed exercises.

use std::{collections::HashMap, sync::LazyLock};

use oakboard_course::{Course, Lesson, Stage, Step};
use oakboard_protocol::{Grade, LessonScore, LessonSummary};

use crate::{
    digest::Digest,
    practice::{Item, Try},
    schedule::Repetition,
};

/// An exercise that is still missed after coming back so often is left to its lesson, so that none piles up.
const MOST_RETURNS: usize = 6;

/// It is stored, like the next.
pub(crate) fn lesson_key(lesson: &Lesson) -> i64 {
    Digest::of(&lesson.slug).short().cast_signed()
}

/// It outlasts a change of the step's words, or of its place in the lesson.
pub(crate) fn step_key(lesson: &Lesson, step: &Step) -> i64 {
    let alike = |other: &&Step| other.kind == step.kind && other.setup.board() == step.setup.board();
    let number = lesson.steps.iter().filter(alike).take_while(|other| other.line != step.line).count();
    let name = format!("{} {} {} {number}", lesson.slug, step.kind.key(), step.setup.board().fen());
    Digest::of(&name).short().cast_signed()
}

type Exercise = (&'static Lesson, &'static Step);

static EXERCISES: LazyLock<HashMap<i64, Exercise>> = LazyLock::new(|| {
    let of_lesson = |(_, lesson): (_, &'static Lesson)| lesson.exercises().map(move |step| (lesson, step));
    Course::built_in().lessons().flat_map(of_lesson).map(|it| (step_key(it.0, it.1), it)).collect()
});

#[derive(Default)]
pub(crate) struct CourseProgress {
    /// The best for each lesson and test that has been finished.
    scores: HashMap<i64, LessonScore>,
    /// The key of the test of the stage that the latest placement chose.
    placed: Option<i64>,
    /// Each with how often it has come back.
    missed: HashMap<i64, (Repetition, usize)>,
}

impl CourseProgress {
    /// `tries` are in the order in which they were made.
    pub(crate) fn of(tries: &[Try]) -> Self {
        let mut progress = Self::default();
        for attempt in tries {
            match attempt.of {
                Item::Lesson { key, score } => {
                    let best = progress.scores.entry(key).or_insert(score);
                    *best = if score.right > best.right { score } else { *best };
                }
                Item::Placed(key) => progress.placed = Some(key),
                Item::Missed(key) => _ = progress.missed.insert(key, (Repetition::missed(attempt.at), 0)),
                Item::Returned(key) => {
                    if let Some((repetition, returns)) = progress.missed.get_mut(&key) {
                        repetition.add_try(attempt.grade == Grade::Solved, attempt.at);
                        *returns += 1;
                    }
                }
                _ => {}
            }
        }
        progress
    }

    fn score(&self, lesson: &Lesson) -> Option<LessonScore> {
        self.scores.get(&lesson_key(lesson)).copied()
    }

    pub(crate) fn summary(&self, lesson: &Lesson) -> LessonSummary {
        LessonSummary {
            slug: lesson.slug.clone(),
            title: lesson.title.clone(),
            summary: lesson.summary.clone(),
            is_test: lesson.is_test(),
            score: self.score(lesson),
        }
    }

    fn has_passed(&self, stage: &Stage) -> bool {
        self.score(&stage.test).is_some_and(LessonScore::passes)
    }

    /// Returns the stages that the player is beyond, by a test or by the placement, and the others.
    fn behind_and_ahead(&self) -> (&'static [Stage], &'static [Stage]) {
        let stages = &Course::built_in().stages;
        let placed = stages.iter().position(|stage| Some(lesson_key(&stage.test)) == self.placed);
        let after_a_pass = stages.iter().rposition(|stage| self.has_passed(stage)).map(|index| index + 1);
        stages.split_at(placed.max(after_a_pass).unwrap_or(0))
    }

    /// Returns the first lesson or test ahead that has not been finished, or else the first test that was failed.
    pub(crate) fn next(&self) -> Option<&'static Lesson> {
        let (_, ahead) = self.behind_and_ahead();
        let mut lessons = ahead.iter().flat_map(|stage| stage.lessons.iter().chain([&stage.test]));
        lessons.find(|lesson| self.score(lesson).is_none()).or(ahead.first().map(|stage| &stage.test))
    }

    /// Returns the last stage that the player is beyond, or has gone all through whatever its test gave.
    pub(crate) fn last_stage(&self) -> Option<&'static Stage> {
        let (behind, ahead) = self.behind_and_ahead();
        let is_finished = |stage: &&Stage| stage.lessons.iter().chain([&stage.test]).all(|it| self.score(it).is_some());
        ahead.iter().take_while(is_finished).last().or(behind.last())
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.scores.is_empty() || self.placed.is_some()
    }

    /// Returns the missed exercises that are due, each with when it was last tried. The longest ago comes first.
    pub(crate) fn due(&self, now: u32) -> Vec<(u32, Exercise)> {
        let mut due = Vec::new();
        for (key, (repetition, returns)) in &self.missed {
            if *returns < MOST_RETURNS && repetition.wait(now) == Some(0) {
                due.extend(EXERCISES.get(key).map(|&exercise| (repetition.tried_at(), exercise)));
            }
        }
        due.sort_by_key(|&(tried_at, (lesson, step))| (tried_at, &lesson.slug, step.line));
        due
    }
}
