//! The status, the note line under it, and the one thing to do next.

use leptos::prelude::*;
use oakboard_book::Target;
use oakboard_protocol::{Change, Leaving, Note, Request, Status, Step, Subject, View};
use oakboard_text::text;

use crate::{
    backend::Backend,
    explain,
    learn::passage,
    route,
    widgets::{Button, Icon, IconButton, learn_more},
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
    let game = &view.game;
    let names = words::names(view.settings.theme);
    if game.notes.is_empty() && game.settings_wait {
        return text!(note_next_game);
    }
    words::paragraph(game.notes.iter().flat_map(|note| words::game::note(note, game.computer, names)))
}

#[component]
pub(super) fn StatusLines() -> impl IntoView {
    let backend = Backend::get();
    let status = backend.select(|view| words::game::status(&view.game, words::names(view.settings.theme)));
    let note = backend.select(note_line);
    let next = backend.select(next);
    let reading = backend.select(|view| view.game.notes.iter().find_map(explain::reading));
    let welcomes =
        backend.select(|view| !view.settings.welcomed && view.record.marks.is_empty() && note_line(view).is_empty());
    let suggestion = backend.select(|view| {
        let between_games = view.game.computer.is_some() && !view.game.in_progress;
        if between_games { Some((view.settings.level, view.record.suggestion?)) } else { None }
    });
    let offers_to_stop = backend.select(|view| view.game.offers_to_stop);
    // It takes the note's place when that is free, since a phone has no other room in sight.
    let suggest = move |in_the_note: bool| match suggestion.get() {
        _ if note.read().is_empty() != in_the_note => None,
        Some((current, next)) => Some(view! { <Suggestion current next /> }.into_any()),
        None => offers_to_stop.get().then(|| view! { <OfferToStop /> }.into_any()),
    };

    let button = move |label: String, class: &'static str, request: Request| {
        view! { <Button label class press=move || backend.send(request.clone()) /> }.into_any()
    };
    let review = move || {
        let press = move || route::go_to(&route::link_to_study(&Subject::Played(backend.peek(|view| view.game.id))));
        let hidden = backend.select(|view| view.game.moves.is_empty());
        view! { <Button label=text!(button_review) press hidden /> }.into_any()
    };
    let actions = move || match next.get() {
        Next::Nothing => Vec::new(),
        Next::Confirm => vec![
            button(text!(button_cancel), "", Request::Cancel),
            button(text!(play_confirm), "primary", Request::Confirm),
        ],
        Next::TakeBack => {
            vec![
                button(text!(play_on), "", Request::Confirm),
                button(text!(button_take_back), "primary", Request::Undo),
            ]
        }
        Next::ReturnToPresent => {
            vec![button(text!(play_back_to_now), "primary", Request::Show { ply: u32::MAX as usize })]
        }
        Next::PlayAgain => vec![review(), button(text!(play_again), "primary", Request::NewGame(Leaving::Keep))],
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
                {move || reading.get().map(|target| learn_more(route::link_to(&target)))}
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
                <strong>{text!(welcome_question)}</strong>
                " "
                {text!(welcome_invitation)}
            </a>
            <IconButton icon=Icon::Close label=text!(welcome_decline) press=done />
        </div>
    }
}

#[component]
fn OfferToStop() -> impl IntoView {
    let backend = Backend::get();
    view! {
        <div class="offer suggestion">
            <p>{text!(stop_offer)}</p>
            <Button label=text!(stop_accept) press=move || backend.change(Change::StopAfterBlunder(true)) />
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
            <p>{words::record::suggestion(current, next)}</p>
            <button type="button" on:click=take_it>
                {text!(suggestion_try, level = words::players::level(next))}
            </button>
        </div>
    }
}
