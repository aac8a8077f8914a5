//! A board with a line of an opening, to step through or to play.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_book::Line;
use oakboard_protocol::{MoveLabel, Note, Subject, TryMove, TryView};
use oakboard_rules::{Attempt, Color, Position};
use oakboard_text::text;

use super::themed;
use crate::{
    backend::Backend,
    board::{Board, MoveHandlers, Shape},
    explain, route,
    widgets::{Button, Icon, IconButton, after},
    words,
};

/// The pause in which the board is seen before the other side moves.
const BEFORE_REPLY: Duration = Duration::from_millis(650);

fn label(line: &Line, ply: usize) -> MoveLabel {
    MoveLabel { number: (ply / 2 + 1) as u16, color: Color::ALL[ply % 2], san: line.moves[ply].san.clone() }
}

fn sans(line: &Line, plies: usize) -> Vec<String> {
    line.moves.iter().take(plies).map(|mv| mv.san.clone()).collect()
}

/// It begins at the end of the line, which its caption is about.
#[component]
pub(super) fn LineBoard(line: &'static Line) -> impl IntoView {
    let backend = Backend::get();
    let end = line.moves.len();
    let ply = RwSignal::new(end);
    // The other side answers by itself until the reader steps.
    let is_playing = RwSignal::new(false);
    let missed = RwSignal::new(None::<TryView>);
    let command = move |ply: usize, attempt| TryMove {
        fen: Position::default().fen(),
        after: sans(line, ply),
        answers: line.moves.get(ply).map(|mv| mv.san.clone()).into_iter().collect(),
        attempt,
    };
    let go_to = move |wanted: usize, plays: bool| {
        missed.try_set(None);
        is_playing.try_set(plays);
        ply.try_set(wanted.min(end));
    };
    let awaits_reply = move || is_playing.get() && ply.get() < end && Color::ALL[ply.get() % 2] != line.side;
    Effect::new(move || {
        let next = ply.get() + 1;
        if awaits_reply() {
            after(BEFORE_REPLY, move || go_to(next, true));
        }
    });

    let shown = backend.query(move || command(ply.get(), None));
    let next = move || line.moves.get(ply.get()).filter(|_| !awaits_reply());
    let scene = Signal::derive(move || {
        let mut scene = shown.get().unwrap_or_default().scene;
        scene.movable = scene.movable.filter(|_| next().is_some());
        scene
    });
    let attempt = move |attempt: Attempt| {
        let from = ply.get_untracked();
        backend.spawn_and_then(command(from, Some(attempt)), move |view| match &view.tried {
            Some(tried) if tried.is_solved => go_to(from + 1, true),
            _ => _ = missed.try_set(Some(view)),
        });
    };
    let refusal = move || missed.read().as_ref()?.refusal;
    let moves = MoveHandlers {
        attempt: Callback::new(attempt),
        cancel: Callback::new(move |()| missed.set(None)),
        promoting: Memo::new(move |_| MoveHandlers::promotion(refusal()?)),
    };
    let shapes = Signal::derive(move || match refusal() {
        Some(refusal) => explain::shapes(&Note::Refused(refusal)),
        None => next().map(|mv| Shape::Arrow(mv.from, mv.to)).into_iter().collect(),
    });
    let caption = themed(&line.caption);
    let said = move || match (refusal(), next().map(|_| words::openings::numbered(&label(line, ply.get())))) {
        (Some(refusal), _) => backend.names().refusal_message(&refusal).text(),
        (_, Some(next)) if missed.read().is_some() => text!(line_other_move, next),
        (_, Some(next)) => text!(line_next_move, next),
        _ if ply.get() == end => caption(),
        _ => String::new(),
    };
    let written = move |index: usize| {
        let played = label(line, index);
        let number = played.label(index > 0).map(|number| number + "\u{a0}");
        view! { <span class:to-come=move || { ply.get() <= index }>{number} {words::moves(&played.san)}</span> " " }
    };
    let step = move |by: isize| Callback::new(move |()| go_to(ply.get_untracked().saturating_add_signed(by), false));
    let explore = move || route::link_to_analysis(&Subject::Line(sans(line, ply.get())));
    view! {
        <div class="try line" role="group" aria-label=caption>
            <p class="task">{(0..end).map(written).collect_view()}</p>
            <Board scene bottom=line.side shapes moves />
            <div class="line-tools">
                <Button label=text!(line_play) press=move || go_to(line.given, true) />
                <IconButton icon=Icon::Previous label=text!(button_previous_move) press=step(-1) />
                <IconButton icon=Icon::Next label=text!(button_next_move) press=step(1) />
                <a href=explore>{text!(explorer_open)}</a>
            </div>
            // The caption keeps its room, so that the page does not jump as the line is played.
            <div class="line-note">
                <p aria-live="polite">{said}</p>
                <p aria-hidden="true">{caption}</p>
            </div>
        </div>
    }
}
