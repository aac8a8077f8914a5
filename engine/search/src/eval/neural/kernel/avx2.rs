//! The loops for x86-64 processors since 2013.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_madd_epi16, _mm256_max_epi16, _mm256_min_epi16,
    _mm256_mullo_epi16, _mm256_set1_epi16, _mm256_setzero_si256, _mm256_sub_epi16,
};

use bytemuck::{cast, cast_mut, cast_ref};

use super::{Change, Lanes};
use crate::eval::{Net, Row};

/// A row in stretches that stay in half of the 16 registers while all changes are made to them.
type Tiles = [[__m256i; 8]; Net::WIDTH / 128];

#[inline]
fn tiles(row: &Row) -> &Tiles {
    cast_ref(&row.0)
}

#[target_feature(enable = "avx2")]
pub(super) fn update_and_weigh(sums: &mut Row, change: Change, summary: &Lanes, weights: &Row) -> i32 {
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(Net::ONE));
    let summary: __m256i = cast(summary.0);
    let mut totals = zero;
    for (index, stored) in cast_mut::<_, Tiles>(&mut sums.0).iter_mut().enumerate() {
        let mut tile = *stored;
        for row in change.added {
            for (sum, &amount) in tile.iter_mut().zip(&tiles(row)[index]) {
                *sum = _mm256_add_epi16(*sum, amount);
            }
        }
        for row in change.removed {
            for (sum, &amount) in tile.iter_mut().zip(&tiles(row)[index]) {
                *sum = _mm256_sub_epi16(*sum, amount);
            }
        }
        *stored = tile;
        for (&sum, &weight) in tile.iter().zip(&tiles(weights)[index]) {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(_mm256_add_epi16(sum, summary), zero), one);
            totals = _mm256_add_epi32(totals, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weight), clipped));
        }
    }
    cast::<_, [i32; 8]>(totals).into_iter().fold(0, i32::wrapping_add)
}
