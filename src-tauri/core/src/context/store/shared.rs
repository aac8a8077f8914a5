//! A database that any thread may use, which is opened at first use and mends itself.

use std::{
    path::Path,
    sync::{Arc, Mutex, mpsc::SyncSender},
};

use oakboard_protocol::Notice;
use rusqlite::Connection;

use super::{Database, Fault, Schema};
use crate::context::lock;

/// Takes what the player should know about their data.
pub(crate) type Notifier = Arc<dyn Fn(Vec<Notice>) + Send + Sync>;

pub(crate) struct SharedDatabase {
    schema: &'static Schema,
    database: Mutex<Database>,
    /// Held while the last good copy is made.
    copying: Mutex<()>,
    /// Hears of each use, so that a checkpoint can follow the last.
    uses: SyncSender<()>,
    notify: Notifier,
}

impl SharedDatabase {
    pub(super) fn new(schema: &'static Schema, folder: Option<&Path>, uses: SyncSender<()>, notify: Notifier) -> Self {
        Self { schema, database: Mutex::new(Database::new(schema, folder)), copying: Mutex::default(), uses, notify }
    }

    /// Runs `work` as one transaction. If the file proves damaged, it runs again on the one that is rebuilt.
    pub(crate) fn with<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let outcome = self.with_recovery(|database| database.transact(&work));
        // A full channel has word of a use already.
        let _ = self.uses.try_send(());
        outcome
    }

    fn with_recovery<T>(&self, work: impl Fn(&Database) -> Result<T, Fault>) -> Result<T, Fault> {
        let mut database = lock(&self.database);
        let mut notices = Vec::new();
        let outcome = database.connect(&mut notices).and_then(|_| match work(&database) {
            Err(fault) if fault.needs_recovery() => {
                database.recover(&fault, &mut notices).and_then(|()| work(&database))
            }
            outcome => outcome,
        });
        drop(database);
        self.tell(notices);
        outcome
    }

    fn tell(&self, notices: Vec<Notice>) {
        if !notices.is_empty() {
            (self.notify)(notices);
        }
    }

    /// Reads the whole file, and mends it if it is damaged anywhere.
    pub(crate) fn verify(&self) -> Result<(), Fault> {
        self.with_recovery(Database::verify)
    }

    /// Renews the last good copy, which takes seconds for a very large file.
    pub(crate) fn keep_copy(&self) {
        let _one_at_a_time = lock(&self.copying);
        let twin = lock(&self.database).twin();
        let outcome = match twin.and_then(|twin| twin.back_up()) {
            Err(fault) if fault.needs_recovery() => self.with_recovery(Database::back_up),
            outcome => outcome,
        };
        if let Err(fault) = outcome {
            self.tell(vec![Notice::CopyFailed { file: self.schema.file, cause: fault.to_string() }]);
        }
    }

    /// Moves the log into the file, even if the file has not been used since the start.
    pub(crate) fn checkpoint(&self) {
        if lock(&self.database).has_log()
            && let Err(fault) = self.with_recovery(Database::checkpoint)
        {
            tracing::warn!("the log of {:?} stays beside it: {fault}", self.schema.file);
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
