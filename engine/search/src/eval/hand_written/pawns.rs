//! Pawn structure and passed pawns.

use oakboard_rules::{Bitboard, Color, Position, Role, Square, attacks};

use super::{
    Tally,
    pieces::{AttackMaps, place},
    terms,
};

/// Returns the ranks beyond `square`, as `side` advances.
#[inline(always)]
pub(super) fn ranks_ahead(side: Color, square: Square) -> Bitboard {
    let shift = 8 * u32::from(side.rank(square.rank()));
    Bitboard(side.choose(!0xff << shift, u64::MAX >> 8 >> shift))
}

#[inline(always)]
pub(super) fn edge_distance(file: u8) -> usize {
    usize::from(file.min(7 - file))
}

/// Counts the pawns of `us` and returns those that are passed.
#[inline(always)]
pub(super) fn structure(position: &Position, us: Color, tally: &mut impl Tally) -> Bitboard {
    let board = position.board();
    let ours = board.pieces(us, Role::Pawn);
    let theirs = board.pieces(!us, Role::Pawn);
    let mut passers = Bitboard::EMPTY;
    for pawn in ours {
        place(position, us, Role::Pawn, pawn, tally);
        let rank = us.rank(pawn.rank());
        let edge = edge_distance(pawn.file());
        let file = Bitboard::file(pawn.file());
        let ahead = ranks_ahead(us, pawn);
        let stop = pawn.shifted(us.forward());
        let neighbours = ours & file.beside();
        let abreast = ours & pawn.bit().beside();
        let guards = ours & attacks::pawn(!us, pawn);
        let opposed = (theirs & file & ahead).any();
        let sentries = theirs & file.beside() & ahead;
        let doubled = (ours & file & ahead).any();

        if neighbours.is_empty() {
            tally.add(us, terms::ISOLATED_PAWN.at(opposed.into(), edge));
        } else if (neighbours & !ahead).is_empty() && (attacks::pawn(us, stop) & theirs).any() {
            tally.add(us, terms::BACKWARD_PAWN.nth(opposed));
        }
        tally.add_times(us, terms::DOUBLED_PAWN.at(0, edge), doubled.into());
        tally.add_times(us, terms::PAWN_ABREAST.nth(rank), abreast.any().into());
        tally.add_times(us, terms::GUARDED_PAWN.nth(rank), guards.count());

        if opposed || doubled {
            continue;
        }
        if sentries.is_empty() {
            passers |= pawn.bit();
            tally.add(us, terms::PASSED_PAWN.at((abreast | guards).any().into(), rank.into()));
            if let Some(row) = usize::from(rank).checked_sub(3) {
                tally.add(us, terms::PASSER_OWN_KING.at(row, position.king(us).distance(stop).into()));
                tally.add(us, terms::PASSER_OTHER_KING.at(row, position.king(!us).distance(stop).into()));
            }
        } else if (neighbours & !ahead).count() >= sentries.count() {
            tally.add(us, terms::CANDIDATE_PAWN.nth(rank));
        }
    }
    passers
}

/// Counts what the other pieces do for and against the passed pawns of `us`.
#[inline(always)]
pub(super) fn count_passer_support(
    position: &Position,
    us: Color,
    passers: Bitboard,
    ours: &AttackMaps,
    theirs: &AttackMaps,
    tally: &mut impl Tally,
) {
    let board = position.board();
    let king_alone = (board.by_color(!us) & !board.by_role(Role::Pawn) & !board.by_role(Role::King)).is_empty();
    for pawn in passers & board.by_color(us) {
        let rank = us.rank(pawn.rank());
        let stop = pawn.shifted(us.forward());
        let file = Bitboard::file(pawn.file());
        let path = file & ranks_ahead(us, pawn);
        let freedom = if board.occupied().contains(stop) {
            0
        } else if theirs.all.contains(stop) {
            1
        } else {
            2 + usize::from((path & (theirs.all | board.by_color(!us))).is_empty())
        };
        tally.add(us, terms::PASSER_PATH.at(freedom, rank.into()));
        tally.add_times(us, terms::PASSER_ESCORTED.nth(rank), ours.all.contains(stop).into());

        let rooks_behind = file & !path & board.by_role(Role::Rook);
        tally.add_times(us, terms::PASSER_ROOK.at(0, 0), (rooks_behind & board.by_color(us)).any().into());
        tally.add_times(us, terms::PASSER_ROOK.at(0, 1), (rooks_behind & board.by_color(!us)).any().into());

        if king_alone && (path & board.occupied()).is_empty() {
            let king_distance = position.king(!us).distance(Square::new(pawn.file(), us.rank(7)));
            let outruns = (7 - rank).min(5) + u8::from(position.turn() != us) < king_distance;
            tally.add_times(us, terms::PASSER_UNSTOPPABLE.start, outruns.into());
        }
    }
}
