mod generate;
mod play;
mod setup;

pub(crate) use generate::Counter;
pub use generate::Selection;
pub(crate) use setup::Setup;
pub use setup::SetupError;

use crate::{
    Bitboard, Board, CastlingSide, Color, Move, MoveFacts, MoveKind, Placed, Role, Square, Variant, castling::Castle,
};

/// A position in which play is possible: one king a side, no pawn on an end row, and the waiting side not in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    turn: Color,
    variant: Variant,
    /// The rooks that may still castle.
    castling: Bitboard,
    /// Set only while the capture is legal, so that equal positions have equal keys.
    en_passant: Option<Square>,
    skipped: Skipped,
    halfmove_clock: u16,
    move_number: u16,
    key: u64,
    pawn_key: u64,
    checkers: Bitboard,
    /// The pieces of the side to move that shield its king.
    pinned: Bitboard,
}

/// The square that a pawn has just stepped over, whether or not it can be taken there. It only serves to explain a
/// refusal, so it makes no difference between positions.
#[derive(Clone, Copy, Debug, Default, Eq)]
struct Skipped(Option<Square>);

impl PartialEq for Skipped {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Position {
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The squares of the rooks that may still castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// The square on which a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    pub(crate) fn skipped_square(&self) -> Option<Square> {
        self.skipped.0
    }

    /// Half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    pub fn move_number(&self) -> u16 {
        self.move_number
    }

    /// A hash of everything that makes two positions the same for the repetition rule.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// A hash of the pawns alone.
    #[inline]
    pub fn pawn_key(&self) -> u64 {
        self.pawn_key
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.board.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.legal_moves().is_empty()
    }

    /// The kind of piece that `mv` takes.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        match mv.kind() {
            MoveKind::Castle => None,
            MoveKind::EnPassant => Some(Role::Pawn),
            _ => self.board.role_at(mv.to()),
        }
    }

    /// The kind of piece that `mv` moves.
    #[inline]
    pub fn moved(&self, mv: Move) -> Role {
        self.board.role_at(mv.from()).unwrap_or(Role::Pawn)
    }

    pub fn facts(&self, mv: Move) -> MoveFacts {
        let castle = (mv.kind() == MoveKind::Castle).then(|| Castle::new(mv.from(), mv.to()));
        MoveFacts {
            piece: self.moved(mv).of(self.turn),
            from: mv.from(),
            to: mv.landing(),
            captured: self.captured(mv).map(|role| Placed { color: !self.turn, role, square: self.victim_square(mv) }),
            promotion: mv.promotion(),
            castling: castle.map(|castle| CastlingSide::toward(castle.king, castle.rook)),
            rook: castle.map(|castle| (castle.rook, castle.rook_to)),
            check: self.after(mv).in_check(),
        }
    }

    #[inline]
    fn victim_square(&self, mv: Move) -> Square {
        if mv.kind() == MoveKind::EnPassant { mv.to().shifted(-self.turn.forward()) } else { mv.to() }
    }

    /// The waiting side's pieces that attack `square` when only `occupied` is on the board.
    #[inline]
    pub(crate) fn threats_to(&self, square: Square, occupied: Bitboard) -> Bitboard {
        self.board.attackers(square, occupied) & self.board.by_color(!self.turn) & occupied
    }
}
