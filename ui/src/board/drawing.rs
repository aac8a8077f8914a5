//! The arrows and rings that the player draws.

use oakboard_rules::Square;

use super::Shape;

/// The two ends of an arrow, or twice the square of a ring.
pub(super) type Stroke = (Square, Square);

#[derive(Default)]
pub(super) struct Drawing {
    /// The shapes that last until the next press or move, since the board's owner does not keep them.
    drawn: Vec<Shape>,
    /// The shape that is being drawn.
    pub(super) current: Option<Stroke>,
}

impl Drawing {
    pub(super) fn drawn(&self) -> &[Shape] {
        &self.drawn
    }

    pub(super) fn begin(&mut self, square: Square) {
        self.current = Some((square, square));
    }

    /// Moves the end of the current shape, and returns whether that has changed it.
    pub(super) fn move_to(&mut self, square: Square) -> bool {
        self.current.as_mut().is_some_and(|(_, to)| std::mem::replace(to, square) != square)
    }

    /// Adds a shape, or rubs it out if it was there already.
    pub(super) fn toggle(&mut self, shape: Shape) {
        if self.drawn.contains(&shape) {
            self.drawn.retain(|&other| other != shape);
        } else {
            self.drawn.push(shape);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn a_shape_that_is_drawn_twice_is_rubbed_out() {
        let mut drawing = Drawing::default();
        for (from, to) in [("g1", "f3"), ("e4", "e4"), ("d2", "d4"), ("g1", "f3")] {
            drawing.toggle(Shape::between(square(from), square(to)));
        }
        assert_eq!(drawing.drawn(), [Shape::Ring(square("e4")), Shape::Arrow(square("d2"), square("d4"))]);
    }

    #[test]
    fn only_a_shape_that_has_been_begun_follows_the_pointer() {
        let mut drawing = Drawing::default();
        assert!(!drawing.move_to(square("e4")));
        drawing.begin(square("e2"));
        assert_eq!(["e2", "e4", "e4"].map(|name| drawing.move_to(square(name))), [false, true, false]);
        assert_eq!(drawing.current, Some((square("e2"), square("e4"))));
    }
}
