//! The cards, and when each is due.

use std::{cmp::Reverse, collections::BTreeMap};

use oakboard_practice::Pattern;
use oakboard_protocol::{Cost, Grade};

use super::{
    Card,
    entry::{Item, Try, sort_tries},
};
use crate::schedule::Repetition;

#[derive(Clone, Default)]
pub(super) struct Deck {
    /// Each position's latest card. Making the mistake again starts its schedule over. Until its first try it has
    /// none, and is due.
    cards: BTreeMap<i64, (Card, Option<Repetition>)>,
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
            deck.cards.insert(card.key, (card, None));
        }
        for attempt in &tries {
            deck.add_try(attempt);
        }
        deck
    }

    pub(super) fn add_try(&mut self, attempt: &Try) {
        let Item::Card(key) = attempt.of else { return };
        let Some((card, repetition)) = self.cards.get_mut(&key) else { return };
        if attempt.at >= card.added_at {
            // The mistake itself is the first miss.
            repetition
                .get_or_insert(Repetition::missed(card.added_at))
                .add_try(attempt.grade == Grade::Solved, attempt.at);
        }
    }

    pub(super) fn card(&self, key: i64) -> Option<&Card> {
        Some(&self.cards.get(&key)?.0)
    }

    /// Returns, for each card, the seconds until it is due unless it is learnt.
    pub(super) fn waits(&self, now: u32) -> impl Iterator<Item = Option<u32>> {
        self.cards.keys().map(move |&key| self.wait(key, now))
    }

    /// Returns the same for the card of one position.
    pub(super) fn wait(&self, key: i64, now: u32) -> Option<u32> {
        self.cards.get(&key)?.1.map_or(Some(0), |repetition| repetition.wait(now))
    }

    /// Returns whether the card of one position was solved when it last came.
    pub(super) fn has_progress(&self, key: i64) -> bool {
        self.cards.get(&key).is_some_and(|(_, repetition)| repetition.is_some_and(|it| it.has_progress()))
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

    /// Returns when the card of one position was last tried, or else made.
    pub(super) fn touched_at(&self, key: i64) -> Option<u32> {
        self.cards.get(&key).map(|(card, repetition)| repetition.map_or(card.added_at, |it| it.tried_at()))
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
