//! The file of practice: the cards that reviews have made, and every first try.

use std::collections::HashSet;

use oakboard_coach::Review;
use oakboard_pgn::Record;
use oakboard_protocol::{EntryId, Error};
use oakboard_rules::Color;
use rusqlite::Connection;

use super::{Card, JournalEntry};
use crate::{
    context::{
        store::{Fault, SharedDatabase},
        time::now,
    },
    digest::Digest,
    games::{GameInfo, Library, parse},
};

fn failure(fault: Fault) -> Error {
    Error::Progress(fault.into())
}

/// An entry's id and its JSON. A backup has it in this form, so that one which does not read is not lost.
pub(crate) type Row = (i64, String);

pub(crate) fn journal_rows(entries: &[JournalEntry]) -> Vec<Row> {
    entries.iter().map(|entry| (entry.id(), serde_json::json!(entry).to_string())).collect()
}

#[derive(Clone, Copy)]
pub(crate) struct Journal<'a> {
    database: &'a SharedDatabase,
    /// Cards are made from its reviews.
    library: &'a Library,
}

impl<'a> Journal<'a> {
    pub(crate) fn of(library: &'a Library) -> Self {
        Self { database: &library.context.databases.practice, library }
    }

    pub(crate) fn rows(self) -> Result<Vec<Row>, Error> {
        let read = |connection: &Connection| {
            connection.prepare_cached("SELECT id, entry FROM entries")?.query_map([], |row| row.try_into())?.collect()
        };
        self.database.with(read).map_err(failure)
    }

    /// Those that it has already change nothing.
    pub(crate) fn add_rows(self, rows: &[Row]) -> Result<(), Error> {
        let insert = |connection: &Connection| {
            let mut insert = connection.prepare_cached("INSERT OR IGNORE INTO entries VALUES (?1, ?2)")?;
            rows.iter().try_for_each(|(id, json)| insert.execute((id, json)).map(drop))
        };
        if !rows.is_empty() {
            self.database.with(insert).map_err(failure)?;
            self.database.keep_copy();
        }
        Ok(())
    }

    pub(crate) fn entries(self) -> Result<Vec<JournalEntry>, Error> {
        Ok(self.rows()?.iter().filter_map(|(_, json)| serde_json::from_str(json).ok()).collect())
    }

    pub(crate) fn add(self, entries: &[JournalEntry]) -> Result<(), Error> {
        self.add_rows(&journal_rows(entries))
    }

    /// Makes cards of one side's mistakes, from the move at index `first` on.
    pub(crate) fn add_cards(
        self,
        origin: Digest,
        record: &Record,
        review: &Review,
        side: Color,
        first: usize,
    ) -> Result<(), Error> {
        self.add(&Card::all(origin, record, review, side, first, now()).map(JournalEntry::Card).collect::<Vec<_>>())
    }

    /// Makes cards from each review of a game against the computer that has not given its own yet.
    pub(crate) fn gather_cards(self) -> Result<(), Error> {
        let read = |connection: &Connection| -> rusqlite::Result<HashSet<([u8; 16], i64)>> {
            connection.prepare_cached("SELECT * FROM gathered")?.query_map([], |row| row.try_into())?.collect()
        };
        let gathered = self.database.with(read).map_err(failure)?;
        for (id, Digest(origin), size) in self.library.with(|catalogue| catalogue.own_reviews())? {
            if !gathered.contains(&(origin, size)) {
                self.gather_from(id)?;
                let mark = "INSERT OR IGNORE INTO gathered VALUES (?1, ?2)";
                self.database.with(|connection| connection.execute(mark, (origin, size))).map_err(failure)?;
            }
        }
        Ok(())
    }

    fn gather_from(self, id: EntryId) -> Result<(), Error> {
        let Some((GameInfo { origin, game: Some(game), computer: Some(computer), .. }, pgn)) =
            self.library.with(|it| it.load(id))?
        else {
            return Ok(());
        };
        let Ok(record) = parse(&pgn) else { return Ok(()) };
        let Some(review) = self.library.stored_review(id, &record)? else { return Ok(()) };
        // The moves that a game began with were somebody else's.
        let given =
            self.library.session.ask(move |session, _| session.storage().game_row(game).ok()??.play().ok()?.given)?;
        self.add_cards(origin, &record, &review, !computer.color, given.unwrap_or(0))
    }
}
