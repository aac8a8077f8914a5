//! Learns during a search how far the evaluation errs in positions that share a feature, and makes up for it.

use oakboard_rules::{Color, Position, Role};

use super::history::{PreviousMoves, update_with_gravity};

const FEATURES: usize = 4;
const BITS: u32 = 13;
const LIMIT: i32 = 1024;

pub(super) struct Correction(Vec<i16>);

impl Correction {
    pub(super) fn new() -> Self {
        Self(vec![0; (2 * FEATURES) << BITS])
    }

    /// Returns the entries for the pawns, each side's other pieces, and the last two moves.
    #[inline]
    fn indices(position: &Position, previous_moves: PreviousMoves) -> [usize; FEATURES] {
        let board = position.board();
        let non_pawns = |side: Color| {
            let own = board.by_color(side) & !board.by_role(Role::Pawn);
            own.0
                ^ (own & board.straight_sliders()).0.rotate_left(29)
                ^ (own & board.diagonal_sliders()).0.rotate_left(43)
        };
        let piece_to = |back: usize| previous_moves[back].map_or(0, |piece_to| piece_to.index() as u64 + 1);
        let features =
            [position.pawn_key(), non_pawns(Color::White), non_pawns(Color::Black), piece_to(0) << 10 | piece_to(1)];
        std::array::from_fn(|table| {
            let folded = features[table] ^ features[table] >> 31;
            let hash = (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize;
            (table << BITS | hash) * 2 + position.turn().index()
        })
    }

    #[inline]
    pub(super) fn sum(&self, position: &Position, previous_moves: PreviousMoves) -> i32 {
        Self::indices(position, previous_moves).into_iter().map(|index| i32::from(self.0[index])).sum()
    }

    /// Records an `error`, which is what a search of `depth` found, less the corrected evaluation.
    pub(super) fn learn(&mut self, position: &Position, previous_moves: PreviousMoves, depth: i32, error: i32) {
        let change = (error * depth / 8).clamp(-LIMIT / 4, LIMIT / 4);
        for index in Self::indices(position, previous_moves) {
            update_with_gravity(&mut self.0[index], change, LIMIT);
        }
    }
}
