//! The three-minute run: puzzles that get harder, against the clock. They leave the puzzle rating alone.

use oakboard_practice::Puzzle;
use oakboard_protocol::{Grade, RunInfo};
use rand::{rngs::StdRng, seq::IndexedRandom};

/// These two are in seconds. The penalty makes guessing slower than thinking.
const LENGTH: u32 = 180;
const PENALTY: u32 = 10;
const FIRST_RATING: u16 = 600;
const RISE: u16 = 50;
/// The next puzzle is any of so many that are nearest to the rating.
const NEAREST: usize = 100;

pub(super) struct Run {
    ends_at: u32,
    solved: u16,
    seen: Vec<&'static str>,
    /// Before this run.
    best: u16,
    is_over: bool,
}

impl Run {
    pub(super) fn new(best: u16, now: u32) -> Self {
        Self { ends_at: now.saturating_add(LENGTH), solved: 0, seen: Vec::new(), best, is_over: false }
    }

    pub(super) fn next_puzzle(&mut self, rng: &mut StdRng) -> Option<Puzzle> {
        let rating = FIRST_RATING.saturating_add(RISE.saturating_mul(self.solved));
        let mut unseen: Vec<_> = Puzzle::built_in().iter().filter(|it| !self.seen.contains(&it.id.as_str())).collect();
        unseen.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        unseen.truncate(NEAREST);
        let puzzle = *unseen.choose(rng)?;
        self.seen.push(&puzzle.id);
        Some(puzzle.clone())
    }

    pub(super) fn count(&mut self, grade: Grade) {
        match grade {
            Grade::Solved => self.solved += 1,
            Grade::Helped | Grade::Failed => self.ends_at = self.ends_at.saturating_sub(PENALTY),
        }
    }

    /// Ends it if its time is up, and then returns its score, once.
    pub(super) fn end_if_due(&mut self, now: u32) -> Option<u16> {
        let ends = !self.is_over && now >= self.ends_at;
        self.is_over |= ends;
        ends.then_some(self.solved)
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn info(&self, now: u32) -> RunInfo {
        let seconds_left = if self.is_over { 0 } else { self.ends_at.saturating_sub(now).min(LENGTH) };
        RunInfo { solved: self.solved, seconds_left, best: self.best }
    }
}
