//! The evaluation by subject, so that the coach can say which part of it a move has cost.

use oakboard_rules::{Color, Position};

use super::{Tally, Term, Weights, count_play, count_skeleton, material, terms};

/// What one side has, in centipawns. Material, threats and the squares that pieces stand on are left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assets {
    pub activity: i32,
    pub pawn_structure: i32,
    pub passed_pawns: i32,
    pub king_cover: i32,
    pub attack_on_king: i32,
}

/// For each side, how often each entry counts.
impl Tally for [[i32; Weights::SLOTS]; 2] {
    fn add_times(&mut self, side: Color, slot: usize, times: u32) {
        self[side.index()][slot] += times.cast_signed();
    }
}

impl Assets {
    /// White's and black's.
    pub fn of(position: &Position) -> [Self; 2] {
        let mut counts = [[0; Weights::SLOTS]; 2];
        let passers = count_skeleton(position, &mut counts);
        count_play(position, passers, &mut counts);
        let (weights, phase) = (Weights::built_in(), material::phase(position.board()));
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
