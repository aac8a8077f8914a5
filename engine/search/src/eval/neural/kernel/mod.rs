//! The net's inner loops, once for each instruction set. Their sums wrap around, so the order of adding changes nothing.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use super::{Lanes, Row};

/// The rows of the pieces that have come and gone.
#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    pub(super) added: &'a [&'a Row],
    pub(super) removed: &'a [&'a Row],
}

/// A version of the inner loops that this processor can run. All give the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Kernel {
    /// The one that runs anywhere.
    pub const PORTABLE: Self = Self(Instructions::Portable);

    /// Returns the one with vector instructions if this processor has them, and otherwise the portable one.
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if std::arch::is_x86_feature_detected!("avx2") {
            return Self(Instructions::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Instructions::Neon);
        }
        Self::PORTABLE
    }

    /// Returns the name of its instruction set.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "AVX2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "NEON",
        }
    }

    /// Applies a change to `sums`, and returns the total of each neuron, clipped and squared, times its weight. A neuron
    /// is its new sum plus its lane of the `summary`.
    #[inline]
    #[cfg_attr(
        any(target_arch = "x86_64", target_arch = "aarch64"),
        expect(unsafe_code, reason = "only a check at run time can show that the instructions exist")
    )]
    pub(super) fn update_and_weigh(self, sums: &mut Row, change: Change, summary: &Lanes, weights: &Row) -> i32 {
        match self.0 {
            Instructions::Portable => portable::update_and_weigh(sums, change, summary, weights),
            // SAFETY: only `fastest` makes this variant, once it has detected AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2::update_and_weigh(sums, change, summary, weights) },
            // SAFETY: only `fastest` makes this variant, once it has detected NEON.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::update_and_weigh(sums, change, summary, weights) },
        }
    }
}
