//! The hand-written evaluation's features, summed up in a few numbers that every neuron sees one of.

use multiversion::multiversion;

use super::Net;
use crate::eval::Counted;

/// As many numbers as one AVX2 register holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [i16; Net::LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn plus(mut self, weights: &Self, times: i16) -> Self {
        for (sum, weight) in self.0.iter_mut().zip(&weights.0) {
            *sum = sum.wrapping_add(weight.wrapping_mul(times));
        }
        self
    }
}

/// Returns what is added to white's neurons, and to black's.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn summarise(net: &Net, features: &[Counted]) -> [Lanes; 2] {
    let weights = net.features.as_flattened();
    let [mut white, mut black] = [Lanes::default(); 2];
    for &Counted { index, times } in features {
        white = white.plus(&weights[usize::from(index)], times);
        black = black.plus(&weights[usize::from(index ^ 1)], times);
    }
    for lane in 0..Net::LANES {
        white.0[lane] >>= Net::FEATURE_FINENESS.ilog2();
        black.0[lane] >>= Net::FEATURE_FINENESS.ilog2();
    }
    [white, black]
}
