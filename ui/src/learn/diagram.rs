//! A board that only shows a position.

use leptos::prelude::*;
use oakboard_book::Diagram;
use oakboard_protocol::{Chip, Scene};
use oakboard_rules::Color;

use super::themed;
use crate::board::{Board, Shape};

#[component]
pub(super) fn DiagramFigure(diagram: &'static Diagram) -> impl IntoView {
    let chips =
        (0..).zip(&diagram.pieces).map(|(id, placed)| Chip { id, piece: placed.piece(), square: Some(placed.square) });
    let scene = Scene { chips: chips.collect(), check: diagram.check, ..Scene::default() };
    let is_empty = |square| diagram.pieces.iter().all(|placed| placed.square != square);
    let shapes: Vec<Shape> = (diagram.arrows.iter().map(|&(from, to)| Shape::Arrow(from, to)))
        .chain(diagram.rings.iter().copied().map(Shape::Ring))
        .chain(
            diagram.dots.iter().map(|&square| if is_empty(square) { Shape::Dot(square) } else { Shape::Ring(square) }),
        )
        .collect();
    view! {
        <figure>
            <div role="img" aria-label=themed(&diagram.description)>
                <Board
                    scene
                    bottom=Color::White
                    shapes
                    highlighted=Signal::stored(diagram.last_move)
                    ranks=diagram.ranks
                />
            </div>
            <figcaption>{themed(&diagram.caption)}</figcaption>
        </figure>
    }
}
