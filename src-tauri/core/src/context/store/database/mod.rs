//! A SQLite file that is checked as it is opened, copied while it is good, and rebuilt when it is not.

mod copies;
mod fault;
mod open;
mod rebuild;
mod revision;
mod salvage;

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use fault::Fault;
use oakboard_protocol::Notice;
pub(crate) use revision::{is_unreconciled, mark_reconciled, note_removed};
use rusqlite::{Connection, MAIN_DB};

use super::{Schema, files};

/// How long a database is left alone before its log is moved into it.
pub(crate) const CHECKPOINT_DELAY: Duration = Duration::from_secs(2);

pub(crate) struct Database {
    schema: &'static Schema,
    /// Nothing if the file must not be touched.
    path: Option<PathBuf>,
    /// Nothing until the file could be opened.
    connection: Option<Connection>,
}

impl Database {
    pub(crate) fn new(schema: &'static Schema, folder: Option<&Path>) -> Self {
        Self { schema, path: folder.map(|folder| folder.join(schema.name)), connection: None }
    }

    /// Opens the file unless it is open, and returns whether it may be used.
    pub(crate) fn connect(&mut self, notices: &mut Vec<Notice>) -> Result<bool, Fault> {
        // The folder may have become writable since.
        self.connection.take_if(|connection| connection.is_readonly(MAIN_DB).unwrap_or(false));
        if let (Some(path), None) = (&self.path, &self.connection) {
            let opened = match open::open(self.schema, path) {
                Err(fault) if fault.needs_recovery() => rebuild::rebuild(self.schema, path, &fault, notices),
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

    /// Rebuilds the file after a fault that showed only in use.
    pub(crate) fn recover(&mut self, fault: &Fault, notices: &mut Vec<Notice>) -> Result<(), Fault> {
        if let Some(connection) = self.connection.take() {
            open::checkpoint_on_close(&connection, false)?;
        }
        let path = self.path.as_ref().ok_or(Fault::Closed)?;
        self.connection = Some(rebuild::rebuild(self.schema, path, fault, notices)?);
        Ok(())
    }

    /// Returns the connection, for reading. Changes go through `transact`.
    pub(crate) fn connection(&self) -> Result<&Connection, Fault> {
        self.connection.as_ref().ok_or(Fault::Closed)
    }

    /// Runs `work` as one transaction, which advances the file's revision if it changes anything.
    pub(crate) fn transact<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let transaction = self.connection()?.unchecked_transaction()?;
        let changes_before = transaction.total_changes();
        let done = work(&transaction)?;
        if transaction.total_changes() != changes_before {
            revision::advance(&transaction)?;
        }
        transaction.commit()?;
        Ok(done)
    }

    /// Returns a second way into the open file, so that a long copy holds nobody up.
    pub(crate) fn twin(&self) -> Result<Self, Fault> {
        let path = self.connection.as_ref().and(self.path.as_deref());
        Ok(Self { schema: self.schema, path: self.path.clone(), connection: path.map(open::connect).transpose()? })
    }

    /// For a file that is not worth a copy: an empty one shows that the file should be there.
    pub(crate) fn expect_to_stay(&self) -> io::Result<()> {
        self.path.iter().try_for_each(|path| File::create(files::good_copy(path)).map(drop))
    }

    /// Reads the whole file, and fails if it is damaged.
    pub(crate) fn verify(&self) -> Result<(), Fault> {
        let path = self.path.as_ref().ok_or(Fault::Closed)?;
        open::check(self.schema, path, self.connection()?)
    }

    /// Makes a new good copy, unless the file has not changed since the last, is damaged, or has lost something.
    pub(crate) fn back_up(&self) -> Result<(), Fault> {
        let (Some(path), Some(connection)) = (&self.path, &self.connection) else { return Ok(()) };
        copies::renew(self.schema, path, connection)
    }

    pub(crate) fn has_log(&self) -> bool {
        self.path.as_deref().is_some_and(open::has_log)
    }

    /// Moves all that the log holds into the file, which is then whole by itself.
    pub(crate) fn checkpoint(&self) -> Result<(), Fault> {
        Ok(self.connection()?.pragma_update(None, "wal_checkpoint", "TRUNCATE")?)
    }
}
