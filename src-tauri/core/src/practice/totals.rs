//! What the tries come to. It is stored in this form, kept up as they arrive, and can be made again from them.

use std::{cmp::Reverse, collections::BTreeMap};

use oakboard_practice::Drill;
use oakboard_protocol::{DrillRecord, Effort, Grade};
use serde::{Deserialize, Serialize};

use super::entry::{Item, Try};

const FIRST_RATING: f64 = 800.0;
const LOWEST_RATING: f64 = 300.0;
/// The most that one puzzle can change the rating: at first, and in the end.
const FIRST_SWING: f64 = 120.0;
const LAST_SWING: f64 = 24.0;
const SWING_KEPT_PER_PUZZLE: f64 = 0.93;

/// After this many in a day, an endgame is suggested for a change.
pub(super) const PUZZLES_A_DAY: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Totals {
    pub(super) tries: usize,
    pub(super) puzzles_tried: usize,
    pub(super) puzzles_solved: usize,
    #[serde(default)]
    pub(super) best_run: u16,
    /// When each of the last few was tried.
    pub(super) latest_puzzles: Vec<u32>,
    /// Elo's, over the first tries that had no help.
    rating: f64,
    swing: f64,
    drills: BTreeMap<Drill, DrillTotals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct DrillTotals {
    record: DrillRecord,
    /// How many of the last tries were done.
    run: usize,
}

impl Default for Totals {
    fn default() -> Self {
        Self {
            tries: 0,
            puzzles_tried: 0,
            puzzles_solved: 0,
            best_run: 0,
            latest_puzzles: Vec::new(),
            rating: FIRST_RATING,
            swing: FIRST_SWING,
            drills: BTreeMap::new(),
        }
    }
}

impl Totals {
    /// Counts a try. A puzzle that has been tried before leaves the rating as it is.
    pub(super) fn add(&mut self, attempt: &Try, is_repeat: bool) {
        self.tries += 1;
        match attempt.of {
            Item::Puzzle { rating, .. } => self.add_puzzle(attempt, rating, is_repeat),
            Item::Drill { drill, effort } => self.add_drill(drill, effort, attempt.grade == Grade::Solved),
            Item::Run(solved) => self.best_run = self.best_run.max(solved),
            _ => {}
        }
    }

    pub(super) fn rating(&self) -> u16 {
        self.rating.round() as u16
    }

    pub(super) fn drill_record(&self, drill: Drill) -> DrillRecord {
        self.drills.get(&drill).map(|totals| totals.record).unwrap_or_default()
    }

    fn add_puzzle(&mut self, attempt: &Try, difficulty: u16, is_repeat: bool) {
        let is_solved = attempt.grade == Grade::Solved;
        self.puzzles_tried += 1;
        self.puzzles_solved += usize::from(is_solved);
        self.latest_puzzles.insert(0, attempt.at);
        self.latest_puzzles.truncate(PUZZLES_A_DAY);
        if attempt.grade != Grade::Helped && !is_repeat {
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - self.rating) / 400.0));
            self.rating = (self.rating + self.swing * (f64::from(is_solved) - expected)).max(LOWEST_RATING);
            self.swing = (self.swing * SWING_KEPT_PER_PUZZLE).max(LAST_SWING);
        }
    }

    fn add_drill(&mut self, drill: Drill, effort: Effort, is_done: bool) {
        let DrillTotals { record, run } = self.drills.entry(drill).or_default();
        *run = if is_done { *run + 1 } else { 0 };
        record.tried += 1;
        record.done += usize::from(is_done);
        record.longest_run = record.longest_run.max(*run);
        // Of two that waste as few moves, the longer is the greater feat.
        let waste = |effort: Effort| (effort.moves.saturating_sub(effort.fewest.unwrap_or(0)), Reverse(effort.moves));
        let is_a_mate = is_done && drill != Drill::PawnHold;
        if is_a_mate && record.best.is_none_or(|best| waste(effort) < waste(best)) {
            record.best = Some(effort);
        }
    }
}
