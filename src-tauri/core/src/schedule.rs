//! When a card or a missed exercise comes back, by FSRS with its usual parameters.

use chrono::{DateTime, Utc};
use oakboard_openings::CardKey;
use rs_fsrs::{Card, FSRS, Rating, State};
use serde::{Deserialize, Serialize};

use crate::context::time::DAY;

/// A card comes this much early, so that it is there at about the same time of day.
const SLACK: u32 = 4 * 3600;
const AFTER_A_MISS: u32 = 10 * 60;
/// What went wrong once is learnt when it has been solved so many times running.
const TIMES_TO_LEARN: usize = 4;

/// A backup has it in this form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Schedule {
    pub(crate) card: CardKey,
    /// In days.
    pub(crate) stability: f64,
    /// From 1 to 10.
    pub(crate) difficulty: f64,
    /// It has not been answered since it was first shown, or last missed.
    pub(crate) is_learning: bool,
    /// This and the next are in seconds since 1970.
    pub(crate) reviewed_at: u32,
    pub(crate) due_at: u32,
}

fn date(seconds: u32) -> DateTime<Utc> {
    DateTime::from_timestamp(seconds.into(), 0).unwrap_or_default()
}

impl Schedule {
    /// Returns a card's schedule after a review. A card that is shown for the first time counts as not known.
    pub(crate) fn after(card: CardKey, earlier: Option<Self>, was_known: bool, now: u32) -> Self {
        let before = earlier.map_or_else(Card::default, |earlier| Card {
            // A backup may hold any numbers.
            stability: earlier.stability.clamp(0.01, 36_500.0),
            difficulty: earlier.difficulty.clamp(1.0, 10.0),
            state: if earlier.is_learning { State::Learning } else { State::Review },
            last_review: date(earlier.reviewed_at.min(now)),
            ..Card::default()
        });
        let rating = if was_known { Rating::Good } else { Rating::Again };
        let Card { stability, difficulty, state, due, .. } = FSRS::default().next(before, date(now), rating).card;
        let is_learning = state != State::Review;
        let due_at = u32::try_from(due.timestamp()).unwrap_or(u32::MAX) - if is_learning { 0 } else { SLACK };
        Self { card, stability, difficulty, is_learning, reviewed_at: now, due_at }
    }

    /// Returns the seconds until it is due. One that was reviewed while the clock was far ahead is due now.
    pub(crate) fn wait(&self, now: u32) -> u32 {
        if self.reviewed_at.saturating_sub(now) > DAY { 0 } else { self.due_at.saturating_sub(now) }
    }
}

/// How something that went wrong comes back, until it is learnt. It is made again from the tries.
#[derive(Clone, Copy)]
pub(crate) struct Repetition {
    schedule: Schedule,
    solved_running: usize,
}

impl Repetition {
    pub(crate) fn missed(at: u32) -> Self {
        Self { schedule: Schedule::after(CardKey(0), None, false, at), solved_running: 0 }
    }

    pub(crate) fn add_try(&mut self, is_solved: bool, at: u32) {
        // Solving it on two devices in one day is solving it once.
        let is_same_day = at.checked_sub(self.tried_at()).is_some_and(|since| since < DAY - SLACK);
        if !(is_solved && self.has_progress() && is_same_day) {
            self.schedule = Schedule::after(self.schedule.card, Some(self.schedule), is_solved, at);
            self.solved_running = if is_solved { self.solved_running + 1 } else { 0 };
        }
    }

    /// Returns the seconds until it is due, unless it is learnt. What was tried while the clock was ahead is due now.
    pub(crate) fn wait(&self, now: u32) -> Option<u32> {
        let Some(since) = now.checked_sub(self.tried_at()) else { return Some(0) };
        match self.solved_running {
            0 => Some(AFTER_A_MISS.saturating_sub(since)),
            1..TIMES_TO_LEARN => Some(self.schedule.wait(now)),
            _ => None,
        }
    }

    /// Returns whether it was solved when it last came.
    pub(crate) fn has_progress(&self) -> bool {
        self.solved_running > 0
    }

    pub(crate) fn tried_at(&self) -> u32 {
        self.schedule.reviewed_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: u32 = 1_800_000_000;

    #[test]
    fn each_answer_lengthens_the_wait_and_a_miss_brings_the_card_back_in_minutes() {
        let mut schedule = Schedule::after(CardKey(1), None, false, START);
        let mut waits = vec![schedule.wait(START)];
        for was_known in [true, true, true, true, false] {
            let now = schedule.due_at + SLACK;
            schedule = Schedule::after(CardKey(1), Some(schedule), was_known, now);
            waits.push(schedule.wait(now));
        }
        assert_eq!([waits[0], waits[1], waits[5]], [60, DAY - SLACK, 300]);
        assert!(waits[..5].is_sorted() && waits[4] > 7 * DAY, "{waits:?}");
    }

    #[test]
    fn a_wrong_clock_or_a_doctored_backup_holds_no_card_back() {
        let ahead = Schedule::after(CardKey(1), None, true, START + 400 * DAY);
        assert_eq!(ahead.wait(START), 0);
        for stability in [-1.0, 0.0, 1e300] {
            let doctored = Schedule { stability, difficulty: stability, is_learning: false, ..ahead };
            let next = Schedule::after(CardKey(1), Some(doctored), false, START);
            assert!(next.wait(START) == 300 && next.stability.is_finite() && next.difficulty.is_finite());
        }
    }
}
