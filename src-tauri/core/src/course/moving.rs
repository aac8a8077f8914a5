//! A step that is answered by moves, which is an [`Exercise`] like any other.

use std::sync::Arc;

use oakboard_course::{Step, Task};
use oakboard_practice::{Puzzle, Slip};
use oakboard_protocol::{Error, Grade, LessonRequest, Phase, StepCount, StepNote, StepView};
use oakboard_rules::Game;

use super::{
    Course,
    step::{Work, wipe},
};
use crate::{
    context::Tasks,
    exercise::{Exercise, Goal},
};

pub(super) struct Moving {
    step: &'static Step,
    start: &'static Game,
    exercise: Exercise,
    tasks: Arc<Tasks>,
}

fn exercise(step: &Step, start: &Game, tasks: Arc<Tasks>) -> Exercise {
    let goal = match &step.task {
        Task::OneOf { otherwise: None, .. } => Goal::BestOf(step.accepted()),
        Task::Line { line, .. } => {
            Goal::Line(Puzzle { id: String::new(), line: line.clone(), rating: 0, themes: String::new() })
        }
        &Task::PlayOut(task) => Goal::PlayOut(task),
        _ => Goal::OneOf(step.accepted()),
    };
    Exercise::new(start.clone(), goal, tasks)
}

impl Moving {
    pub(super) fn new(step: &'static Step, start: &'static Game, course: &Course) -> Self {
        let tasks = course.context.tasks.clone();
        Self { step, start, exercise: exercise(step, start, tasks.clone()), tasks }
    }

    /// Returns the lesson's own words for the wrong move on the board.
    fn why_not(&self) -> Option<&String> {
        let (wrong, otherwise) = match &self.step.task {
            Task::OneOf { wrong, otherwise, .. } => (wrong, otherwise.as_ref()),
            Task::Line { wrong, .. } => (wrong, None),
            _ => return None,
        };
        let played = &self.exercise.game().moves()[self.step.given()..];
        wrong.iter().find(|(mv, _)| played == [*mv]).map(|(_, words)| words).or(otherwise)
    }
}

impl Work for Moving {
    fn answer(&mut self, request: &LessonRequest) -> Result<Option<Grade>, Error> {
        // Taking one move back would not win the lost ones again.
        if matches!(self.exercise.phase(), Phase::Slipped(Slip::OutOfMoves, _))
            && matches!(request, LessonRequest::Retry | LessonRequest::Hint)
        {
            self.exercise = exercise(self.step, self.start, self.tasks.clone());
        }
        let exercise = &mut self.exercise;
        match *request {
            // The choice of a promotion may be the point, so it is always asked for.
            LessonRequest::Move(attempt) => exercise.offer(exercise.game().judge(attempt)),
            LessonRequest::Cancel => exercise.withdraw(),
            LessonRequest::Retry => exercise.retry(),
            LessonRequest::Proceed => exercise.proceed()?,
            LessonRequest::Hint => exercise.hint()?,
            LessonRequest::Open(_) | LessonRequest::Choose(_) | LessonRequest::Leave(_) => {}
        }
        Ok(exercise.grade().or(exercise.is_helped().then_some(Grade::Helped)))
    }

    fn draw(&self, view: &mut StepView) {
        let exercise = &self.exercise;
        view.scene = exercise.scene();
        view.phase = exercise.phase().clone();
        view.refusal = exercise.refusal();
        view.clue = exercise.clue();
        view.can_retry = matches!(view.phase, Phase::Wrong(_) | Phase::Slipped(..));
        if exercise.own_moves() > 0 {
            wipe(view);
        }
        if let Phase::Wrong(_) = view.phase {
            view.note = self.why_not().cloned().map(StepNote::Words);
        }
        if let Task::PlayOut(task) = self.step.task {
            view.count = Some(StepCount::Moves { made: exercise.own_moves(), most: task.moves });
        }
    }
}
