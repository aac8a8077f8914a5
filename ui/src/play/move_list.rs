//! The moves so far, the ways to step through them, and the box for typing one.

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use oakboard_protocol::{MoveLabel, PlayRequest, Status};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{depend_on, find, focus, on_free_key, plain_key, scroll_to_item, stepping},
};

/// The height in pixels of the tabs and one row of moves.
const TABS_AND_A_ROW: f64 = 100.0;
/// The letters that start a move when they are typed anywhere on the page.
const FIRST_LETTERS: &str = "abcdefghkqrnoKQRBNO0";

/// Returns whether a key that is pressed outside the box begins a move, or goes on with what has been typed.
fn belongs_to_a_move(key: &str, typed: &str) -> bool {
    key.len() == 1 && if typed.is_empty() { FIRST_LETTERS.contains(key) } else { key != " " }
}

#[component]
pub(super) fn MoveList(open: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let field = NodeRef::<html::Input>::new();
    let typed = RwSignal::new(String::new());
    on_free_key(move |event| {
        let Some(key) = plain_key(event) else { return false };
        let is_typed = belongs_to_a_move(&key, &typed.read_untracked());
        if is_typed {
            open.set(true);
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
        let text = std::mem::take(&mut *typed.write());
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
    let distances = [i32::MIN as isize, -1, 1, i32::MAX as isize];
    let steps = stepping(distances, text!(moves_latest), move |by| backend.play(PlayRequest::Browse { by }));
    let opening = backend.select(|state| state.game.opening.clone());
    view! {
        <section class="moves" aria-label=text!(button_moves) hidden=move || !open.get()>
            <p class="opening">{opening}</p>
            {move || open.get().then(MoveTable)}
            <div class="stepping">
                {steps} <form on:submit=submit>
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
            </div>
        </section>
    }
}

#[component]
fn MoveTable() -> impl IntoView {
    let backend = Backend::get();
    let moves = backend.select(|state| state.game.moves.clone());
    let shown = backend.select(|state| state.game.shown);
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        depend_on(shown);
        request_animation_frame(move || scroll_to_item(list, find(".move-table [aria-current]")));
    });
    // On a phone the list opens out of sight.
    Effect::new(move || {
        let is_out_of_sight = |list: &web_sys::HtmlElement| {
            window()
                .inner_height()
                .ok()
                .and_then(|height| height.as_f64())
                .is_some_and(|height| list.get_bounding_client_rect().top() > height - TABS_AND_A_ROW)
        };
        request_animation_frame(move || {
            if let Some(list) = find(".moves").filter(is_out_of_sight) {
                list.scroll_into_view_with_bool(false);
            }
        });
    });
    let entry = move |(ply, MoveLabel { number, color, san }): (usize, MoveLabel)| {
        view! {
            {(color == Color::White || ply == 1).then(|| view! { <span class="number">{number} "."</span> })}
            <button
                type="button"
                class=color.choose("first", "second")
                aria-current=move || (shown.get() == ply).then_some("step")
                tabindex=move || if shown.get().max(1) == ply { 0 } else { -1 }
                on:click=move |_| backend.play(PlayRequest::Show { ply })
            >
                {san}
            </button>
        }
    };
    view! {
        <div class="move-table" node_ref=list>
            <For
                each=move || { (1..).zip(moves.get()).collect::<Vec<_>>() }
                key=|(ply, played)| (*ply, played.number, played.color, played.san.clone())
                children=entry
            />
            {move || moves.read().is_empty().then(|| view! { <p class="aside">{text!(moves_none)}</p> })}
        </div>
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
