//! A database that any thread may use, which is opened at first use and mends itself.

use std::{path::Path, sync::Mutex};

use oakboard_protocol::Notice;
use rusqlite::Connection;

use super::lock;
use crate::{
    session::SessionLine,
    storage::{Database, Fault, Schema},
};

pub(crate) struct Vault {
    schema: &'static Schema,
    database: Mutex<Database>,
    /// Held while the last good copy is made.
    copying: Mutex<()>,
    session: SessionLine,
}

impl Vault {
    pub(super) fn new(schema: &'static Schema, folder: Option<&Path>, session: SessionLine) -> Self {
        Self { schema, database: Mutex::new(Database::new(schema, folder)), copying: Mutex::default(), session }
    }

    /// Runs `work` as one transaction. If the file proves damaged, it runs again on the last good copy.
    pub(super) fn with<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let (mut database, mut notices) = (lock(&self.database), Vec::new());
        let attempt = |database: &Database| {
            let transaction = database.connection()?.unchecked_transaction()?;
            let done = work(&transaction)?;
            Ok(transaction.commit().map(|()| done)?)
        };
        let outcome = match database.connect(&mut notices).and_then(|_| attempt(&database)) {
            Err(Fault::Damaged) => database.recover(&mut notices).and_then(|()| attempt(&database)),
            outcome => outcome,
        };
        drop(database);
        self.tell(notices);
        outcome
    }

    fn tell(&self, notices: Vec<Notice>) {
        if !notices.is_empty() {
            // A session that has stopped has nobody to tell.
            let _ = self.session.ask(|session, _| session.storage().add_notices(notices));
        }
    }

    /// Renews the last good copy, which takes seconds for a very large file.
    pub(crate) fn keep_copy(&self) {
        let _one_at_a_time = lock(&self.copying);
        let twin = lock(&self.database).twin();
        if let Err(fault) = twin.and_then(|mut twin| twin.back_up()) {
            self.tell(vec![Notice::CopyFailed { file: self.schema.file, cause: fault.to_string() }]);
        }
    }

    pub(super) fn expect_to_stay(&self) -> Result<(), Fault> {
        Ok(lock(&self.database).expect_to_stay()?)
    }

    /// Gives the room of deleted rows back to the system.
    pub(super) fn shrink(&self) -> Result<(), Fault> {
        Ok(lock(&self.database).connection()?.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?)
    }
}
