//! A lesson on its board.

use leptos::prelude::*;
use oakboard_book::Target;
use oakboard_protocol::{
    ChoiceView, Clue, CourseTopic, Grade, LessonRequest, LessonView, MenuAction, PartKind, Phase, StepView,
};
use oakboard_rules::Color;
use oakboard_text::text;

use super::{ending::Ending, guidance};
use crate::{
    backend::Backend,
    board::{Board, MoveHandlers},
    practice::pause_to_proceed,
    route,
    speech::{SpeakerButton, read_aloud},
    system::on_menu_action,
    today::Plan,
    widgets::{BoardHeading, after, depend_on, learn_more, part},
    words,
};

type Current = RwSignal<Option<LessonView>>;

#[component]
pub(crate) fn LessonPage(topic: CourseTopic) -> impl IntoView {
    let backend = Backend::get();
    let current: Current = RwSignal::new(None);
    let ask = Callback::new(move |request: LessonRequest| {
        backend.send_and_then(request, move |answer| match answer {
            Some(None) if !current.is_disposed() => route::redirect(route::COURSE),
            Some(view) => _ = current.try_set(view),
            None => {}
        });
    });
    let topic = StoredValue::new(topic);
    let open = Callback::new(move |()| ask.run(LessonRequest::Open(topic.get_value())));
    open.run(());
    let end = part(current, |view| view.end.clone());
    let has_come = part(current, |_| true);
    move || match (end.get(), has_come.get().then(|| current.get_untracked()).flatten()) {
        (Some(end), Some(view)) => view! { <Ending topic=topic.get_value() view end again=open /> }.into_any(),
        (None, Some(_)) => view! { <OnBoard topic=topic.get_value() current ask /> }.into_any(),
        (_, None) => view! { <main></main> }.into_any(),
    }
}

fn of_step<T: Default + PartialEq + Send + Sync + 'static>(
    current: Current,
    of: impl Fn(&StepView) -> T + Send + Sync + 'static,
) -> Memo<T> {
    part(current, move |view| of(&view.step))
}

#[component]
fn OnBoard(topic: CourseTopic, current: Current, ask: Callback<LessonRequest>) -> impl IntoView {
    let backend = Backend::get();
    Effect::new(move || {
        if let Some(pause) = current.read().as_ref().and_then(|view| pause_to_proceed(&view.step.phase)) {
            after(pause, move || ask.run(LessonRequest::Proceed));
        }
    });
    on_menu_action(MenuAction::Hint, move || ask.run(LessonRequest::Hint));
    on_menu_action(MenuAction::Undo, move || ask.run(LessonRequest::Retry));
    play_sounds(backend, current);

    let index = part(current, |view| view.grades.len() - 1);
    let plan = Plan::get();
    let is_missed = topic == CourseTopic::Missed;
    let leave = move || {
        let leave = move || _ = ask.try_run(LessonRequest::Leave(index.try_get_untracked().unwrap_or(0)));
        if is_missed { plan.stay_or_go_on(|kind| kind == PartKind::Missed, leave) } else { leave() }
    };
    let is_done = of_step(current, |step| matches!(step.phase, Phase::Done(_)));
    let can_retry = of_step(current, |step| step.can_retry);
    let can_hint = of_step(current, |step| {
        let is_last_choice = step.choices.iter().filter(|choice| choice.is_right.is_none()).count() == 1;
        !matches!(step.phase, Phase::Done(_)) && !matches!(step.clue, Some(Clue::Move(_))) && !is_last_choice
    });
    let can_skip = Memo::new(move |_| !is_done.get());

    let moves = MoveHandlers {
        attempt: Callback::new(move |attempt| ask.run(LessonRequest::Move(attempt))),
        cancel: Callback::new(move |()| ask.run(LessonRequest::Cancel)),
        promoting: of_step(current, |step| MoveHandlers::promotion(step.refusal?)),
    };
    let scene = of_step(current, |step| step.scene.clone());
    let shapes = of_step(current, guidance::shapes);
    let is_black = of_step(current, |step| step.side == Color::Black);
    let bottom = Signal::derive(move || if is_black.get() { Color::Black } else { Color::White });
    // A new step gets a new board, so that no piece slides over from the last.
    let board = move || {
        depend_on(index);
        view! { <Board scene bottom shapes moves /> }
    };
    let title = part(current, move |view| words::course::heading(&topic, view.lesson.as_ref(), backend.names()));
    let has_choices = of_step(current, |step| !step.choices.is_empty());
    let announcement = of_step(current, move |step| words::course::announcement(step, backend.names()));
    view! {
        <main class="board-page exercise lesson" class:has-choices=has_choices>
            <BoardHeading title about=part(current, words::course::about) back=(route::COURSE.to_owned(), text!(course_back)) />
            {control(text!(exercise_skip), "skip", can_skip, leave)}
            {board}
            <div class="panel">
                <Steps current />
                <Words current />
                <Choices current ask />
                <div class="controls">
                    {control(text!(button_hint), "", can_hint, move || ask.run(LessonRequest::Hint))}
                    {control(text!(button_try_again), "primary", can_retry, move || ask.run(LessonRequest::Retry))}
                    {control(text!(exercise_next), "primary", is_done, leave)}
                </div>
            </div>
            <p class="visually-hidden" aria-live="polite">
                {announcement}
            </p>
        </main>
    }
}

