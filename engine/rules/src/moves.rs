use std::num::NonZeroU16;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{CastlingSide, Piece, Placed, Role, Square, castling::Castle};

/// Room for the moves of any position, even one that no game can reach.
pub type MoveList = ArrayVec<Move, 320>;

/// A move that is legal in the position it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Normal,
    Castle,
    EnPassant,
    Promotion(Role),
}

impl Move {
    const ALWAYS_SET: NonZeroU16 = NonZeroU16::new(1 << 15).unwrap();

    #[inline]
    pub(crate) fn new(from: Square, to: Square, kind: MoveKind) -> Self {
        let kind = match kind {
            MoveKind::Normal => 0,
            MoveKind::Castle => 1,
            MoveKind::EnPassant => 2,
            MoveKind::Promotion(role) => 3 + role as u16,
        };
        Self(Self::ALWAYS_SET | (kind << 12 | (to.index() as u16) << 6 | from.index() as u16))
    }

    #[inline]
    pub fn from(self) -> Square {
        Square::from_index(usize::from(self.bits()))
    }

    /// Where the piece goes. For castling it is the rook's square, which is unambiguous in Chess960 too.
    #[inline]
    pub fn to(self) -> Square {
        Square::from_index(usize::from(self.bits() >> 6))
    }

    /// Where the moving piece ends up: for castling, the king's new square.
    pub fn landing(self) -> Square {
        if self.kind() == MoveKind::Castle { Castle::new(self.from(), self.to()).king_to } else { self.to() }
    }

    #[inline]
    pub fn kind(self) -> MoveKind {
        match self.bits() >> 12 & 7 {
            0 => MoveKind::Normal,
            1 => MoveKind::Castle,
            2 => MoveKind::EnPassant,
            4 => MoveKind::Promotion(Role::Knight),
            5 => MoveKind::Promotion(Role::Bishop),
            6 => MoveKind::Promotion(Role::Rook),
            _ => MoveKind::Promotion(Role::Queen),
        }
    }

    #[inline]
    pub fn promotion(self) -> Option<Role> {
        match self.kind() {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// The move in sixteen bits, never zero. [`Position::move_from_bits`](crate::Position::move_from_bits) reads it.
    #[inline]
    pub fn bits(self) -> u16 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }
}

/// What a player tried, which may or may not be a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// Everything that a move does, for telling and for drawing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveFacts {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    /// Stands beside `to` when it is taken en passant.
    pub captured: Option<Placed>,
    pub promotion: Option<Role>,
    pub castling: Option<CastlingSide>,
    /// The rook's two squares when castling.
    pub rook: Option<(Square, Square)>,
    pub check: bool,
}

impl MoveFacts {
    pub fn is_en_passant(&self) -> bool {
        self.captured.is_some_and(|captured| captured.square != self.to)
    }
}
