//! The king's pawn cover, and the attack on it.

use oakboard_rules::{Bitboard, Color, Position, Role, Square, attacks};

use super::{
    Tally,
    pawns::{edge_distance, ranks_ahead},
    pieces::{AttackMaps, place},
    terms,
};

/// Returns the nine squares around a king, moved inward when it stands on the edge.
#[inline(always)]
pub(super) fn zone(king: Square) -> Bitboard {
    let centre = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6));
    attacks::king(centre) | centre.bit()
}

/// Counts the pawns on the three files around the king of `us`.
#[inline(always)]
pub(super) fn shelter(position: &Position, us: Color, tally: &mut impl Tally) {
    let board = position.board();
    let king = position.king(us);
    place(position, us, Role::King, king, tally);
    let in_front = !ranks_ahead(!us, king);
    let middle = king.file().clamp(1, 6);
    for file in middle - 1..middle + 2 {
        let nearest_rank = |side| {
            let pawns = board.pieces(side, Role::Pawn) & Bitboard::file(file) & in_front;
            us.choose(pawns.first(), pawns.last()).map_or(0, |pawn| usize::from(us.rank(pawn.rank())))
        };
        let ours = nearest_rank(us);
        let theirs = nearest_rank(!us);
        let blocked = ours != 0 && theirs == ours + 1;
        tally.add(us, terms::SHELTER.at(edge_distance(file), ours));
        tally.add(us, terms::STORM.at(if blocked { 4 } else { edge_distance(file) }, theirs));
    }
}

/// Counts the attack of `us` on the other king.
#[inline(always)]
pub(super) fn attack(position: &Position, us: Color, ours: &AttackMaps, theirs: &AttackMaps, tally: &mut impl Tally) {
    let board = position.board();
    let king = position.king(!us);
    let has_queen = usize::from(board.pieces(us, Role::Queen).any());
    let weak = ours.all & !theirs.twice & (!theirs.all | theirs.of(Role::King) | theirs.of(Role::Queen));
    tally.add(us, terms::KING_ATTACKERS.at(has_queen, ours.king_attackers.min(5) as usize));
    tally.add(us, terms::WEAK_ZONE.at(has_queen, (weak & attacks::king(king)).count().min(4) as usize));

    let diagonal = attacks::bishop(king, board.occupied());
    let straight = attacks::rook(king, board.occupied());
    let safe = !theirs.all | weak & ours.twice;
    let checks = |role: Role, from: Bitboard| (role, from & ours.of(role) & !board.by_color(us));
    for (role, checks) in [
        checks(Role::Knight, attacks::knight(king)),
        checks(Role::Bishop, diagonal),
        checks(Role::Rook, straight),
        checks(Role::Queen, diagonal | straight),
    ] {
        tally.add_times(us, terms::CHECKS.at(0, role.index()), (checks & !safe).any().into());
        tally.add_times(us, terms::CHECKS.at(1 + has_queen, role.index()), (checks & safe).count().min(2));
    }
    let exposure = ((diagonal | straight) & !board.by_color(!us)).count();
    tally.add_times(us, terms::KING_EXPOSURE.nth(exposure), has_queen as u32);

    let aimed =
        attacks::diagonals(king) & board.diagonal_sliders() | attacks::straights(king) & board.straight_sliders();
    for slider in aimed & board.by_color(us) {
        let shields = attacks::between(king, slider) & board.occupied();
        if let Some(pinned) = (shields & board.by_color(!us)).first()
            && !shields.has_several()
            && let Some(role) = board.role_at(pinned)
        {
            tally.add(!us, terms::PINNED.at(0, role.index()));
        }
    }
}
