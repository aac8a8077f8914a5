//! One side's name, material and clock, and the pieces that it has taken.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_protocol::{Chip, Clocks, OpponentId, ProfileChip, Scene};
use oakboard_rules::{Color, Piece, Role};

use super::material::Material;
use crate::{
    backend::{Backend, State},
    board::Figure,
    profiles,
    widgets::portrait,
    words,
};

const LOW_TIME_MS: u64 = 20_000;
const TICK: Duration = Duration::from_millis(200);

/// Returns the pieces of one kind that are off the board.
fn captured(scene: &Scene, piece: Piece) -> Vec<Chip> {
    scene.chips.iter().copied().filter(|chip| chip.square.is_none() && chip.piece == piece).collect()
}

/// Returns the chip of the profile that plays a side, on a device that has several.
fn chip_of(State { game, profiles, .. }: &State, side: Color) -> Option<ProfileChip> {
    let id = match &game.pairing {
        Some(pairing) if pairing.own_side != side => pairing.partner,
        Some(_) => profiles.current,
        None => game.computer.filter(|computer| computer.color != side).map(|_| profiles.current)?,
    };
    profiles.all.iter().find(|profile| profile.id == id && profiles.has_several()).map(|profile| profile.chip)
}

/// Returns a side's time in milliseconds, when `elapsed` have passed since the core read the clocks.
fn time_left(clocks: Clocks, side: Color, elapsed: u64) -> u64 {
    let remaining = clocks.remaining_ms[side.index()];
    if clocks.running == Some(side) {
        remaining.saturating_sub(elapsed.saturating_sub(clocks.delay_ms))
    } else {
        remaining
    }
}

#[component]
pub(super) fn PlayerBar(side: Signal<Color>, scene: Signal<Scene>, is_near: bool) -> impl IntoView {
    let backend = Backend::get();
    let computer = backend.select(|state| state.game.computer);
    let clocks = backend.select(|state| state.game.clocks);
    let has_clock = Memo::new(move |_| clocks.read().is_some());
    let pairing = backend.select(|state| state.game.pairing.clone());
    let name = move || match &*pairing.read() {
        Some(pairing) => pairing.name(side.get()).to_owned(),
        None => words::players::player(side.get(), computer.get(), backend.names()).text(),
    };
    let chip = backend.select(move |state| chip_of(state, side.get()));
    let character =
        Memo::new(move |_| match computer.get().filter(|computer| computer.color == side.get())?.opponent {
            OpponentId::Character(character) => Some(character),
            _ => None,
        });
    // As at a table, the pieces that a player has taken stand on that player's side.
    let taken = move |role: Role| captured(&scene.read(), role.of(!side.get()));
    let summary = move || words::board::lost_pieces(!side.get(), |role| taken(role).len(), backend.names());
    let stack = move |role| {
        view! {
            <div class="stack">
                <For each=move || taken(role) key=|chip| (chip.id, chip.piece) let:chip>
                    <div data-piece=chip.id>
                        <Figure piece=chip.piece />
                    </div>
                </For>
            </div>
        }
    };
    view! {
        <section class=if is_near { "player-bar near" } else { "player-bar far" } aria-label=name>
            {move || character.get().map(portrait)}
            {move || chip.get().map(profiles::chip)}
            <div class="name">{name} {move || character.get().map(|it| view! { " " <small>{it.rating().points()}</small> })}</div>
            <Material side scene is_tab_stop=is_near />
            {move || has_clock.get().then(|| view! { <Clock side clocks /> })}
            <div class="stacks" role="img" aria-label=summary>
                {Role::PROMOTIONS.into_iter().chain([Role::Pawn]).map(stack).collect_view()}
            </div>
        </section>
    }
}

/// A clock that counts down between views. The core's clock is the one that decides.
#[component]
fn Clock(side: Signal<Color>, clocks: Memo<Option<Clocks>>) -> impl IntoView {
    let running = move || clocks.get().and_then(|clocks| clocks.running) == Some(side.get());
    let elapsed = RwSignal::new(0);
    Effect::new(move || {
        elapsed.set(0);
        let now = || window().performance().map_or(0.0, |performance| performance.now());
        let since = now();
        let any_runs = clocks.get().is_some_and(|clocks| clocks.running.is_some());
        if any_runs && let Ok(ticker) = set_interval_with_handle(move || elapsed.set((now() - since) as u64), TICK) {
            on_cleanup(move || ticker.clear());
        }
    });
    let left = Memo::new(move |_| clocks.get().map_or(0, |clocks| time_left(clocks, side.get(), elapsed.get())));
    view! {
        <div class="clock" role="timer" class:running=running class:low=move || { left.get() < LOW_TIME_MS }>
            {move || words::board::clock(left.get())}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::scene;

    #[test]
    fn a_piece_is_captured_while_it_has_no_square() {
        let mut scene = scene();
        scene.chips[12].square = None;
        assert_eq!(captured(&scene, Role::Pawn.of(Color::White)), [scene.chips[12]]);
        assert_eq!(captured(&scene, Role::Pawn.of(Color::Black)), []);
    }

    #[test]
    fn only_the_running_clock_counts_down_and_it_stops_at_zero() {
        let clocks = Clocks { remaining_ms: [5000, 7000], running: Some(Color::Black), delay_ms: 0 };
        assert_eq!(Color::ALL.map(|side| time_left(clocks, side, 2000)), [5000, 5000]);
        assert_eq!(time_left(clocks, Color::Black, 9000), 0);
        let delayed = Clocks { delay_ms: 3000, ..clocks };
        assert_eq!([2000, 4000].map(|elapsed| time_left(delayed, Color::Black, elapsed)), [7000, 6000]);
    }
}
