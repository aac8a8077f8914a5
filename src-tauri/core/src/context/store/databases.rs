//! The databases that any thread may use. Each is opened at first use, so that neither a move nor the start waits for it.

use std::{
    io,
    path::Path,
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
};

use super::{
    CHECKPOINT_DELAY, Notifier, SharedDatabase,
    schemas::{LIBRARY, PROGRESS, PUZZLES},
};

pub(crate) struct Databases {
    pub(crate) library: SharedDatabase,
    pub(crate) practice: SharedDatabase,
    pub(crate) puzzles: SharedDatabase,
}

impl Databases {
    /// Also starts the thread that makes their checkpoints, which ends with them.
    pub(crate) fn start(folder: Option<&Path>, notify: &Notifier) -> io::Result<Arc<Self>> {
        let (used, uses) = mpsc::sync_channel(1);
        let database = |schema| SharedDatabase::new(schema, folder, used.clone(), notify.clone());
        let databases =
            Arc::new(Self { library: database(&LIBRARY), practice: database(&PROGRESS), puzzles: database(&PUZZLES) });
        let weak = Arc::downgrade(&databases);
        thread::Builder::new().name("checkpoints".into()).spawn(move || checkpoint_when_idle(&weak, &uses))?;
        Ok(databases)
    }

    pub(crate) fn checkpoint(&self) {
        for database in [&self.library, &self.practice, &self.puzzles] {
            database.checkpoint();
        }
    }
}

/// The first checkpoint is for the logs that an earlier run left.
fn checkpoint_when_idle(databases: &Weak<Databases>, uses: &Receiver<()>) {
    loop {
        match uses.recv_timeout(CHECKPOINT_DELAY) {
            Ok(()) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Some(databases) = databases.upgrade() {
            databases.checkpoint();
        }
        if uses.recv().is_err() {
            break;
        }
    }
}
