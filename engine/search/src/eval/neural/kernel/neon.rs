//! The loops for 64-bit ARM processors.

use std::arch::aarch64::{
    int16x8_t, vaddq_s16, vaddq_s32, vaddvq_s32, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vmaxq_s16, vminq_s16,
    vmlal_high_s16, vmlal_s16, vmulq_s16, vsubq_s16,
};

use bytemuck::{cast, cast_mut, cast_ref};

use super::{Change, Lanes};
use crate::eval::{Net, Row};

/// A row in stretches that stay in half of the 32 registers while all changes are made to them.
type Tiles = [[int16x8_t; 16]; Net::WIDTH / 128];

#[inline]
fn tiles(row: &Row) -> &Tiles {
    cast_ref(&row.0)
}

#[target_feature(enable = "neon")]
pub(super) fn update_and_weigh(sums: &mut Row, change: Change, summary: &Lanes, weights: &Row) -> i32 {
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(Net::ONE));
    let summary: [int16x8_t; 2] = cast(summary.0);
    // Two totals, so that a multiply-add does not wait for the one before it.
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (index, stored) in cast_mut::<_, Tiles>(&mut sums.0).iter_mut().enumerate() {
        let mut tile = *stored;
        for row in change.added {
            for (sum, &amount) in tile.iter_mut().zip(&tiles(row)[index]) {
                *sum = vaddq_s16(*sum, amount);
            }
        }
        for row in change.removed {
            for (sum, &amount) in tile.iter_mut().zip(&tiles(row)[index]) {
                *sum = vsubq_s16(*sum, amount);
            }
        }
        *stored = tile;
        for (register, (&sum, &weight)) in tile.iter().zip(&tiles(weights)[index]).enumerate() {
            let clipped = vminq_s16(vmaxq_s16(vaddq_s16(sum, summary[register % 2]), zero), one);
            let weighed = vmulq_s16(clipped, weight);
            low = vmlal_s16(low, vget_low_s16(weighed), vget_low_s16(clipped));
            high = vmlal_high_s16(high, weighed, clipped);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
