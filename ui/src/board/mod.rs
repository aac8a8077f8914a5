//! The one board, for play, diagrams and exercises. It is told the legal targets and knows no rules.

mod drag;
mod drawing;
mod geometry;
mod input;
mod pieces;
mod promotion;
mod shapes;
mod squares;

use drag::DragState;
use geometry::Geometry;
use input::Input;
use leptos::{ev::PointerEvent, prelude::*};
use oakboard_protocol::Scene;
use oakboard_rules::{Attempt, Color, Refusal, Square};
pub(crate) use pieces::Figure;
use pieces::Pieces;
use promotion::Promotion;
pub(crate) use shapes::Shape;
use shapes::ShapeLayer;
use squares::Squares;

/// How a board that can be played on reaches its owner.
#[derive(Clone, Copy)]
pub(crate) struct MoveHandlers {
    pub(crate) attempt: Callback<Attempt>,
    pub(crate) cancel: Callback<()>,
    /// A pawn's move that waits for the choice of piece.
    pub(crate) promoting: Memo<Option<(Square, Square)>>,
}

impl MoveHandlers {
    /// Returns the pawn's move, if the refusal only asks what it is to become.
    pub(crate) fn promotion(refusal: Refusal) -> Option<(Square, Square)> {
        if let Refusal::PromotionMissing { from, to } = refusal { Some((from, to)) } else { None }
    }
}

#[component]
pub(crate) fn Board(
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] bottom: Signal<Color>,
    #[prop(into)] shapes: Signal<Vec<Shape>>,
    /// Two squares to tint, such as those of a queued move.
    #[prop(into, optional)]
    highlighted: Signal<Option<(Square, Square)>>,
    /// The lowest and highest rank to show.
    #[prop(default = (0, 7))]
    ranks: (u8, u8),
    #[prop(optional)] moves: Option<MoveHandlers>,
) -> impl IntoView {
    let geometry = Memo::new(move |_| Geometry { bottom: bottom.get(), ranks });
    let surface = NodeRef::new();
    let input = moves.map(|moves| Input::new(moves, scene, geometry, surface));
    let drag = input.map_or_else(|| Signal::stored(DragState::default()), |input| input.drag.into());
    let shapes = Memo::new(move |_| [shapes.get(), input.map(Input::own_shapes).unwrap_or_default()].concat());
    let pointer = move |handle: fn(Input, &PointerEvent)| {
        move |event| {
            if let Some(input) = input {
                handle(input, &event);
            }
        }
    };
    let touch_move = move |event| {
        if let Some(input) = input {
            input.touch_move(&event);
        }
    };
    let rows = geometry.get_untracked().rows();
    let file = move |column| view! { <span>{move || geometry.get().square(column, 0).file_letter()}</span> };
    let rank = move |row| view! { <span>{move || geometry.get().square(0, row).rank_digit()}</span> };
    let promotion = move || {
        let moves = moves?;
        let (from, to) = moves.promoting.get()?;
        Some(view! { <Promotion from to geometry moves /> })
    };
    view! {
        <div
            class="board"
            class:playable=moves.is_some()
            class:cut-top=move || geometry.get().square(0, 0).rank() != bottom.get().rank(7)
            class:cut-bottom=move || geometry.get().square(0, rows - 1).rank() != bottom.get().rank(0)
            style=("--rows", rows.to_string())
        >
            <div class="frame">
                <div class="files" aria-hidden="true">
                    {(0..8).map(file).collect_view()}
                </div>
                <div class="ranks" aria-hidden="true">
                    {(0..rows).map(rank).collect_view()}
                </div>
                <div
                    class="surface"
                    node_ref=surface
                    on:pointerdown=pointer(Input::pointer_down)
                    on:pointermove=pointer(Input::pointer_move)
                    on:pointerup=pointer(Input::pointer_up)
                    on:pointercancel=pointer(Input::pointer_cancel)
                    on:touchmove=touch_move
                    on:mousedown=|event| event.prevent_default()
                    on:contextmenu=|event| event.prevent_default()
                >
                    <Squares scene geometry drag highlighted input />
                    <Pieces scene geometry drag />
                    <ShapeLayer shapes geometry />
                    {promotion}
                </div>
            </div>
        </div>
    }
}
