//! The status, the note line under it, and the one thing to do next.

use leptos::{ev::KeyboardEvent, prelude::*};
use oakboard_protocol::{Change, Changes, GetDeparture, Leaving, Opponent, OpponentId, PlayRequest, Subject};
use oakboard_text::text;

use super::{
    prompt::{self, Next},
    welcome::Welcome,
};
use crate::{
    backend::Backend,
    explain,
    repertoire::DepartureNote,
    route,
    speech::read_aloud,
    today::{Today, TodayLine},
    widgets::{Button, find, focus, learn_more},
    words,
};

#[component]
pub(super) fn StatusLines(today: Today) -> impl IntoView {
    let backend = Backend::get();
    let status = backend.select(|state| words::game::status(&state.game, words::names(state.settings.pieces)));
    let note = backend.select(prompt::note);
    read_aloud(move || note.get());
    let next = backend.select(|state| prompt::next(&state.game));
    let reading = backend.select(|state| state.game.notes.iter().find_map(explain::reading));
    let stakes = backend.select(prompt::stakes);
    let new_rating = backend.select(prompt::new_rating);
    let finished = backend.select(|state| (prompt::next(&state.game) == Next::PlayAgain).then_some(state.game.id));
    let welcomes = backend.select(prompt::welcomes);
    let has_room_for_today = backend.select(prompt::has_room_for_today);
    Effect::watch(move || next.get(), |&next, before, _| pass_the_focus_on(before.copied(), next), false);

    let button = move |label: String, class: &'static str, request: PlayRequest| {
        view! { <Button label class press=move || backend.play(request.clone()) /> }.into_any()
    };
    let review = move || {
        let press =
            move || route::go_to(&route::link_to_analysis(&Subject::Played(backend.peek(|state| state.game.id))));
        let hidden = backend.select(|state| state.game.moves.is_empty());
        view! { <Button label=text!(button_review) press hidden /> }.into_any()
    };
    let actions = move || match next.get() {
        Next::Nothing => Vec::new(),
        Next::Confirm => vec![
            button(text!(button_cancel), "", PlayRequest::Cancel),
            button(text!(play_confirm), "primary", PlayRequest::Confirm),
        ],
        Next::TakeBack => {
            vec![
                button(text!(play_on), "", PlayRequest::Confirm),
                button(text!(button_take_back), "primary", PlayRequest::Undo),
            ]
        }
        Next::ReturnToPresent => {
            vec![button(text!(play_back_to_now), "primary", PlayRequest::Show { ply: u32::MAX as usize })]
        }
        Next::PlayAgain => vec![review(), button(text!(play_again), "primary", PlayRequest::PlayAgain)],
    };
    let cancel_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            backend.play(PlayRequest::Cancel);
        }
    };
    view! {
        <div class="status-lines">
            <p class="status" role="status">
                {status}
            </p>
            <div class="actions" on:keydown=cancel_on_escape>
                {actions}
            </div>
            <div class="note">
                <span data-note aria-live="polite">
                    {note}
                </span>
                " "
                {move || reading.get().map(|target| learn_more(route::link_to(&target)))}
                {move || welcomes.get().then(Welcome)}
                {move || new_rating.get().map(|rating| view! { <a class="new-rating" href=route::PROGRESS>{rating}</a> })}
                {move || finished.get().map(|game| view! { <DepartureNote game=GetDeparture::Played(game) /> })}
                <Offer in_the_note=true />
                {move || has_room_for_today.get().then(|| view! { <TodayLine today /> })}
                <p class="stakes">{stakes} " " <CoachSwitch /></p>
            </div>
        </div>
    }
}

/// Turns the coach's short words on or off. It stands beside them, and otherwise where there is nothing to say.
#[component]
fn CoachSwitch() -> impl IntoView {
    let backend = Backend::get();
    let speaks = backend.select(|state| state.settings.speaks_in_play(&state.record));
    let hidden = backend.select(|state| !prompt::offers_coach_switch(state));
    let label = Signal::derive(move || if speaks.get() { text!(play_coach_off) } else { text!(play_coach_on) });
    view! { <Button label class="link" hidden press=move || backend.send(Change::CoachSpeaks(Some(!speaks.get_untracked()))) /> }
}

/// Keeps the keyboard's place as the buttons beside the status come and go.
fn pass_the_focus_on(before: Option<Next>, next: Next) {
    let had_buttons = before.is_some_and(|before| before != Next::Nothing);
    let was_on_the_board = find(".squares :focus-visible").is_some();
    let is_question = matches!(next, Next::Confirm | Next::TakeBack);
    request_animation_frame(move || {
        let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
        if is_question && was_on_the_board {
            focus(find(".actions .primary"));
        } else if is_lost && had_buttons {
            focus(find(".squares [tabindex='0']"));
        }
    });
}

/// The next step or the coach's offer. It takes the note's place when that is free, since a phone has no other room in
/// sight, and otherwise stands further down.
#[component]
pub(super) fn Offer(in_the_note: bool) -> impl IntoView {
    let backend = Backend::get();
    let is_here = backend.select(move |state| prompt::note(state).is_empty() == in_the_note);
    let suggestion = backend.select(prompt::suggestion);
    let offers_to_stop = backend.select(|state| state.game.offers_to_stop);
    move || match suggestion.get() {
        _ if !is_here.get() => None,
        Some((current, next)) => Some(view! { <Suggestion current next /> }.into_any()),
        None => offers_to_stop.get().then(|| view! { <OfferToStop /> }.into_any()),
    }
}

#[component]
fn OfferToStop() -> impl IntoView {
    let backend = Backend::get();
    view! {
        <div class="offer suggestion">
            <p>{text!(stop_offer)}</p>
            <Button label=text!(stop_accept) press=move || backend.send(Change::StopAfterBlunder(true)) />
        </div>
    }
}

#[component]
fn Suggestion(current: OpponentId, next: OpponentId) -> impl IntoView {
    let backend = Backend::get();
    let take_it = move |_| {
        // A game that another page has started leaves the settings as they were, which may be for two players.
        backend.send(Changes(vec![Change::Opponent(Opponent::Computer), Change::Level(next)]));
        backend.play(PlayRequest::NewGame { config: None, leaving: Leaving::Keep });
    };
    view! {
        <div class="offer suggestion">
            <p>{words::record::suggestion(current, next)}</p>
            <button type="button" on:click=take_it>
                {text!(suggestion_try, level = words::players::opponent(next))}
            </button>
        </div>
    }
}
