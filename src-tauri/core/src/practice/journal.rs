//! The journal of cards and first tries, and what follows from it. Practice goes on when its file cannot be used.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use oakboard_practice::Pattern;
use oakboard_protocol::{Error, Grade, Milestone, StoredFile};
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{
    deck::Deck,
    entry::{Item, JournalEntry, Try, sort_tries},
    tables::{JournalRow, PracticeTables, TriedAt, to_row},
    totals::Totals,
};
use crate::context::{
    Context, lock,
    store::{Fault, Save, Store},
};

#[derive(Clone)]
struct SaveTry(Try);

impl Save for SaveTry {
    fn file(&self) -> StoredFile {
        StoredFile::Practice
    }

    fn write(&self, store: &Store) -> Result<(), Fault> {
        store.practice.with(|connection| PracticeTables(connection).add_try(&self.0))
    }
}

pub(crate) struct Journal {
    context: Arc<Context>,
    cache: Mutex<Cache>,
}

/// What has been read of the file, and is kept up as tries arrive.
#[derive(Default)]
struct Cache {
    deck: Option<Arc<Deck>>,
    /// By puzzle.
    last_tried: HashMap<i64, Option<TriedAt>>,
}

impl Journal {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, cache: Mutex::default() }
    }

    pub(super) fn with<T>(&self, work: impl Fn(PracticeTables) -> rusqlite::Result<T>) -> Result<T, Error> {
        let done = self.context.store.practice.with(|connection| work(PracticeTables(connection)));
        done.map_err(|fault| Error::Practice(fault.message()))
    }

    /// Saves a try now, or else as soon as that works.
    pub(crate) fn add(&self, of: Item, grade: Grade, at: u32) {
        // Not from the seeded generator, which would give two runs the same ids.
        let attempt = Try { id: StdRng::from_os_rng().random(), at, number: self.totals(at).tries, of, grade };
        let mut cache = lock(&self.cache);
        self.context.store.save(SaveTry(attempt));
        match (attempt.of, &mut cache.deck) {
            (Item::Puzzle { key, .. }, _) => {
                _ = cache.last_tried.insert(key, Some((at, attempt.number, grade == Grade::Failed)));
            }
            (Item::Card(_), Some(deck)) => Arc::make_mut(deck).add_try(&attempt),
            _ => {}
        }
    }

    /// Adds cards, or entries from another device.
    pub(crate) fn merge(&self, rows: &[JournalRow]) -> Result<(), Error> {
        if !rows.is_empty() {
            let mut cache = lock(&self.cache);
            self.with(|tables| tables.merge(rows))?;
            *cache = Cache::default();
        }
        Ok(())
    }

    pub(crate) fn rows(&self) -> Result<Vec<JournalRow>, Error> {
        self.with(|tables| tables.rows())
    }

    pub(crate) fn unsaved_rows(&self) -> Vec<JournalRow> {
        self.unsaved().into_iter().map(|attempt| to_row(&JournalEntry::Try(attempt))).collect()
    }

    fn unsaved(&self) -> Vec<Try> {
        self.context.store.waiting().into_iter().map(|SaveTry(attempt)| attempt).collect()
    }

    /// Returns why a try waits to be saved, or why the file cannot be read.
    pub(crate) fn failure(&self) -> Option<Error> {
        let unsaved = self.context.store.failure(StoredFile::Practice).map(Error::Practice);
        unsaved.or_else(|| self.with(|_| Ok(())).err())
    }

    /// Returns the totals, with the tries that wait to be saved.
    pub(super) fn totals(&self, now: u32) -> Totals {
        // Without room to store them, they are added up each time.
        let _ = self.with(|tables| match tables.stored_totals()? {
            Some(_) => Ok(()),
            None => tables.set_totals(&tables.totals(now)?),
        });
        let unsaved = self.unsaved();
        // Another thread may have saved some of them meanwhile.
        let read = self.with(|tables| Ok((tables.totals(now)?, missing(tables, &unsaved)?)));
        let (mut totals, unsaved) = read.unwrap_or((Totals::default(), unsaved));
        for attempt in &unsaved {
            // Once it is saved, the file says whether it was a repeat.
            totals.add(attempt, false);
        }
        totals
    }

    pub(super) fn deck(&self, now: u32) -> Arc<Deck> {
        let mut cache = lock(&self.cache);
        if let Some(deck) = &cache.deck {
            return deck.clone();
        }
        let unsaved = self.unsaved();
        let read = self.with(|tables| {
            let cards = tables.entries("card")?.into_iter().filter_map(JournalEntry::into_card).collect();
            let tries = tables.entries("card_try")?.into_iter().filter_map(JournalEntry::into_try);
            Ok(Deck::new(cards, tries.chain(missing(tables, &unsaved)?).collect(), now))
        });
        cache.deck = read.ok().map(Arc::new);
        cache.deck.clone().unwrap_or_default()
    }

    /// Returns how many cards are due that have been neither made nor tried since `time`.
    pub(crate) fn mistakes_due_since(&self, time: u32, now: u32) -> usize {
        let deck = self.deck(now);
        deck.due(now).iter().filter(|card| deck.touched_at(card.key) < Some(time)).count()
    }

    /// Returns the kind of mistake that has cost most.
    pub(crate) fn dearest_pattern(&self, now: u32) -> Option<Pattern> {
        self.deck(now).costs().first().map(|cost| cost.pattern)
    }

    pub(crate) fn course_tries(&self, now: u32) -> Vec<Try> {
        self.tries(|tables| tables.entries("course_try"), |attempt| attempt.of.kind() == "course_try", now)
    }

    pub(crate) fn tries_since(&self, time: u32, now: u32) -> Vec<Try> {
        self.tries(|tables| tables.entries_since(time), |attempt| (time..=now).contains(&attempt.at), now)
    }

    pub(crate) fn milestones(&self) -> Vec<Milestone> {
        let tries = self.tries(|tables| tables.entries("milestone"), |_| true, 0);
        Milestone::ALL
            .into_iter()
            .filter(|&milestone| tries.iter().any(|attempt| attempt.of == Item::Milestone(milestone)))
            .collect()
    }

    /// Returns the wanted ones among the tries that `read` finds and those that wait to be saved, in their order.
    fn tries(
        &self,
        read: impl Fn(PracticeTables) -> rusqlite::Result<Vec<JournalEntry>>,
        is_wanted: impl Fn(&Try) -> bool,
        now: u32,
    ) -> Vec<Try> {
        let mut tries = self.unsaved();
        tries.extend(self.with(read).unwrap_or_default().into_iter().filter_map(JournalEntry::into_try));
        tries.retain(is_wanted);
        sort_tries(&mut tries, now);
        // Another thread may have saved one meanwhile.
        tries.dedup();
        tries
    }

    /// Returns when each of these puzzles was last tried, if it has been.
    pub(super) fn last_tried(&self, puzzles: &[i64]) -> Vec<Option<TriedAt>> {
        let known = &mut lock(&self.cache).last_tried;
        let unknown: Vec<i64> = puzzles.iter().copied().filter(|puzzle| !known.contains_key(puzzle)).collect();
        let read: Result<Vec<_>, _> = self.with(|tables| unknown.iter().map(|&it| tables.last_tried(it)).collect());
        known.extend(unknown.iter().copied().zip(read.unwrap_or_default()));
        puzzles.iter().map(|puzzle| known.get(puzzle).copied().flatten()).collect()
    }
}

/// Returns those of the tries that the file does not have.
fn missing(tables: PracticeTables, tries: &[Try]) -> rusqlite::Result<Vec<Try>> {
    let mut missing = Vec::new();
    for attempt in tries {
        if !tables.has(attempt.id)? {
            missing.push(*attempt);
        }
    }
    Ok(missing)
}
