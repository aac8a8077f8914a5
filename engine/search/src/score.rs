/// The deepest that a search goes, in half-moves.
pub(crate) const MAX_PLY: usize = 120;
pub(crate) const MATE: i32 = 32_000;
pub(crate) const INFINITY: i32 = MATE + 1;
/// Scores from here on are mates, with room for the longest search followed by the longest table line.
pub(crate) const MATE_FOUND: i32 = MATE - 256;

pub(crate) fn is_mate(score: i32) -> bool {
    score.abs() >= MATE_FOUND
}

pub(crate) fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// The value of a position for the side to move. A better score compares as greater, mates included.
///
/// ```
/// use oakboard_rules::{Game, Position, Variant};
/// use oakboard_search::{Engine, Limits, Score, Stop};
///
/// let game = Game::new(Position::from_fen("k7/8/1K6/8/8/8/7P/7R b", Variant::Standard)?);
/// let score = Engine::new(1).search(&game, &Limits::depth(10), &Stop::default(), |_| {}).lines[0].score;
/// assert!(score.mate_in().is_some_and(|moves| moves < 0));
/// assert!(score < Score::default());
/// # Ok::<(), oakboard_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// Returns the score in hundredths of a pawn. A mate counts for more than any material.
    pub fn centipawns(self) -> i32 {
        self.0
    }

    /// Returns the number of moves until mate, if one was found. It is negative when the side to move is mated.
    pub fn mate_in(self) -> Option<i32> {
        is_mate(self.0).then(|| (MATE - self.0.abs() + 1) / 2 * self.0.signum())
    }
}
