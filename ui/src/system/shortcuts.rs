//! The menu's keys, where they come to the page and not to the menu, and the browser's own, which an app has no use for.

use leptos::ev::KeyboardEvent;
use oakboard_protocol::MenuAction;

use crate::widgets::{before_all, is_for_typing};

/// Reloading, finding, printing and the like, with Ctrl and without.
const BROWSERS_WITH_COMMAND: [&str; 7] = ["R", "G", "P", "S", "U", "J", "F5"];
const BROWSERS_ALONE: [&str; 3] = ["F3", "F5", "F7"];

/// Returns the key's name, or on a keyboard with another alphabet that of the Latin key in its place.
fn latin_key(key: &str, code: &str) -> String {
    let in_its_place = code.strip_prefix("Digit").or_else(|| code.strip_prefix("Key").filter(|_| !key.is_ascii()));
    in_its_place.unwrap_or(key).to_uppercase()
}

pub(super) fn hear_shortcuts(act: impl Fn(MenuAction) + 'static) {
    let is_mac = leptos::prelude::window().navigator().user_agent().is_ok_and(|agent| agent.contains("Mac OS"));
    before_all("keydown", move |event: KeyboardEvent| {
        // AltGr comes as Ctrl and Alt.
        let has_command = if is_mac { event.meta_key() } else { event.ctrl_key() } && !event.alt_key();
        let key = latin_key(&event.key(), &event.code());
        let is_the_browsers =
            if has_command { &BROWSERS_WITH_COMMAND[..] } else { &BROWSERS_ALONE }.contains(&key.as_str());
        match MenuAction::of_keys(&key, has_command, event.shift_key(), is_mac) {
            Some(MenuAction::Undo) if is_for_typing(&leptos::prelude::event_target(&event)) => {}
            Some(action) => {
                event.prevent_default();
                act(action);
            }
            None if is_the_browsers => event.prevent_default(),
            None => {}
        }
    });
}

#[cfg(test)]
mod tests {
    use super::latin_key;

    #[test]
    fn a_shortcut_is_the_same_on_a_russian_a_french_and_a_german_keyboard() {
        let keys = [("т", "KeyN"), ("&", "Digit1"), ("z", "KeyY"), ("F1", "F1")];
        assert_eq!(keys.map(|(key, code)| latin_key(key, code)), ["N", "1", "Z", "F1"]);
    }
}
