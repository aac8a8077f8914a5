//! The kinds of arrow, and what makes each one true.

use oakboard_rules::{Bitboard, Square, attacks};

use crate::{BlockFault, Fields, Setup};

struct Kind {
    key: &'static str,
    meaning: &'static str,
    /// Returns where such an arrow may end, given where it starts.
    ends: fn(&Setup, Square) -> Bitboard,
}

const KINDS: [Kind; 3] = [
    Kind { key: "move", meaning: "a legal move", ends: Setup::reach },
    Kind { key: "attack", meaning: "an attack", ends: attacked },
    Kind { key: "through", meaning: "a sliding piece's line through exactly one piece", ends: behind_one_piece },
];

pub fn arrows(fields: &mut Fields, setup: &Setup) -> Result<Vec<(Square, Square)>, BlockFault> {
    let mut arrows = Vec::new();
    for Kind { key, meaning, ends } in KINDS {
        for (from, to) in fields.list(key, two_squares)? {
            if !ends(setup, from).contains(to) {
                return Err(BlockFault::FalseArrow { from, to, meaning });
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

fn attacked(setup: &Setup, from: Square) -> Bitboard {
    attacked_among(setup, from, setup.board().occupied())
}

fn behind_one_piece(setup: &Setup, from: Square) -> Bitboard {
    let direct = attacked(setup, from);
    attacked_among(setup, from, setup.board().occupied() & !direct) & !direct
}

fn attacked_among(setup: &Setup, from: Square, blockers: Bitboard) -> Bitboard {
    setup.board().piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, blockers))
}
