//! Opening a database, and judging it before anything is written to it.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags, config::DbConfig, functions::FunctionFlags};

use super::{
    Fault, copies,
    revision::{self, Revision},
};
use crate::{
    context::store::{
        Schema,
        files::{self, size},
    },
    digest::Digest,
};

/// A move never waits longer than this for another program that has the file open.
const BUSY_TIMEOUT: Duration = Duration::from_millis(200);
/// A write that is cut short still ends on a multiple of this.
const SECTOR: u64 = 512;
/// A file up to this size is read through or copied in a moment.
const SMALL: u64 = 16 << 20;
/// One up to this size is read through at every start, and not only after a kill.
const TINY: u64 = 1 << 20;

pub(super) fn is_small(path: &Path) -> bool {
    size(path) <= SMALL
}

pub(super) fn has_log(path: &Path) -> bool {
    size(&files::with_suffix(path, "-wal")) > 0
}

/// Returns a connection to a file that is good and up to date, which it creates if there never was one.
pub(super) fn open(schema: &Schema, path: &Path) -> Result<Connection, Fault> {
    // SQLite would take a missing or emptied file for a new one, and throw its log away.
    if size(path) == 0 && (copies::exist(path) || has_log(path)) {
        return Err(Fault::Damaged);
    }
    files::create_parent(path)?;
    match connect(path).and_then(|connection| accept(schema, path, connection)) {
        // Even reading makes two more files beside it. Where that cannot be done, as in a read-only folder or on a
        // full disk, a file with no log can still be read as it is.
        Err(Fault::Sqlite(error)) if size(path) > 0 && !has_log(path) => {
            match connect_without_log(path).and_then(|connection| accept(schema, path, connection)) {
                Err(Fault::Sqlite(_)) => Err(Fault::Sqlite(error)),
                opened => opened,
            }
        }
        opened => opened,
    }
}

/// Returns a connection that leaves the file and its log as they are when it closes.
pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    configure(Connection::open(path)?)
}

/// Returns a connection that reads the file alone, and writes nothing anywhere.
pub(super) fn connect_without_log(path: &Path) -> Result<Connection, Fault> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    configure(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}

fn configure(connection: Connection) -> Result<Connection, Fault> {
    checkpoint_on_close(&connection, false)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.create_scalar_function("digest", 1, FunctionFlags::SQLITE_DETERMINISTIC, |call| {
        Ok(call.get_raw(0).as_str().ok().map(|text| Digest::of(text).0))
    })?;
    Ok(connection)
}

pub(super) fn checkpoint_on_close(connection: &Connection, is_on: bool) -> rusqlite::Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_on).map(drop)
}

/// Returns the number of migrations that a file has had, unless it is from a newer version.
pub(super) fn version(schema: &Schema, connection: &Connection) -> Result<usize, Fault> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let done = match usize::try_from(version) {
        Ok(0) => 0,
        Ok(version) if version >= schema.first_version => version - schema.first_version + 1,
        _ => return Err(Fault::Damaged),
    };
    if done > schema.migrations.len() { Err(Fault::Newer) } else { Ok(done) }
}

fn accept(schema: &Schema, path: &Path, mut connection: Connection) -> Result<Connection, Fault> {
    if version(schema, &connection)? > 0 {
        judge(schema, path, &connection)?;
    } else if copies::exist(path) {
        // Even its tables were in a log that is gone.
        return Err(Fault::Outdated);
    }
    // On Apple's systems a plain sync stops at the drive's cache.
    connection.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )?;
    // Up to 32 MB, which holds the index that a search of a very large library reads through.
    connection.pragma_update(None, "cache_size", -32_000)?;
    migrate(schema, &mut connection)?;
    checkpoint_on_close(&connection, true)?;
    Ok(connection)
}

fn judge(schema: &Schema, path: &Path, connection: &Connection) -> Result<(), Fault> {
    // A file of an earlier version gets its further tables from the migrations.
    let is_current = version(schema, connection)? == schema.migrations.len();
    let tables = if is_current { schema.tables } else { &schema.tables[..1] };
    connection.prepare(&format!("SELECT * FROM {}", tables.join(", "))).map_err(|_| Fault::Damaged)?;
    // SQLite applies whatever log it finds, even one that is older than the file.
    if has_log(path) && number_without_log(path) > Some(revision::number(connection)?) {
        return Err(Fault::Outdated);
    }
    // A larger file would hold up the start. It is read through before it is copied or backed up.
    let largest = if has_log(path) { SMALL } else { TINY };
    if size(path) <= largest { check(schema, path, connection) } else { check_size(path, connection) }?;
    let revision = Revision::of(schema, connection)?;
    if copies::revisions(schema, path).into_iter().flatten().any(|copy| revision.has_lost(copy)) {
        return Err(Fault::Outdated);
    }
    Ok(())
}

pub(super) fn number_without_log(path: &Path) -> Option<i64> {
    revision::number(&connect_without_log(path).ok()?).ok()
}

pub(super) fn migrate(schema: &Schema, connection: &mut Connection) -> Result<(), Fault> {
    for (done, migration) in schema.migrations.iter().enumerate().skip(version(schema, connection)?) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", schema.first_version + done)?;
        transaction.commit()?;
    }
    Ok(())
}

/// SQLite reads zeros where the end of the last page is missing.
pub(super) fn check_size(path: &Path, connection: &Connection) -> Result<(), Fault> {
    let page: u64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let unit = if has_log(path) { SECTOR } else { page };
    if size(path).is_multiple_of(unit) { Ok(()) } else { Err(Fault::Damaged) }
}

/// Reads the whole file.
pub(super) fn check(schema: &Schema, path: &Path, connection: &Connection) -> Result<(), Fault> {
    check_size(path, connection)?;
    let verdict: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    let has_bad_rows = || schema.bad_rows.map_or(Ok(false), |query| connection.prepare(query)?.exists([]));
    if verdict != "ok" || has_bad_rows()? { Err(Fault::Damaged) } else { Ok(()) }
}
