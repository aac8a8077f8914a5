//! Attackers and defenders of a piece, and what becomes of it in a line.

use oakboard_rules::{Bitboard, Board, Color, Game, Placed, Role, Square, attacks};

use super::material::points;

/// Returns a role's value in pawns, with the king above everything.
pub(crate) fn worth(role: Role) -> i32 {
    if role == Role::King { i32::MAX } else { points(role) }
}

pub(super) fn placed_at(board: &Board, square: Square) -> Option<Placed> {
    Some(board.piece_at(square)?.on(square))
}

pub(crate) fn attackers(board: &Board, square: Square, side: Color) -> Bitboard {
    board.attackers(square, board.occupied()) & board.by_color(side)
}

pub(crate) fn attacked_by(board: &Board, piece: Placed) -> Bitboard {
    attacks::of(piece.piece(), piece.square, board.occupied())
}

/// Returns the pieces that could take back on the square of `piece`, also from behind one that takes it.
pub(super) fn defenders(board: &Board, piece: Placed) -> Bitboard {
    let takers = attackers(board, piece.square, !piece.color);
    board.attackers(piece.square, board.occupied() & !takers) & board.by_color(piece.color)
}

/// Returns whether `attacker` would gain by taking `target`.
pub(super) fn is_worth_taking(board: &Board, attacker: Placed, target: Placed) -> bool {
    worth(target.role) > worth(attacker.role) || defenders(board, target).is_empty()
}

/// Returns whether `piece` is attacked, and either unguarded or more valuable than an attacker.
pub(crate) fn is_in_danger(board: &Board, piece: Placed) -> bool {
    board.placed(attackers(board, piece.square, !piece.color)).any(|attacker| is_worth_taking(board, attacker, piece))
}

/// Returns the next piece beyond `front`, on the line of a bishop, rook or queen that attacks it.
pub(crate) fn behind(board: &Board, slider: Placed, front: Square) -> Option<Placed> {
    let through =
        attacks::of(slider.piece(), slider.square, board.occupied() ^ front.bit()) & !attacked_by(board, slider);
    board.placed(through & board.occupied()).next()
}

/// Returns the index of the move that takes the piece which stands on `square` after `after` moves, wherever it goes.
pub(super) fn capture_of(line: &Game, after: usize, mut square: Square) -> Option<usize> {
    for (index, (position, mv)) in line.turns().enumerate().skip(after) {
        let facts = position.facts(mv);
        if facts.captured.is_some_and(|victim| victim.square == square) {
            return Some(index);
        }
        if facts.from == square {
            square = facts.to;
        } else if let Some((rook_from, rook_to)) = facts.rook
            && rook_from == square
        {
            square = rook_to;
        }
    }
    None
}

pub(crate) fn is_captured(line: &Game, after: usize, square: Square) -> bool {
    capture_of(line, after, square).is_some()
}
