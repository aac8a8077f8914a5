//! The cards, and when each is due.

use std::{cmp::Reverse, collections::BTreeMap};

use oakboard_practice::Pattern;
use oakboard_protocol::{Cost, Grade};

use super::{
    Card,
    entry::{Item, Try, sort_tries},
};

pub(super) const DAY: u32 = 24 * 3600;
/// In days, after the first, second and third time running that a card is solved. After the fourth it is learnt.
const INTERVALS: [u32; 3] = [1, 3, 7];
/// A card comes this much early, so that it is there at about the same time of day.
const SLACK: u32 = 4 * 3600;
const AFTER_A_MISS: u32 = 10 * 60;

#[derive(Clone, Copy, Default)]
struct Schedule {
    solved_running: usize,
    /// Of the last try that counted.
    last: Option<u32>,
}

impl Schedule {
    /// Returns the seconds until it is due, or nothing for a card that is learnt.
    fn due_in(self, now: u32) -> Option<u32> {
        let pause = match self.solved_running.checked_sub(1) {
            None => AFTER_A_MISS,
            Some(stage) => INTERVALS.get(stage)? * DAY - SLACK,
        };
        Some(self.last.and_then(|last| now.checked_sub(last)).map_or(0, |since| pause.saturating_sub(since)))
    }
}

#[derive(Clone, Default)]
pub(super) struct Deck {
    /// Each position's latest card. Making the mistake again starts its schedule over.
    cards: BTreeMap<i64, (Card, Schedule)>,
    costs: BTreeMap<Pattern, Cost>,
    mistakes: usize,
}

impl Deck {
    pub(super) fn new(mut cards: Vec<Card>, mut tries: Vec<Try>, now: u32) -> Self {
        cards.retain(|card| card.on_board().is_some());
        for card in cards.iter_mut().filter(|card| card.added_at > now) {
            card.added_at = 0;
        }
        cards.sort_by_key(|card| (card.added_at, card.id));
        sort_tries(&mut tries, now);

        let mut deck = Self { mistakes: cards.len(), ..Self::default() };
        for card in cards {
            if let Some(pattern) = card.pattern {
                let cost = deck.costs.entry(pattern).or_insert(Cost { pattern, mistakes: 0, points: 0 });
                cost.mistakes += 1;
                cost.points += u32::from(card.cost);
            }
            deck.cards.insert(card.key, (card, Schedule::default()));
        }
        for attempt in &tries {
            deck.add_try(attempt);
        }
        deck
    }

    pub(super) fn add_try(&mut self, attempt: &Try) {
        let Item::Card(key) = attempt.of else { return };
        let Some((card, schedule)) = self.cards.get_mut(&key) else { return };
        let solved_running = match attempt.grade {
            _ if attempt.at < card.added_at => return,
            // Solving it on two devices in one day is solving it once.
            Grade::Solved if schedule.solved_running > 0 && schedule.due_in(attempt.at) != Some(0) => return,
            Grade::Solved => schedule.solved_running + 1,
            Grade::Helped | Grade::Failed => 0,
        };
        *schedule = Schedule { solved_running, last: Some(attempt.at) };
    }

    pub(super) fn card(&self, key: i64) -> Option<&Card> {
        Some(&self.cards.get(&key)?.0)
    }

    /// Returns, for each card, the seconds until it is due unless it is learnt.
    pub(super) fn waits(&self, now: u32) -> impl Iterator<Item = Option<u32>> {
        self.cards.values().map(move |(_, schedule)| schedule.due_in(now))
    }

    /// Returns the same for the card of one position.
    pub(super) fn wait(&self, key: i64, now: u32) -> Option<u32> {
        self.cards.get(&key)?.1.due_in(now)
    }

    /// Returns whether the card of one position was solved when it last came.
    pub(super) fn has_progress(&self, key: i64) -> bool {
        self.cards.get(&key).is_some_and(|(_, schedule)| schedule.solved_running > 0)
    }

    /// Returns every card: the latest game's first, and of those the dearest.
    pub(super) fn all(&self) -> Vec<&Card> {
        let mut all: Vec<&Card> = self.cards.values().map(|(card, _)| card).collect();
        all.sort_by_key(|card| Reverse((card.added_at, card.cost)));
        all
    }

    /// Returns the cards that are due, in the same order.
    pub(super) fn due(&self, now: u32) -> Vec<&Card> {
        self.all().into_iter().filter(|card| self.wait(card.key, now) == Some(0)).collect()
    }

    /// Returns how many mistakes it was made from, which only grows.
    pub(super) fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// Returns what each kind of mistake has cost, the dearest first.
    pub(super) fn costs(&self) -> Vec<Cost> {
        let mut costs: Vec<Cost> = self.costs.values().copied().collect();
        costs.sort_by_key(|cost| Reverse(cost.points));
        costs
    }
}
