//! The play page.

mod controls;
mod effects;
mod move_list;
mod new_game;
mod record;
mod seat;
mod status;
mod travel;

use controls::Controls;
use leptos::prelude::*;
use move_list::MoveList;
use oakboard_protocol::{Note, Request};
use oakboard_rules::Color;
use oakboard_text::text;
use record::Record;
use seat::Seat;
use status::StatusLines;

use crate::{
    backend::Backend,
    board::{Board, Moves},
    explain,
};

#[component]
pub(crate) fn Play(flipped: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let scene = travel::animated(backend.select(|view| view.game.scene.clone()));
    let own_side = backend.select(|view| view.game.computer.map_or(Color::White, |computer| !computer.color));
    let bottom = Memo::new(move |_| if flipped.get() { !own_side.get() } else { own_side.get() });
    let chalk = backend.select(|view| view.game.notes.iter().flat_map(explain::chalk).collect::<Vec<_>>());
    let highlighted = backend.select(|view| match view.game.notes[..] {
        [Note::Premove { from, to }] => Some((from, to)),
        _ => None,
    });
    let moves = Moves {
        attempt: Callback::new(move |attempt| {
            backend.send(Request::Move { attempt, ply: backend.peek(|view| view.game.moves.len()) });
        }),
        cancel: Callback::new(move |()| backend.send(Request::Cancel)),
        promoting: backend.select(|view| match view.game.notes[..] {
            [Note::Refused(refusal)] => Moves::promotion(refusal),
            _ => None,
        }),
    };
    let list_open = RwSignal::new(false);
    let coordinates = backend.select(|view| view.settings.coordinates);
    let game = backend.select(|view| view.game.id);
    Effect::watch(move || game.get(), move |_, _, _| flipped.set(false), false);
    effects::play_sounds(backend);

    view! {
        <main class="play" class:no-coordinates=move || !coordinates.get()>
            <h1 class="unseen">{text!(tab_play)}</h1>
            <Seat side=Signal::derive(move || !bottom.get()) scene place="far" />
            <Board scene bottom chalk highlighted moves />
            <Seat side=bottom.into() scene place="near" />
            <div class="panel">
                <StatusLines />
                <Controls list_open flipped />
                <MoveList open=list_open />
                <Record />
            </div>
            <p class="unseen" aria-live="polite" data-announcement>
                {effects::announcement(backend)}
            </p>
        </main>
    }
}
