//! The course, drawn as a path.

mod ending;
mod guidance;
mod lesson;

use leptos::prelude::*;
pub(crate) use lesson::LessonPage;
use oakboard_protocol::{CourseTopic, CourseView, GetCourse, LessonSummary, OpponentId, StageView};
use oakboard_text::text;

use crate::{
    backend::Backend,
    play::PlayButton,
    route,
    widgets::{Icon, depend_on, portrait},
    words::{self, prose},
};

fn link_to(lesson: &LessonSummary) -> String {
    route::link_to_lesson(&CourseTopic::Lesson(lesson.slug.clone()))
}

/// Returns whether it has been finished, or for a test passed.
fn is_done(lesson: &LessonSummary) -> bool {
    lesson.score.is_some_and(|score| !lesson.is_test || score.passes())
}

fn follow_course() -> ReadSignal<Option<CourseView>> {
    let backend = Backend::get();
    let restores = backend.select(|state| state.counts.games_changed);
    backend.query(move || {
        depend_on(restores);
        GetCourse
    })
}

/// The way into the course from the contents of Learn. It has its size before the core answers.
#[component]
pub(crate) fn CourseLink() -> impl IntoView {
    let backend = Backend::get();
    let course = follow_course();
    let standing = move || course.read().as_ref().map(|course| words::course::standing(course, backend.names()));
    view! {
        <a class="course-link" href=route::COURSE>
            {Icon::Path.view()}
            <strong>{text!(course_title)}</strong>
            <span>{standing}</span>
            {Icon::Next.view()}
        </a>
    }
}

#[component]
pub(crate) fn CoursePage() -> impl IntoView {
    let course = follow_course();
    let content = move || {
        let course = course.get()?;
        let stages = course.stages.iter().enumerate().map(|(index, it)| stage(index + 1, it, course.next.as_ref()));
        Some((next(&course), stages.collect_view()))
    };
    view! {
        <main class="practice course">
            <header>
                <h1>{text!(course_title)}</h1>
                <a class="way-back" href=route::CONTENTS>{text!(course_reference)}</a>
            </header>
            {content}
        </main>
    }
}

fn next(course: &CourseView) -> AnyView {
    let names = Backend::get().names();
    let (title, about) = match &course.next {
        Some(lesson) => (words::course::title(lesson, names), prose(&lesson.summary, names)),
        None => (text!(course_finished), text!(course_finished_about)),
    };
    let start = |lesson| view! { <a class="button" href=link_to(lesson)>{text!(practice_start)}</a> };
    let missed = (course.due > 0).then(|| {
        view! { <a href=route::link_to_lesson(&CourseTopic::Missed)>{text!(course_missed_due, count = course.due)}</a> }
    });
    let failure = |error| view! { <p class="error-note" role="alert">{words::error(error)}</p> };
    view! {
        <section class="next" aria-label=text!(course_next)>
            <span class="stone">{Icon::Path.view()}</span>
            <div>
                <h2>{title}</h2>
                <p>{about}</p>
                {course.failure.as_ref().map(failure)}
            </div>
            {course.next.as_ref().map(start)}
        </section>
        <p class="other-ways">
            {missed}
            <a href=route::link_to_lesson(&CourseTopic::Placement)>{text!(course_find_stage)}</a>
        </p>
    }
    .into_any()
}

fn stage(number: usize, stage: &StageView, next: Option<&LessonSummary>) -> AnyView {
    let backend = Backend::get();
    let names = backend.names();
    let all = || stage.lessons.iter().chain([&stage.test]);
    let stop = |(index, lesson): (usize, &LessonSummary)| {
        let sign = match lesson.is_test {
            _ if is_done(lesson) => Icon::Tick.view().into_any(),
            true => Icon::Flag.view().into_any(),
            false => (index + 1).into_any(),
        };
        let is_next = Some(lesson) == next;
        view! {
            <li class:done=is_done(lesson)>
                <a href=link_to(lesson) aria-current=is_next.then_some("step")>
                    <span class="stone" aria-hidden="true">{sign}</span>
                    <strong>{if lesson.is_test { text!(course_test) } else { prose(&lesson.title, names) }}</strong>
                    <span class="aside">{words::course::result(lesson, is_next)}</span>
                </a>
            </li>
        }
    };
    let opponent = OpponentId::Character(stage.opponent);
    let is_beaten = backend.peek(|state| state.record.totals.iter().any(|it| it.opponent == opponent && it.won > 0));
    let done = stage.lessons.iter().filter(|lesson| is_done(lesson)).count();
    let standing = match is_done(&stage.test) {
        true => text!(course_stage_passed),
        false => text!(course_lessons_done, done, all = stage.lessons.len()),
    };
    view! {
        <details class="stage" class:done=is_done(&stage.test) open=all().any(|lesson| Some(lesson) == next)>
            <summary>
                <span class="stone" aria-hidden="true">{number}</span>
                <h2>{prose(&stage.test.title, names)}</h2>
                <span class="aside">{standing}</span>
                {Icon::Next.view()}
            </summary>
            <p>{prose(&stage.test.summary, names)}</p>
            <ol class="path">
                {all().enumerate().map(stop).collect_view()}
                <li class="opponent" class:done=is_beaten>
                    <span class="stone">{portrait(stage.opponent)}</span>
                    <PlayButton label=text!(course_play, opponent = stage.opponent.name()) opponent class="" />
                </li>
            </ol>
        </details>
    }
    .into_any()
}
