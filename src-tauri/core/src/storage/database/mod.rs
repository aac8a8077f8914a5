//! Opening a SQLite file safely.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use oakboard_protocol::Notice;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};
use thiserror::Error;

use super::{Schema, files};

/// A move never waits longer than this for another program that has the file open.
const BUSY_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Debug, Error)]
pub(crate) enum Fault {
    #[error("the file is damaged")]
    Damaged,
    #[error("the file is from a newer version")]
    Newer,
    #[error("another window has the file, or a newer version wrote it")]
    Closed,
    #[error("{0}")]
    Game(String),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        fault.to_string()
    }
}

pub(crate) struct Database {
    schema: &'static Schema,
    /// Nothing if the file must not be touched.
    path: Option<PathBuf>,
    /// Nothing until the file could be opened.
    connection: Option<Connection>,
    /// How many rows the connection had changed when the last good copy was made.
    copied_at: Option<u64>,
}

impl Database {
    pub(crate) fn new(schema: &'static Schema, folder: Option<&Path>) -> Self {
        Self { schema, path: folder.map(|folder| folder.join(schema.name)), connection: None, copied_at: None }
    }

    /// Opens the file unless it is open, and returns whether it may be used.
    pub(crate) fn connect(&mut self, notices: &mut Vec<Notice>) -> Result<bool, Fault> {
        // The folder may have become writable since.
        self.connection.take_if(|connection| connection.is_readonly(MAIN_DB).unwrap_or(false));
        if let Some(path) = self.path.as_ref().filter(|_| self.connection.is_none()) {
            self.copied_at = None;
            // SQLite would take a missing or emptied file for a new one, and throw its log away.
            let lost = files::good_copy(path).exists() && !has_contents(path);
            let opened = match if lost { Err(Fault::Damaged) } else { self.schema.open(path, self.schema.small) } {
                Err(Fault::Damaged) => self.schema.recover(path, notices),
                opened => opened,
            };
            match opened {
                Err(Fault::Newer) => {
                    notices.push(Notice::FromNewerVersion { file: self.schema.file });
                    self.path = None;
                }
                opened => self.connection = Some(opened?),
            }
        }
        Ok(self.connection.is_some())
    }

    /// For damage that shows only in use.
    pub(crate) fn recover(&mut self, notices: &mut Vec<Notice>) -> Result<(), Fault> {
        (self.connection, self.copied_at) = (None, None);
        self.connection = Some(self.schema.recover(self.path.as_ref().ok_or(Fault::Closed)?, notices)?);
        Ok(())
    }

    pub(crate) fn connection(&self) -> Result<&Connection, Fault> {
        self.connection.as_ref().ok_or(Fault::Closed)
    }

    /// A second way into the open file, so that a long copy holds nobody up.
    pub(crate) fn twin(&self) -> Result<Self, Fault> {
        let connection = self.connection.as_ref().and(self.path.as_ref()).map(Connection::open).transpose()?;
        Ok(Self { schema: self.schema, path: self.path.clone(), connection, copied_at: None })
    }

    /// For a file that is not worth a copy: an empty one shows that the file should be there.
    pub(crate) fn expect_to_stay(&self) -> io::Result<()> {
        self.path.iter().try_for_each(|path| File::create(files::good_copy(path)).map(drop))
    }

    /// Makes the last good copy, unless the file is damaged or has not changed since.
    pub(crate) fn back_up(&mut self) -> Result<(), Fault> {
        let (Some(path), Some(connection)) = (&self.path, &self.connection) else { return Ok(()) };
        let changes = Some(connection.total_changes());
        if self.copied_at != changes {
            let snapshot = connection.unchecked_transaction()?;
            check(&snapshot)?;
            files::replace::<Fault>(&files::good_copy(path), |draft| {
                Ok(snapshot.backup(MAIN_DB, draft.path(), None)?)
            })?;
            self.copied_at = changes;
        }
        Ok(())
    }
}

fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

fn check(connection: &Connection) -> Result<(), Fault> {
    let verdict: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Fault::Damaged) }
}

impl Schema {
    fn recover(&self, path: &Path, notices: &mut Vec<Notice>) -> Result<Connection, Fault> {
        let copy = files::good_copy(path);
        let kept_as = files::set_aside(path, &["-wal", "-shm"])?;
        let from_copy = match has_contents(&copy).then(|| self.open(&copy, true)) {
            None => false,
            Some(Err(Fault::Damaged)) => files::set_aside(&copy, &["-wal", "-shm"]).map(|_| false)?,
            Some(opened) => {
                drop(opened?);
                files::replace(path, |draft| io::copy(&mut File::open(&copy)?, draft).map(drop)).map(|()| true)?
            }
        };
        notices.push(Notice::Recovered { file: self.file, kept_as, from_copy });
        self.open(path, false)
    }

    /// Even reading a file in WAL mode makes two more beside it. Where that cannot be done, as in a read-only folder or
    /// on a full disk, one that has no log to replay can still be read as it is.
    fn open(&self, path: &Path, read_through: bool) -> Result<Connection, Fault> {
        match Connection::open(path).map_err(Fault::from).and_then(|opened| self.prepare(opened, read_through)) {
            Err(Fault::Sqlite(error)) if has_contents(path) && !has_contents(&files::with_suffix(path, "-wal")) => {
                let escaped: String =
                    path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
                let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
                match self
                    .prepare(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?, read_through)
                {
                    Err(Fault::Sqlite(_)) => Err(Fault::Sqlite(error)),
                    opened => opened,
                }
            }
            opened => opened,
        }
    }

    /// Brings a database up to date. One from a newer version is not written to.
    fn prepare(&self, mut connection: Connection, read_through: bool) -> Result<Connection, Fault> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let version = usize::try_from(version).map_err(|_| Fault::Damaged)?;
        let pending = self.migrations.get(version..).ok_or(Fault::Newer)?;
        if read_through {
            check(&connection)?;
        }
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
        // Up to 32 MB, which holds the index that a search of a very large library reads through.
        connection.pragma_update(None, "cache_size", -32_000)?;
        for (reached, migration) in (version + 1..).zip(pending) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", reached)?;
            transaction.commit()?;
        }
        connection.prepare(self.probe).map_err(|_| Fault::Damaged)?;
        Ok(connection)
    }
}
