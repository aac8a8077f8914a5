//! The hand-written evaluation.
//!
//! The score is a sum of weights, blended between a middlegame and an endgame value by the material that is left.
//! One piece of code counts the terms for both the search, which sums them, and the tuner, which lists them.

mod assets;
mod features;
mod king;
pub(super) mod material;
mod pawns;
mod pieces;
mod terms;
mod threats;
mod weights;

pub use assets::Assets;
use features::Observer;
pub use features::{Counted, Feature};
pub(super) use features::{FeatureBuffer, FeatureList};
pub use material::MATERIAL;
use multiversion::multiversion;
use oakboard_rules::{Bitboard, Color, Position};
use pieces::AttackMaps;
pub use terms::{TERMS, Term};
use weights::PackedScore;
pub use weights::{Weights, WeightsError};

use crate::endgame;

/// Receives the entries that a position picks, with how often each applies to a side.
trait Tally {
    fn add_times(&mut self, side: Color, slot: usize, times: u32);

    #[inline(always)]
    fn add(&mut self, side: Color, slot: usize) {
        self.add_times(side, slot, 1);
    }

    /// Counts an entry that is no [`Feature`], since the net can tell it from where the pieces stand.
    #[inline(always)]
    fn add_placement(&mut self, side: Color, slot: usize, times: u32) {
        self.add_times(side, slot, times);
    }
}

struct Sum<'a, O> {
    weights: &'a Weights,
    for_white: PackedScore,
    observer: O,
}

impl<O: Observer> Tally for Sum<'_, O> {
    #[inline(always)]
    fn add_times(&mut self, side: Color, slot: usize, times: u32) {
        self.add_placement(side, slot, times);
        self.observer.observe(side, Feature::of_slot(slot), times);
    }

    #[inline(always)]
    fn add_placement(&mut self, side: Color, slot: usize, times: u32) {
        let amount = self.weights.0[slot].0.wrapping_mul(times.cast_signed());
        self.for_white.0 = self.for_white.0.wrapping_add(side.choose(amount, amount.wrapping_neg()));
    }
}

/// Counts what depends on pawns and kings alone, and returns the passed pawns.
#[inline(always)]
fn count_pawns_and_kings(position: &Position, tally: &mut impl Tally) -> Bitboard {
    king::shelter(position, Color::White, tally);
    king::shelter(position, Color::Black, tally);
    pawns::structure(position, Color::White, tally) | pawns::structure(position, Color::Black, tally)
}

#[inline(always)]
fn count_pieces(position: &Position, passers: Bitboard, tally: &mut impl Tally) {
    tally.add_placement(position.turn(), terms::TEMPO.start, 1);
    let white = pieces::count_activity(position, Color::White, tally);
    let black = pieces::count_activity(position, Color::Black, tally);
    count_attacks(position, Color::White, [&white, &black], passers, tally);
    count_attacks(position, Color::Black, [&black, &white], passers, tally);
}

#[inline(always)]
fn count_attacks(
    position: &Position,
    us: Color,
    [ours, theirs]: [&AttackMaps; 2],
    passers: Bitboard,
    tally: &mut impl Tally,
) {
    king::attack(position, us, ours, theirs, tally);
    threats::count(position, us, ours, theirs, tally);
    pawns::count_passer_support(position, us, passers, ours, theirs, tally);
}

/// The cached score of one placement of the pawns and kings.
#[derive(Clone, Copy, Default)]
struct PawnEntry {
    key: u64,
    for_white: PackedScore,
    passers: Bitboard,
}

/// The pawn structures that have been scored lately.
pub(super) struct PawnTable(Vec<PawnEntry>);

impl PawnTable {
    const SIZE: usize = 1 << 13;

    pub(super) fn new() -> Self {
        Self(vec![PawnEntry::default(); Self::SIZE])
    }
}

/// Returns white's score in centipawns, and the observer. That sees no term of the pawns and kings, which are cached.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+lzcnt+avx2", "x86_64+popcnt"))]
pub(super) fn score<O: Observer>(
    position: &Position,
    weights: &Weights,
    pawn_table: &mut PawnTable,
    observer: O,
) -> (i32, O) {
    let kings = position.king(Color::White).index() << 6 | position.king(Color::Black).index();
    let key = position.pawn_key() ^ (kings as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let entry = &mut pawn_table.0[(key >> 32) as usize % PawnTable::SIZE];
    if entry.key != key {
        let mut sum = Sum { weights, for_white: PackedScore::default(), observer: () };
        let passers = count_pawns_and_kings(position, &mut sum);
        *entry = PawnEntry { key, for_white: sum.for_white, passers };
    }
    let mut sum = Sum { weights, for_white: entry.for_white, observer };
    count_pieces(position, entry.passers, &mut sum);

    let board = position.board();
    let [middle, end] = sum.for_white.split().map(i32::from);
    let phase = material::phase(board);
    let blended = material::balance(board) + (middle * phase + end * (material::OPENING - phase)) / material::OPENING;
    let leader = if blended >= 0 { Color::White } else { Color::Black };
    let for_white = blended * material::winnability(board, leader) / material::WINNABLE;
    features::observe_lead(&mut sum.observer, for_white);
    (for_white, sum.observer)
}

/// The evaluation of one position as a formula in the weights, for white.
#[derive(Clone, Debug)]
pub struct Trace {
    /// Each entry that counts, and how much more often for white than for black.
    pub counts: Vec<(u16, i16)>,
    /// The nominal material, to which the weights are added.
    pub balance: i32,
    /// The share of the middlegame weights, from 0 to 1.
    pub middlegame: f32,
    /// What the total is multiplied by if it favours white, and if it favours black.
    pub winnability: [f32; 2],
}

impl Tally for [i16; Weights::SLOTS] {
    fn add_times(&mut self, side: Color, slot: usize, times: u32) {
        self[slot] += side.choose(1, -1) * times as i16;
    }
}

impl Trace {
    /// Returns the position's trace, or `None` if it is not scored by the weights.
    pub fn of(position: &Position) -> Option<Self> {
        if endgame::mop_up(position).is_some() {
            return None;
        }
        let board = position.board();
        let mut counts = [0; Weights::SLOTS];
        let passers = count_pawns_and_kings(position, &mut counts);
        count_pieces(position, passers, &mut counts);
        Some(Self {
            counts: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            balance: material::balance(board),
            middlegame: material::phase(board) as f32 / material::OPENING as f32,
            winnability: Color::ALL.map(|side| material::winnability(board, side) as f32 / material::WINNABLE as f32),
        })
    }
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Variant;

    use super::*;
    use crate::bench::{ENDGAMES, MIDDLEGAMES};

    #[test]
    fn the_trace_is_the_evaluation_that_the_search_uses() {
        let weights = Weights::built_in();
        for fen in MIDDLEGAMES.iter().chain(&ENDGAMES) {
            let position = Position::from_fen(fen, Variant::Standard).unwrap();
            let trace = Trace::of(&position).unwrap();
            let weighed = trace.counts.iter().map(|&(slot, count)| {
                let [middle, end] = weights.get(slot.into()).map(f32::from);
                f32::from(count) * (middle * trace.middlegame + end * (1.0 - trace.middlegame))
            });
            let total = trace.balance as f32 + weighed.sum::<f32>();
            let traced = total * trace.winnability[usize::from(total < 0.0)];
            assert!((traced - score(&position, &weights, &mut PawnTable::new(), ()).0 as f32).abs() < 2.0, "{fen}");
        }
    }
}
