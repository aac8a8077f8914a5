//! Why a move is not allowed.

mod castling;
mod judge;
mod read;

use serde::{Deserialize, Serialize};

use crate::{CastlingSide, Color, Placed, Role, Square};

/// The reason for refusing a move, with the squares and pieces involved. [`Names`](crate::Names) puts it in words.
///
/// ```
/// use oakboard_rules::{Game, Refusal, Role};
///
/// let refusal = Game::default().read_move("Bc4").unwrap_err();
/// assert_eq!(refusal.code(), "blocked");
/// let Refusal::Blocked { blocker, .. } = refusal else { unreachable!() };
/// assert_eq!(blocker.role, Role::Pawn);
/// assert_eq!(blocker.square.to_string(), "e2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    /// The game has ended. [`Game`](crate::Game) never gives this reason: it is for callers that stop play there.
    GameOver,
    /// The text is not a move, or a promotion is named for a move that is none.
    Unreadable,
    /// A written move fits more than one piece.
    Ambiguous {
        /// The kind of piece that was named.
        role: Role,
        /// The square that they can all move to.
        to: Square,
        /// The square of the piece that is nearest to `to`.
        first: Square,
        /// The square of the next nearest.
        second: Square,
    },
    /// A pawn reaches the last rank, and no queen, rook, bishop or knight was chosen for it.
    PromotionMissing {
        /// The pawn's square.
        from: Square,
        /// The square on which it would promote.
        to: Square,
    },
    /// There is no such piece to move.
    NoPiece {
        /// The kind of piece that a written move named, if it named one.
        role: Option<Role>,
        /// The move's target if `role` is given, and otherwise its empty origin.
        square: Square,
    },
    /// The piece belongs to the side that is not to move.
    NotYourPiece {
        /// The piece that was picked up.
        piece: Placed,
        /// The side to move.
        turn: Color,
    },
    /// A piece of the same side stands on the target square.
    OwnPiece {
        /// The piece that stands there.
        occupant: Placed,
    },
    /// The piece does not move that way, even on an empty board.
    WrongShape {
        /// The piece that was moved.
        piece: Placed,
        /// The square that it cannot reach.
        to: Square,
    },
    /// A bishop, rook or queen would have to jump over a piece.
    Blocked {
        /// The piece that was moved.
        piece: Placed,
        /// The first piece in its way.
        blocker: Placed,
    },
    /// A pawn would move straight ahead onto or over a piece.
    PawnBlocked {
        /// The pawn's square.
        pawn: Square,
        /// The first piece in its way.
        blocker: Placed,
    },
    /// A pawn would move backward.
    PawnBackward {
        /// The pawn's square.
        pawn: Square,
    },
    /// A pawn would move diagonally without capturing.
    PawnNothingToTake {
        /// The pawn's square.
        pawn: Square,
        /// The empty square that it was moved to.
        to: Square,
    },
    /// A pawn that has left its starting rank would move two squares.
    PawnDoubleStep {
        /// The pawn's square.
        pawn: Square,
    },
    /// A capture en passant was possible earlier, and was not made at once.
    EnPassantExpired {
        /// The square of the pawn that could have captured.
        pawn: Square,
        /// The square of the pawn that it could have taken.
        victim: Square,
    },
    /// The move would uncover an attack on the mover's own king.
    Pinned {
        /// The piece that was moved.
        piece: Placed,
        /// The piece that would attack the king.
        pinner: Placed,
        /// The king's square.
        king: Square,
    },
    /// The king is in check, and the move of another piece leaves it so.
    StillInCheck {
        /// The nearest piece that would still give check.
        checker: Placed,
        /// The king's square.
        king: Square,
    },
    /// The king would move to an attacked square.
    IntoCheck {
        /// The square that the king was moved to.
        to: Square,
        /// The nearest piece that attacks it.
        attacker: Placed,
        /// Whether the king would capture there, so that `attacker` is guarding a piece.
        capturing: bool,
    },
    /// The king would move next to the other king.
    KingsAdjacent {
        /// The square that the king was moved to.
        to: Square,
        /// The other king's square.
        other_king: Square,
    },
    /// The king cannot castle because it has moved in this game.
    CastleKingMoved {
        /// The square that the king stands on now.
        king: Square,
    },
    /// The king cannot castle with a rook that has moved in this game.
    CastleRookMoved {
        /// The square that the rook started on.
        home: Square,
    },
    /// The king cannot castle because the rook was captured, or the start position gave no such right.
    CastleNoRight {
        /// The side toward which it tried to castle.
        side: CastlingSide,
        /// The square on which the rook would have to stand.
        home: Square,
        /// Whether one of the mover's rooks stands on that square all the same.
        rook_is_there: bool,
    },
    /// A piece stands where the king or the rook would pass or land in castling.
    CastleBlocked {
        /// The one of those pieces that is nearest to the king.
        blocker: Placed,
    },
    /// The king cannot castle while it is in check.
    CastleInCheck {
        /// The nearest piece that gives check.
        checker: Placed,
        /// The king's square.
        king: Square,
    },
    /// The king would cross an attacked square in castling.
    CastleThroughCheck {
        /// The attacked square.
        square: Square,
        /// The nearest piece that attacks it.
        attacker: Placed,
    },
    /// The king would land on an attacked square in castling.
    CastleIntoCheck {
        /// The attacked square.
        square: Square,
        /// The nearest piece that attacks it.
        attacker: Placed,
    },
}

impl Refusal {
    /// Returns the stable name of the reason, such as `pawn_blocked`. It is also the serialised `reason` field.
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
