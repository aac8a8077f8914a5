//! The one question at the first launch, which can be ignored.

use leptos::prelude::*;
use oakboard_human::Estimate;
use oakboard_protocol::{Change, CourseTopic, GetCourse, ImportFiles, SetStart, Step};
use oakboard_text::text;

use crate::{
    backend::Backend,
    route,
    widgets::{Button, Icon, IconButton},
};

#[component]
pub(super) fn Welcome() -> impl IntoView {
    let backend = Backend::get();
    let answered = move || backend.send(Change::Welcomed(true));
    let is_new = move || {
        answered();
        backend.send(Change::Level(Step::BEGINNER.into()));
        backend.send(SetStart(Estimate::NEWCOMER));
        backend.send_and_then(GetCourse, |course| {
            let first = course.and_then(|course| course.next).map(|lesson| CourseTopic::Lesson(lesson.slug));
            route::go_to(&first.as_ref().map_or(route::COURSE.into(), route::link_to_lesson));
        });
    };
    let knows_the_moves = move || {
        answered();
        route::go_to(&route::link_to_lesson(&CourseTopic::Placement));
    };
    let plays = move || {
        answered();
        route::go_to(route::GAMES);
        backend.spawn(ImportFiles::Games);
    };
    view! {
        <div class="welcome" role="group" aria-labelledby="welcome-question">
            <p id="welcome-question">{text!(welcome_question)}</p>
            <Button label=text!(welcome_new) press=is_new />
            <Button label=text!(welcome_knows_the_moves) press=knows_the_moves />
            <Button label=text!(welcome_plays) press=plays />
            <IconButton icon=Icon::Close label=text!(welcome_decline) press=Callback::new(move |()| answered()) />
        </div>
    }
}
