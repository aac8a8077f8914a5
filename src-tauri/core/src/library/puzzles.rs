//! The file of imported puzzles.

use std::mem::take;

use oakboard_practice::{BadRow, Pattern, Puzzle};
use oakboard_protocol::{Error, Intake, Report};
use rand::Rng;
use rusqlite::{Connection, Row};

use super::{Library, import::located, transfer::Transfer};
use crate::{digest::puzzle_key, storage::Fault};

/// Large, since each batch rewrites much of the index of keys.
const PUZZLES_PER_BATCH: usize = 25_000;
const ROWS_PER_REPORT: usize = 5000;
const BAND_WIDTH: u16 = 25;
const ANY_PATTERN: i8 = -1;
/// On either side of the place that is sought.
const NEIGHBOURS: usize = 20;

fn failure(fault: Fault) -> Error {
    Error::Puzzles(fault.into())
}

/// A puzzle as it is stored, which takes a tenth of the memory.
struct Stored {
    key: i64,
    fen: String,
    moves: String,
    rating: u16,
    themes: String,
}

impl Stored {
    fn of(puzzle: &Puzzle) -> Self {
        let (fen, moves) = (puzzle.line.start().fen(), puzzle.moves());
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
        let (id, mut pick) =
            (connection.last_insert_rowid(), connection.prepare_cached("INSERT INTO picks VALUES (?, ?, ?)")?);
        for pattern in Pattern::among(&self.themes).map(|pattern| pattern as i8).chain([ANY_PATTERN]) {
            pick.execute((pattern, self.rating / BAND_WIDTH, id))?;
        }
        Ok(true)
    }
}

/// Puzzles on their way in, and the account of those that went before.
#[derive(Default)]
pub(super) struct PuzzleInbox {
    waiting: Vec<Stored>,
    intake: Intake,
}

fn count(connection: &Connection) -> rusqlite::Result<usize> {
    connection.query_row("SELECT coalesce(max(id), 0) FROM puzzles", [], |row| row.get(0))
}

/// Nothing for a row that no longer plays.
fn read(row: &Row) -> rusqlite::Result<Option<Puzzle>> {
    let (fen, moves, rating, themes): (String, String, _, _) = row.try_into()?;
    Ok(Puzzle::read_line(&fen, &moves).ok().map(|line| Puzzle { id: String::new(), line, rating, themes }))
}

impl Library {
    pub(crate) fn imported_puzzles(&self) -> Result<usize, Error> {
        self.puzzles.with(count).map_err(failure)
    }

    /// A few at random, of those that are nearest to the rating.
    pub(crate) fn puzzles_near(
        &self,
        rating: u16,
        pattern: Option<Pattern>,
        rng: &mut impl Rng,
    ) -> Result<Vec<Puzzle>, Error> {
        let (pattern, share): (_, f64) = (pattern.map_or(ANY_PATTERN, |pattern| pattern as i8), rng.random());
        let seek = |connection: &Connection| {
            let (place, mut found) = ((share * count(connection)? as f64) as i64, Vec::new());
            for (beyond, order) in [(">=", "ASC"), ("<", "DESC")] {
                let mut query = connection.prepare_cached(&format!(
                    "SELECT fen, moves, rating, themes FROM picks JOIN puzzles ON id = puzzle
                     WHERE pattern = ?1 AND (band, puzzle) {beyond} (?2, ?3)
                     ORDER BY band {order}, puzzle {order} LIMIT {NEIGHBOURS}"
                ))?;
                for puzzle in query.query_map((pattern, rating / BAND_WIDTH, place), read)? {
                    found.extend(puzzle?);
                }
            }
            Ok(found)
        };
        self.puzzles.with(seek).map_err(failure)
    }

    pub(super) fn forget_puzzles(&self) -> Result<Report, Error> {
        let forget = |connection: &Connection| {
            let forgotten = count(connection)?;
            connection.execute_batch("DELETE FROM picks; DELETE FROM puzzles").map(|()| forgotten)
        };
        let forgotten = self.puzzles.with(forget).map_err(failure)?;
        self.puzzles.shrink().map_err(failure).map(|()| Report::PuzzlesRemoved(forgotten))
    }

    pub(super) fn read_puzzles(
        &self,
        rows: impl Iterator<Item = Result<Result<Puzzle, BadRow>, Error>>,
        member: Option<&str>,
        inbox: &mut PuzzleInbox,
        transfer: &Transfer,
    ) -> Result<(), Error> {
        for (number, row) in (1..).zip(rows) {
            transfer.go_on()?;
            match row? {
                Ok(puzzle) => inbox.waiting.push(Stored::of(&puzzle)),
                Err(bad_row) => inbox.intake.leave_out(located(member, &bad_row)),
            }
            if number % ROWS_PER_REPORT == 0 {
                transfer.show(inbox.intake.added + inbox.intake.known + inbox.waiting.len());
            }
            if inbox.waiting.len() >= PUZZLES_PER_BATCH {
                self.store_puzzles(inbox)?;
            }
        }
        Ok(())
    }

    /// Keeps the puzzles that were read before whatever ended the reading. It fails only if there were none.
    pub(super) fn close_puzzles(&self, mut inbox: PuzzleInbox, outcome: Result<(), Error>) -> Result<Intake, Error> {
        let stored = self.store_puzzles(&mut inbox);
        // They have no copy that would show the loss of their log.
        self.puzzles.checkpoint();
        inbox.intake.ended_by(outcome.and(stored))
    }

    fn store_puzzles(&self, inbox: &mut PuzzleInbox) -> Result<(), Error> {
        let batch = take(&mut inbox.waiting);
        let insert = |connection: &Connection| batch.iter().map(|it| it.insert(connection).map(usize::from)).sum();
        let added: usize = self.puzzles.with(insert).map_err(failure)?;
        inbox.intake.added += added;
        inbox.intake.known += batch.len() - added;
        self.puzzles.expect_to_stay().map_err(failure)
    }
}
