//! A database that any thread may use, which is opened at first use and mends itself.

use std::{
    path::Path,
    sync::{Arc, Mutex, mpsc::SyncSender},
    time::Duration,
};

use oakboard_protocol::Notice;
use rusqlite::Connection;

use super::{Fault, Schema, database::Database};
use crate::context::{Notices, lock};

pub(crate) struct SharedDatabase {
    schema: &'static Schema,
    database: Arc<Mutex<Database>>,
    notices: Arc<Notices>,
    /// Hears of each use, so that maintenance can follow the last.
    uses: Option<SyncSender<()>>,
}

impl SharedDatabase {
    pub(crate) fn new(
        schema: &'static Schema,
        folder: Option<&Path>,
        notices: Arc<Notices>,
        uses: Option<SyncSender<()>>,
    ) -> Self {
        Self::of(schema, Arc::new(Mutex::new(Database::new(schema, folder))), notices, uses)
    }

    /// Returns one for a file that other profiles use too. Its notices go to the one that meets the fault.
    pub(super) fn of(
        schema: &'static Schema,
        database: Arc<Mutex<Database>>,
        notices: Arc<Notices>,
        uses: Option<SyncSender<()>>,
    ) -> Self {
        Self { schema, database, notices, uses }
    }

    /// Runs `work` as one transaction. If the file proves damaged, it runs again on the one that is rebuilt.
    pub(crate) fn with<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let outcome = self.with_recovery(|database| database.transact(&work));
        if let Some(uses) = &self.uses {
            // A full channel has word of a use already.
            let _ = uses.try_send(());
        }
        outcome
    }

    fn with_recovery<T>(&self, work: impl Fn(&mut Database) -> Result<T, Fault>) -> Result<T, Fault> {
        let mut database = lock(&self.database);
        let mut notices = Vec::new();
        let outcome = database.connect(&mut notices).and_then(|()| match work(&mut database) {
            Err(fault) if fault.needs_recovery() => {
                database.recover(&fault, &mut notices).and_then(|()| work(&mut database))
            }
            outcome => outcome,
        });
        drop(database);
        self.notices.add(notices);
        outcome
    }

    /// Reads the whole file on a connection of its own, so that no move waits for it unless it has to be mended.
    fn read_through(&self, work: impl Fn(&Database) -> Result<(), Fault>) -> Result<(), Fault> {
        // That connection is closed before any rebuild, since Windows will not rename a file that is open.
        let outcome = work(&self.with_recovery(|database| database.twin())?);
        match outcome {
            Err(fault) if fault.needs_recovery() => self.with_recovery(|database| work(database)),
            outcome => outcome,
        }
    }

    /// Mends the file if it is damaged anywhere.
    pub(crate) fn verify(&self) -> Result<(), Fault> {
        self.read_through(Database::verify)
    }

    /// Returns how long the next copy should wait, unless the last is up to date.
    pub(super) fn copy_due_in(&self) -> Option<Duration> {
        lock(&self.database).copy_due_in()
    }

    /// Has the next copy made at the first idle moment, however large the file is.
    pub(crate) fn copy_soon(&self) {
        lock(&self.database).hurry_copy();
    }

    /// Renews the last good copy, which takes seconds for a very large file.
    pub(super) fn keep_copy(&self) {
        lock(&self.database).begin_copy();
        let file = self.schema.file;
        let failure = self.read_through(Database::back_up).err();
        self.notices.replace(
            |notice| matches!(notice, Notice::CopyFailed { file: other, .. } if *other == file),
            failure.map(|fault| Notice::CopyFailed { file, cause: fault.message() }),
        );
    }

    /// Returns whether it has good copies, and a new one takes only a moment.
    pub(super) fn is_quick_to_copy(&self) -> bool {
        let database = lock(&self.database);
        database.is_copied() && database.is_small()
    }

    pub(super) fn is_slow_to_copy(&self) -> bool {
        let database = lock(&self.database);
        database.is_copied() && !database.is_small()
    }

    /// Moves the log into the file, even if the file has not been used since the start.
    pub(crate) fn checkpoint(&self) {
        let has_log = lock(&self.database).has_log();
        if has_log && let Err(fault) = self.with_recovery(|database| database.checkpoint()) {
            tracing::warn!("the log of {} stays beside it: {fault}", self.schema.name);
        }
    }

    pub(crate) fn expect_to_stay(&self) -> Result<(), Fault> {
        Ok(lock(&self.database).expect_to_stay()?)
    }

    /// Gives the room of deleted rows back to the system.
    pub(crate) fn shrink(&self) -> Result<(), Fault> {
        let database = lock(&self.database);
        database.connection()?.execute_batch("VACUUM")?;
        database.checkpoint()
    }
}
