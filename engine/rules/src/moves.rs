use std::num::NonZeroU16;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{CastlingSide, Piece, Placed, Role, Square, castling::Castle};

/// A list on the stack with room for the moves of any position, even one that no game can reach.
pub type MoveList = ArrayVec<Move, 320>;

/// A move that is legal in the position it came from.
///
/// Moves come from [`Position::legal_moves`](crate::Position::legal_moves), [`Game::read_move`](crate::Game::read_move)
/// and [`Game::judge`](crate::Game::judge).
///
/// ```
/// use oakboard_rules::{Game, MoveKind, Position, Variant};
///
/// let game = Game::new(Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K", Variant::Standard)?);
/// let castle = game.read_move("O-O")?;
/// assert_eq!(castle.kind(), MoveKind::Castle);
/// assert_eq!(castle.to().to_string(), "h1");
/// assert_eq!(castle.landing().to_string(), "g1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU16);

/// The special rule that a move follows, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// A move or capture that needs no special rule. A pawn's double step is one.
    Normal,
    /// Castling, to either side.
    Castle,
    /// A pawn's capture of a pawn that has just passed it with a double step.
    EnPassant,
    /// A pawn's move or capture onto the last rank, with the piece that it becomes.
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

    /// Returns the square that the piece leaves. For castling it is the king's.
    #[inline]
    pub fn from(self) -> Square {
        Square::from_index(usize::from(self.bits()))
    }

    /// Returns the target square. For castling it is the rook's square, which is unambiguous in Chess960 too.
    #[inline]
    pub fn to(self) -> Square {
        Square::from_index(usize::from(self.bits() >> 6))
    }

    /// Returns the square where the moving piece ends up. For castling it is the king's new square.
    pub fn landing(self) -> Square {
        if self.kind() == MoveKind::Castle { Castle::new(self.from(), self.to()).king_to } else { self.to() }
    }

    /// Returns whether the move is castling, en passant, a promotion or none of these.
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

    /// Returns the piece that the pawn becomes, or `None` if the move is no promotion.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        match self.kind() {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// Returns the move in sixteen bits, never zero. [`Position::move_from_bits`](crate::Position::move_from_bits)
    /// reads them.
    #[inline]
    pub fn bits(self) -> u16 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }
}

/// A move that a player tried on the board, which may be illegal. [`Game::judge`](crate::Game::judge) decides.
///
/// ```
/// use oakboard_rules::{Attempt, Game, Square};
///
/// let game = Game::default();
/// let push = |rank| Attempt { from: Square::new(4, 1), to: Square::new(4, rank), promotion: None };
/// assert_eq!(game.judge(push(3)), game.read_move("e4"));
/// assert_eq!(game.judge(push(4)).unwrap_err().code(), "wrong_shape");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The square that the piece was picked up from.
    pub from: Square,
    /// The square that it was put down on. To castle, that is the king's new square or its rook's.
    pub to: Square,
    /// The piece that was chosen for a pawn on the last rank.
    pub promotion: Option<Role>,
}

/// Everything that a move does, so that it can be described or drawn without its position.
///
/// ```
/// use oakboard_rules::{Game, Position, Role, Variant};
///
/// let game = Game::new(Position::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6", Variant::Standard)?);
/// let facts = game.position().facts(game.read_move("exd6")?);
/// assert!(facts.is_en_passant() && !facts.check);
/// assert_eq!(facts.captured.map(|victim| victim.role), Some(Role::Pawn));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveFacts {
    /// The piece that moves, which is the king in castling and the pawn in a promotion.
    pub piece: Piece,
    /// The square that the piece leaves.
    pub from: Square,
    /// The square where the piece ends up, in castling too.
    pub to: Square,
    /// The piece that is taken. It stands on `to`, unless it is taken en passant.
    pub captured: Option<Placed>,
    /// The piece that the pawn becomes.
    pub promotion: Option<Role>,
    /// The side toward which the king castles.
    pub castling: Option<CastlingSide>,
    /// The rook's old and new square when castling.
    pub rook: Option<(Square, Square)>,
    /// Whether the move gives check or checkmate.
    pub check: bool,
}

impl MoveFacts {
    /// Returns whether the move captures en passant.
    pub fn is_en_passant(&self) -> bool {
        self.captured.is_some_and(|captured| captured.square != self.to)
    }
}
