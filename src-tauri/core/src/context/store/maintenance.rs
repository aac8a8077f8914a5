//! Checkpoints and good copies, which no click waits for.

use std::{
    io,
    sync::{
        Arc, MutexGuard, Weak,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{SharedDatabase, Store};
use crate::context::lock;

/// How long the databases are left alone before they are looked after.
const IDLE: Duration = Duration::from_secs(2);

/// Starts the thread, which hears of each use of a database and ends with the store.
pub(super) fn start(store: &Arc<Store>, uses: Receiver<()>) -> io::Result<()> {
    let store = Arc::downgrade(store);
    thread::Builder::new().name("maintenance".into()).spawn(move || maintain_when_idle(&store, &uses)).map(drop)
}

/// The first round is for the logs that an earlier run left.
fn maintain_when_idle(store: &Weak<Store>, uses: &Receiver<()>) {
    let mut wait = IDLE;
    loop {
        wait = match uses.recv_timeout(wait) {
            Ok(()) => IDLE,
            Err(RecvTimeoutError::Timeout) => {
                store.upgrade().and_then(|store| store.maintain()).unwrap_or(Duration::MAX)
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

impl Store {
    fn databases(&self) -> [&SharedDatabase; 4] {
        [&self.games, &self.practice, &self.repertoire, &self.puzzles]
    }

    /// Keeps checkpoints and copies from being made for as long as the guard lives.
    pub(crate) fn pause_maintenance(&self) -> MutexGuard<'_, ()> {
        lock(&self.maintenance)
    }

    /// Returns how long it is until a copy is due, if one is out of date.
    pub(crate) fn maintain(&self) -> Option<Duration> {
        let _one_at_a_time = self.pause_maintenance();
        let mut next = None;
        for database in self.databases() {
            database.checkpoint();
            match database.copy_due_in() {
                Some(Duration::ZERO) => database.keep_copy(),
                wait => next = next.into_iter().chain(wait).min(),
            }
        }
        next
    }

    /// Saves what waits, and leaves each database whole by itself, since the process may end at any moment now.
    pub(crate) fn prepare_to_end(&self) {
        self.retry();
        // A large copy may be under way, which the window's thread must not wait for.
        let may_take_long = self.databases().iter().any(|database| database.is_slow_to_copy());
        let turn = if may_take_long { self.maintenance.try_lock().ok() } else { Some(self.pause_maintenance()) };
        for database in self.databases() {
            database.checkpoint();
            if turn.is_some() && database.is_quick_to_copy() {
                database.keep_copy();
            }
        }
    }
}
