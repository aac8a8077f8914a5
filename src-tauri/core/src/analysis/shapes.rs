//! Arrows and rings, which PGN keeps in comments as `[%cal Ge2e4,Rd1h5]` and `[%csl Yf7]`.

use std::collections::HashSet;

use oakboard_pgn::{
    PgnGame,
    internals::{Place, Remark},
};
use oakboard_protocol::{DrawnShape, ShapeColor};
use oakboard_rules::Square;

const RINGS: &str = "csl";
const ARROWS: &str = "cal";
/// A ring is written as a colour's letter and one square.
const RING_LENGTH: usize = 3;

/// One arrow or ring as it is written, so that one in a colour that is not known here is kept as it came.
pub(super) struct Written(String);

impl Written {
    fn new(DrawnShape { from, to, color }: DrawnShape) -> Self {
        let letter = letter(color);
        Self(if from == to { format!("{letter}{from}") } else { format!("{letter}{from}{to}") })
    }

    fn is_ring(&self) -> bool {
        self.0.len() == RING_LENGTH
    }

    fn shape(&self) -> Option<DrawnShape> {
        let color = ShapeColor::ALL.into_iter().find(|&color| self.0.starts_with(letter(color))).unwrap_or_default();
        let from = Square::parse(self.0.get(1..RING_LENGTH)?)?;
        let to = if self.is_ring() { from } else { Square::parse(self.0.get(RING_LENGTH..)?)? };
        Some(DrawnShape { from, to, color })
    }
}

fn letter(color: ShapeColor) -> char {
    match color {
        ShapeColor::Green => 'G',
        ShapeColor::Red => 'R',
        ShapeColor::Yellow => 'Y',
        ShapeColor::Blue => 'B',
    }
}

/// Returns what is drawn at a place.
pub(super) fn at(pgn: &PgnGame, place: &Place) -> Vec<DrawnShape> {
    written_at(pgn, place).iter().filter_map(Written::shape).collect()
}

/// Draws at a place, over anything between the same squares. Drawing what is there rubs it out.
pub(super) fn toggle(pgn: &mut PgnGame, place: &Place, drawn: DrawnShape) {
    let mut shapes = take(pgn, place);
    let was_there = shapes.iter().any(|written| written.shape() == Some(drawn));
    shapes.retain(|written| written.shape().is_none_or(|old| (old.from, old.to) != (drawn.from, drawn.to)));
    if !was_there {
        shapes.push(Written::new(drawn));
    }
    put(pgn, place, &shapes);
}

pub(super) fn clear(pgn: &mut PgnGame, place: &Place) {
    pgn.remove_commands(place, &[RINGS, ARROWS]);
}

/// Removes the shapes at a place, and returns them.
pub(super) fn take(pgn: &mut PgnGame, place: &Place) -> Vec<Written> {
    let shapes = written_at(pgn, place);
    clear(pgn, place);
    shapes
}

/// Adds shapes to a place, as one comment.
pub(super) fn put(pgn: &mut PgnGame, place: &Place, shapes: &[Written]) {
    let mut commands = Vec::new();
    for (name, is_ring) in [(RINGS, true), (ARROWS, false)] {
        let listed: Vec<&str> = shapes.iter().filter(|it| it.is_ring() == is_ring).map(|it| it.0.as_str()).collect();
        if !listed.is_empty() {
            commands.push(format!("[%{name} {}]", listed.join(",")));
        }
    }
    if !commands.is_empty() {
        pgn.add_comment(place, &commands.join(" "));
    }
}

fn written_at(pgn: &PgnGame, place: &Place) -> Vec<Written> {
    let remark = Remark::of(pgn.comments(place));
    let lists = remark.values(RINGS).chain(remark.values(ARROWS));
    let items = lists.flat_map(|list| list.split([',', ' '])).filter(|item| !item.is_empty());
    // Two versions of a game that have been merged may both have drawn the same.
    let mut seen = HashSet::new();
    items.filter(|&item| seen.insert(item)).map(|item| Written(item.into())).collect()
}
