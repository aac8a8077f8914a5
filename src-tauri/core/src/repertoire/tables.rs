//! The SQL for the file of repertoires, and the changes to it that can wait.

use oakboard_openings::CardKey;
use oakboard_protocol::{ChapterId, StoredFile};
use oakboard_rules::Color;
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::{Schedule, StoredChapter};
use crate::{
    context::store::{Fault, Save, Store, note_removed},
    digest::Digest,
};

fn side_name(side: Color) -> &'static str {
    side.choose("white", "black")
}

fn chapter(row: &Row) -> Result<StoredChapter> {
    let pgn: String = row.get("pgn")?;
    // SQLite notices no damage inside a value.
    if Digest::of(&pgn) != Digest(row.get("digest")?) {
        return Err(Fault::damaged_row());
    }
    Ok(StoredChapter {
        id: ChapterId(row.get("id")?),
        side: if row.get_ref("side")?.as_str()? == side_name(Color::White) { Color::White } else { Color::Black },
        edits: serde_json::from_str(row.get_ref("edits")?.as_str()?).unwrap_or_default(),
        pgn,
    })
}

/// The file of repertoires, inside one transaction.
#[derive(Clone, Copy)]
pub(super) struct RepertoireTables<'a>(pub(super) &'a Connection);

impl RepertoireTables<'_> {
    pub(super) fn chapters(self, side: Color) -> Result<Vec<StoredChapter>> {
        let mut query = self.0.prepare_cached("SELECT * FROM chapters WHERE side = ?1 ORDER BY number")?;
        query.query_map([side_name(side)], chapter)?.collect()
    }

    pub(super) fn chapter(self, id: ChapterId) -> Result<Option<StoredChapter>> {
        self.0.prepare_cached("SELECT * FROM chapters WHERE id = ?1")?.query_row([id.0], chapter).optional()
    }

    pub(super) fn has_text(self, side: Color, text: &str) -> Result<bool> {
        let mut query = self.0.prepare_cached("SELECT 1 FROM chapters WHERE digest = ?1 AND side = ?2")?;
        query.exists((Digest::of(text).0, side_name(side)))
    }

    /// Returns the size of one side's texts, in bytes.
    pub(super) fn size(self, side: Color) -> Result<usize> {
        let query = "SELECT coalesce(sum(octet_length(pgn)), 0) FROM chapters WHERE side = ?1";
        self.0.query_row(query, [side_name(side)], |row| row.get(0))
    }

    /// Adds a chapter at the end, or replaces the one with its id.
    pub(super) fn put(self, StoredChapter { id, side, pgn, edits }: &StoredChapter) -> Result<()> {
        let upsert = "INSERT INTO chapters (id, side, digest, edits, pgn) VALUES (?1, ?2, ?3, ?4, ?5)
                      ON CONFLICT (id) DO UPDATE SET digest = ?3, edits = ?4, pgn = ?5";
        let edits = serde_json::json!(edits).to_string();
        self.0.prepare_cached(upsert)?.execute((id.0, side_name(*side), Digest::of(pgn).0, edits, pgn)).map(drop)
    }

    pub(super) fn remove(self, ids: &[ChapterId]) -> Result<()> {
        let mut delete = self.0.prepare_cached("DELETE FROM chapters WHERE id = ?1")?;
        note_removed(self.0, ids.iter().map(|id| delete.execute([id.0])).sum::<Result<_>>()?)
    }

    pub(super) fn schedules(self) -> Result<Vec<Schedule>> {
        let read = |row: &Row| {
            Ok(Schedule {
                card: CardKey(row.get(0)?),
                stability: row.get(1)?,
                difficulty: row.get(2)?,
                is_learning: row.get(3)?,
                reviewed_at: row.get(4)?,
                due_at: row.get(5)?,
            })
        };
        self.0.prepare_cached("SELECT * FROM schedules")?.query_map([], read)?.collect()
    }

    /// Stores a schedule: in any case if it `overrules`, and otherwise if it is from a later review.
    pub(super) fn put_schedule(self, schedule: &Schedule, overrules: bool) -> Result<()> {
        let upsert = "INSERT INTO schedules VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
                      SET stability = ?2, difficulty = ?3, is_learning = ?4, reviewed_at = ?5, due_at = ?6
                      WHERE ?7 OR reviewed_at < ?5";
        let Schedule { card, stability, difficulty, is_learning, reviewed_at, due_at } = *schedule;
        let values = (card.0, stability, difficulty, is_learning, reviewed_at, due_at, overrules);
        self.0.prepare_cached(upsert)?.execute(values).map(drop)
    }
}

#[derive(Clone)]
pub(super) struct SaveChapter(pub(super) StoredChapter);

impl Save for SaveChapter {
    fn file(&self) -> StoredFile {
        StoredFile::Repertoire
    }

    fn write(&self, store: &Store) -> Result<(), Fault> {
        store.repertoire.with(|connection| RepertoireTables(connection).put(&self.0))
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.0.id == earlier.0.id
    }
}

#[derive(Clone)]
pub(super) struct SaveSchedule(pub(super) Schedule);

impl Save for SaveSchedule {
    fn file(&self) -> StoredFile {
        StoredFile::Repertoire
    }

    fn write(&self, store: &Store) -> Result<(), Fault> {
        store.repertoire.with(|connection| RepertoireTables(connection).put_schedule(&self.0, true))
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.0.card == earlier.0.card
    }
}
