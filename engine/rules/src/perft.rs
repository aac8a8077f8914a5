use multiversion::multiversion;

use crate::{Bitboard, MoveList, Position, Selection, position::Counter};

/// Counts the move sequences of exactly `depth` half-moves, going on past automatic draws.
///
/// ```
/// use oakboard_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::default(), 3), 8902);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        2 => count_replies(position),
        _ => position.legal_moves().iter().map(|&mv| perft(&position.after(mv), depth - 1)).sum(),
    }
}

#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+avx2", "x86_64+popcnt"))]
fn count_replies(position: &Position) -> u64 {
    let mut moves = MoveList::new();
    position.generate(Selection::All, Bitboard::ALL, &mut moves);
    let mut replies = Counter::default();
    for &mv in &moves {
        position.after(mv).generate(Selection::All, Bitboard::ALL, &mut replies);
    }
    u64::from(replies.0)
}
