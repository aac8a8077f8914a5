//! Attacks on pieces and on squares.

use oakboard_rules::{Bitboard, Color, Position, Role};

use super::{Tally, pieces::AttackMaps, terms};

/// The c- to f-files, from each side's second rank to its fourth.
const HOME_CENTRE: [Bitboard; 2] = [Bitboard(0x3c3c_3c00), Bitboard(0x003c_3c3c_0000_0000)];

#[inline(always)]
pub(super) fn count(position: &Position, us: Color, ours: &AttackMaps, theirs: &AttackMaps, tally: &mut impl Tally) {
    let board = position.board();
    let victims = board.by_color(!us) & !board.by_role(Role::King);
    let guarded = theirs.of(Role::Pawn) | theirs.twice | theirs.all & !ours.twice;
    for attacker in Role::ALL {
        for square in ours.of(attacker) & victims {
            let row = attacker.index() * 2 + usize::from(guarded.contains(square));
            tally.add(us, terms::THREAT.at(row, board.role_at(square).map_or(0, Role::index)));
        }
    }

    let pawns = board.pieces(us, Role::Pawn);
    let empty = !board.occupied();
    let stepped = pawns.forward(us) & empty;
    let pushed = stepped | (stepped & Bitboard::rank(us.rank(2))).forward(us) & empty;
    let safely_pushed = pushed & !theirs.of(Role::Pawn) & (ours.all | !theirs.all);
    let threatened = safely_pushed.forward(us).beside() & victims & !board.by_role(Role::Pawn);
    tally.add_times(us, terms::PAWN_PUSH_THREAT.start, threatened.count());

    let held = theirs.of(Role::Pawn) | theirs.twice & !ours.twice;
    tally.add_times(us, terms::RESTRICTION.start, (theirs.all & ours.all & !held).count());

    let behind = pawns.forward(!us) | pawns.forward(!us).forward(!us);
    tally.add_placement(us, terms::SPACE.start, (behind & HOME_CENTRE[us.index()] & !pawns & !theirs.all).count());
}
