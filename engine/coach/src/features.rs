//! What a coach sees in a position at a glance: its stage, its pawns, and the state of the kings and pieces.

use oakboard_rules::{Bitboard, Board, Color, Placed, Position, Role, Square, attacks};

use crate::motifs::{attacked_by, attackers, worth};

/// With at most so many points of pieces on the board, pawns aside, it is an ending.
const ENDING: u32 = 26;
const LAST_OPENING_MOVE: u16 = 12;

/// A part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are the field's words")]
pub enum Stage {
    Opening,
    Middlegame,
    Ending,
}

impl Stage {
    /// Returns the part of the game that a position belongs to.
    pub fn of(position: &Position) -> Self {
        match piece_points(position.board()) {
            ..=ENDING => Self::Ending,
            44.. if position.move_number() <= LAST_OPENING_MOVE => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

fn piece_points(board: &Board) -> u32 {
    board
        .placed(board.occupied() & !board.by_role(Role::Pawn) & !board.by_role(Role::King))
        .map(|it| it.role.points())
        .sum()
}

pub(crate) fn is_pawn_ending(board: &Board) -> bool {
    piece_points(board) == 0
}

/// Returns by how many points of material a side leads.
pub(crate) fn lead(board: &Board, side: Color) -> i32 {
    board.points(side).cast_signed() - board.points(!side).cast_signed()
}

/// Returns a square's row as a side counts it, from 0.
pub(crate) fn row(square: Square, side: Color) -> u8 {
    square.relative_to(side).rank()
}

/// Returns the squares of a file that lie ahead of a side's pawn.
pub(crate) fn ahead(square: Square, side: Color) -> Bitboard {
    Bitboard::file(square.file()).into_iter().filter(|&other| row(other, side) > row(square, side)).collect()
}

pub(crate) fn passed_pawns(board: &Board, side: Color) -> impl Iterator<Item = Placed> {
    board.placed(board.pieces(side, Role::Pawn)).filter(move |pawn| {
        let path = ahead(pawn.square, side);
        ((path | path.beside()) & board.pieces(!side, Role::Pawn)).is_empty()
    })
}

pub(crate) fn doubled_pawns(board: &Board, side: Color) -> Bitboard {
    let pawns = board.pieces(side, Role::Pawn);
    pawns.into_iter().filter(|&pawn| (ahead(pawn, !side) & pawns).any()).collect()
}

pub(crate) fn isolated_pawns(board: &Board, side: Color) -> Bitboard {
    let pawns = board.pieces(side, Role::Pawn);
    pawns.into_iter().filter(|pawn| (Bitboard::file(pawn.file()).beside() & pawns).is_empty()).collect()
}

/// Returns whether a king, whose side is not to move, would catch a pawn that runs.
pub(crate) fn is_in_square(king: Square, pawn: Placed) -> bool {
    let last_square = Square::new(pawn.square.file(), pawn.color.rank(7));
    king.distance(last_square) <= 7 - row(pawn.square, pawn.color).max(2)
}

/// Returns whether the kings face each other with one square between them.
pub(crate) fn are_kings_opposed(position: &Position) -> bool {
    let [one, other] = Color::ALL.map(|side| position.king(side));
    one.distance(other) == 2 && (one.file() == other.file() || one.rank() == other.rank())
}

pub(crate) fn is_central(square: Square) -> bool {
    (3..=4).contains(&square.file()) && (3..=4).contains(&square.rank())
}

/// Returns a side's knights and bishops that stand on its first row.
pub(crate) fn undeveloped(board: &Board, side: Color) -> Bitboard {
    (board.pieces(side, Role::Knight) | board.pieces(side, Role::Bishop)) & Bitboard::rank(side.rank(0))
}

pub(crate) fn can_castle(position: &Position, side: Color) -> bool {
    (position.castling_rooks() & position.board().by_color(side)).any()
}

/// Returns the pawns directly in front of a king that is on its first two rows.
pub(crate) fn king_cover(position: &Position, side: Color) -> Bitboard {
    let king = position.king(side);
    let front = king.bit().forward(side);
    let near = if row(king, side) <= 1 { front | front.beside() | king.bit().beside() } else { Bitboard(0) };
    near & position.board().pieces(side, Role::Pawn)
}

/// Returns the pieces of `side`, pawns and king aside, that attack a square next to the king of `owner`.
pub(crate) fn pieces_at_king(position: &Position, side: Color, owner: Color) -> Bitboard {
    let board = position.board();
    let zone = attacks::king(position.king(owner));
    let pieces = board.placed(board.by_color(side) & !board.by_role(Role::Pawn) & !board.by_role(Role::King));
    pieces.filter(|&piece| (attacked_by(board, piece) & zone).any()).map(|piece| piece.square).collect()
}

/// Returns how many squares a piece reaches that no cheaper piece attacks.
pub(crate) fn safe_squares(board: &Board, piece: Placed) -> usize {
    let is_safe = |&square: &Square| {
        board.placed(attackers(board, square, !piece.color)).all(|it| worth(it.role) >= worth(piece.role))
    };
    (attacked_by(board, piece) & !board.by_color(piece.color)).into_iter().filter(is_safe).count()
}
