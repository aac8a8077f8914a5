//! Arrows, rings, crosses, dots, ticks and stars. They waver like chalk, and the same way every time.

use std::f64::consts::TAU;

use leptos::prelude::*;
use oakboard_protocol::{DrawnShape, ShapeColor};
use oakboard_rules::Square;

use super::{drag::Point, geometry::Geometry};

const HEAD_LENGTH: f64 = 0.28;
/// The angle between a barb and the shaft, in radians.
const HEAD_SPREAD: f64 = 0.55;
const RING_RADIUS: f64 = 0.46;
const CROSS_REACH: f64 = 0.17;
const DOT_RADIUS: f64 = 0.06;
/// Of its points, and of the corners between them.
const STAR_RADII: [f64; 2] = [0.33, 0.15];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Arrow(Square, Square),
    Ring(Square),
    Cross(Square),
    Dot(Square),
    Tick(Square),
    Star(Square),
}

/// Returns a number from -1 to 1 that depends only on a place and a count.
fn jitter((x, y): Point, count: u32) -> f64 {
    ((x * 12.9 + y * 78.2 + f64::from(count) * 37.7).sin() * 437.5).fract()
}

fn toward((x, y): Point, angle: f64, distance: f64) -> Point {
    (x + angle.cos() * distance, y + angle.sin() * distance)
}

fn polyline(points: impl Iterator<Item = Point>) -> String {
    let points: Vec<String> = points.map(|(x, y)| format!("{x:.3} {y:.3}")).collect();
    format!("M{}", points.join("L"))
}

/// Returns a line that bows slightly and wavers, but ends where it should.
fn line(from: Point, to: Point) -> String {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let across = (to.1 - from.1).atan2(to.0 - from.0) + TAU / 4.0;
    let pieces = (length * 7.0).ceil().max(2.0) as u32;
    polyline((0..=pieces).map(|piece| {
        let along = f64::from(piece) / f64::from(pieces);
        let stray = along * (1.0 - along) * 0.14 * length.min(2.0) * jitter(to, 0) + 0.01 * jitter(from, piece);
        toward((from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along), across, stray)
    }))
}

/// Returns a circle that runs a little past its start.
fn ring(centre: Point, radius: f64) -> String {
    polyline((0..=39).map(|piece| {
        let turn = f64::from(piece) / 36.0;
        toward(
            centre,
            TAU * (turn + 0.6 + 0.1 * jitter(centre, 0)),
            radius * (0.96 + 0.07 * turn + 0.012 * jitter(centre, piece)),
        )
    }))
}

impl Shape {
    /// Returns an arrow, or a ring if the two squares are one.
    pub(super) fn between(from: Square, to: Square) -> Self {
        if from == to { Self::Ring(from) } else { Self::Arrow(from, to) }
    }

    fn path(self, geometry: Geometry) -> String {
        match self {
            Self::Ring(square) => ring(geometry.centre(square), RING_RADIUS),
            Self::Dot(square) => ring(geometry.centre(square), DOT_RADIUS),
            Self::Tick(square) => {
                let (x, y) = geometry.centre(square);
                let foot = (x - 0.08, y + 0.24);
                line((x - 0.28, y + 0.02), foot) + &line(foot, (x + 0.3, y - 0.24))
            }
            Self::Star(square) => {
                let corner = |count: u8| {
                    let angle = TAU * (f64::from(count) / 10.0 - 0.25);
                    toward(geometry.centre(square), angle, STAR_RADII[usize::from(count % 2)])
                };
                polyline((0..10).map(corner)) + "Z"
            }
            Self::Cross(square) => {
                let end = |eighths: f64| toward(geometry.centre(square), TAU * eighths / 8.0, CROSS_REACH * 1.4);
                line(end(5.0), end(1.0)) + &line(end(7.0), end(3.0))
            }
            Self::Arrow(from, to) => {
                let from = geometry.centre(from);
                let to = geometry.centre(to);
                let angle = (to.1 - from.1).atan2(to.0 - from.0);
                let tip = toward(to, angle, -0.25);
                let barb = |spread: f64| line(toward(tip, angle + spread, -HEAD_LENGTH), tip);
                line(toward(from, angle, 0.3), tip) + &barb(HEAD_SPREAD) + &barb(-HEAD_SPREAD)
            }
        }
    }
}

/// Returns the class that gives an element the colour as `--chalk`.
pub(crate) fn color_class(color: ShapeColor) -> &'static str {
    match color {
        ShapeColor::Green => "chalk-green",
        ShapeColor::Red => "chalk-red",
        ShapeColor::Yellow => "chalk-yellow",
        ShapeColor::Blue => "chalk-blue",
    }
}

/// The shapes over the board. A dark edge keeps them readable on light squares and pieces, and specks of the board show through it.
#[component]
pub(super) fn ShapeLayer(
    plain: Memo<Vec<Shape>>,
    kept: Memo<Vec<DrawnShape>>,
    geometry: Memo<Geometry>,
) -> impl IntoView {
    let shape_of = |shape: &DrawnShape| Shape::between(shape.from, shape.to);
    let shapes =
        Memo::new(move |_| plain.get().into_iter().chain(kept.read().iter().map(shape_of)).collect::<Vec<_>>());
    let colored = move |color| {
        let drawn = kept.read();
        let of_color = drawn.iter().filter(|shape| shape.color == color);
        let path: String = of_color.map(|shape| shape_of(shape).path(geometry.get())).collect();
        (!path.is_empty()).then(|| view! { <path class=format!("body colored {}", color_class(color)) d=path /> })
    };
    let path_of = move |wanted: fn(&Shape) -> bool| {
        Memo::new(move |_| {
            shapes.read().iter().copied().filter(wanted).map(|shape| shape.path(geometry.get())).collect::<String>()
        })
    };
    let path = path_of(|shape| !matches!(shape, Shape::Star(_)));
    let stars = path_of(|shape| matches!(shape, Shape::Star(_)));
    // A white ring would be lost around a white piece.
    let rings = path_of(|shape| matches!(shape, Shape::Ring(_) | Shape::Tick(_)));
    view! {
        <svg
            class="shapes"
            viewBox=move || format!("0 0 8 {}", geometry.get().rows())
            aria-hidden="true"
            data-shapes=move || format!("{:?}", shapes.read().as_slice())
        >
            <path class="stars" d=stars />
            <path class="shadow" d=path />
            <path class="edge" d=path />
            <path class="body" d=path />
            <path class="body rings" d=rings />
            {move || ShapeColor::ALL.map(colored)}
            <path class="specks" d=path />
        </svg>
    }
}
