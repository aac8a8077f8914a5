//! The play page.

mod animation;
mod celebration;
mod controls;
mod material;
mod move_entry;
mod move_list;
mod new_game;
mod player_bar;
mod prompt;
mod resume;
mod sounds;
mod start;
mod status;
mod welcome;

use celebration::Celebration;
use controls::Controls;
use leptos::{ev, prelude::*};
use move_entry::MoveEntry;
use move_list::MoveList;
pub(crate) use new_game::{Draft, GameChoices};
use oakboard_protocol::{Note, PlayRequest};
use oakboard_rules::Color;
use oakboard_text::text;
use player_bar::PlayerBar;
pub(crate) use resume::Resuming;
pub(crate) use start::{PlayButton, start_game};
use status::{Offer, StatusLines};

use crate::{
    backend::Backend,
    board::{Board, MoveHandlers},
    explain,
    record::Record,
    route::Route,
    today::{TodayCard, follow_today},
    widgets::OpenDialogs,
    words,
};

#[component]
pub(crate) fn Play(flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let scene = animation::animated(backend.select(|state| state.game.scene.clone()));
    let own_side = backend.select(|state| {
        let against_a_partner = state.game.pairing.as_ref().map(|pairing| pairing.own_side);
        state.game.computer.map(|computer| !computer.color).or(against_a_partner).unwrap_or(Color::White)
    });
    let is_for_two = backend.select(|state| state.game.computer.is_none());
    let bottom = Memo::new(move |_| if flipped.get() { !own_side.get() } else { own_side.get() });
    let shapes = backend.select(|state| state.game.notes.iter().flat_map(explain::shapes).collect::<Vec<_>>());
    let premove = backend.select(|state| match state.game.notes[..] {
        [Note::Premove { from, to }] => Some((from, to)),
        _ => None,
    });
    let moves = MoveHandlers {
        attempt: Callback::new(move |attempt| {
            backend.play(PlayRequest::Move { attempt, ply: backend.peek(|state| state.game.moves.len()) });
        }),
        cancel: Callback::new(move |()| backend.play(PlayRequest::Cancel)),
        promoting: backend.select(|state| match state.game.notes[..] {
            [Note::Refused(refusal)] => MoveHandlers::promotion(refusal),
            _ => None,
        }),
    };
    let list_open = RwSignal::new(false);
    let coordinates = backend.select(|state| state.settings.coordinates);
    let hides_pieces = backend.select(|state| prompt::hides_pieces(&state.game));
    let today = follow_today(prompt::shows_today);
    // It comes before a list that has no moves, and after one that has.
    let card = move |is_first: bool| {
        let is_here =
            backend.select(move |state| prompt::shows_today(state) && state.game.moves.is_empty() == is_first);
        move || is_here.get().then(|| view! { <TodayCard today /> })
    };
    sounds::play_sounds(backend);
    let announcement = backend.select(|state| {
        Some(words::board::announcement(&state.game.scene.last_move?, words::names(state.settings.pieces)))
    });

    view! {
        <main
            class="play"
            class:no-coordinates=move || !coordinates.get()
            class:blindfold=hides_pieces
            class:moves-open=list_open
            data-opposite=move || is_for_two.get().then(|| bottom.get().choose("second", "first"))
        >
            <h1 class="visually-hidden">{text!(tab_play)}</h1>
            <PlayerBar side=Signal::derive(move || !bottom.get()) scene is_near=false />
            <Board scene bottom shapes highlighted=premove moves />
            <PlayerBar side=bottom.into() scene is_near=true />
            <Celebration bottom />
            <div class="panel">
                <StatusLines today />
                <Controls list_open flipped />
                {card(true)}
                <MoveList open=list_open />
                <MoveEntry open=list_open />
                <Offer in_the_note=false />
                {card(false)}
                <Record />
            </div>
            <p class="visually-hidden" aria-live="polite" data-announcement>
                {announcement}
            </p>
        </main>
    }
}

/// Returns whether the board is flipped. A new game turns it back, whichever page starts it.
pub(crate) fn flipped_until_the_next_game(backend: Backend) -> RwSignal<bool> {
    let flipped = RwSignal::new(false);
    let game = backend.select(|state| state.game.id);
    Effect::watch(move || game.get(), move |_, _, _| flipped.set(false), false);
    flipped
}

/// Tells the core whether the board can be seen. The clocks stop while it cannot, also behind a page or a dialog.
pub(crate) fn report_visibility(backend: Backend, route: Signal<Route>, dialogs: OpenDialogs) {
    let is_open = Memo::new(move |_| *route.read() == Route::Play && !dialogs.any());
    let changed = Trigger::new();
    window_event_listener(ev::visibilitychange, move |_| changed.notify());
    Effect::new(move || {
        changed.track();
        backend.play(PlayRequest::Visible(is_open.get() && !document().hidden()));
    });
}
