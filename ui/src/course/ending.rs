//! What is shown when a lesson, a test, the missed exercises or the placement has ended.

use leptos::prelude::*;
use oakboard_protocol::{CourseTopic, Grade, LessonEnd, LessonView, OpponentId};
use oakboard_text::text;

use super::link_to;
use crate::{
    backend::Backend,
    play::PlayButton,
    route,
    today::Plan,
    widgets::{Button, Icon, find, focus, portrait},
    words,
};

#[component]
pub(super) fn Ending(topic: CourseTopic, view: LessonView, end: LessonEnd, again: Callback<()>) -> impl IntoView {
    let names = Backend::get().names();
    let plan = Plan::get();
    let (title, about) = words::course::ending(&topic, view.lesson.as_ref(), &end, names);
    let tick = |grade: &Grade| {
        let is_right = *grade == Grade::Solved;
        view! { <span class="stone" class:right=is_right>{if is_right { Icon::Tick } else { Icon::Close }.view()}</span> }
    };
    let opponent = end.opponent.map(|character| {
        let label = text!(course_play, opponent = character.name());
        view! { <div class="opponent">{portrait(character)} <PlayButton label opponent=OpponentId::Character(character) class="" /></div> }
    });
    let onward = match end.next.filter(move |next| topic != CourseTopic::Lesson(next.slug.clone())) {
        _ if plan.is_followed_here() => {
            view! { <Button label=text!(today_continue) class="primary" press=move || plan.go_on() /> }.into_any()
        }
        Some(next) => {
            let label = text!(course_next_named, lesson = words::course::title(&next, names));
            view! { <Button label class="primary" press=move || route::go_to(&link_to(&next)) /> }.into_any()
        }
        None => ().into_any(),
    };
    request_animation_frame(|| focus(find(".lesson-end h1")));
    view! {
        <main class="lesson-end">
            <h1 tabindex="-1">{title}</h1>
            <div class="ticks" aria-hidden="true">{view.grades.iter().flatten().map(tick).collect_view()}</div>
            <p>{about}</p>
            {view.unsaved.map(|error| view! { <p class="error-note" role="alert">{words::error(&error)}</p> })}
            {opponent}
            {onward}
            <Button label=text!(course_again) press=again hidden=view.lesson.is_none() />
            <a class="way-back" href=route::COURSE>{text!(course_back)}</a>
        </main>
    }
}
