//! The file of imported puzzles.

use std::mem::take;

use oakboard_practice::{BadRow, Pattern, Puzzle};
use oakboard_protocol::{Error, ImportSummary};
use rand::Rng;
use rusqlite::{Connection, Row};

use crate::{
    context::{
        Context, Task, located,
        store::{Fault, SharedDatabase},
    },
    digest::puzzle_key,
};

/// Large, since each batch rewrites much of the index of keys.
const PUZZLES_PER_BATCH: usize = 25_000;
const ROWS_PER_REPORT: usize = 5000;
const BAND_WIDTH: u16 = 25;
/// The name of the pattern that every puzzle has.
const ANY_PATTERN: &str = "any";

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn failure(fault: Fault) -> Error {
    Error::Puzzles(fault.message())
}

/// A puzzle as it is stored, which takes a tenth of the memory.
struct StoredPuzzle {
    key: i64,
    fen: String,
    moves: String,
    rating: u16,
    themes: String,
}

impl StoredPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let fen = puzzle.line.start().fen();
        let moves = puzzle.moves();
        let themes: Vec<_> = puzzle.patterns().flat_map(|pattern| pattern.themes_in(&puzzle.themes)).collect();
        Self { key: puzzle_key(puzzle), fen, moves, rating: puzzle.rating, themes: themes.join(" ") }
    }

    /// Returns whether it was new.
    fn insert(&self, connection: &Connection) -> rusqlite::Result<bool> {
        let mut insert =
            connection.prepare_cached("INSERT OR IGNORE INTO puzzles VALUES (NULL, ?1, ?2, ?3, ?4, ?5)")?;
        if insert.execute((self.key, &self.fen, &self.moves, self.rating, &self.themes))? == 0 {
            return Ok(false);
        }
        let id = connection.last_insert_rowid();
        let mut pick =
            connection.prepare_cached("INSERT INTO picks SELECT id, ?2, ?3 FROM patterns WHERE name = ?1")?;
        for pattern in Pattern::among(&self.themes).map(Pattern::name).chain([ANY_PATTERN]) {
            pick.execute((pattern, self.rating / BAND_WIDTH, id))?;
        }
        Ok(true)
    }
}

/// Puzzles on their way in, and the account of those that went before.
#[derive(Default)]
pub(crate) struct PuzzleBatch {
    waiting: Vec<StoredPuzzle>,
    summary: ImportSummary,
}

fn count(connection: &Connection) -> rusqlite::Result<usize> {
    connection.query_row("SELECT coalesce(max(id), 0) FROM puzzles", [], |row| row.get(0))
}

/// Reads a puzzle, unless its row no longer plays.
fn read(row: &Row) -> rusqlite::Result<Option<Puzzle>> {
    let (fen, moves, rating, themes): (String, String, _, _) = row.try_into()?;
    Ok(Puzzle::read_line(&fen, &moves).ok().map(|line| Puzzle { id: String::new(), line, rating, themes }))
}

#[derive(Clone, Copy)]
pub(crate) struct ImportedPuzzles<'a> {
    database: &'a SharedDatabase,
}

impl<'a> ImportedPuzzles<'a> {
    pub(crate) fn of(context: &'a Context) -> Self {
        Self { database: &context.store.puzzles }
    }

    pub(crate) fn count(self) -> Result<usize, Error> {
        self.database.with(count).map_err(failure)
    }

    /// Returns some at random of those that are nearest to the rating: at most `reach` on either side of it.
    pub(super) fn near(
        self,
        rating: u16,
        pattern: Option<Pattern>,
        reach: usize,
        rng: &mut impl Rng,
    ) -> Result<Vec<Puzzle>, Error> {
        let pattern = pattern.map_or(ANY_PATTERN, Pattern::name);
        let share: f64 = rng.random();
        let seek = |connection: &Connection| {
            let place = (share * count(connection)? as f64) as i64;
            let mut found = Vec::new();
            for (beyond, order) in [(">=", "ASC"), ("<", "DESC")] {
                let mut query = connection.prepare_cached(&format!(
                    "SELECT fen, moves, rating, themes FROM picks JOIN puzzles ON id = puzzle
                     WHERE pattern = (SELECT id FROM patterns WHERE name = ?1) AND (band, puzzle) {beyond} (?2, ?3)
                     ORDER BY band {order}, puzzle {order} LIMIT ?4"
                ))?;
                for puzzle in query.query_map((pattern, rating / BAND_WIDTH, place, reach), read)? {
                    found.extend(puzzle?);
                }
            }
            Ok(found)
        };
        self.database.with(seek).map_err(failure)
    }

    pub(crate) fn remove_all(self) -> Result<usize, Error> {
        let forget = |connection: &Connection| {
            let forgotten = count(connection)?;
            connection.execute_batch("DELETE FROM picks; DELETE FROM puzzles").map(|()| forgotten)
        };
        let forgotten = self.database.with(forget).map_err(failure)?;
        self.database.shrink().map_err(failure).map(|()| forgotten)
    }

    pub(crate) fn read(
        self,
        rows: impl Iterator<Item = Result<Result<Puzzle, BadRow>, Error>>,
        member: Option<&str>,
        batch: &mut PuzzleBatch,
        task: &Task,
    ) -> Result<(), Error> {
        for (number, row) in (1..).zip(rows) {
            task.check()?;
            match row? {
                Ok(puzzle) => batch.waiting.push(StoredPuzzle::of(&puzzle)),
                Err(bad_row) => batch.summary.leave_out(located(member, bad_row.message())),
            }
            if number % ROWS_PER_REPORT == 0 {
                task.show(batch.summary.added + batch.summary.known + batch.waiting.len());
            }
            if batch.waiting.len() >= PUZZLES_PER_BATCH {
                self.write_batch(batch)?;
            }
        }
        Ok(())
    }

    /// Keeps the puzzles that were read before whatever ended the reading. It fails only if there were none.
    pub(crate) fn finish_import(
        self,
        mut batch: PuzzleBatch,
        outcome: Result<(), Error>,
    ) -> Result<ImportSummary, Error> {
        let stored = self.write_batch(&mut batch);
        // They have no copy that would show the loss of their log.
        self.database.checkpoint();
        batch.summary.ended_by(outcome.and(stored))
    }

    fn write_batch(self, batch: &mut PuzzleBatch) -> Result<(), Error> {
        let puzzles = take(&mut batch.waiting);
        let insert = |connection: &Connection| {
            for pattern in Pattern::ALL {
                connection.execute("INSERT OR IGNORE INTO patterns (name) VALUES (?1)", [pattern.name()])?;
            }
            puzzles.iter().map(|puzzle| puzzle.insert(connection).map(usize::from)).sum()
        };
        let added: usize = self.database.with(insert).map_err(failure)?;
        batch.summary.added += added;
        batch.summary.known += puzzles.len() - added;
        self.database.expect_to_stay().map_err(failure)
    }
}
