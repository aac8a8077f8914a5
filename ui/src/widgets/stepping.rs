//! Stepping through a game.

use leptos::prelude::*;
use oakboard_text::text;

use super::{Icon, IconButton, on_free_key, plain_key};

const KEYS: [&str; 4] = ["Home", "ArrowLeft", "ArrowRight", "End"];

/// Returns the buttons that go to the start, back, forward and to the end by these four `steps`, and hears their keys.
pub(crate) fn stepping<T: Copy + Send + Sync + 'static>(
    steps: [T; 4],
    end_label: String,
    go: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    on_free_key(move |event| {
        let Some(pressed) = plain_key(event) else { return false };
        let Some(index) = KEYS.iter().position(|&key| key == pressed) else { return false };
        go(steps[index]);
        true
    });
    let [start, back, forward, end] = steps.map(|step| Callback::new(move |()| go(step)));
    view! {
        <IconButton icon=Icon::First label=text!(button_first_move) press=start />
        <IconButton icon=Icon::Previous label=text!(button_previous_move) press=back />
        <IconButton icon=Icon::Next label=text!(button_next_move) press=forward />
        <IconButton icon=Icon::Last label=end_label press=end />
    }
}
