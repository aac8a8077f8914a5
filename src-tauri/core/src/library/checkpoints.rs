//! Moves the databases' logs into their files once they have been left alone for a while.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
};

use super::Library;
use crate::storage::CHECKPOINT_DELAY;

impl Library {
    pub(crate) fn checkpoint(&self) {
        for vault in [&self.games, &self.progress, &self.puzzles] {
            vault.checkpoint();
        }
    }

    /// Starts a thread that ends with the library. Its first checkpoint is for the logs that an earlier run left.
    pub(super) fn checkpoint_when_idle(self: &Arc<Self>, uses: Receiver<()>) -> io::Result<()> {
        let library = Arc::downgrade(self);
        thread::Builder::new().name("checkpoints".into()).spawn(move || {
            loop {
                match uses.recv_timeout(CHECKPOINT_DELAY) {
                    Ok(()) => continue,
                    Err(RecvTimeoutError::Disconnected) => break,
                    Err(RecvTimeoutError::Timeout) => {}
                }
                if let Some(library) = library.upgrade() {
                    library.checkpoint();
                }
                if uses.recv().is_err() {
                    break;
                }
            }
        })?;
        Ok(())
    }
}
