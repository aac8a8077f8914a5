//! What the coach says about one move, and the ways to see it played out or to try again.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_coach::{Reason, Verdict, Voice};
use oakboard_protocol::{Lesson, StudyRequest};
use oakboard_rules::Names;
use oakboard_text::text;

use super::Desk;
use crate::{
    backend::Backend,
    board::Chalk,
    classes, coaching, route,
    widgets::{Button, after, learn_more},
    words,
};

/// Between the moves of a demonstration.
const BEAT: Duration = Duration::from_millis(1100);

/// A try that has failed must not give the answer away.
fn keeps_the_secret(lesson: &Lesson) -> bool {
    let is_told = |reason: &Reason| !matches!(reason, Reason::Missed(_));
    lesson.retrying && !lesson.explanation.as_ref().and_then(|it| it.reason.as_ref()).is_some_and(is_told)
}

pub(super) fn chalk(lesson: &Lesson) -> Vec<Chalk> {
    let draw = if lesson.retrying { coaching::chalk_of_a_try } else { coaching::chalk };
    lesson.explanation.iter().flat_map(|it| draw(it, lesson.shown)).collect()
}

/// What the card says.
#[derive(Clone, Default, PartialEq)]
struct Said {
    heading: String,
    class: &'static str,
    sentences: String,
}

fn say(lesson: &Lesson, voice: Voice, names: Names) -> Said {
    let Some(explanation) = &lesson.explanation else {
        return Said { heading: text!(lesson_your_turn), class: "", sentences: text!(lesson_task) };
    };
    let verdict = explanation.verdict;
    let class = classes::verdict(verdict);
    match (lesson.retrying, verdict) {
        (true, Verdict::Best | Verdict::Good) => {
            let sentences = words::paragraph(Voice::to_mover(names).explanation_messages(explanation));
            Said { heading: text!(lesson_solved), class, sentences }
        }
        (true, _) => {
            let fault = Voice::to_mover(names).fault_message(explanation);
            let sentences = fault.map_or_else(|| text!(lesson_something_better), |fault| fault.text());
            Said { heading: text!(lesson_not_yet), class: classes::verdict(Verdict::Mistake), sentences }
        }
        (false, Verdict::Best) => Said { heading: text!(lesson_best), class, sentences: String::new() },
        (false, Verdict::Good) => Said { heading: text!(lesson_good), class, sentences: String::new() },
        (false, _) => {
            let heading = text!(lesson_marked, verdict = words::analysis::verdict(verdict));
            Said { heading, class, sentences: words::paragraph(voice.explanation_messages(explanation)) }
        }
    }
}

#[component]
pub(super) fn LessonCard(desk: Desk, lesson: Memo<Option<Lesson>>) -> impl IntoView {
    let backend = Backend::get();
    let said = Memo::new(move |_| {
        let names = backend.names();
        let voice = desk.own_side().map_or(Voice::to_onlooker(names), |side| Voice::to_player(side, names));
        lesson.read().as_ref().map(|lesson| say(lesson, voice, names)).unwrap_or_default()
    });
    let unless = move |test: fn(&Lesson, bool) -> bool| {
        let is_marked = |lesson: &Lesson| lesson.explanation.as_ref().is_some_and(|it| it.verdict.is_marked());
        Signal::derive(move || !lesson.read().as_ref().is_some_and(|lesson| test(lesson, is_marked(lesson))))
    };
    let about_it = move |request: fn(usize) -> StudyRequest| {
        move || {
            if let Some(lesson) = &*lesson.read_untracked() {
                desk.ask(request(lesson.ply));
            }
        }
    };
    // Any other request ends the demonstration, and with it this timer.
    Effect::new(move || {
        let next = lesson.with(|lesson| {
            let Lesson { explanation, shown, .. } = lesson.as_ref()?;
            Some((*shown)? + 1).filter(|&next| explanation.as_ref().is_some_and(|it| next <= it.demonstration().len()))
        });
        if let Some(next) = next {
            after(BEAT, move || desk.ask(StudyRequest::ShowMe(next)));
        }
    });
    let reading = move || {
        lesson.with(|lesson| coaching::reading(lesson.as_ref().filter(|it| !it.retrying)?.explanation.as_ref()?))
    };
    view! {
        <p class="lesson">
            <strong class=move || said.read().class>{move || said.read().heading.clone()}</strong>
            " "
            {move || said.read().sentences.clone()}
            " "
            {move || reading().map(|target| learn_more(route::link_to(&target)))}
        </p>
        <div class="actions">
            <Button
                label=text!(review_show_me)
                press=move || desk.ask(StudyRequest::ShowMe(0))
                hidden=unless(|it, is_marked| is_marked && !keeps_the_secret(it))
            />
            <Button
                label=text!(button_try_again)
                press=about_it(StudyRequest::TryAgain)
                hidden=unless(|_, is_marked| is_marked)
            />
            <Button
                label=text!(review_show_answer)
                press=about_it(StudyRequest::GoToPly)
                hidden=unless(|it, is_marked| it.retrying && (is_marked || it.explanation.is_none()))
            />
            <Button
                label=text!(review_back)
                press=about_it(StudyRequest::GoToPly)
                hidden=unless(|it, is_marked| {
                    if it.retrying { it.explanation.is_some() && !is_marked } else { it.shown.is_some() }
                })
            />
        </div>
    }
}
