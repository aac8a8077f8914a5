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
///
/// It never changes: a move makes a new one. The default is the standard start.
///
/// ```
/// use oakboard_rules::{Color, Position, Variant};
///
/// let position = Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w", Variant::Standard)?;
/// let mate = position.legal_moves().into_iter().find(|&mv| position.after(mv).is_checkmate()).unwrap();
/// assert_eq!(position.san(mate), "Ra8#");
/// assert_eq!(position.uci(mate), "a1a8");
/// assert_eq!(position.after(mate).turn(), Color::Black);
/// # Ok::<(), oakboard_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    turn: Color,
    variant: Variant,
    /// The rooks that may still castle.
    castling: Bitboard,
    /// The en passant square. It is set only while the capture is legal, so that equal positions have equal keys.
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
    /// Returns the placement of the pieces.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Returns whether castling is written as in standard chess or as in Chess960.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Returns the squares of both sides' rooks that still have the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// Returns the square on which a pawn can legally capture en passant, if there is one.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    pub(crate) fn skipped_square(&self) -> Option<Square> {
        self.skipped.0
    }

    /// Returns the number of half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    /// Returns the number of the move in play, which starts at 1 and goes up after black has moved.
    pub fn move_number(&self) -> u16 {
        self.move_number
    }

    /// Returns a Zobrist hash of everything that makes two positions the same for the repetition rule.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Returns a Zobrist hash of the pawns alone.
    #[inline]
    pub fn pawn_key(&self) -> u64 {
        self.pawn_key
    }

    /// Returns the square of a side's king.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.board.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    /// Returns the squares of the pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Returns whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// Returns whether the side to move is in check and has no legal move.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.legal_moves().is_empty()
    }

    /// Returns the kind of piece that the legal move `mv` takes, if it takes one.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<Role> {
        match mv.kind() {
            MoveKind::Castle => None,
            MoveKind::EnPassant => Some(Role::Pawn),
            _ => self.board.role_at(mv.to()),
        }
    }

    /// Returns the kind of piece that the legal move `mv` moves.
    #[inline]
    pub fn moved(&self, mv: Move) -> Role {
        self.board.role_at(mv.from()).unwrap_or(Role::Pawn)
    }

    /// Returns everything that the legal move `mv` does.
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

    /// Returns the waiting side's pieces that attack `square` when only `occupied` is on the board.
    #[inline]
    pub(crate) fn threats_to(&self, square: Square, occupied: Bitboard) -> Bitboard {
        self.board.attackers(square, occupied) & self.board.by_color(!self.turn) & occupied
    }
}
