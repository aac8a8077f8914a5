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

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// Hundredths of a pawn. A mate counts for more than any material.
    pub fn centipawns(self) -> i32 {
        self.0
    }

    /// Moves until mate, negative when the side to move is the one mated.
    pub fn mate_in(self) -> Option<i32> {
        is_mate(self.0).then(|| (MATE - self.0.abs() + 1) / 2 * self.0.signum())
    }
}
