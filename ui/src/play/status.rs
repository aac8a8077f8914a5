//! The status, the note line under it, and the one thing to do next.

use leptos::prelude::*;
use oakboard_book::Target;
use oakboard_protocol::{Change, Leaving, Note, Request, Status, Step, Subject, View};

use crate::{
    backend::Backend,
    explain,
    learn::passage,
    route,
    widgets::{Button, Icon, IconButton},
    words,
};

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Nothing,
    Confirm,
    TakeBack,
    ReturnToPresent,
    PlayAgain,
}

fn next(view: &View) -> Next {
    match view.game.status {
        _ if view.game.notes == [Note::LookingBack] => Next::ReturnToPresent,
        Status::Confirming => Next::Confirm,
        Status::Halted => Next::TakeBack,
        Status::Over(_) => Next::PlayAgain,
        _ => Next::Nothing,
    }
}

fn note_line(view: &View) -> String {
    let (game, names) = (&view.game, words::names(view.settings.theme));
    if game.notes.is_empty() && game.settings_wait {
        return words::APPLIES_TO_NEXT_GAME.into();
    }
    game.notes.iter().map(|note| words::note(note, game.computer, names)).collect::<Vec<_>>().join(" ")
}

#[component]
pub(super) fn StatusLines() -> impl IntoView {
    let backend = Backend::get();
    let status = backend.select(|view| words::status(&view.game, words::names(view.settings.theme)));
    let (note, next) = (backend.select(note_line), backend.select(next));
    let reading = backend.select(|view| view.game.notes.iter().find_map(explain::reading));
    let welcomes =
        backend.select(|view| !view.settings.welcomed && view.record.marks.is_empty() && note_line(view).is_empty());
    let suggestion = backend.select(|view| {
        let between_games = view.game.computer.is_some() && !view.game.in_progress;
        Some((view.settings.level, view.record.suggestion.filter(|_| between_games)?))
    });
    let offers_to_stop = backend.select(|view| view.game.offers_to_stop);
    // It takes the note's place when that is free, since a phone has no other room in sight.
    let suggest = move |in_the_note: bool| match suggestion.get() {
        _ if note.read().is_empty() != in_the_note => None,
        Some((current, next)) => Some(view! { <Suggestion current next /> }.into_any()),
        None => offers_to_stop.get().then(|| view! { <OfferToStop /> }.into_any()),
    };

    let button = move |label: &'static str, class: &'static str, request: Request| {
        view! { <Button label class press=move || backend.send(request.clone()) /> }.into_any()
    };
    let review = move || {
        let press = move || route::go_to(&route::link_to_study(&Subject::Played(backend.peek(|view| view.game.id))));
        view! { <Button label="Review" press hidden=backend.select(|view| view.game.moves.is_empty()) /> }.into_any()
    };
    let actions = move || match next.get() {
        Next::Nothing => Vec::new(),
        Next::Confirm => vec![button("Cancel", "", Request::Cancel), button("Confirm", "primary", Request::Confirm)],
        Next::TakeBack => {
            vec![button("Play on", "", Request::Confirm), button("Take it back", "primary", Request::Undo)]
        }
        Next::ReturnToPresent => vec![button("Back to now", "primary", Request::Show { ply: u32::MAX as usize })],
        Next::PlayAgain => vec![review(), button("Play again", "primary", Request::NewGame(Leaving::Keep))],
    };
    view! {
        <div class="status-lines">
            <p class="status" role="status">
                {status}
            </p>
            <div class="actions">{actions}</div>
            <div class="note">
                <span data-note aria-live="polite">
                    {note}
                </span>
                " "
                {move || reading.get().map(|target| view! { <a href=route::link_to(&target)>"Learn more"</a> })}
                {move || welcomes.get().then(Welcome)}
                {move || suggest(true)}
            </div>
        </div>
        {move || suggest(false)}
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let backend = Backend::get();
    let done = Callback::new(move |()| backend.change(Change::Welcomed(true)));
    view! {
        <div class="offer">
            <a href=route::link_to(&Target::parse(passage!("in-short"))) on:click=move |_| done.run(())>
                <strong>"New to chess?"</strong>
                " Learn the moves, then play a gentle first game."
            </a>
            <IconButton icon=Icon::Close label="No, thanks" press=done />
        </div>
    }
}

#[component]
fn OfferToStop() -> impl IntoView {
    let backend = Backend::get();
    view! {
        <div class="offer suggestion">
            <p>"Shall the coach stop you after a blunder?"</p>
            <Button label="Yes, please" press=move || backend.change(Change::StopAfterBlunder(true)) />
        </div>
    }
}

#[component]
fn Suggestion(current: Step, next: Step) -> impl IntoView {
    let backend = Backend::get();
    let take_it = move |_| {
        backend.change(Change::Level(next));
        backend.send(Request::NewGame(Leaving::Keep));
    };
    view! {
        <div class="offer suggestion">
            <p>{words::suggestion(current, next)}</p>
            <button type="button" on:click=take_it>
                {format!("Try {}", words::level(next))}
            </button>
        </div>
    }
}
