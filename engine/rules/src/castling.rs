use serde::{Deserialize, Serialize};

use crate::{Bitboard, Square, attacks};

/// The kind of chess, which decides how castling is read and written. The moves follow one rule in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Ordinary chess, where UCI writes castling as the king's two steps, such as `e1g1`.
    #[default]
    Standard,
    /// Chess with a shuffled back rank, where UCI writes castling as the king taking its own rook.
    Chess960,
}

/// The side of the board toward which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CastlingSide {
    /// Kingside castling, `O-O`, which puts the king on the g-file.
    Short,
    /// Queenside castling, `O-O-O`, which puts the king on the c-file.
    Long,
}

pub(crate) const KING_HOME_FILE: u8 = 4;

impl CastlingSide {
    /// Returns the side of the king on which `square` lies.
    #[inline]
    pub(crate) fn toward(king: Square, square: Square) -> Self {
        if square.file() > king.file() { Self::Short } else { Self::Long }
    }

    /// Returns the squares of the king's rank on this side of it.
    pub(crate) fn wing(self, king: Square) -> Bitboard {
        (attacks::between(king, self.corner(king.rank())) | self.corner(king.rank()).bit()) & !king.bit()
    }

    /// Returns the one of `rooks` that is nearest the corner on this side of the king.
    pub(crate) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & self.wing(king);
        match self {
            Self::Short => rooks.last(),
            Self::Long => rooks.first(),
        }
    }

    pub(crate) fn corner(self, rank: u8) -> Square {
        Square::new(if self == Self::Short { 7 } else { 0 }, rank)
    }

    #[inline]
    pub(crate) fn king_target(self, rank: u8) -> Square {
        Square::new(if self == Self::Short { 6 } else { 2 }, rank)
    }

    #[inline]
    pub(crate) fn rook_target(self, rank: u8) -> Square {
        Square::new(if self == Self::Short { 5 } else { 3 }, rank)
    }
}

/// The geometry of one castling move.
#[derive(Clone, Copy)]
pub(crate) struct Castle {
    pub(crate) king: Square,
    pub(crate) rook: Square,
    pub(crate) king_to: Square,
    pub(crate) rook_to: Square,
}

impl Castle {
    #[inline]
    pub(crate) fn new(king: Square, rook: Square) -> Self {
        let side = CastlingSide::toward(king, rook);
        Self { king, rook, king_to: side.king_target(king.rank()), rook_to: side.rook_target(king.rank()) }
    }

    #[inline]
    pub(crate) fn movers(self) -> Bitboard {
        self.king.bit() | self.rook.bit()
    }

    /// Returns the squares that the king crosses, without the one it lands on.
    #[inline]
    pub(crate) fn crossed(self) -> Bitboard {
        attacks::between(self.king, self.king_to)
    }

    /// Returns the squares that the king and the rook cross or land on, without their own.
    #[inline]
    pub(crate) fn must_be_empty(self) -> Bitboard {
        let rook_path = attacks::between(self.rook, self.rook_to) | self.rook_to.bit();
        (self.crossed() | self.king_to.bit() | rook_path) & !self.movers()
    }
}
