//! The editor's choices of a tool and of castling rights.

use leptos::prelude::*;
use oakboard_rules::{CastlingSide, Color, Piece, Role};
use oakboard_text::text;

use super::{Arrangement, arrangement::RIGHTS};
use crate::{backend::Backend, board::Figure, widgets::Icon};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Move,
    Place(Piece),
    Remove,
}

#[component]
pub(super) fn Palette(tool: RwSignal<Tool>) -> impl IntoView {
    let backend = Backend::get();
    let button = move |this: Tool| {
        let name = move || match this {
            Tool::Move => text!(editor_move),
            Tool::Place(piece) => text!(piece_label, piece = backend.names().piece_message(piece)),
            Tool::Remove => text!(editor_remove),
        };
        let picture = match this {
            Tool::Move => Icon::Move.view().into_any(),
            Tool::Place(piece) => view! { <Figure piece /> }.into_any(),
            Tool::Remove => Icon::Close.view().into_any(),
        };
        view! {
            <button
                type="button"
                aria-label=name
                title=name
                aria-pressed=move || (tool.get() == this).to_string()
                on:click=move |_| tool.set(this)
            >
                {picture}
            </button>
        }
    };
    let row = |first, side| {
        std::iter::once(first).chain(Role::ALL.into_iter().rev().map(move |role| Tool::Place(role.of(side))))
    };
    view! {
        <div class="palette" role="group" aria-label=text!(editor_pieces)>
            {row(Tool::Move, Color::White).chain(row(Tool::Remove, Color::Black)).map(button).collect_view()}
        </div>
    }
}

#[component]
pub(super) fn Castling(arrangement: Memo<Arrangement>, set_right: Callback<(usize, bool)>) -> impl IntoView {
    let backend = Backend::get();
    let right = move |index: usize| {
        let (_, side, file) = RIGHTS[index];
        let wing = if file == 0 { CastlingSide::Long } else { CastlingSide::Short };
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || arrangement.read().may_castle(index)
                    disabled=move || !arrangement.read().is_at_home(index)
                    on:change:target=move |event| set_right.run((index, event.target().checked()))
                />
                {move || text!(editor_right, side = backend.names().side(side), wing)}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{text!(editor_castling)}</legend>
            <div class="rights">{(0..RIGHTS.len()).map(right).collect_view()}</div>
        </fieldset>
    }
}
