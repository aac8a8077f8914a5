//! A few squares of a board, which show an idea at a glance. They are light, since a page may have dozens.

use leptos::prelude::*;
use oakboard_book::Thumbnail;
use oakboard_rules::{Placed, Square};

use super::BOOK;
use crate::board::Figure;

/// These are in squares. An arrow starts and ends short of the pieces, unless that would leave too little of it.
const ARROW_CLEARANCE: f64 = 0.36;
const SHORTEST_ARROW: f64 = 0.7;
const HEAD_LENGTH: f64 = 0.26;
/// The angle between a barb and the shaft, in radians.
const HEAD_SPREAD: f64 = 0.6;
const RING_RADIUS: f64 = 0.44;
const DOT_RADIUS: f64 = 0.06;

type Point = (f64, f64);

/// Returns the middle of a square, in squares from the thumbnail's top left.
fn centre(thumbnail: &Thumbnail, square: Square) -> Point {
    let column = f64::from(square.file()) - f64::from(thumbnail.corner.file());
    let row = f64::from(square.rank()) - f64::from(thumbnail.corner.rank());
    (column + 0.5, f64::from(thumbnail.size) - row - 0.5)
}

fn arrow(from: Point, to: Point) -> String {
    let toward = |(x, y): Point, angle: f64, distance: f64| (x + angle.cos() * distance, y + angle.sin() * distance);
    let angle = (to.1 - from.1).atan2(to.0 - from.0);
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let tail = toward(from, angle, ARROW_CLEARANCE);
    let tip = toward(tail, angle, (length - 2.0 * ARROW_CLEARANCE).max(SHORTEST_ARROW));
    let left = toward(tip, angle + HEAD_SPREAD, -HEAD_LENGTH);
    let right = toward(tip, angle - HEAD_SPREAD, -HEAD_LENGTH);
    let [tail, tip, left, right] = [tail, tip, left, right].map(|(x, y)| format!("{x:.2} {y:.2}"));
    format!("M{tail}L{tip}M{left}L{tip}L{right}")
}

fn circle((x, y): Point, radius: f64) -> String {
    let half = |across: f64| format!("a{radius} {radius} 0 0 0 {across} 0");
    format!("M{:.2} {y}{}{}", x - radius, half(2.0 * radius), half(-2.0 * radius))
}

/// Returns the arrows, rings and dots as one SVG path.
fn marks(thumbnail: &Thumbnail) -> String {
    let centre = |square| centre(thumbnail, square);
    let arrows = thumbnail.arrows.iter().map(|&(from, to)| arrow(centre(from), centre(to)));
    let rings = thumbnail.rings.iter().map(|&square| circle(centre(square), RING_RADIUS));
    let dots = thumbnail.dots.iter().map(|&square| circle(centre(square), DOT_RADIUS));
    rings.chain(dots).chain(arrows).collect()
}

/// Returns the thumbnail of this name. It only adorns a title, so a screen reader passes over it.
pub(crate) fn thumbnail(name: &str) -> Option<AnyView> {
    BOOK.thumbnails.get(name).map(draw_thumbnail)
}

pub(crate) fn draw_thumbnail(thumbnail: &Thumbnail) -> AnyView {
    let Thumbnail { corner, size, .. } = *thumbnail;
    let piece = |placed: &Placed| {
        let (x, y) = centre(thumbnail, placed.square);
        view! {
            <span style:grid-area=format!("{} / {}", y.ceil(), x.ceil()) class:check=thumbnail.check == Some(placed.square)>
                <Figure piece=placed.piece() />
            </span>
        }
    };
    let marks = marks(thumbnail);
    let top_left = Square::new(corner.file(), corner.rank() + size - 1);
    let view = view! {
        <span class="thumbnail" class:light-first=top_left.is_light() style=("--size", size.to_string()) aria-hidden="true">
            {thumbnail.pieces.iter().map(piece).collect_view()}
            <svg viewBox=format!("0 0 {size} {size}")>
                <path class="edge" d=marks.clone() />
                <path class="body" d=marks />
            </svg>
        </span>
    };
    view.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn marks_are_placed_from_the_top_left_of_the_squares_shown() {
        let castling = &BOOK.thumbnails["castling"];
        assert_eq!(["e1", "h4"].map(|name| centre(castling, square(name))), [(0.5, 3.5), (3.5, 0.5)]);
        assert!(marks(castling).starts_with("M0.86 3.50L2.14 3.50"), "{}", marks(castling));
    }
}
