use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of the two sides. `!color` is the other one.
///
/// ```
/// use oakboard_rules::Color;
///
/// assert_eq!(!Color::White, Color::Black);
/// assert_eq!(Color::Black.choose('w', 'b'), 'b');
/// assert_eq!(Color::Black.rank(1), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    /// The side that moves first, and starts on the first two ranks.
    White,
    /// The side that moves second, and starts on the last two ranks.
    Black,
}

impl Color {
    /// Both sides, white first.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// Returns 0 for white and 1 for black, to index a table with.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the value that belongs to this side.
    #[inline]
    pub fn choose<T>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }

    /// Returns the change in square index of one pawn step.
    #[inline]
    pub fn forward(self) -> i8 {
        self.choose(8, -8)
    }

    /// Turns a rank counted from this side's edge into one counted from white's, and back.
    #[inline]
    pub fn rank(self, rank: u8) -> u8 {
        rank ^ self.choose(0, 7)
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.choose(Self::Black, Self::White)
    }
}
