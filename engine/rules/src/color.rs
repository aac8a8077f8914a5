use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Picks the value that belongs to this side.
    #[inline]
    pub fn choose<T>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }

    /// The change in square index of one pawn step.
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
