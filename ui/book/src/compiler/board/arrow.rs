//! The kinds of arrow, and what makes each one true.

use oakboard_rules::{Bitboard, Position, Square, attacks};

use super::{Fault, Fields};

struct Kind {
    key: &'static str,
    meaning: &'static str,
    /// Returns where such an arrow may end, given where it starts.
    ends: fn(&Position, Square) -> Bitboard,
}

const KINDS: [Kind; 3] = [
    Kind { key: "move", meaning: "a legal move", ends: legal_targets },
    Kind { key: "attack", meaning: "an attack", ends: attacked },
    Kind { key: "line", meaning: "a sliding piece's line through exactly one piece", ends: behind_one_piece },
];

pub(super) fn arrows(fields: &mut Fields, position: &Position) -> Result<Vec<(Square, Square)>, Fault> {
    let mut arrows = Vec::new();
    for Kind { key, meaning, ends } in KINDS {
        for (from, to) in fields.list(key, two_squares)? {
            if !ends(position, from).contains(to) {
                return Err(Fault::FalseArrow { from, to, meaning });
            }
            arrows.push((from, to));
        }
    }
    Ok(arrows)
}

fn two_squares(text: &str) -> Option<(Square, Square)> {
    let (from, to) = text.split_at_checked(2)?;
    Square::parse(from).zip(Square::parse(to))
}

/// Returns where the piece on `from` could go, were it that side's turn.
pub(super) fn legal_targets(position: &Position, from: Square) -> Bitboard {
    let either_turn = [Some(*position), position.after_pass()].into_iter().flatten();
    either_turn.flat_map(|turn| turn.legal_moves()).filter(|mv| mv.from() == from).map(|mv| mv.landing()).collect()
}

fn attacked(position: &Position, from: Square) -> Bitboard {
    attacked_among(position, from, position.board().occupied())
}

fn behind_one_piece(position: &Position, from: Square) -> Bitboard {
    let direct = attacked(position, from);
    attacked_among(position, from, position.board().occupied() & !direct) & !direct
}

fn attacked_among(position: &Position, from: Square, blockers: Bitboard) -> Bitboard {
    position.board().piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, blockers))
}
