//! Plain loops, which the compiler vectorises as far as the target allows.

use super::{Change, Lanes};
use crate::eval::{Net, Row};

pub(super) fn update_and_weigh(sums: &mut Row, change: Change, summary: &Lanes, weights: &Row) -> i32 {
    for row in change.added {
        for (sum, &amount) in sums.0.iter_mut().zip(&row.0) {
            *sum = sum.wrapping_add(amount);
        }
    }
    for row in change.removed {
        for (sum, &amount) in sums.0.iter_mut().zip(&row.0) {
            *sum = sum.wrapping_sub(amount);
        }
    }
    let mut neurons = *sums;
    for lanes in neurons.0.as_chunks_mut().0 {
        *lanes = Lanes(*lanes).plus(summary, 1).0;
    }
    neurons.0.iter().zip(&weights.0).fold(0, |total: i32, (&neuron, &weight)| {
        let clipped = neuron.clamp(0, Net::ONE);
        total.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
    })
}
