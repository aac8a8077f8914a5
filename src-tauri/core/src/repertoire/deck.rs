//! One side's cards as they stand: which are due, and which to ask for.

use std::{collections::HashMap, sync::Arc};

use oakboard_openings::{CardKey, Repertoire};
use oakboard_protocol::{CardCounts, Error};
use oakboard_rules::Color;

use super::{Cache, OwnGames, Repertoires, SaveSchedule, Schedule};
use crate::context::lock;

/// New lines are shown until so many cards wait to be asked for.
const ENOUGH_LEARNING: usize = 6;
/// A long line is broken off at so many.
const MOST_LEARNING: usize = 10;

/// What a line is drilled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Round {
    /// The cards that are due.
    Review,
    New,
    /// Any card, due or not.
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    New,
    /// One that has just been shown or missed is too, since nobody should have to wait some minutes for it.
    Due,
    /// With the seconds until it is due.
    Known(u32),
}

pub(crate) struct Deck<'a> {
    pub(crate) graph: &'a Arc<Repertoire>,
    pub(super) own_games: &'a OwnGames,
    schedules: &'a mut HashMap<CardKey, Schedule>,
    now: u32,
}

impl Repertoires {
    pub(crate) fn with_deck<T>(&self, side: Color, now: u32, work: impl FnOnce(Deck) -> T) -> Result<T, Error> {
        let Cache { sides, schedules } = &mut *lock(&self.cache);
        let read = match schedules.take() {
            Some(read) => read,
            None => self.schedules()?,
        };
        let schedules = schedules.insert(read);
        let side = self.side(sides, side)?;
        let own_games = self.own_games(&side.graph, side.own_games.take());
        Ok(work(Deck { graph: &side.graph, own_games: side.own_games.insert(own_games), schedules, now }))
    }

    /// Notes whether the player knew a card. Knowing one that is not due changes nothing.
    pub(crate) fn review(&self, side: Color, card: CardKey, was_known: bool, now: u32) -> Result<(), Error> {
        self.with_deck(side, now, |deck| {
            if was_known && matches!(deck.status(card), Status::Known(_)) {
                return;
            }
            let mut earlier = deck.schedules.get(&card).copied();
            let missed_at = deck.missed_at(card);
            if let Some(missed_at) = missed_at {
                earlier = Some(Schedule::after(card, earlier, false, missed_at));
            }
            let mut schedule = Schedule::after(card, earlier, was_known, now);
            // It must count as later than the game, even within the same second.
            schedule.reviewed_at = missed_at.map_or(now, |missed_at| now.max(missed_at.saturating_add(1)));
            deck.schedules.insert(card, schedule);
            self.context.store.save(SaveSchedule(schedule));
        })
    }
}

impl Deck<'_> {
    /// Returns when a game last left the repertoire at this card, unless it has been reviewed since.
    pub(super) fn missed_at(&self, card: CardKey) -> Option<u32> {
        let reviewed_at = self.schedules.get(&card).map_or(0, |schedule| schedule.reviewed_at);
        self.own_games.misses.get(&card).copied().filter(|at| (reviewed_at..=self.now).contains(at))
    }

    fn status(&self, card: CardKey) -> Status {
        match self.schedules.get(&card) {
            _ if self.missed_at(card).is_some() => Status::Due,
            None => Status::New,
            Some(schedule) => match schedule.wait(self.now) {
                wait @ 1.. if !schedule.is_learning => Status::Known(wait),
                _ => Status::Due,
            },
        }
    }

    fn count(&self, wanted: Status) -> usize {
        self.graph.cards().filter(|&card| self.status(card) == wanted).count()
    }

    pub(crate) fn has_been_shown(&self, card: CardKey) -> bool {
        self.schedules.contains_key(&card)
    }

    pub(crate) fn counts(&self) -> CardCounts {
        let mut counts = CardCounts::default();
        for card in self.graph.cards() {
            counts.all += 1;
            match self.status(card) {
                Status::New => counts.new += 1,
                Status::Due => counts.due += 1,
                Status::Known(wait) => counts.next_due_in = Some(counts.next_due_in.map_or(wait, |it| it.min(wait))),
            }
        }
        counts
    }

    /// Returns what to drill next: what is due, then a few new lines, and then those again until all are known.
    pub(crate) fn next_round(&self, last: Option<Round>) -> Round {
        let waiting = self.count(Status::Due);
        let has_room = waiting == 0 || last == Some(Round::New) && waiting < ENOUGH_LEARNING;
        if has_room && self.count(Status::New) > 0 { Round::New } else { Round::Review }
    }

    /// Returns the test for the cards that a round is after.
    pub(crate) fn wanted_in(&self, round: Round) -> impl Fn(CardKey) -> bool {
        let has_room = round == Round::New && self.count(Status::Due) < MOST_LEARNING;
        move |card| match round {
            Round::Review => self.status(card) == Status::Due,
            Round::New => has_room && self.status(card) == Status::New,
            Round::Any => true,
        }
    }
}
