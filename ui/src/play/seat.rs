//! One side's place at the table: its name, material, clock, and the chips that it has lost.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_protocol::{Chip, Clocks, Scene};
use oakboard_rules::{Color, Role};
use oakboard_text::text;

use crate::{backend::Backend, board::Figure, words};

const LOW_TIME_MS: u64 = 20_000;
const TICK: Duration = Duration::from_millis(200);

#[component]
pub(super) fn Seat(side: Signal<Color>, scene: Signal<Scene>, place: &'static str) -> impl IntoView {
    let backend = Backend::get();
    let computer = backend.select(|state| state.game.computer);
    let clocks = backend.select(|state| state.game.clocks);
    let has_clock = Memo::new(move |_| clocks.read().is_some());
    let name = move || words::players::player(side.get(), computer.get(), backend.names()).text();
    let points = move |side: Color| scene.read().points[side.index()];
    let lead = move || points(side.get()).checked_sub(points(!side.get())).filter(|&lead| lead > 0);
    // As at a table, the chips that a player has taken stand on that player's side.
    let taken = move |role: Role| -> Vec<Chip> {
        scene
            .read()
            .chips
            .iter()
            .copied()
            .filter(|chip| chip.square.is_none() && chip.piece == role.of(!side.get()))
            .collect()
    };
    let summary = move || words::board::lost_pieces(!side.get(), |role| taken(role).len(), backend.names());
    let stack = move |role| {
        view! {
            <div class="stack">
                <For each=move || taken(role) key=|chip| (chip.id, chip.piece) let:chip>
                    <div data-chip=chip.id>
                        <Figure piece=chip.piece />
                    </div>
                </For>
            </div>
        }
    };
    view! {
        <section class=format!("seat {place}") aria-label=name>
            <div class="name">{name}</div>
            <div class="points" title=text!(seat_material_explained)>
                <span class="unseen">{text!(seat_material)} " "</span>
                <b>{move || points(side.get())}</b>
                <small>{move || lead().map(|lead| format!("+{lead}"))}</small>
            </div>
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
    let left = move || {
        clocks.get().map_or(0, |clocks| clocks.remaining_ms[side.get().index()]).saturating_sub(if running() {
            elapsed.get()
        } else {
            0
        })
    };
    view! {
        <div class="clock" role="timer" class:running=running class:low=move || { left() < LOW_TIME_MS }>
            {move || words::board::clock(left())}
        </div>
    }
}
