//! A card, puzzle, drill or line on its board.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_protocol::{ExerciseView, MenuAction, Phase, PracticeRequest, RunInfo, Subject, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use super::{controls::Control, guidance, nothing_due::NothingDue, run};
use crate::{
    analysis::PlayFromHereDialog,
    backend::Backend,
    board::{Board, MoveHandlers},
    route,
    speech::read_aloud,
    system::on_menu_action,
    today::{Plan, topic_of},
    widgets::{BoardHeading, Button, after, depend_on, learn_more, part},
    words,
};

/// The pause in which the board is seen before the opponent moves.
const BEFORE_REPLY: Duration = Duration::from_millis(550);
/// The pause in which the player's piece lands before the coach takes a core.
const BEFORE_JUDGING: Duration = Duration::from_millis(180);
/// The pause in which a move that is not in the repertoire is seen, before it is taken back.
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(700);

/// Returns how long to wait before the core is asked to judge or answer a move, if it waits for that.
pub(crate) fn pause_to_proceed(phase: &Phase) -> Option<Duration> {
    match phase {
        Phase::Replying => Some(BEFORE_REPLY),
        Phase::Judging => Some(BEFORE_JUDGING),
        _ => None,
    }
}

/// Returns the link to the page that a topic belongs to, and that link's name.
fn way_back(topic: Topic) -> (String, String) {
    match topic.repertoire() {
        Some(side) => (route::link_to_repertoire(side), text!(repertoire_back)),
        None => (route::PRACTICE.into(), text!(exercise_back)),
    }
}

#[component]
pub(crate) fn Exercise(topic: Topic) -> impl IntoView {
    let backend = Backend::get();
    let current = RwSignal::new(None::<ExerciseView>);
    let is_nothing_due = RwSignal::new(false);
    let ask = move |request: PracticeRequest| {
        backend.send_and_then(request, move |answer| match answer {
            Some(None) if request == PracticeRequest::Resume(Topic::Mistakes) => {
                is_nothing_due.try_set(true);
            }
            Some(None) if !current.is_disposed() => route::redirect(&way_back(topic).0),
            Some(view) => {
                current.try_set(view);
            }
            None => {}
        });
    };
    Effect::new(move || ask(PracticeRequest::Resume(topic)));
    let plan = Plan::get();
    let ask = move |request| match request {
        PracticeRequest::Next => plan.stay_or_go_on(move |kind| topic_of(kind) == Some(topic), move || ask(request)),
        _ => ask(request),
    };
    move || match is_nothing_due.get() {
        true => view! { <NothingDue /> }.into_any(),
        false => view! { <OnBoard topic current ask=Callback::new(ask) /> }.into_any(),
    }
}

