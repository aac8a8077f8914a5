//! Keys that are pressed outside any field.

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};
use wasm_bindgen::{JsCast, convert::FromWasmAbi, prelude::Closure};

/// Hears the keys that no field takes, for as long as the calling component lives. `act` says whether it used one.
pub(crate) fn on_free_key(act: impl Fn(&KeyboardEvent) -> bool + 'static) {
    let keys = window_event_listener(ev::keydown, move |event| {
        if !is_for_typing(&event_target(&event)) && act(&event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || keys.remove());
}

/// Returns the key's name, unless it is part of a shortcut.
pub(crate) fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut { None } else { Some(event.key()) }
}

/// Hears the shortcut for pasting outside any field, for as long as the calling component lives.
pub(crate) fn on_paste(paste: impl Fn() + 'static) {
    on_free_key(move |event| {
        let is_paste = (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("v");
        if is_paste {
            paste();
        }
        is_paste
    });
}

/// Returns whether an element keeps the keys to itself. The box for a move lets them go while it is empty.
pub(crate) fn is_for_typing(element: &web_sys::Element) -> bool {
    element.matches("input:not([type=checkbox], .move-box:placeholder-shown), textarea, select") == Ok(true)
}

/// Hears every event of a kind before any element can stop it, for as long as the page lasts.
pub(crate) fn before_all<E: FromWasmAbi + 'static>(kind: &str, hear: impl Fn(E) + 'static) {
    let listener = Closure::<dyn Fn(E)>::new(hear).into_js_value();
    // Only a listener that is no function is refused.
    let _ = window().add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true);
}
