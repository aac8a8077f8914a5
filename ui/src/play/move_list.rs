//! The moves so far, and the ways to step through them.

use leptos::{ev, html, prelude::*};
use oakboard_protocol::{MoveLabel, PlayRequest};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{
    backend::Backend,
    widgets::{depend_on, find, scroll_to_item, stepping},
};

/// A table on a large screen. On a small one it is a strip under the board, which shows while `open`.
#[component]
pub(super) fn MoveList(open: RwSignal<bool>) -> impl IntoView {
    let backend = Backend::get();
    let moves = backend.select(|state| state.game.moves.clone());
    let shown = backend.select(|state| state.game.shown);
    let list = NodeRef::<html::Div>::new();
    let centre = move || request_animation_frame(move || scroll_to_item(list, find(".move-table [aria-current]")));
    Effect::new(move || {
        depend_on(shown);
        open.track();
        centre();
    });
    let turning = window_event_listener(ev::resize, move |_| centre());
    on_cleanup(move || turning.remove());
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
                {crate::words::moves(&san)}
            </button>
        }
    };
    let distances = [i32::MIN as isize, -1, 1, i32::MAX as isize];
    let steps = stepping(distances, text!(moves_latest), move |by| backend.play(PlayRequest::Browse { by }));
    view! {
        <section class="moves" aria-label=text!(button_moves)>
            <div class="move-table" node_ref=list>
                <For
                    each=move || { (1..).zip(moves.get()).collect::<Vec<_>>() }
                    key=|(ply, played)| (*ply, played.number, played.color, played.san.clone())
                    children=entry
                />
                {move || moves.read().is_empty().then(|| view! { <p class="aside">{text!(moves_none)}</p> })}
            </div>
            <div class="stepping">{steps}</div>
        </section>
    }
}
