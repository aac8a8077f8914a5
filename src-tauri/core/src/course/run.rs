//! Goes through the steps of a lesson, and notes how it went.

use oakboard_course::{Course as Syllabus, Kind, Lesson, Step};
use oakboard_human::{Estimate, Rating};
use oakboard_protocol::{CourseTopic, Error, Grade, LessonEnd, LessonRequest, LessonScore, LessonSummary, LessonView};

use super::{
    Course, placement,
    progress::{lesson_key, step_key},
    step::{self, Work},
};
use crate::practice::Item;

/// Missed exercises come in rounds of at most so many.
const ROUND: usize = 10;

pub(super) struct Run {
    topic: CourseTopic,
    /// As it was when the run began.
    summary: Option<LessonSummary>,
    steps: Vec<(&'static Lesson, &'static Step)>,
    /// One for each step so far. The last is that of the step on the board.
    grades: Vec<Option<Grade>>,
    work: Box<dyn Work>,
    end: Option<LessonEnd>,
}

impl Run {
    pub(super) fn begin(topic: CourseTopic, course: &Course, now: u32) -> Option<Self> {
        let progress = course.progress(now);
        let (summary, steps): (_, Vec<_>) = match &topic {
            CourseTopic::Lesson(slug) => {
                let (_, lesson) = Syllabus::built_in().lesson(slug)?;
                (Some(progress.summary(lesson)), lesson.steps.iter().map(|step| (lesson, step)).collect())
            }
            CourseTopic::Missed => (None, progress.due(now).into_iter().take(ROUND).map(|(_, it)| it).collect()),
            CourseTopic::Placement => (None, placement::exercises()),
        };
        let work = step::begin(steps.first()?.1, course);
        Some(Self { topic, summary, steps, grades: vec![None], work, end: None })
    }

    pub(super) fn goes_on_with(&self, topic: &CourseTopic) -> bool {
        self.topic == *topic && self.end.is_none()
    }

    fn index(&self) -> usize {
        self.grades.len() - 1
    }

    pub(super) fn apply(&mut self, request: &LessonRequest, course: &Course, now: u32) -> Result<(), Error> {
        match request {
            _ if self.end.is_some() => {}
            &LessonRequest::Leave(index) if index == self.index() => self.leave(course, now),
            // While the app is suspended the step stays as it is, and the page asks again.
            _ => match self.work.answer(request) {
                Ok(Some(grade)) => self.grade(grade, course, now),
                Ok(None) | Err(Error::Cancelled) => {}
                Err(error) => return Err(error),
            },
        }
        Ok(())
    }

    /// Notes the first try at the step on the board. A later one changes nothing.
    fn grade(&mut self, grade: Grade, course: &Course, now: u32) {
        let index = self.index();
        let (lesson, step) = self.steps[index];
        if step.kind == Kind::Show || self.grades[index].is_some() {
            return;
        }
        self.grades[index] = Some(grade);
        let key = step_key(lesson, step);
        match self.topic {
            CourseTopic::Missed => course.journal().add(Item::Returned(key), grade, now),
            CourseTopic::Lesson(_) if grade != Grade::Solved => course.journal().add(Item::Missed(key), grade, now),
            // What the placement asks may not have been taught yet.
            CourseTopic::Lesson(_) | CourseTopic::Placement => {}
        }
    }

    fn leave(&mut self, course: &Course, now: u32) {
        self.grade(Grade::Failed, course, now);
        match self.steps.get(self.index() + 1) {
            Some((_, step)) => {
                self.work = step::begin(step, course);
                self.grades.push(None);
            }
            None => self.end = Some(self.finish(course, now)),
        }
    }

    fn finish(&self, course: &Course, now: u32) -> LessonEnd {
        let grades = self.grades.iter().flatten();
        let score = LessonScore {
            right: grades.clone().filter(|&&it| it == Grade::Solved).count() as u8,
            asked: grades.count() as u8,
        };
        let mut end = LessonEnd { score, next: None, opponent: None, stage: None };
        match &self.topic {
            CourseTopic::Lesson(slug) => {
                if let Some((stage, lesson)) = Syllabus::built_in().lesson(slug) {
                    course.journal().add(Item::Lesson { key: lesson_key(lesson), score }, Grade::Solved, now);
                    end.opponent = lesson.is_test().then_some(stage.opponent);
                }
            }
            CourseTopic::Placement => {
                if let Some((behind, start)) = placement::stages(score) {
                    course.journal().add(Item::Placed(lesson_key(&start.test)), Grade::Solved, now);
                    end.stage = Some(start.test.title.clone());
                    start_rating_at(behind.opponent.rating(), course);
                }
            }
            CourseTopic::Missed => {}
        }
        let progress = course.progress(now);
        LessonEnd { next: progress.next().map(|lesson| progress.summary(lesson)), ..end }
    }

    pub(super) fn view(&self, course: &Course) -> LessonView {
        let (lesson, step) = self.steps[self.index()];
        LessonView {
            lesson: self.summary.clone(),
            page: lesson.page.clone().filter(|_| self.topic != CourseTopic::Placement),
            grades: self.grades.clone(),
            length: self.steps.len(),
            step: step::view(step, &*self.work),
            end: self.end.clone(),
            unsaved: course.journal().failure(),
        }
    }
}

/// Ten positions say little, so the rating stays as unsure as that of somebody who has only said that they play.
fn start_rating_at(rating: Rating, course: &Course) {
    if course.record.view().wants_start() {
        course.record.set_start(Estimate { rating: rating.points(), ..Estimate::KNOWS_THE_MOVES });
    }
}