/// Returns a button that keeps its place, and the keyboard's focus, while it cannot be pressed.
fn control(label: String, class: &'static str, is_enabled: Memo<bool>, press: impl Fn() + 'static) -> AnyView {
    let class = move || if class == "primary" && !is_enabled.get() { "" } else { class };
    let click = move |_| {
        if is_enabled.get_untracked() {
            press();
        }
    };
    view! {
        <button type="button" class=class aria-disabled=move || (!is_enabled.get()).to_string() on:click=click>
            {label}
        </button>
    }
    .into_any()
}

/// A bar with a part for each step. The heading says the same in words.
#[component]
fn Steps(current: Current) -> impl IntoView {
    let classes = part(current, |view| {
        let class = |index| match view.grades.get(index) {
            None => "",
            Some(Some(Grade::Failed | Grade::Helped)) => "missed",
            Some(None) if index + 1 == view.grades.len() => "here",
            Some(_) => "done",
        };
        (0..view.length).map(class).collect::<Vec<_>>()
    });
    let parts = move || classes.get().into_iter().map(|class| view! { <span class=class></span> }).collect_view();
    view! { <div class="steps" aria-hidden="true">{parts}</div> }
}

/// The task, and under it what is said about the last answer.
#[component]
fn Words(current: Current) -> impl IntoView {
    let backend = Backend::get();
    let task = of_step(current, move |step| words::prose(&step.words, backend.names()));
    let verdict = of_step(current, words::course::verdict);
    let feedback = of_step(current, move |step| words::course::feedback(step, backend.names()));
    let is_right = of_step(current, |step| matches!(step.phase, Phase::Done(_)));
    let reading = part(current, |view| {
        let page = view.page.as_deref().filter(|_| matches!(view.step.phase, Phase::Done(_)))?;
        let is_first_or_last = [1, view.length].contains(&view.grades.len());
        (is_first_or_last || view.lesson.is_none()).then(|| route::link_to(&Target::parse(page)))
    });
    let unsaved = part(current, |view| view.unsaved.as_ref().map(words::error));
    read_aloud(move || match (verdict.get(), feedback.get()) {
        (None, feedback) if feedback.is_empty() => task.get(),
        (verdict, feedback) => format!("{} {feedback}", verdict.unwrap_or_default()),
    });
    view! {
        <div class="note" class:answered=move || !feedback.read().is_empty() class:solved=is_right tabindex="0">
            <p class="wrong" role="alert">{unsaved}</p>
            <SpeakerButton />
            <p class="task" aria-live="polite">{task}</p>
            <p class="reply" aria-live="polite">
                <strong role="status" class=move || if is_right.get() { "right" } else { "wrong" }>{verdict}</strong>
                " "
                <span data-note>{feedback}</span>
                " "
                {move || reading.get().map(learn_more)}
            </p>
        </div>
    }
}

#[component]
fn Choices(current: Current, ask: Callback<LessonRequest>) -> impl IntoView {
    let backend = Backend::get();
    let labels = of_step(current, |step| step.choices.iter().map(|choice| choice.label.clone()).collect::<Vec<_>>());
    let button = move |(index, label)| {
        let is_right = of_step(current, move |step| step.choices.get(index).and_then(|it: &ChoiceView| it.is_right));
        let is_closed = of_step(current, move |step| matches!(step.phase, Phase::Done(_)));
        view! {
            <button
                type="button"
                class:is-right=move || is_right.get() == Some(true)
                class:is-wrong=move || is_right.get() == Some(false)
                aria-disabled=move || (is_right.get().is_some() || is_closed.get()).to_string()
                on:click=move |_| ask.run(LessonRequest::Choose(index))
            >
                {words::course::choice(&label, backend.names())}
            </button>
        }
    };
    view! { <div class="choices">{move || labels.get().into_iter().enumerate().map(button).collect_view()}</div> }
}

fn play_sounds(backend: Backend, current: Current) {
    let step = part(current, |view| Some((view.grades.len(), view.step.clone())));
    let react = move |now: &Option<(usize, StepView)>, before: Option<&Option<(usize, StepView)>>, _| {
        if let (Some((index, now)), Some(Some((same, before)))) = (now, before)
            && index == same
            && backend.peek(|state| state.settings.sound)
            && let Some(sound) = guidance::sound(before, now)
        {
            sound.play_on_landing();
        }
    };
    Effect::watch(move || step.get(), react, false);
}
