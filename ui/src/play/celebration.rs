//! The moment that a win gets.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_rules::Color;

use super::{prompt, sounds::Stage};
use crate::{backend::Backend, widgets::after, words};

/// As long as the style sheet's animation.
const LENGTH: Duration = Duration::from_millis(2800);
const SPARKS: u32 = 18;

/// A ribbon over the board, for a while after a game is won. It only repeats the status, and takes no tap.
#[component]
pub(super) fn Celebration(bottom: Memo<Color>) -> impl IntoView {
    let backend = Backend::get();
    let stage = backend.select(|state| Stage::of(&state.game));
    let is_shown = RwSignal::new(false);
    let react = move |now: &Stage, before: Option<&Stage>, _| {
        is_shown.set(before.is_some_and(|&before| now.is_won_since(before)));
    };
    Effect::watch(move || stage.get(), react, false);
    Effect::new(move || {
        if is_shown.get() {
            after(LENGTH, move || is_shown.set(false));
        }
    });
    let status = backend.select(move |state| words::game::status(&state.game, words::names(state.settings.pieces)));
    let tally = backend.select(|state| prompt::tally_of_wins(state).map(|sentence| sentence.text()));
    // The ribbon keeps to the half of the board that the mated king is not in.
    let check = backend.select(|state| state.game.scene.check);
    let is_high = move || check.get().is_some_and(|king| (king.rank() < 4) == (bottom.get() == Color::White));
    let spark = |number: u32| view! { <i style=("--turn", (f64::from(number) / f64::from(SPARKS)).to_string())></i> };
    move || {
        is_shown.get().then(|| {
            view! {
                <div class="celebration" class:high=is_high aria-hidden="true">
                    {(0..SPARKS).map(spark).collect_view()}
                    <p>
                        <strong>{status}</strong>
                        {tally}
                    </p>
                </div>
            }
        })
    }
}
