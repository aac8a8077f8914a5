use std::time::Duration;

use oakboard_rules::Move;

use crate::Score;

/// A principal variation: a move, the best play that follows it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The move to play in the position that was searched.
    pub first: Move,
    /// The best play by both sides, from the reply on. It may be shorter than the depth.
    pub continuation: Vec<Move>,
    /// The score for the side that plays `first`.
    pub score: Score,
}

/// The result of a search, or of the depths that it has finished so far.
///
/// ```
/// use oakboard_rules::{Game, Position, Variant};
/// use oakboard_search::{Engine, Limits, Stop};
///
/// let game = Game::new(Position::from_fen("4k3/pp6/8/3q4/8/8/PP6/3RK3 w", Variant::Standard)?);
/// let report = Engine::new(1).search(&game, &Limits::depth(3), &Stop::default(), |_| {});
/// let best = report.best().expect("white has moves");
/// assert_eq!(game.position().san(best.first), "Rxd5");
/// assert!(best.score.centipawns() > 300);
/// assert_eq!(report.depth, 3);
/// # Ok::<(), oakboard_rules::FenError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The lines that were asked for, the best first. A search leaves it empty only if there is no legal move.
    pub lines: Vec<Line>,
    /// The last depth that was searched in full, in half-moves.
    pub depth: u8,
    /// The length of the longest line that was looked at, in half-moves.
    pub selective_depth: u8,
    /// The number of positions that all threads together have visited.
    pub nodes: u64,
    /// The time since the search began.
    pub elapsed: Duration,
}

impl Report {
    /// Returns the best line, or `None` if there is no legal move.
    pub fn best(&self) -> Option<&Line> {
        self.lines.first()
    }

    /// Returns the speed of all threads together, over the whole search.
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
