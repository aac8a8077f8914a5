//! Where a square is drawn.

use oakboard_rules::{Color, Square};

/// The part of the board that is shown, and from which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Geometry {
    pub(super) bottom: Color,
    /// The lowest and highest rank shown.
    pub(super) ranks: (u8, u8),
}

impl Geometry {
    pub(super) fn rows(self) -> u8 {
        self.ranks.1 - self.ranks.0 + 1
    }

    /// Returns the square at a column and a row, which count from the top left.
    pub(super) fn square(self, column: u8, row: u8) -> Square {
        self.bottom
            .choose(Square::new(column, self.ranks.1.wrapping_sub(row)), Square::new(7 - column, self.ranks.0 + row))
    }

    /// Returns the square's top left corner, in squares.
    pub(super) fn corner(self, square: Square) -> (f64, f64) {
        let file = f64::from(square.file());
        let rank = f64::from(square.rank());
        self.bottom.choose((file, f64::from(self.ranks.1) - rank), (7.0 - file, rank - f64::from(self.ranks.0)))
    }

    pub(super) fn centre(self, square: Square) -> (f64, f64) {
        let (x, y) = self.corner(square);
        (x + 0.5, y + 0.5)
    }

    pub(super) fn shows(self, square: Square) -> bool {
        (self.ranks.0..=self.ranks.1).contains(&square.rank())
    }

    /// Returns the square under a point that is given in squares.
    pub(super) fn square_at(self, (x, y): (f64, f64)) -> Option<Square> {
        ((0.0..8.0).contains(&x) && (0.0..self.rows().into()).contains(&y)).then(|| self.square(x as u8, y as u8))
    }
}

/// Returns the CSS transform that puts a square-sized box's corner at a point.
pub(super) fn translate((x, y): (f64, f64)) -> String {
    format!("translate({:.1}%, {:.1}%)", x * 100.0, y * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn the_board_turns_with_the_side_at_the_bottom() {
        let top_left = |bottom| Geometry { bottom, ranks: (0, 7) }.square(0, 0);
        assert_eq!(Color::ALL.map(top_left), [square("a8"), square("h1")]);
    }

    #[test]
    fn a_shown_square_is_found_where_it_is_drawn_and_no_other_is() {
        for bottom in Color::ALL {
            let geometry = Geometry { bottom, ranks: (1, 3) };
            for name in ["a1", "a2", "c3", "h4", "h5"] {
                let square = square(name);
                assert_eq!(geometry.square_at(geometry.centre(square)), geometry.shows(square).then_some(square));
            }
            assert_eq!(geometry.square_at((8.0, 0.5)), None);
        }
    }
}
