//! The box for typing a move.

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use oakboard_protocol::{PlayRequest, Status};
use oakboard_text::text;

use crate::{
    backend::Backend,
    system::letters,
    widgets::{focus, on_free_key, plain_key},
};

/// The letters that start a move when they are typed anywhere on the page, beside the language's own.
const FIRST_LETTERS: &str = "abcdefghkqrnoKQRBNO0";

/// Returns whether a key that is pressed outside the box begins a move, or goes on with what has been typed.
fn belongs_to_a_move(key: &str, typed: &str) -> bool {
    let is_first = || FIRST_LETTERS.contains(&letters().read(key)) || letters().letter_before(key).is_some();
    key.chars().count() == 1 && key != " " && (!typed.is_empty() || is_first())
}

/// The box, beside the opening's name. A small screen shows them only while `open`, which typing turns on.
#[component]
pub(super) fn MoveEntry(open: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let field = NodeRef::<html::Input>::new();
    let typed = RwSignal::new(String::new());
    on_free_key(move |event| {
        let Some(key) = plain_key(event) else { return false };
        let is_typed = belongs_to_a_move(&key, &typed.read_untracked());
        if is_typed {
            if field.get_untracked().is_some_and(|field| field.offset_parent().is_none()) {
                open.set(true);
            }
            typed.write().push_str(&key);
            // As soon as the field is there, since Enter may come before the next frame does.
            spawn_local(async move {
                tick().await;
                focus(field.try_get_untracked().flatten());
            });
        }
        is_typed
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let text = letters().read(&std::mem::take(&mut *typed.write()));
        if !text.trim().is_empty() {
            backend.play(PlayRequest::TypeMove { text, ply: backend.peek(|state| state.game.moves.len()) });
        } else if backend.peek(|state| state.game.status == Status::Confirming) {
            backend.play(PlayRequest::Confirm);
        }
    };
    let leave_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            typed.set(String::new());
            backend.play(PlayRequest::Cancel);
            if let Some(field) = field.get_untracked() {
                // Only a field that has left the page refuses.
                let _ = field.blur();
            }
        }
    };
    let opening = backend.select(|state| state.game.opening.as_ref().map(crate::words::openings::name));
    view! {
        <form class="move-entry" on:submit=submit>
            <p class="opening">{opening}</p>
            <input
                type="text"
                class="move-box"
                node_ref=field
                on:keydown=leave_on_escape
                bind:value=typed
                aria-label=text!(moves_type)
                placeholder=text!(moves_type)
                maxlength="16"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
            />
        </form>
    }
}

#[cfg(test)]
mod tests {
    use super::belongs_to_a_move;

    #[test]
    fn few_keys_begin_a_move_and_any_character_but_a_space_continues_it() {
        let keys = ["e", "N", "0", "4", "x", " ", "Enter"];
        assert_eq!(keys.map(|key| belongs_to_a_move(key, "")), [true, true, true, false, false, false, false]);
        assert_eq!(keys.map(|key| belongs_to_a_move(key, "N")), [true, true, true, true, true, false, false]);
    }
}
