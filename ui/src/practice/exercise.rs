//! A card, puzzle or drill on its board.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_practice::Slip;
use oakboard_protocol::{About, Clue, Course, Cue, ExerciseView, Note, Phase, PracticeRequest, Subject};
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use super::reading;
use crate::{
    backend::{Backend, call},
    board::{Board, Chalk, Moves},
    coaching, explain, route,
    sound::Sound,
    system::on_cue,
    widgets::{BenchHeading, Button, after, learn_more},
    words::{self, exercise as said},
};

/// Long enough to see the board before the opponent moves.
const BEAT: Duration = Duration::from_millis(550);
/// Lets the player's chip land before the coach takes a core.
const GLANCE: Duration = Duration::from_millis(180);

#[component]
pub(crate) fn Exercise(course: Course) -> impl IntoView {
    let backend = Backend::get();
    let current = RwSignal::new(None::<ExerciseView>);
    let ask = move |request: PracticeRequest| {
        backend.in_turn(move || {
            Box::pin(async move {
                match backend.or_report(call("practise", &request).await) {
                    Some(None) if !current.is_disposed() => route::redirect(route::PRACTICE),
                    Some(view) => _ = current.try_set(view),
                    None => {}
                }
            })
        });
    };
    Effect::new(move || ask(PracticeRequest::Open(course)));
    Effect::new(move || {
        let pause = match current.read().as_ref().map(|view| &view.phase) {
            Some(Phase::Replying) => BEAT,
            Some(Phase::Judging) => GLANCE,
            _ => return,
        };
        after(pause, move || ask(PracticeRequest::Proceed));
    });
    let flipped = RwSignal::new(false);
    on_cue(Cue::Hint, move || ask(PracticeRequest::Hint));
    on_cue(Cue::Undo, move || ask(PracticeRequest::Retry));
    on_cue(Cue::Flip, move || flipped.update(|flipped| *flipped = !*flipped));
    play_sounds(backend, current);

    let number = part(current, |view| view.number);
    let moves = Moves {
        attempt: Callback::new(move |attempt| ask(PracticeRequest::Move(attempt))),
        cancel: Callback::new(move |()| ask(PracticeRequest::Cancel)),
        promoting: part(current, |view| Moves::promotion(view.refusal?)),
    };
    let scene = part(current, |view| view.scene.clone());
    let chalk = part(current, chalk);
    let is_black = part(current, |view| view.side == Color::Black);
    let bottom = Signal::derive(move || if is_black.get() == flipped.get() { Color::White } else { Color::Black });
    // A new exercise gets a new board, so that no chip slides over from the last.
    let board = move || {
        number.track();
        view! { <Board scene bottom chalk moves /> }
    };
    let note = part(current, move |view| said::note(view, backend.names()));
    let unsaved = part(current, |view| view.unsaved.as_ref().map(words::error));
    let mood = part(current, |view| match view.phase {
        Phase::Wrong(_) | Phase::Slipped(..) => "status wrong",
        Phase::Done(_) => "status right",
        _ => "status",
    });
    let link = part(current, link_to_passage);
    let announcement =
        part(current, move |view| Some(words::board::announcement(&view.scene.last_move?, backend.names())));
    let coordinates = backend.select(|view| view.settings.coordinates);
    view! {
        <main class="bench exercise" class:no-coordinates=move || !coordinates.get()>
            <BenchHeading
                title=words::practice::course(course)
                about=part(current, said::about)
                back=(route::PRACTICE, text!(exercise_back))
            />
            {board}
            <div class="panel">
                <p class=mood role="status">
                    {part(current, said::status)}
                </p>
                <p class="note">
                    <span data-note aria-live="polite">
                        {note}
                    </span>
                    " "
                    {move || link.get().map(learn_more)}
                </p>
                <Controls course current ask=Callback::new(ask) />
                <p class="aside wrong" role="alert">
                    {unsaved}
                </p>
            </div>
            <p class="unseen" aria-live="polite">
                {announcement}
            </p>
        </main>
    }
}

