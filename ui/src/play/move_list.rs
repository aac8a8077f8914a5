//! The moves so far, the ways to step through them, and the box for typing one.

use leptos::{
    ev::SubmitEvent,
    html,
    prelude::*,
    task::{spawn_local, tick},
};
use oakboard_protocol::{Played, Request};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{find, focus, keep_in_sight, on_free_key, plain_key, stepping},
};

/// In pixels.
const TABS_AND_A_ROW: f64 = 100.0;
/// Typing one of these anywhere on the page starts a move.
const FIRST_LETTERS: &str = "abcdefghkqrnoKQRBNO0";

#[component]
pub(super) fn MoveList(open: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let field = NodeRef::<html::Input>::new();
    let typed = RwSignal::new(String::new());
    on_free_key(move |event| {
        let Some(key) = plain_key(event) else { return false };
        let is_typed =
            key.len() == 1 && (FIRST_LETTERS.contains(&key) || !typed.read_untracked().is_empty() && key != " ");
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
            backend.send(Request::TypeMove { text, ply: backend.peek(|view| view.game.moves.len()) });
        }
    };
    let strides = [i32::MIN as isize, -1, 1, i32::MAX as isize];
    let steps = stepping(strides, text!(moves_latest), move |by| backend.send(Request::Browse { by }));
    let opening = backend.select(|view| view.game.opening.clone());
    view! {
        <section class="moves" aria-label=text!(button_moves) hidden=move || !open.get()>
            <p class="opening">{opening}</p>
            {move || open.get().then(Turns)}
            <div class="stepping">
                {steps} <form on:submit=submit>
                    <input
                        type="text"
                        node_ref=field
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
fn Turns() -> impl IntoView {
    let backend = Backend::get();
    let moves = backend.select(|view| view.game.moves.clone());
    let shown = backend.select(|view| view.game.shown);
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        _ = shown.get();
        request_animation_frame(move || keep_in_sight(list, find(".turns [aria-current]")));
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
    let entry = move |(ply, Played { number, color, san }): (usize, Played)| {
        view! {
            {(color == Color::White || ply == 1).then(|| view! { <span class="number">{number} "."</span> })}
            <button
                type="button"
                class=color.choose("first", "second")
                aria-current=move || (shown.get() == ply).then_some("step")
                tabindex=move || if shown.get().max(1) == ply { 0 } else { -1 }
                on:click=move |_| backend.send(Request::Show { ply })
            >
                {san}
            </button>
        }
    };
    view! {
        <div class="turns" node_ref=list>
            <For
                each=move || { (1..).zip(moves.get()).collect::<Vec<_>>() }
                key=|(ply, played)| (*ply, played.number, played.color, played.san.clone())
                children=entry
            />
            {move || moves.read().is_empty().then(|| view! { <p class="aside">{text!(moves_none)}</p> })}
        </div>
    }
}
