//! Who attacks what, worked out afresh.

use oakboard_rules::{Board, Color, Placed, Square, attacks};

pub(super) fn is_on_board(board: &Board, piece: Placed) -> bool {
    board.piece_at(piece.square) == Some(piece.piece())
}

pub(super) fn attacks_square(board: &Board, from: Placed, square: Square) -> bool {
    is_on_board(board, from) && attacks::of(from.piece(), from.square, board.occupied()).contains(square)
}

pub(super) fn attacks_piece(board: &Board, from: Placed, target: Placed) -> bool {
    is_on_board(board, target) && attacks_square(board, from, target.square)
}

pub(super) fn attackers_of(board: &Board, square: Square, side: Color) -> Vec<Placed> {
    board.placed(board.by_color(side)).filter(|&piece| attacks_square(board, piece, square)).collect()
}

/// Returns whether `middle` is all that stands between the other two.
pub(super) fn in_a_row(board: &Board, first: Placed, middle: Placed, last: Placed) -> bool {
    attacks_piece(board, first, middle)
        && is_on_board(board, last)
        && attacks::between(first.square, last.square) & board.occupied() == middle.square.bit()
}
