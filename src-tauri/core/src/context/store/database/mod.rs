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
    time::{Duration, Instant},
};

pub(crate) use fault::Fault;
use oakboard_protocol::Notice;
use oakboard_text::{Message, message};
pub(crate) use revision::note_removed;
use rusqlite::{Connection, ErrorCode, MAIN_DB};

use super::{Schema, files};

/// A rebuild reads everything, so one that has failed is not tried again at once.
const REBUILD_PAUSE: Duration = Duration::from_secs(30);

pub(crate) struct Database {
    schema: &'static Schema,
    /// Nothing if the file must not be touched.
    path: Option<PathBuf>,
    /// Nothing until the file could be opened.
    connection: Option<Connection>,
    /// While this is set, the connection only reads what is left of a bad file, as on a full disk.
    failed_rebuild: Option<FailedRebuild>,
    copy: CopyState,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CopyState {
    UpToDate,
    Behind,
    /// It lacks much, such as an import.
    FarBehind,
}

struct FailedRebuild {
    at: Instant,
    cause: Message,
}

impl Database {
    pub(crate) fn new(schema: &'static Schema, folder: Option<&Path>) -> Self {
        let path = folder.map(|folder| folder.join(schema.name));
        // An earlier run may have ended before its copy was due.
        Self { schema, path, connection: None, failed_rebuild: None, copy: CopyState::Behind }
    }

    /// Opens the file, unless it is open or must not be touched.
    pub(crate) fn connect(&mut self, notices: &mut Vec<Notice>) -> Result<(), Fault> {
        // The folder may have become writable since, or the disk have room.
        let may_try_again = |connection: &mut Connection| match &self.failed_rebuild {
            Some(failure) => failure.at.elapsed() >= REBUILD_PAUSE,
            None => connection.is_readonly(MAIN_DB).unwrap_or(false),
        };
        self.connection.take_if(may_try_again);
        if let (Some(path), None) = (&self.path, &self.connection) {
            let opened = match open::open(self.schema, path) {
                Ok(connection) => {
                    self.connection = Some(connection);
                    self.failed_rebuild = None;
                    Ok(())
                }
                Err(fault) if fault.needs_recovery() => self.recover(&fault, notices),
                Err(fault) => Err(fault),
            };
            if let Err(Fault::Newer) = opened {
                notices.push(Notice::FromNewerVersion { file: self.schema.file });
                self.path = None;
            } else {
                opened?;
            }
        }
        Ok(())
    }

    /// Rebuilds the file. Where that cannot be done, what is left of it can at least be read.
    pub(crate) fn recover(&mut self, fault: &Fault, notices: &mut Vec<Notice>) -> Result<(), Fault> {
        if self.failed_rebuild.is_some() && self.connection.is_some() {
            return Ok(());
        }
        if let Some(connection) = self.connection.take() {
            open::checkpoint_on_close(&connection, false)?;
        }
        let path = self.path.as_ref().ok_or(Fault::Closed)?;
        match rebuild::rebuild(self.schema, path, fault, notices) {
            Ok(connection) => {
                self.connection = Some(connection);
                self.failed_rebuild = None;
                self.hurry_copy();
            }
            Err(Fault::Newer) => return Err(Fault::Newer),
            Err(error) => {
                let cause = message!(cause_not_rebuilt, fault = fault.message(), cause = error.message());
                self.connection = Some(rebuild::stand_in(self.schema, path, fault).ok_or(error)?);
                if self.failed_rebuild.is_none() {
                    notices.push(Notice::SaveFailed { file: self.schema.file, cause: cause.clone() });
                }
                self.failed_rebuild = Some(FailedRebuild { at: Instant::now(), cause });
            }
        }
        Ok(())
    }

    /// Returns the path and the connection, unless the file is closed or waits to be rebuilt.
    fn if_sound(&self) -> Option<(&Path, &Connection)> {
        if self.failed_rebuild.is_some() { None } else { self.path.as_deref().zip(self.connection.as_ref()) }
    }

    /// Returns the connection, for reading. Changes go through `transact`.
    pub(crate) fn connection(&self) -> Result<&Connection, Fault> {
        self.connection.as_ref().ok_or(Fault::Closed)
    }

    /// Runs `work` as one transaction, which advances the file's revision if it changes anything.
    pub(crate) fn transact<T>(&mut self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let transaction = self.connection()?.unchecked_transaction()?;
        let changes_before = transaction.total_changes();
        let done = work(&transaction).map_err(|error| match &self.failed_rebuild {
            Some(failure) if error.sqlite_error_code() == Some(ErrorCode::ReadOnly) => {
                Fault::Other(failure.cause.clone())
            }
            _ => Fault::from(error),
        })?;
        let has_changed = transaction.total_changes() != changes_before;
        if has_changed {
            revision::advance(&transaction)?;
        }
        transaction.commit()?;
        if has_changed {
            self.copy = self.copy.max(CopyState::Behind);
        }
        Ok(done)
    }

    /// Returns a second way into the open file, so that a long copy holds nobody up.
    pub(crate) fn twin(&self) -> Result<Self, Fault> {
        let connection = self.if_sound().map(|(path, _)| open::connect(path)).transpose()?;
        Ok(Self { schema: self.schema, path: self.path.clone(), connection, failed_rebuild: None, copy: self.copy })
    }

    /// Leaves an empty copy of a file that is not worth a real one, which shows that the file should be there.
    pub(crate) fn expect_to_stay(&self) -> io::Result<()> {
        self.path.as_ref().map_or(Ok(()), |path| File::create(files::good_copy(path)).map(drop))
    }

    /// Reads the whole file, and fails if it is damaged.
    pub(crate) fn verify(&self) -> Result<(), Fault> {
        self.if_sound().map_or(Ok(()), |(path, connection)| open::check(self.schema, path, connection))
    }

    /// Makes a new good copy, unless the file has not changed since the last, is damaged, or has lost something.
    pub(crate) fn back_up(&self) -> Result<(), Fault> {
        self.if_sound().map_or(Ok(()), |(path, connection)| copies::renew(self.schema, path, connection))
    }

    /// Returns how long the next copy should wait, unless none is needed.
    pub(crate) fn copy_due_in(&self) -> Option<Duration> {
        let (path, _) = self.if_sound()?;
        match self.copy {
            _ if self.schema.repair.is_none() => None,
            CopyState::UpToDate => None,
            CopyState::Behind => Some(copies::due_in(path)),
            CopyState::FarBehind => Some(Duration::ZERO),
        }
    }

    /// Returns whether it is open, and of a kind that has good copies.
    pub(crate) fn is_copied(&self) -> bool {
        self.if_sound().is_some() && self.schema.repair.is_some()
    }

    pub(crate) fn hurry_copy(&mut self) {
        self.copy = CopyState::FarBehind;
    }

    /// Notes that a copy is being made. If that fails, the next change has it tried again.
    pub(crate) fn begin_copy(&mut self) {
        self.copy = CopyState::UpToDate;
    }

    pub(crate) fn is_small(&self) -> bool {
        self.path.as_deref().is_some_and(open::is_small)
    }

    pub(crate) fn has_log(&self) -> bool {
        self.path.as_deref().is_some_and(open::has_log)
    }

    /// Moves all that the log holds into the file, which is then whole by itself.
    pub(crate) fn checkpoint(&self) -> Result<(), Fault> {
        let Some((_, connection)) = self.if_sound() else { return Ok(()) };
        Ok(connection.pragma_update(None, "wal_checkpoint", "TRUNCATE")?)
    }
}
