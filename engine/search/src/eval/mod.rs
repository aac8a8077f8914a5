//! The static evaluation: how good a position is without looking ahead.

mod hand_written;
mod neural;

use std::{array, sync::Arc};

pub use hand_written::{Assets, Counted, Feature, MATERIAL, TERMS, Term, Trace, Weights, WeightsError};
use hand_written::{FeatureBuffer, FeatureList, PawnTable, material};
use neural::Accumulators;
pub use neural::{Kernel, Net, NetError, Output, Row, Viewpoint};
use oakboard_rules::{Color, Position};

use crate::{endgame, score::MATE_FOUND};

/// What positions are judged by. The default is the built-in net.
#[derive(Clone)]
pub struct Evaluation {
    /// The weights of the hand-written terms.
    pub weights: Arc<Weights>,
    /// The net, or `None` for the hand-written terms alone.
    pub net: Option<Arc<Net>>,
    /// The code that runs the net.
    pub kernel: Kernel,
}

impl Evaluation {
    /// Returns the evaluation that has no net.
    pub fn hand_written(weights: Arc<Weights>) -> Self {
        Self { weights, net: None, kernel: Kernel::fastest() }
    }

    /// Returns the evaluation by a net.
    pub fn neural(net: Arc<Net>) -> Self {
        Self { net: Some(net), ..Self::hand_written(Weights::built_in()) }
    }
}

impl Default for Evaluation {
    fn default() -> Self {
        Self::neural(Net::built_in())
    }
}

/// Evaluates positions, and is the quicker the more alike they are. What it saw before never changes a score.
pub struct Evaluator {
    weights: Arc<Weights>,
    pawn_table: PawnTable,
    features: Box<FeatureBuffer>,
    accumulators: Option<Accumulators>,
}

impl Evaluator {
    /// Returns an evaluator that has seen no position.
    pub fn new(evaluation: &Evaluation) -> Self {
        Self {
            weights: Arc::clone(&evaluation.weights),
            pawn_table: PawnTable::new(),
            features: Box::new(array::from_fn(|_| Counted::default())),
            accumulators: evaluation.net.clone().map(|net| Accumulators::new(net, evaluation.kernel)),
        }
    }

    /// Returns the score in centipawns for the side to move.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let for_white = endgame::mop_up(position).unwrap_or_else(|| self.for_white(position));
        position.turn().choose(for_white, -for_white).clamp(1 - MATE_FOUND, MATE_FOUND - 1)
    }

    /// Returns white's hand-written score, and the features that a net gets with it.
    pub fn hand_written(&mut self, position: &Position) -> (i32, &[Counted]) {
        let list = FeatureList::new(&mut self.features);
        let (for_white, list) = hand_written::score(position, &self.weights, &mut self.pawn_table, list);
        (for_white, list.into_slice())
    }

    #[inline]
    fn for_white(&mut self, position: &Position) -> i32 {
        let Self { weights, pawn_table, features, accumulators } = self;
        let Some(accumulators) = accumulators else { return hand_written::score(position, weights, pawn_table, ()).0 };
        let (hand_written, list) = hand_written::score(position, weights, pawn_table, FeatureList::new(features));
        let neural = accumulators.score(position, hand_written, list.into_slice());
        let leader = |score| if score >= 0 { Color::White } else { Color::Black };
        // Self-play reaches these endings too seldom for a net to be sure of them.
        let score =
            if material::is_too_little_to_win(position.board(), leader(neural)) { hand_written } else { neural };
        if endgame::is_rook_pawn_fortress(position, leader(score)) { 0 } else { score }
    }
}

#[cfg(test)]
mod tests;
