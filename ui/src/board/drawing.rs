//! The arrows and rings that the player draws with the right button.

use oakboard_rules::Square;

use super::Shape;

#[derive(Default)]
pub(super) struct Drawing {
    drawn: Vec<Shape>,
    /// The two ends of the shape that is being drawn.
    current: Option<(Square, Square)>,
}

fn shape((from, to): (Square, Square)) -> Shape {
    if from == to { Shape::Ring(from) } else { Shape::Arrow(from, to) }
}

impl Drawing {
    /// Returns the finished shapes, and then the one that is being drawn.
    pub(super) fn shapes(&self) -> Vec<Shape> {
        self.drawn.iter().copied().chain(self.current.map(shape)).collect()
    }

    pub(super) fn begin(&mut self, square: Square) {
        self.current = Some((square, square));
    }

    /// Moves the end of the current shape, and returns whether that has changed it.
    pub(super) fn move_to(&mut self, square: Square) -> bool {
        self.current.as_mut().is_some_and(|(_, to)| std::mem::replace(to, square) != square)
    }

    /// Keeps the current shape, or rubs it out if it was there already.
    pub(super) fn finish(&mut self) {
        let Some(shape) = self.current.take().map(shape) else { return };
        if self.drawn.contains(&shape) {
            self.drawn.retain(|&other| other != shape);
        } else {
            self.drawn.push(shape);
        }
    }

    pub(super) fn cancel(&mut self) {
        self.current = None;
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
            drawing.begin(square(from));
            drawing.move_to(square(to));
            drawing.finish();
        }
        assert_eq!(drawing.shapes(), [Shape::Ring(square("e4")), Shape::Arrow(square("d2"), square("d4"))]);
    }

    #[test]
    fn a_shape_shows_while_it_is_drawn_and_a_cancelled_one_leaves_nothing() {
        let mut drawing = Drawing::default();
        assert!(!drawing.move_to(square("e4")));
        drawing.begin(square("e2"));
        assert_eq!(["e2", "e4", "e4"].map(|name| drawing.move_to(square(name))), [false, true, false]);
        assert_eq!(drawing.shapes(), [Shape::Arrow(square("e2"), square("e4"))]);
        drawing.cancel();
        drawing.finish();
        assert_eq!(drawing.shapes(), []);
    }
}
