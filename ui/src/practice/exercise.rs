//! A card, puzzle or drill on its board.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_protocol::{ExerciseView, MenuAction, Phase, PracticeRequest, Subject, Topic};
use oakboard_rules::Color;
use oakboard_text::text;

use super::guidance;
use crate::{
    backend::Backend,
    board::{Board, MoveHandlers},
    route,
    system::on_menu_action,
    widgets::{BoardHeading, Button, after, depend_on, learn_more},
    words,
};

/// The pause in which the board is seen before the opponent moves.
const BEFORE_REPLY: Duration = Duration::from_millis(550);
/// The pause in which the player's piece lands before the coach takes a core.
const BEFORE_JUDGING: Duration = Duration::from_millis(180);

#[component]
pub(crate) fn Exercise(topic: Topic) -> impl IntoView {
    let backend = Backend::get();
    let current = RwSignal::new(None::<ExerciseView>);
    let ask = move |request: PracticeRequest| {
        backend.send_and_then(request, move |answer| match answer {
            Some(None) if !current.is_disposed() => route::redirect(route::PRACTICE),
            Some(view) => {
                current.try_set(view);
            }
            None => {}
        });
    };
    Effect::new(move || ask(PracticeRequest::Open(topic)));
    Effect::new(move || {
        let pause = match current.read().as_ref().map(|view| &view.phase) {
            Some(Phase::Replying) => BEFORE_REPLY,
            Some(Phase::Judging) => BEFORE_JUDGING,
            _ => return,
        };
        after(pause, move || ask(PracticeRequest::Proceed));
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
        Phase::Wrong(_) | Phase::Slipped(..) => "status wrong",
        Phase::Done(_) => "status right",
        _ => "status",
    });
    let link = part(current, guidance::link_to_passage);
    let announcement =
        part(current, move |view| Some(words::board::announcement(&view.scene.last_move?, backend.names())));
    let coordinates = backend.select(|state| state.settings.coordinates);
    view! {
        <main class="board-page exercise" class:no-coordinates=move || !coordinates.get()>
            <BoardHeading
                title=words::practice::topic(topic)
                about=part(current, words::exercise::about)
                back=(route::PRACTICE, text!(exercise_back))
            />
            {board}
            <div class="panel">
                <p class=status_class role="status">
                    {part(current, words::exercise::status)}
                </p>
                <p class="note">
                    <span data-note aria-live="polite">
                        {note}
                    </span>
                    " "
                    {move || link.get().map(learn_more)}
                </p>
                <Controls topic current ask=Callback::new(ask) />
                <p class="aside wrong" role="alert">
                    {unsaved}
                </p>
            </div>
            <p class="visually-hidden" aria-live="polite">
                {announcement}
            </p>
        </main>
    }
}

#[component]
fn Controls(topic: Topic, current: RwSignal<Option<ExerciseView>>, ask: Callback<PracticeRequest>) -> impl IntoView {
    let is_done = part(current, |view| matches!(view.phase, Phase::Done(_)));
    let is_wrong = part(current, |view| matches!(view.phase, Phase::Wrong(_) | Phase::Slipped(..)));
    let skip = if matches!(topic, Topic::Drill(_)) { text!(exercise_new_position) } else { text!(exercise_skip) };
    // One button for whatever comes next, so that the keyboard's focus stays on it.
    let onward = Memo::new(move |_| guidance::onward(current.read().as_ref()));
    let analyse = move || {
        if let Some(view) = &*current.read_untracked() {
            route::go_to(&route::link_to_analysis(&Subject::Fen(view.fen.clone())));
        }
    };
    view! {
        <div class="controls">
            <button type="button" class:primary=move || is_wrong.get() || is_done.get() on:click=move |_| ask.run(onward.get_untracked().1)>
                {move || onward.get().0}
            </button>
            <Button label=skip press=move || ask.run(PracticeRequest::Next) hidden=is_done />
            <Button label=text!(button_analyse) press=analyse hidden=Signal::derive(move || !is_done.get()) />
        </div>
    }
}

/// Returns a part of the view, which has its default until the first view comes.
fn part<T: Default + PartialEq + Send + Sync + 'static>(
    current: RwSignal<Option<ExerciseView>>,
    of: impl Fn(&ExerciseView) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| current.read().as_ref().map(&of).unwrap_or_default())
}

fn play_sounds(backend: Backend, current: RwSignal<Option<ExerciseView>>) {
    let stage = part(current, |view| (view.scene.last_move, matches!(view.phase, Phase::Done(_))));
    let react = move |_: &_, _: Option<&_>, _| {
        if backend.peek(|state| state.settings.sound)
            && let Some(sound) = current.read_untracked().as_ref().and_then(guidance::sound)
        {
            sound.play_on_landing();
        }
    };
    Effect::watch(move || stage.get(), react, false);
}
