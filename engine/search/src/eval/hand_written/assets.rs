//! The evaluation by subject, so that the coach can say which part of it a move has cost.

use oakboard_rules::{Color, Position};

use super::{Tally, Term, Weights, count_pawns_and_kings, count_pieces, material, terms};

/// One side's evaluation by subject, in centipawns. Material, threats and piece-square terms are left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assets {
    /// The score for mobility, outposts, good bishops and open files.
    pub activity: i32,
    /// The score for isolated, backward, doubled and connected pawns.
    pub pawn_structure: i32,
    /// The score for passed pawns and what helps or stops them.
    pub passed_pawns: i32,
    /// The score for the pawn shelter of its own king, and the pawn storm against it.
    pub king_cover: i32,
    /// The score for its pieces' attack on the other king.
    pub attack_on_king: i32,
}

/// For each side, how often each entry counts.
impl Tally for [[i32; Weights::SLOTS]; 2] {
    fn add_times(&mut self, side: Color, slot: usize, times: u32) {
        self[side.index()][slot] += times.cast_signed();
    }
}

impl Assets {
    /// Returns white's assets and then black's.
    pub fn of(position: &Position) -> [Self; 2] {
        let mut counts = [[0; Weights::SLOTS]; 2];
        let passers = count_pawns_and_kings(position, &mut counts);
        count_pieces(position, passers, &mut counts);
        let weights = Weights::built_in();
        let phase = material::phase(position.board());
        counts.map(|counts| {
            let weigh = |slot: usize| {
                let [middle, end] = weights.get(slot).map(i32::from);
                counts[slot] * (middle * phase + end * (material::OPENING - phase))
            };
            let sum =
                |first: Term, last: Term| (first.start..last.slots().end).map(weigh).sum::<i32>() / material::OPENING;
            Self {
                activity: sum(terms::KNIGHT_MOBILITY, terms::ROOK_FILE),
                pawn_structure: sum(terms::ISOLATED_PAWN, terms::GUARDED_PAWN),
                passed_pawns: sum(terms::PASSED_PAWN, terms::PASSER_UNSTOPPABLE),
                king_cover: sum(terms::SHELTER, terms::STORM),
                attack_on_king: sum(terms::KING_ATTACKERS, terms::KING_EXPOSURE),
            }
        })
    }
}
