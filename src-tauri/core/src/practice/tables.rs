//! The SQL for the file of practice.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, Result, ToSql};

use super::{
    entry::{Item, JournalEntry, Try, sort_tries},
    totals::Totals,
};
use crate::digest::Digest;

/// An entry's id and its JSON. A backup has it in this form, so that one which does not read is not lost.
pub(crate) type JournalRow = (i64, String);

/// When a try was made, its number among the tries, and whether it failed.
pub(super) type TriedAt = (u32, usize, bool);

pub(super) fn to_row(entry: &JournalEntry) -> JournalRow {
    (entry.id(), serde_json::json!(entry).to_string())
}

/// The file of practice, inside one transaction.
#[derive(Clone, Copy)]
pub(crate) struct PracticeTables<'a>(pub(crate) &'a Connection);

impl PracticeTables<'_> {
    pub(super) fn rows(self) -> Result<Vec<JournalRow>> {
        self.0.prepare_cached("SELECT id, entry FROM journal")?.query_map([], |row| row.try_into())?.collect()
    }

    pub(crate) fn has(self, id: i64) -> Result<bool> {
        self.0.prepare_cached("SELECT 1 FROM journal WHERE id = ?1")?.exists([id])
    }

    /// Returns the entries of one kind that can be read.
    pub(super) fn entries(self, kind: &str) -> Result<Vec<JournalEntry>> {
        self.read("SELECT entry FROM journal WHERE kind = ?1", kind)
    }

    /// Returns the tries from a time on.
    pub(super) fn entries_since(self, time: u32) -> Result<Vec<JournalEntry>> {
        self.read("SELECT entry FROM journal WHERE at >= ?1", time)
    }

    fn read(self, query: &str, value: impl ToSql) -> Result<Vec<JournalEntry>> {
        let mut query = self.0.prepare_cached(query)?;
        let entries = query.query_map([value], |row| Ok(serde_json::from_str(&row.get::<_, String>(0)?).ok()))?;
        entries.filter_map(Result::transpose).collect()
    }

    /// Adds a row, and returns whether it was new.
    fn insert(self, (id, json): &JournalRow, entry: Option<&JournalEntry>) -> Result<bool> {
        let (kind, puzzle, attempt) = match entry {
            None => ("unknown", None, None),
            Some(JournalEntry::Card(_)) => ("card", None, None),
            Some(JournalEntry::Try(attempt)) => match attempt.of {
                Item::Puzzle { key, .. } => (attempt.of.kind(), Some(key), Some(attempt)),
                item => (item.kind(), None, Some(attempt)),
            },
        };
        let number = attempt.and_then(|attempt| i64::try_from(attempt.number).ok());
        let mut insert = self.0.prepare_cached("INSERT OR IGNORE INTO journal VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?;
        Ok(insert.execute((id, json, kind, puzzle, attempt.map(|attempt| attempt.at), number))? > 0)
    }

    /// Adds the latest try, and keeps the totals up.
    pub(super) fn add_try(self, attempt: &Try) -> Result<()> {
        let mut totals = self.totals(attempt.at)?;
        let is_repeat = match attempt.of {
            Item::Puzzle { key, .. } => self.last_tried(key)?.is_some(),
            _ => false,
        };
        let entry = JournalEntry::Try(*attempt);
        if self.insert(&to_row(&entry), Some(&entry))? {
            totals.add(attempt, is_repeat);
            self.set_totals(&totals)?;
        }
        Ok(())
    }

    /// Adds rows of any age. Those that it has already change nothing.
    pub(crate) fn merge(self, rows: &[JournalRow]) -> Result<()> {
        let mut has_new_tries = false;
        for row in rows {
            let entry = serde_json::from_str(&row.1).ok();
            has_new_tries |= self.insert(row, entry.as_ref())? && matches!(entry, Some(JournalEntry::Try(_)));
        }
        if has_new_tries {
            self.0.execute("DELETE FROM totals", [])?;
        }
        Ok(())
    }

    pub(super) fn stored_totals(self) -> Result<Option<Totals>> {
        let mut query = self.0.prepare_cached("SELECT totals FROM totals")?;
        let json: Option<String> = query.query_row([], |row| row.get(0)).optional()?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// Returns the stored totals, or else adds up every try.
    pub(super) fn totals(self, now: u32) -> Result<Totals> {
        if let Some(totals) = self.stored_totals()? {
            return Ok(totals);
        }
        let mut tries = Vec::new();
        for kind in Item::KINDS {
            tries.extend(self.entries(kind)?.into_iter().filter_map(JournalEntry::into_try));
        }
        sort_tries(&mut tries, now);
        let mut totals = Totals::default();
        let mut tried = HashSet::new();
        for attempt in &tries {
            let is_repeat = matches!(attempt.of, Item::Puzzle { key, .. } if !tried.insert(key));
            totals.add(attempt, is_repeat);
        }
        Ok(totals)
    }

    pub(super) fn set_totals(self, totals: &Totals) -> Result<()> {
        let json = serde_json::json!(totals).to_string();
        self.0.prepare_cached("INSERT OR REPLACE INTO totals VALUES (1, ?1)")?.execute([json]).map(drop)
    }

    pub(super) fn last_tried(self, puzzle: i64) -> Result<Option<TriedAt>> {
        let query = "SELECT at, coalesce(number, 0), entry ->> '$.try.grade' IS 'failed' FROM journal
                     WHERE kind = 'puzzle_try' AND puzzle = ?1 ORDER BY at DESC, number DESC LIMIT 1";
        self.0.prepare_cached(query)?.query_row([puzzle], |row| row.try_into()).optional()
    }

    /// Returns whether a game's review, at this size, has given its cards.
    pub(super) fn is_gathered(self, origin: Digest, size: i64) -> Result<bool> {
        self.0.prepare_cached("SELECT 1 FROM gathered WHERE origin = ?1 AND size = ?2")?.exists((origin.0, size))
    }

    pub(crate) fn mark_gathered(self, origin: Digest, size: i64) -> Result<()> {
        self.0.prepare_cached("INSERT OR IGNORE INTO gathered VALUES (?1, ?2)")?.execute((origin.0, size)).map(drop)
    }
}
