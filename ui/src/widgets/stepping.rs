use leptos::prelude::*;
use oakboard_text::text;

use super::{Icon, IconButton, on_free_key, plain_key};

const KEYS: [&str; 4] = ["Home", "ArrowLeft", "ArrowRight", "End"];

/// The buttons and keys that go to the start, back, forward and to the end, by these four `strides`.
pub(crate) fn stepping<T: Copy + Send + Sync + 'static>(
    strides: [T; 4],
    end_label: String,
    go: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    on_free_key(move |event| {
        let pressed = plain_key(event).and_then(|pressed| KEYS.iter().position(|&key| key == pressed));
        pressed.map(|index| go(strides[index])).is_some()
    });
    let [start, back, forward, end] = strides.map(|stride| Callback::new(move |()| go(stride)));
    view! {
        <IconButton icon=Icon::First label=text!(button_first_move) press=start />
        <IconButton icon=Icon::Previous label=text!(button_previous_move) press=back />
        <IconButton icon=Icon::Next label=text!(button_next_move) press=forward />
        <IconButton icon=Icon::Last label=end_label press=end />
    }
}
