//! The networks, and the file of their weights.

mod file;
mod policy;
mod reranker;
mod table;

pub use file::{pack, unpack};
pub use policy::{HIDDEN, MoveActivations, POSITION, Policy, PositionActivations, WIDTH};
pub use reranker::{Reranker, SecondLook};
use table::rectified;
pub use table::{Input, Row, Table, dot};

/// Turns scores into chances that add up to one.
pub fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for score in &mut *scores {
        *score = (*score - highest).exp();
        total += *score;
    }
    for score in scores {
        *score /= total;
    }
}
