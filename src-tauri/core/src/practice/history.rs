//! What has been practised, and the schedules, rating and bests that follow from it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{Cost, DrillRecord, Effort, Grade};
use serde::{Deserialize, Serialize};

use super::Card;

pub(super) const DAY: u32 = 24 * 3600;
/// In days, after the first, second and third time running that a card is solved. After the fourth it is learnt.
const INTERVALS: [u32; 3] = [1, 3, 7];
/// A card comes this much early, so that it is there at about the same time of day.
const SLACK: u32 = 4 * 3600;
const AFTER_A_MISS: u32 = 10 * 60;

const FIRST_RATING: f64 = 800.0;
const LOWEST_RATING: f64 = 300.0;
/// The most that one puzzle can change the rating: at first, and in the end.
const SWING: (f64, f64) = (120.0, 24.0);
const SWING_KEPT_PER_PUZZLE: f64 = 0.93;

/// The file of practice and a backup hold these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum JournalEntry {
    Card(Card),
    Try(Try),
}

impl JournalEntry {
    pub(crate) fn id(&self) -> i64 {
        match self {
            Self::Card(card) => card.id,
            Self::Try(attempt) => attempt.id,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub(super) id: i64,
    /// In seconds since 1970.
    pub(super) at: u32,
    /// Orders the tries of one second.
    pub(super) number: usize,
    pub(super) of: Item,
    pub(super) grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    Card(i64),
    Puzzle { key: i64, rating: u16 },
    Drill { drill: Drill, effort: Effort },
}

#[derive(Clone, Copy, Default)]
struct Schedule {
    solved_running: usize,
    /// Of the last try that counted.
    last: Option<u32>,
}

impl Schedule {
    /// In seconds, and zero for a card that is due. Nothing for one that is learnt.
    fn due_in(self, now: u32) -> Option<u32> {
        let pause = match self.solved_running.checked_sub(1) {
            None => AFTER_A_MISS,
            Some(stage) => INTERVALS.get(stage)? * DAY - SLACK,
        };
        Some(self.last.and_then(|last| now.checked_sub(last)).map_or(0, |since| pause.saturating_sub(since)))
    }
}

#[derive(Default)]
pub(super) struct History {
    /// In both, the oldest comes first.
    cards: Vec<Card>,
    tries: Vec<Try>,
}

impl History {
    pub(super) fn new(entries: impl Iterator<Item = JournalEntry>, now: u32) -> Self {
        let mut history = Self::default();
        for entry in entries {
            match entry {
                JournalEntry::Card(card) => history.cards.extend(card.lay().map(|_| card)),
                JournalEntry::Try(attempt) => history.tries.push(attempt),
            }
        }
        // What lies in the future was done while the clock was wrong, and must not have the last word.
        let past = |time: u32| Some(time).filter(|&time| time <= now);
        for card in &mut history.cards {
            card.added_at = past(card.added_at).unwrap_or(0);
        }
        history.cards.sort_by_key(|card| (card.added_at, card.id));
        history.tries.sort_by_key(|attempt| (past(attempt.at), attempt.number, attempt.id));
        history
    }

    pub(super) fn next_number(&self) -> usize {
        self.tries.len()
    }

    /// Each position's latest card, with the seconds until it is due unless it is learnt. RunningReview the mistake again
    /// starts it over.
    pub(super) fn schedule(&self, now: u32) -> impl Iterator<Item = (&Card, Option<u32>)> {
        let mut schedules = HashMap::<_, Schedule>::new();
        let latest: BTreeMap<_, _> = self.cards.iter().map(|card| (card.key, card)).collect();
        for attempt in &self.tries {
            let Item::Card(key) = attempt.of else { continue };
            if latest.get(&key).is_some_and(|card| attempt.at < card.added_at) {
                continue;
            }
            let schedule = schedules.entry(key).or_default();
            let solved_running = match attempt.grade {
                // Solving it on two devices in one day is solving it once.
                Grade::Solved if schedule.solved_running > 0 && schedule.due_in(attempt.at) != Some(0) => continue,
                Grade::Solved => schedule.solved_running + 1,
                Grade::Helped | Grade::Failed => 0,
            };
            *schedule = Schedule { solved_running, last: Some(attempt.at) };
        }
        latest.into_values().map(move |card| (card, schedules.get(&card.key).copied().unwrap_or_default().due_in(now)))
    }

    /// The latest game's first, and of those the dearest.
    pub(super) fn due(&self, now: u32) -> Vec<&Card> {
        let mut due: Vec<_> =
            self.schedule(now).filter(|(_, due_in)| *due_in == Some(0)).map(|(card, _)| card).collect();
        due.sort_by_key(|card| Reverse((card.added_at, card.cost)));
        due
    }

    pub(super) fn costs(&self) -> Vec<Cost> {
        let cost = |pattern| {
            let cards = self.cards.iter().filter(|card| card.pattern == Some(pattern));
            Cost { pattern, mistakes: cards.clone().count(), points: cards.map(|card| u32::from(card.cost)).sum() }
        };
        let mut costs: Vec<_> = Pattern::ALL.into_iter().map(cost).filter(|cost| cost.mistakes > 0).collect();
        costs.sort_by_key(|cost| Reverse(cost.points));
        costs
    }

    /// Each try with its puzzle's key and rating.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = (&Try, i64, u16)> {
        self.tries.iter().filter_map(|attempt| match attempt.of {
            Item::Puzzle { key, rating } => Some((attempt, key, rating)),
            _ => None,
        })
    }

    /// Elo's, over the tries that had no help.
    pub(super) fn rating(&self) -> u16 {
        let mut rating = FIRST_RATING;
        let mut swing = SWING.0;
        for (attempt, _, difficulty) in self.puzzles().filter(|(attempt, ..)| attempt.grade != Grade::Helped) {
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - rating) / 400.0));
            rating = (rating + swing * (f64::from(attempt.grade == Grade::Solved) - expected)).max(LOWEST_RATING);
            swing = (swing * SWING_KEPT_PER_PUZZLE).max(SWING.1);
        }
        rating.round() as u16
    }

    pub(super) fn drill_record(&self, wanted: Drill) -> DrillRecord {
        let mut record = DrillRecord::default();
        let mut run = 0;
        // Of two that waste as few moves, the longer is the greater feat.
        let waste = |effort: &Effort| (effort.moves.saturating_sub(effort.fewest.unwrap_or(0)), Reverse(effort.moves));
        for attempt in &self.tries {
            let Item::Drill { drill, effort } = attempt.of else { continue };
            if drill == wanted {
                let is_done = attempt.grade == Grade::Solved;
                run = if is_done { run + 1 } else { 0 };
                let is_a_mate = is_done && drill != Drill::PawnHold;
                record = DrillRecord {
                    tried: record.tried + 1,
                    done: record.done + usize::from(is_done),
                    longest_run: record.longest_run.max(run),
                    best: record.best.into_iter().chain(is_a_mate.then_some(effort)).min_by_key(waste),
                };
            }
        }
        record
    }
}
