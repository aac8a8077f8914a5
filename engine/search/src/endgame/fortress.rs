//! The corner from which a king cannot be driven.

use oakboard_rules::{Bitboard, Color, Position, Role, Square};

/// Returns whether `leader` has only the pawns of one rook's file and bishops that miss their corner, and the other
/// king has reached it.
#[inline]
pub(crate) fn is_rook_pawn_fortress(position: &Position, leader: Color) -> bool {
    let board = position.board();
    let pawns = board.pieces(leader, Role::Pawn);
    let bishops = board.pieces(leader, Role::Bishop);
    if (board.by_color(leader) ^ pawns ^ bishops).has_several() || pawns.is_empty() {
        return false;
    }
    [0, 7].into_iter().any(|file| {
        let corner = Square::new(file, leader.rank(7));
        let its_color = if corner.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
        // A pawn on the next file might be forced to capture, or to offer itself, and so change the rook pawn's file.
        let neighbours = board.pieces(!leader, Role::Pawn) & Bitboard::file(file).beside();
        (pawns & !Bitboard::file(file) | bishops & its_color | neighbours).is_empty()
            && position.king(!leader).distance(corner) <= 1
    })
}
