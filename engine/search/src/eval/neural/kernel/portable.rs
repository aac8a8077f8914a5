//! Plain loops, which the compiler vectorises as far as the target allows.

use std::array;

use super::Change;
use crate::eval::{Net, Row};

pub(super) fn update_and_weigh(sums: &mut Row, change: Change, weights: &Row) -> i32 {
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
    // In two passes, since the second is then a plain dot product, which every vector unit has an instruction for.
    let clipped = sums.0.map(|sum| sum.clamp(0, Net::ONE));
    let weighed: [i16; Net::WIDTH] = array::from_fn(|index| clipped[index].wrapping_mul(weights.0[index]));
    weighed.iter().zip(&clipped).fold(0, |total: i32, (&a, &b)| total.wrapping_add(i32::from(a) * i32::from(b)))
}
