//! Knowledge of the simplest endings.

mod fortress;
mod mop_up;
mod retrograde;

use std::sync::LazyLock;

pub(crate) use fortress::is_rook_pawn_fortress;
pub(crate) use mop_up::mop_up;
use oakboard_rules::{Position, Role};
use retrograde::{DistanceTable, Placement};

use crate::{Score, score::mated_at};

static QUEEN: LazyLock<DistanceTable> = LazyLock::new(|| DistanceTable::solve(Role::Queen, &[]));
static ROOK: LazyLock<DistanceTable> = LazyLock::new(|| DistanceTable::solve(Role::Rook, &[]));
static PAWN: LazyLock<DistanceTable> = LazyLock::new(|| DistanceTable::solve(Role::Pawn, &[&QUEEN, &ROOK]));

/// Works out the endgame tables now, so that no later search has to wait for them.
pub fn prepare_tables() {
    LazyLock::force(&PAWN);
}

/// Returns the score for the side to move, if the endgame tables have the position.
pub fn exact_score(position: &Position) -> Option<Score> {
    probe(position, 0).map(Score)
}

/// Returns the exact score, `ply` half-moves into a search, of king and queen, rook or pawn against king.
#[inline]
pub(crate) fn probe(position: &Position, ply: usize) -> Option<i32> {
    let board = position.board();
    let others = board.occupied() ^ board.by_role(Role::King);
    if others.has_several() || position.castling_rooks().any() {
        return None;
    }
    let piece = board.placed(others).next()?;
    let mates: &DistanceTable = match piece.role {
        Role::Queen => &QUEEN,
        Role::Rook => &ROOK,
        Role::Pawn => &PAWN,
        _ => return None,
    };
    let strong = piece.color;
    let placement = Placement {
        king: position.king(strong).relative_to(strong),
        piece: piece.square.relative_to(strong),
        bare_king: position.king(!strong).relative_to(strong),
    };
    let strong_moves = position.turn() == strong;
    let Some(plies) = mates.plies(placement, strong_moves) else { return Some(0) };
    if piece.role != Role::Pawn && position.halfmove_clock().saturating_add(plies.into()) > 100 {
        return Some(0);
    }
    let loss = mated_at(ply + usize::from(plies));
    Some(if strong_moves { -loss } else { loss })
}

#[cfg(test)]
mod tests {
    use oakboard_rules::{Bitboard, Variant};
    use rand::{Rng, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn the_longest_mates_are_the_known_ones() {
        let longest = |mates: &DistanceTable| {
            Placement::all().filter_map(|placement| mates.plies(placement, true)).max().unwrap().div_ceil(2)
        };
        assert_eq!([longest(&QUEEN), longest(&ROOK), longest(&PAWN)], [10, 16, 28]);
    }

    #[test]
    fn every_entry_follows_from_the_entries_after_its_legal_moves() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut checked = 0;
        while checked < 5000 {
            let mut cells = vec!["1"; Bitboard::ALL.count() as usize];
            for letter in ["K", "k", ["Q", "R", "P", "p"][rng.random_range(0..4)]] {
                cells[rng.random_range(0..64)] = letter;
            }
            let rows: Vec<String> = cells.chunks(8).map(<[&str]>::concat).collect();
            let fen = format!("{} {}", rows.join("/"), if rng.random() { 'w' } else { 'b' });
            let Ok(position) = Position::from_fen(&fen, Variant::Standard) else { continue };
            let replies = position.legal_moves().into_iter().map(|mv| -probe(&position.after(mv), 1).unwrap_or(0));
            let expected = replies.max().unwrap_or(if position.in_check() { mated_at(0) } else { 0 });
            assert_eq!(probe(&position, 0), Some(expected), "{fen}: {:?}", Score(expected).mate_in());
            checked += 1;
        }
    }
}