#[component]
fn OnBoard(topic: Topic, current: RwSignal<Option<ExerciseView>>, ask: Callback<PracticeRequest>) -> impl IntoView {
    let backend = Backend::get();
    let button = move |control: Control| control.view(current, ask);
    if topic == Topic::Run {
        run::keep_going(current, ask);
    }
    let ask = move |request| ask.run(request);
    let stage = part(current, |view| Some((view.number, view.phase.clone())));
    Effect::new(move || {
        // Every answer renews the request, in case it was stopped. A run's clock answers too often for that.
        if topic != Topic::Run {
            current.track();
        }
        let Some((_, phase)) = &stage.get() else { return };
        if let Some(pause) = pause_to_proceed(phase) {
            after(pause, move || ask(PracticeRequest::Proceed));
        } else if matches!(phase, Phase::Wrong(_)) && topic.repertoire().is_some() {
            after(BEFORE_TAKING_BACK, move || ask(PracticeRequest::Retry));
        }
    });
    let flipped = RwSignal::new(false);
    on_menu_action(MenuAction::Hint, move || ask(PracticeRequest::Hint));
    on_menu_action(MenuAction::Undo, move || ask(PracticeRequest::Retry));
    on_menu_action(MenuAction::Flip, move || flipped.update(|flipped| *flipped = !*flipped));
    play_sounds(backend, current);

    let number = part(current, |view| view.number);
    let moves = MoveHandlers {
        attempt: Callback::new(move |attempt| ask(PracticeRequest::Move(attempt))),
        cancel: Callback::new(move |()| ask(PracticeRequest::Cancel)),
        promoting: part(current, |view| MoveHandlers::promotion(view.refusal?)),
    };
    let scene = part(current, |view| view.scene.clone());
    let shapes = part(current, guidance::shapes);
    let is_black = part(current, |view| view.side == Color::Black);
    let bottom = Signal::derive(move || if is_black.get() == flipped.get() { Color::White } else { Color::Black });
    // A new exercise gets a new board, so that no piece slides over from the last.
    let board = move || {
        depend_on(number);
        view! { <Board scene bottom shapes moves /> }
    };
    let note = part(current, move |view| words::exercise::note(view, backend.names()));
    let unsaved = part(current, |view| view.unsaved.as_ref().map(words::error));
    let status_class = part(current, |view| match view.phase {
        _ if view.run.is_some_and(RunInfo::is_over) => "status",
        Phase::Wrong(_) | Phase::Slipped(..) => "status wrong",
        Phase::Done(_) => "status right",
        _ => "status",
    });
    let link = part(current, |view| guidance::link_to_passage(view).filter(|_| !run::is_live(view)));
    let analysis = part(current, |view| {
        (matches!(view.phase, Phase::Done(_)) && view.run.is_none())
            .then(|| route::link_to_analysis(&Subject::Fen(view.fen.clone())))
    });
    let announcement =
        part(current, move |view| Some(words::board::announcement(&view.scene.last_move?, backend.names())));
    let title = Signal::derive(move || match topic.repertoire() {
        Some(side) => words::openings::repertoire(side, backend.names()),
        None => words::practice::topic(topic),
    });
    // A wrong move in a line is taken back by itself, so that button's place is free.
    let middle = match topic.repertoire() {
        Some(side) => view! { <PlayOn side current /> }.into_any(),
        None => button(Control::Retry),
    };
    read_aloud(move || note.get());
    let coordinates = backend.select(|state| state.settings.coordinates);
    view! {
        <main class="board-page exercise" class:no-coordinates=move || !coordinates.get()>
            <BoardHeading
                title
                about=part(current, words::exercise::about)
                back=way_back(topic)
            />
            {button(Control::Skip)}
            {board}
            <div class="panel">
                <p class=status_class role="status">
                    {part(current, words::exercise::status)}
                </p>
                <div class="note" tabindex="0">
                    <p class="wrong" role="alert">
                        {unsaved}
                    </p>
                    <span data-note aria-live="polite">
                        {note}
                    </span>
                    " "
                    {move || link.get().map(learn_more)}
                    " "
                    {move || analysis.get().map(|link| view! { <a href=link>{text!(button_analyse)}</a> })}
                </div>
                <div class="controls">{button(Control::Hint)} {middle} {button(Control::Next)}</div>
            </div>
            <p class="visually-hidden" aria-live="polite">
                {announcement}
            </p>
        </main>
    }
}

/// The button that starts a game from the end of a line.
#[component]
fn PlayOn(side: Color, current: RwSignal<Option<ExerciseView>>) -> impl IntoView {
    let start = part(current, |view| {
        let can_go_on = matches!(view.phase, Phase::Done(_)) && view.outcome.is_none();
        view.info.line().filter(|_| can_go_on).map(|line| line.start.clone())
    });
    let is_asking = RwSignal::new(false);
    let close = Callback::new(move |()| is_asking.set(false));
    view! {
        <Button label=text!(drill_play_on) press=move || is_asking.set(true) disabled=Signal::derive(move || start.read().is_none()) />
        {move || start.get().filter(|_| is_asking.get()).map(|start| view! { <PlayFromHereDialog side start close /> })}
    }
}

fn play_sounds(backend: Backend, current: RwSignal<Option<ExerciseView>>) {
    let stage = part(current, |view| Some((view.scene.last_move, matches!(view.phase, Phase::Done(_)))));
    let react = move |_: &_, earlier: Option<&Option<_>>, _| {
        // The first view may be of an exercise that the player has come back to, in which nothing has just happened.
        if earlier.is_some_and(Option::is_some)
            && backend.peek(|state| state.settings.sound)
            && let Some(sound) = current.read_untracked().as_ref().and_then(guidance::sound)
        {
            sound.play_on_landing();
        }
    };
    Effect::watch(move || stage.get(), react, false);
}
