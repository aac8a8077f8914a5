use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::{Color, Square};

/// A set of squares, one bit each. The lowest bit is a1, the next b1, and the highest h8.
///
/// ```
/// use oakboard_rules::Bitboard;
///
/// let corners = Bitboard::END_RANKS & (Bitboard::file(0) | Bitboard::file(7));
/// let names: Vec<String> = corners.into_iter().map(|square| square.to_string()).collect();
/// assert_eq!(names, ["a1", "h1", "a8", "h8"]);
/// assert_eq!((corners & Bitboard::LIGHT).count(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// The set with no squares.
    pub const EMPTY: Self = Self(0);
    /// The set of all 64 squares.
    pub const ALL: Self = Self(!0);
    /// The 32 light squares, of which h1 is one.
    pub const LIGHT: Self = Self(0x55aa_55aa_55aa_55aa);
    /// The first and the eighth rank, where pawns promote.
    pub const END_RANKS: Self = Self(Self::rank(0).0 | Self::rank(7).0);

    /// Returns the squares of a file, where 0 is the a-file. The number is taken modulo 8.
    #[inline]
    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << (file & 7))
    }

    /// Returns the squares of a rank, where 0 is the first. The number is taken modulo 8.
    #[inline]
    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * (rank & 7)))
    }

    /// Returns whether the set has at least one square.
    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Returns whether the set has no squares.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns whether the set has two squares or more, without counting them.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Returns whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    /// Returns the number of squares in the set.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns the square with the lowest index, or `None` if the set is empty.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::from_index(self.0.trailing_zeros() as usize)) } else { None }
    }

    /// Returns the square with the highest index, or `None` if the set is empty.
    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.any() { Some(Square::from_index(self.0.ilog2() as usize)) } else { None }
    }

    /// Returns the set moved one rank in the direction of `color`'s pawns. Squares that leave the board are lost.
    #[inline]
    pub fn forward(self, color: Color) -> Self {
        Self(color.choose(self.0 << 8, self.0 >> 8))
    }

    /// Returns the set moved one file toward h. Squares that leave the board are lost.
    #[inline]
    pub fn east(self) -> Self {
        Self(self.0 << 1) & !Self::file(0)
    }

    /// Returns the set moved one file toward a. Squares that leave the board are lost.
    #[inline]
    pub fn west(self) -> Self {
        Self(self.0 >> 1) & !Self::file(7)
    }

    /// Returns the squares directly to the left and right of those in the set.
    #[inline]
    pub fn beside(self) -> Self {
        self.east() | self.west()
    }
}

macro_rules! bit_operator {
    ($operator:ident, $method:ident, $assigning:ident, $assign:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

bit_operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
bit_operator!(BitOr, bitor, BitOrAssign, bitor_assign);
bit_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bit())
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// An iterator over the squares of a set, from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}
