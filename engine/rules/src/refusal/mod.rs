//! Why a move is not allowed.

mod castling;
mod judge;
mod read;

use serde::{Deserialize, Serialize};

use crate::{CastlingSide, Color, Placed, Role, Square};

/// The reason for refusing a move, with the squares and pieces involved. [`Names`](crate::Names) puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    GameOver,
    Unreadable,
    Ambiguous {
        role: Role,
        to: Square,
        first: Square,
        second: Square,
    },
    PromotionMissing {
        from: Square,
        to: Square,
    },
    /// `role` is the kind of piece that a written move named; without one, `square` is the empty origin.
    NoPiece {
        role: Option<Role>,
        square: Square,
    },
    NotYourPiece {
        piece: Placed,
        turn: Color,
    },
    OwnPiece {
        occupant: Placed,
    },
    WrongShape {
        piece: Placed,
        to: Square,
    },
    Blocked {
        piece: Placed,
        blocker: Placed,
    },
    PawnBlocked {
        pawn: Square,
        blocker: Placed,
    },
    PawnBackward {
        pawn: Square,
    },
    PawnNothingToTake {
        pawn: Square,
        to: Square,
    },
    PawnDoubleStep {
        pawn: Square,
    },
    EnPassantExpired {
        pawn: Square,
        victim: Square,
    },
    Pinned {
        piece: Placed,
        pinner: Placed,
        king: Square,
    },
    StillInCheck {
        checker: Placed,
        king: Square,
    },
    IntoCheck {
        to: Square,
        attacker: Placed,
        capturing: bool,
    },
    KingsAdjacent {
        to: Square,
        other_king: Square,
    },
    CastleKingMoved {
        king: Square,
    },
    CastleRookMoved {
        home: Square,
    },
    CastleNoRight {
        side: CastlingSide,
        home: Square,
        rook_is_there: bool,
    },
    CastleBlocked {
        blocker: Placed,
    },
    CastleInCheck {
        checker: Placed,
        king: Square,
    },
    CastleThroughCheck {
        square: Square,
        attacker: Placed,
    },
    CastleIntoCheck {
        square: Square,
        attacker: Placed,
    },
}

impl Refusal {
    /// The stable name of the reason.
    pub fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::Unreadable => "unreadable",
            Self::Ambiguous { .. } => "ambiguous",
            Self::PromotionMissing { .. } => "promotion_missing",
            Self::NoPiece { .. } => "no_piece",
            Self::NotYourPiece { .. } => "not_your_piece",
            Self::OwnPiece { .. } => "own_piece",
            Self::WrongShape { .. } => "wrong_shape",
            Self::Blocked { .. } => "blocked",
            Self::PawnBlocked { .. } => "pawn_blocked",
            Self::PawnBackward { .. } => "pawn_backward",
            Self::PawnNothingToTake { .. } => "pawn_nothing_to_take",
            Self::PawnDoubleStep { .. } => "pawn_double_step",
            Self::EnPassantExpired { .. } => "en_passant_expired",
            Self::Pinned { .. } => "pinned",
            Self::StillInCheck { .. } => "still_in_check",
            Self::IntoCheck { .. } => "into_check",
            Self::KingsAdjacent { .. } => "kings_adjacent",
            Self::CastleKingMoved { .. } => "castle_king_moved",
            Self::CastleRookMoved { .. } => "castle_rook_moved",
            Self::CastleNoRight { .. } => "castle_no_right",
            Self::CastleBlocked { .. } => "castle_blocked",
            Self::CastleInCheck { .. } => "castle_in_check",
            Self::CastleThroughCheck { .. } => "castle_through_check",
            Self::CastleIntoCheck { .. } => "castle_into_check",
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::Names::CLASSIC.refusal(self))
    }
}

impl std::error::Error for Refusal {}