#[component]
fn Controls(course: Course, current: RwSignal<Option<ExerciseView>>, ask: Callback<PracticeRequest>) -> impl IntoView {
    let is_done = part(current, |view| matches!(view.phase, Phase::Done(_)));
    let is_wrong = part(current, |view| matches!(view.phase, Phase::Wrong(_) | Phase::Slipped(..)));
    let is_last = part(current, |view| matches!(view.about, About::Card { due: 0, .. }));
    let hint = part(current, |view| match view.clue {
        None => text!(button_hint),
        Some(Clue::Pattern(_)) => text!(exercise_show_piece),
        Some(Clue::Piece(_) | Clue::Move(_)) => text!(exercise_show_move),
    });
    let (again, skip) = match course {
        Course::Drill(_) => (text!(button_take_back), text!(exercise_new_position)),
        _ => (text!(button_try_again), text!(exercise_skip)),
    };
    let again = StoredValue::new(again);
    // One button for whatever comes next, so that the keyboard's focus stays on it.
    let onward = move || match (is_wrong.get(), is_done.get()) {
        (true, _) => (again.get_value(), PracticeRequest::Retry),
        (_, true) => (if is_last.get() { text!(exercise_finish) } else { text!(exercise_next) }, PracticeRequest::Next),
        _ => (hint.get(), PracticeRequest::Hint),
    };
    let analyse = move || {
        if let Some(view) = &*current.read_untracked() {
            route::go_to(&route::link_to_study(&Subject::Fen(view.fen.clone())));
        }
    };
    view! {
        <div class="controls">
            <button type="button" class:primary=move || is_wrong.get() || is_done.get() on:click=move |_| ask.run(onward().1)>
                {move || onward().0}
            </button>
            <Button label=skip press=move || ask.run(PracticeRequest::Next) hidden=is_done />
            <Button label=text!(button_analyse) press=analyse hidden=Signal::derive(move || !is_done.get()) />
        </div>
    }
}

/// It has its default until the first view comes.
fn part<T: Default + PartialEq + Send + Sync + 'static>(
    current: RwSignal<Option<ExerciseView>>,
    of: impl Fn(&ExerciseView) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| current.read().as_ref().map(&of).unwrap_or_default())
}

fn chalk(view: &ExerciseView) -> Vec<Chalk> {
    let other_king =
        view.scene.chips.iter().find(|chip| chip.piece == Role::King.of(!view.side)).and_then(|chip| chip.square);
    let from_king = |to| other_king.map(|king| Chalk::Arrow(king, to)).into_iter().collect();
    match (view.refusal, view.clue, &view.phase) {
        (Some(refusal), ..) => explain::chalk(&Note::Refused(refusal)),
        (_, Some(Clue::Piece(square)), _) => vec![Chalk::Ring(square)],
        (_, Some(Clue::Move(facts)), _) => vec![Chalk::Arrow(facts.from, facts.to)],
        (.., Phase::Wrong(explanation)) => coaching::chalk_of_a_try(explanation, None),
        (.., Phase::Slipped(Slip::Unguarded(piece), _)) => from_king(piece.square),
        (.., Phase::Slipped(Slip::Opposition(to) | Slip::Blockade(to), _)) => from_king(*to),
        (.., Phase::Slipped(Slip::KeySquare(square), _)) => vec![Chalk::Ring(*square)],
        (.., Phase::Slipped(Slip::Stalemate, _)) => other_king.map(Chalk::Ring).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn link_to_passage(view: &ExerciseView) -> Option<String> {
    match (view.refusal, view.clue, &view.phase, &view.about) {
        (Some(refusal), ..) => explain::reading(&Note::Refused(refusal)).as_ref().map(route::link_to),
        (_, Some(Clue::Pattern(pattern)), ..) => Some(reading::of_pattern(pattern)),
        (_, Some(_), ..) => None,
        (.., Phase::Done(Some(recap)), _) => coaching::reading(recap).as_ref().map(route::link_to),
        (.., Phase::Done(_), About::Puzzle { patterns, .. }) => patterns.first().copied().map(reading::of_pattern),
        (.., phase, About::Drill { drill, .. }) if !view.has_moved || matches!(phase, Phase::Slipped(..)) => {
            Some(reading::of_drill(*drill))
        }
        _ => None,
    }
}

fn play_sounds(backend: Backend, current: RwSignal<Option<ExerciseView>>) {
    let state = part(current, |view| (view.scene.last_move, matches!(view.phase, Phase::Done(_))));
    let react = move |&(last_move, is_done): &_, _: Option<&_>, _| {
        let sound = if is_done { Some(Sound::End) } else { Option::as_ref(&last_move).map(Sound::of) };
        if let Some(sound) = sound
            && backend.peek(|view| view.settings.sound)
        {
            sound.play_on_landing();
        }
    };
    Effect::watch(move || state.get(), react, false);
}
