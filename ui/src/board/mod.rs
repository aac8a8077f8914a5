//! The one board, for play, diagrams and exercises. It is told the legal targets and knows no rules.

mod drag;
mod drawing;
mod geometry;
mod input;
mod pen;
mod pieces;
mod promotion;
mod shapes;
mod squares;

use drag::DragState;
use geometry::Geometry;
use input::Input;
use leptos::{ev::PointerEvent, prelude::*};
use oakboard_protocol::{DrawnShape, Scene, ShapeColor};
use oakboard_rules::{Attempt, Color, Refusal, Square};
use pen::Pen;
pub(crate) use pieces::Figure;
use pieces::Pieces;
use promotion::Promotion;
use shapes::ShapeLayer;
pub(crate) use shapes::{Shape, color_class};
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

/// How a board reaches an owner that keeps what is drawn on it.
#[derive(Clone, Copy)]
pub(crate) struct ShapeHandlers {
    /// Nothing while the owner keeps none, when shapes last only until the next press, as on any other board.
    pub(crate) kept: Memo<Option<Vec<DrawnShape>>>,
    pub(crate) color: Signal<ShapeColor>,
    /// Every press draws, and none moves a piece.
    pub(crate) is_drawing: Signal<bool>,
    pub(crate) draw: Callback<DrawnShape>,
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
    #[prop(optional)] drawn: Option<ShapeHandlers>,
) -> impl IntoView {
    let geometry = Memo::new(move |_| Geometry { bottom: bottom.get(), ranks });
    let surface = NodeRef::new();
    let pen = Pen::new(drawn);
    let input = moves.map(|moves| Input::new(moves, pen, scene, geometry, surface));
    let drag = input.map_or_else(|| Signal::stored(DragState::default()), |input| input.drag.into());
    let plain = Memo::new(move |_| [shapes.get(), pen.shapes()].concat());
    let kept = Memo::new(move |_| pen.kept());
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
                    <ShapeLayer plain kept geometry />
                    {promotion}
                </div>
            </div>
        </div>
    }
}
