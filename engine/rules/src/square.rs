use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Bitboard, Color};

/// One of the 64 squares. Files and ranks count from 0, so a1 is (0, 0) and has index 0.
///
/// It is displayed and serialised by its name.
///
/// ```
/// use oakboard_rules::Square;
///
/// let e4 = Square::new(4, 3);
/// assert_eq!(Square::parse("e4"), Some(e4));
/// assert_eq!(e4.index(), 28);
/// assert_eq!(e4.offset(1, 2), Square::parse("f6"));
/// assert_eq!(e4.offset(4, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Returns the square on a file and a rank, each taken modulo 8.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        Self((rank & 7) << 3 | file & 7)
    }

    /// Returns the square with the given [`index`](Self::index), taken modulo 64.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self((index & 63) as u8)
    }

    /// Returns the square with a lower-case name such as `e4`, or `None` for any other text.
    pub fn parse(name: &str) -> Option<Self> {
        match name.as_bytes() {
            &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// Returns a number from 0 to 63 that counts along the ranks: a1, b1, and so on to h8.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop the bounds check of every table look-up.
        (self.0 & 63) as usize
    }

    /// Returns the file, from 0 for a to 7 for h.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// Returns the rank, from 0 for the first to 7 for the eighth.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 >> 3) & 7
    }

    /// Returns the file as it is written, from `a` to `h`.
    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// Returns the rank as it is written, from `1` to `8`.
    pub const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    /// Returns the set that has only this square.
    #[inline]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// Returns whether the square is a light one, as h1 is.
    pub const fn is_light(self) -> bool {
        Bitboard::LIGHT.contains(self)
    }

    /// Returns the square as `color` sees it, with its own edge as the first rank. The file stays the same.
    #[inline]
    pub fn relative_to(self, color: Color) -> Self {
        Self(self.0 ^ color.choose(0, 56))
    }

    /// Returns the square whose index is `delta` higher. It wraps around, so the caller must keep it on the board.
    #[inline]
    pub const fn shifted(self, delta: i8) -> Self {
        Self(self.0.wrapping_add_signed(delta) & 63)
    }

    /// Returns the square that many files and ranks away, or `None` if that is off the board.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let file = self.file().wrapping_add_signed(files);
        let rank = self.rank().wrapping_add_signed(ranks);
        if file < 8 && rank < 8 { Some(Self::new(file, rank)) } else { None }
    }

    /// Returns the number of king moves between two squares.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::parse(&name).ok_or_else(|| de::Error::custom(format_args!("{name:?} is not a square")))
    }
}
