use std::time::Duration;

use oakboard_rules::Move;

use crate::Score;

/// A move, the best play that follows it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub first: Move,
    pub continuation: Vec<Move>,
    pub score: Score,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The best first. Empty only if there is no legal move.
    pub lines: Vec<Line>,
    /// The last depth that was searched in full, in half-moves.
    pub depth: u8,
    /// The longest line that was looked at.
    pub selective_depth: u8,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Report {
    pub fn best(&self) -> Option<&Line> {
        self.lines.first()
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
