//! Who attacks and who guards.

use oakboard_rules::{Bitboard, Board, Color, Game, Placed, Role, Square, attacks};

use super::haul::points;

/// The king is dearer than anything.
pub(super) fn worth(role: Role) -> i32 {
    if role == Role::King { i32::MAX } else { points(role) }
}

pub(super) fn standing(board: &Board, square: Square) -> Option<Placed> {
    Some(board.piece_at(square)?.on(square))
}

pub(super) fn attackers(board: &Board, square: Square, side: Color) -> Bitboard {
    board.attackers(square, board.occupied()) & board.by_color(side)
}

pub(crate) fn reach(board: &Board, piece: Placed) -> Bitboard {
    attacks::of(piece.piece(), piece.square, board.occupied())
}

/// The pieces that could take back on its square, also from behind one that takes it.
pub(super) fn guards(board: &Board, piece: Placed) -> Bitboard {
    let takers = attackers(board, piece.square, !piece.color);
    board.attackers(piece.square, board.occupied() & !takers) & board.by_color(piece.color)
}

/// Whether `attacker` would gain by taking it.
pub(super) fn is_worth_taking(board: &Board, attacker: Placed, target: Placed) -> bool {
    worth(target.role) > worth(attacker.role) || guards(board, target).is_empty()
}

/// Whether it is attacked, and either unguarded or dearer than an attacker.
pub(crate) fn is_in_danger(board: &Board, piece: Placed) -> bool {
    board.placed(attackers(board, piece.square, !piece.color)).any(|attacker| is_worth_taking(board, attacker, piece))
}

/// The next piece beyond `front`, as a bishop, rook or queen that attacks it sees it.
pub(super) fn behind(board: &Board, slider: Placed, front: Square) -> Option<Placed> {
    let through = attacks::of(slider.piece(), slider.square, board.occupied() ^ front.bit()) & !reach(board, slider);
    board.placed(through & board.occupied()).next()
}

/// The index of the move that takes the piece which stands on `square` after `after` moves, wherever it goes.
pub(super) fn capture_of(line: &Game, after: usize, mut square: Square) -> Option<usize> {
    for (index, (position, mv)) in line.turns().enumerate().skip(after) {
        let facts = position.facts(mv);
        match facts.rook {
            _ if facts.captured.is_some_and(|victim| victim.square == square) => return Some(index),
            _ if facts.from == square => square = facts.to,
            Some((from, to)) if from == square => square = to,
            _ => {}
        }
    }
    None
}

pub(crate) fn is_captured(line: &Game, after: usize, square: Square) -> bool {
    capture_of(line, after, square).is_some()
}
