//! The pieces.

use leptos::{either::Either, prelude::*};
use oakboard_protocol::{Chip, PieceSet, Scene};
use oakboard_rules::Piece;

use super::{
    drag::DragState,
    geometry::{Geometry, translate},
};
use crate::{backend::Backend, classes};

/// A piece, in the player's set or in `set`. Its colours come from the nearest `data-pieces` attribute.
///
/// Only that set is drawn. A web view copies a drawing for every use of it, hidden or not, and is slow to free the copies.
#[component]
pub(crate) fn Figure(piece: Piece, #[prop(optional_no_strip)] set: Option<PieceSet>) -> impl IntoView {
    let backend = Backend::get();
    let role = classes::role(piece.role);
    let drawing = move || match set.unwrap_or_else(|| backend.pieces()) {
        PieceSet::Chips => Either::Left(view! {
            <g class="set-chips">
                <use class="wood" href="#chip" />
                <use href=format!("#chip-{role}") />
            </g>
        }),
        set => {
            let set = classes::piece_set(set);
            Either::Right(view! { <use class=format!("set-{set}") href=format!("#{set}-{role}") /> })
        }
    };
    view! {
        <svg
            class=format!("piece {} {role}", piece.color.choose("first", "second"))
            viewBox="0 0 100 100"
            aria-hidden="true"
        >
            {drawing}
        </svg>
    }
}

/// The pieces on the board. Each keeps its element through the game, and moves by transform.
#[component]
pub(super) fn Pieces(scene: Signal<Scene>, geometry: Memo<Geometry>, drag: Signal<DragState>) -> impl IntoView {
    let standing = move || {
        let is_shown = |chip: &Chip| chip.square.is_some_and(|square| geometry.get().shows(square));
        scene.read().chips.iter().copied().filter(is_shown).collect::<Vec<_>>()
    };
    let draw = move |Chip { id, piece, .. }| {
        let square = Memo::new(move |_| scene.read().chips.iter().find(|chip| chip.id == id)?.square);
        let dragged_to = Memo::new(move |_| {
            drag.read().dragged().filter(|&(from, _)| Some(from) == square.get()).map(|(_, point)| point)
        });
        let arrived = Memo::new(move |_| scene.read().last_move.map(|facts| facts.to) == square.get());
        let corner = move || {
            dragged_to.get().map(|(x, y)| (x - 0.5, y - 0.5)).or_else(|| Some(geometry.get().corner(square.get()?)))
        };
        view! {
            <div
                class="board-piece"
                class:dragging=move || dragged_to.read().is_some()
                class:arrived=arrived
                style:transform=move || corner().map(translate)
            >
                <div data-piece=id>
                    <Figure piece />
                </div>
            </div>
        }
    };
    view! {
        <div class="piece-layer">
            <For each=standing key=|chip| (chip.id, chip.piece) children=draw />
        </div>
    }
}
