use oakboard_rules::{Placed, Square};
use serde::{Deserialize, Serialize};

/// A basic endgame. The player has white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drill {
    TwoRooks,
    Queen,
    Rook,
    /// With king and pawn against king.
    PawnWin,
    /// With the king against king and pawn.
    PawnHold,
}

impl Drill {
    /// The easiest first.
    pub const ALL: [Self; 5] = [Self::TwoRooks, Self::Queen, Self::Rook, Self::PawnWin, Self::PawnHold];
}

/// How a move has thrown away the win or one of two rooks, or from `PawnRuns` on the draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Stalemate,
    /// The king can take it at once.
    Unguarded(Placed),
    /// The pawn has become a bishop or a knight.
    TooLittle,
    Repetition,
    /// No mate can come before the fifty-move draw.
    TooSlow,
    /// The king wins it by force.
    PawnIsCaught,
    /// It is an edge pawn, and the king cannot be driven from its corner or from shutting the other in.
    EdgePawn,
    /// The king steps to this square, and faces the other with one between.
    Opposition(Square),
    /// The king steps to this square, and stays in the pawn's way.
    Blockade(Square),
    /// A search no longer finds a win.
    WinIsGone,
    /// The moves that were allowed are used up.
    OutOfMoves,
    /// The pawn promotes with no more help from its king.
    PawnRuns,
    /// The pawn's king gets to this square, from which it sees the pawn through.
    KeySquare(Square),
    /// The defender is squeezed out of the pawn's way.
    Squeezed,
    /// A search finds a win for the other side.
    DrawIsGone,
}
