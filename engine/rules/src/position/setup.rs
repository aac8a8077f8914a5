//! How an unchecked set-up becomes a position.

use thiserror::Error;

use super::{Position, Skipped};
use crate::{Bitboard, Board, Color, Names, Role, Square, Variant, attacks, zobrist};

/// The reason why a set-up is not a position that can be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side has no king, or more than one.
    #[error("{} has {count} kings and needs exactly one", Names::CLASSIC.color(*.color))]
    Kings {
        /// The side that has too few or too many.
        color: Color,
        /// The number of kings that it has.
        count: u32,
    },
    /// A pawn stands on this square of the first or the eighth rank.
    #[error("there is a pawn on {0}, and no pawn can stand on an end row")]
    PawnOnEndRow(Square),
    /// This side is in check although the other is to move.
    #[error("{} is in check although it is not its move", Names::CLASSIC.color(*.0))]
    WaitingSideInCheck(Color),
}

/// The parts of a position, before they have been checked.
pub(crate) struct Setup {
    pub(crate) board: Board,
    pub(crate) turn: Color,
    pub(crate) variant: Variant,
    /// Rooks on their king's home rank, at most one on each side of it.
    pub(crate) castling: Bitboard,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmove_clock: u16,
    pub(crate) move_number: u16,
}

impl Setup {
    pub(crate) fn validate(&self) -> Result<Position, SetupError> {
        for color in Color::ALL {
            let count = self.board.pieces(color, Role::King).count();
            if count != 1 {
                return Err(SetupError::Kings { color, count });
            }
        }
        if let Some(square) = (self.board.by_role(Role::Pawn) & Bitboard::END_RANKS).first() {
            return Err(SetupError::PawnOnEndRow(square));
        }
        let position = self.build();
        let attackers = self.board.attackers(position.king(!self.turn), self.board.occupied());
        if (attackers & self.board.by_color(self.turn)).any() {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        }
        Ok(position)
    }

    fn build(&self) -> Position {
        let mut position = Position {
            board: Board::EMPTY,
            turn: self.turn,
            variant: self.variant,
            castling: self.castling,
            en_passant: None,
            skipped: Skipped::default(),
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number.max(1),
            key: zobrist::castling(self.castling) ^ self.turn.choose(0, zobrist::BLACK_TO_MOVE),
            pawn_key: 0,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
        };
        for placed in self.board.placed(Bitboard::ALL) {
            position.put(placed.piece(), placed.square);
        }
        position.find_checks_and_pins();
        if let Some(target) = self.en_passant
            && self.follows_double_step(target)
        {
            position.open_en_passant(target);
        }
        position
    }

    fn follows_double_step(&self, target: Square) -> bool {
        let pawn = target.shifted(-self.turn.forward());
        let origin = target.shifted(self.turn.forward());
        target.rank() == self.turn.rank(5)
            && self.board.pieces(!self.turn, Role::Pawn).contains(pawn)
            && ((attacks::between(pawn, origin) | origin.bit()) & self.board.occupied()).is_empty()
    }
}

impl Position {
    /// Returns the position that has these pieces, with no right to castle or to take en passant.
    #[doc(hidden)]
    pub fn from_board(board: Board, turn: Color) -> Result<Self, SetupError> {
        let (variant, castling) = (Variant::Standard, Bitboard::EMPTY);
        Setup { board, turn, variant, castling, en_passant: None, halfmove_clock: 0, move_number: 1 }.validate()
    }

    /// Returns the Chess960 start with the usual number, taken modulo 960. Number 518 is the standard array.
    pub fn chess960(number: u16) -> Self {
        const KNIGHTS: [(usize, usize); 10] =
            [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
        let number = usize::from(number % 960);
        let mut row = vec![Role::Rook, Role::King, Role::Rook];
        let (first_knight, second_knight) = KNIGHTS[number / 96];
        row.insert(first_knight, Role::Knight);
        row.insert(second_knight, Role::Knight);
        row.insert(number / 16 % 6, Role::Queen);
        let light = number % 4 * 2 + 1;
        let dark = number / 4 % 4 * 2;
        row.insert(light.min(dark), Role::Bishop);
        row.insert(light.max(dark), Role::Bishop);

        let mut board = Board::EMPTY;
        for color in Color::ALL {
            for (file, &role) in (0..).zip(&row) {
                board.put(role.of(color), Square::new(file, color.rank(0)));
                board.put(Role::Pawn.of(color), Square::new(file, color.rank(1)));
            }
        }
        let castling = board.by_role(Role::Rook);
        Setup {
            board,
            turn: Color::White,
            variant: Variant::Chess960,
            castling,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
        .build()
    }
}

impl Default for Position {
    /// Returns the standard starting position.
    fn default() -> Self {
        Self { variant: Variant::Standard, ..Self::chess960(518) }
    }
}
