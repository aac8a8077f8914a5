//! The course: the lesson on the board, and how far the player has come. The journal of practice keeps its tries.

mod choosing;
mod moving;
mod placement;
mod progress;
mod run;
mod stars;
mod step;
mod tapping;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use oakboard_course::Course as Syllabus;
use oakboard_protocol::{CourseView, Error, GetCourse, Handle, LessonRequest, LessonView, StageView};
#[cfg(test)]
pub(crate) use progress::step_key;
pub(crate) use progress::{CourseProgress, lesson_key};
use run::Run;

use crate::{
    context::{Context, lock, time::now},
    practice::{Journal, Practice},
    record::Record,
};

pub(crate) struct Course {
    context: Arc<Context>,
    record: Arc<Record>,
    practice: Arc<Practice>,
    run: Mutex<Option<Run>>,
}

impl Course {
    pub(crate) fn new(context: Arc<Context>, record: Arc<Record>, practice: Arc<Practice>) -> Arc<Self> {
        Arc::new(Self { context, record, practice, run: Mutex::default() })
    }

    fn journal(&self) -> &Journal {
        &self.practice.journal
    }

    pub(crate) fn progress(&self, now: u32) -> CourseProgress {
        CourseProgress::of(&self.journal().course_tries(now))
    }
}

impl Handle<GetCourse> for Course {
    fn handle(&self, _: GetCourse) -> Result<CourseView, Error> {
        let now = now();
        let progress = self.progress(now);
        let stages = Syllabus::built_in().stages.iter().map(|stage| StageView {
            lessons: stage.lessons.iter().map(|lesson| progress.summary(lesson)).collect(),
            test: progress.summary(&stage.test),
            opponent: stage.opponent,
        });
        Ok(CourseView {
            stages: stages.collect(),
            next: progress.next().map(|lesson| progress.summary(lesson)),
            due: progress.due(now).len(),
            failure: self.journal().failure(),
        })
    }
}

impl Handle<LessonRequest> for Course {
    /// Answers with nothing if there is no such lesson, or no missed exercise is due.
    fn handle(&self, request: LessonRequest) -> Result<Option<LessonView>, Error> {
        self.context.store.retry();
        let now = now();
        let run = &mut *lock(&self.run);
        match (request, &mut *run) {
            (LessonRequest::Open(topic), Some(run)) if run.goes_on_with(&topic) => {}
            (LessonRequest::Open(topic), _) => *run = Run::begin(topic, self, now),
            (request, Some(run)) => run.apply(&request, self, now)?,
            (_, None) => {}
        }
        Ok(run.as_ref().map(|run| run.view(self)))
    }
}
