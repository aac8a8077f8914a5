//! How far on a database is, so that it can be compared with its copies.
//!
//! The first change makes the table. A file without it counts as revision 0, and so needs no migration, which a full
//! disk would refuse.

use rusqlite::{Connection, OptionalExtension, Result};

use crate::context::store::Schema;

const CREATE: &str = "
    CREATE TABLE IF NOT EXISTS revision (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        number   INTEGER NOT NULL DEFAULT 0, -- grows with every transaction that changes anything
        removed  INTEGER NOT NULL DEFAULT 0  -- rows of the main table that were removed on purpose
    ) STRICT;
    INSERT OR IGNORE INTO revision (only_row) VALUES (1)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Revision {
    pub(super) number: i64,
    /// The rows that the main table has, and those that were removed on purpose. It never falls.
    pub(super) rows_ever: i64,
    /// What else tells two files of revision 0 apart.
    size: i64,
}

impl Revision {
    pub(super) fn of(schema: &Schema, connection: &Connection) -> Result<Self> {
        let number = number(connection)?;
        let size = match schema.size {
            Some(query) if number == 0 => connection.query_row(query, [], |row| row.get(0))?,
            _ => 0,
        };
        Ok(Self { number, rows_ever: rows(schema, connection)?.saturating_add(column(connection, "removed")?), size })
    }

    /// Whether a file at this revision lacks something that one at `other` has.
    pub(super) fn has_lost(self, other: Self) -> bool {
        self.number < other.number || self.rows_ever < other.rows_ever || self.number == 0 && self.size < other.size
    }
}

fn rows(schema: &Schema, connection: &Connection) -> Result<i64> {
    connection.query_row(schema.count, [], |row| row.get(0))
}

fn column(connection: &Connection, name: &'static str) -> Result<i64> {
    if !connection.prepare_cached("SELECT 1 FROM sqlite_schema WHERE name = 'revision'")?.exists([])? {
        return Ok(0);
    }
    let mut query = connection.prepare_cached(&format!("SELECT {name} FROM revision"))?;
    Ok(query.query_row([], |row| row.get(0)).optional()?.unwrap_or(0))
}

pub(super) fn number(connection: &Connection) -> Result<i64> {
    column(connection, "number")
}

pub(super) fn advance(connection: &Connection) -> Result<()> {
    connection.execute_batch(CREATE)?;
    connection.prepare_cached("UPDATE revision SET number = number + 1")?.execute([]).map(drop)
}

/// Notes, in the transaction that removes them, that rows of the main table are gone on purpose.
pub(crate) fn note_removed(connection: &Connection, rows: usize) -> Result<()> {
    if rows > 0 {
        connection.execute_batch(CREATE)?;
        connection.execute("UPDATE revision SET removed = removed + ?1", [rows])?;
    }
    Ok(())
}

/// Puts a file that has been rebuilt ahead of all that it was made from.
pub(super) fn succeed(schema: &Schema, connection: &Connection, number: i64, rows_ever: i64) -> Result<()> {
    let removed = rows_ever.saturating_sub(rows(schema, connection)?).max(0);
    connection.execute_batch(CREATE)?;
    let update = "UPDATE revision SET number = ?1, removed = ?2";
    connection.execute(update, [number.saturating_add(1), removed]).map(drop)
}
