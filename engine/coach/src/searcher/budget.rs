//! How much trouble a coach takes.

use oakboard_search::Engine;

use crate::{Verdict, cache::Effort};

const HASH_MEGABYTES: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// For each [`Effort`]. They are searched on one thread and from an empty table, so that results repeat everywhere.
    nodes: [u64; 5],
    pub(super) engine: fn() -> Engine,
    /// Whether the later moves of a line get searches of their own.
    pub(super) refines_lines: bool,
    /// A move that loses this many points of winning chances is not searched again, since that next to never clears it.
    pub(crate) plain_blunder: f64,
    /// The mildest verdict that is searched again for a move that seems to draw.
    pub(crate) least_for_a_draw: Verdict,
}

impl Budget {
    pub(crate) const FULL: Self = Self {
        nodes: [4_000, 10_000, 32_000, 128_000, 512_000],
        engine: || Engine::new(HASH_MEGABYTES),
        refines_lines: true,
        plain_blunder: 40.0,
        least_for_a_draw: Verdict::Inaccuracy,
    };

    /// Enough to see the mistakes that make a habit. The usual rates of lapses were measured with it, so it must not change.
    pub(crate) const BRIEF: Self = Self {
        nodes: [1_200, 2_500, 5_000, 15_000, 15_000],
        engine: || Engine::calibrated(HASH_MEGABYTES << 20),
        refines_lines: false,
        plain_blunder: 25.0,
        least_for_a_draw: Verdict::Mistake,
    };

    pub(crate) fn nodes(&self, effort: Effort) -> u64 {
        self.nodes[effort as usize]
    }
}
