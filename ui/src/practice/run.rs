//! The clock of the three-minute run, and going from one of its puzzles to the next.

use std::time::Duration;

use leptos::prelude::*;
use oakboard_protocol::{ExerciseView, Phase, PracticeRequest};

use crate::widgets::after;

const AFTER_A_SOLUTION: Duration = Duration::from_millis(450);
const AFTER_A_MISS: Duration = Duration::from_millis(1200);
/// The core has the clock, and is asked for it so often.
const TICK: Duration = Duration::from_millis(250);

pub(super) fn keep_going(current: RwSignal<Option<ExerciseView>>, ask: Callback<PracticeRequest>) {
    let live =
        move || current.read().as_ref().filter(|view| is_live(view)).map(|view| (view.number, view.phase.clone()));
    let live = Memo::new(move |_| live());
    Effect::new(move || match live.get() {
        Some((_, Phase::Done(_))) => after(AFTER_A_SOLUTION, move || ask.run(PracticeRequest::Next)),
        Some((_, Phase::Wrong(_))) => after(AFTER_A_MISS, move || ask.run(PracticeRequest::Next)),
        _ => {}
    });
    let tick = move || {
        if live.read_untracked().is_some() {
            ask.run(PracticeRequest::Refresh);
        }
    };
    if let Ok(timer) = set_interval_with_handle(tick, TICK) {
        on_cleanup(move || timer.clear());
    }
}

pub(super) fn is_live(view: &ExerciseView) -> bool {
    view.run.is_some_and(|run| !run.is_over())
}
