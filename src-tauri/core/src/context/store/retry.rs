//! The one queue of what could not be saved. No failure to save stops the player: it becomes a notice, and every
//! later save tries again.

use std::{any::Any, sync::Mutex};

use oakboard_protocol::{Notice, StoredFile};
use oakboard_text::Message;

use super::{Fault, Store};
use crate::context::lock;

/// A change that can wait, and does no harm if it is made twice.
pub(crate) trait Save: Any + Send {
    fn file(&self) -> StoredFile;

    /// Makes the change. It runs under the queue's lock, so it must save nothing through the queue itself.
    fn write(&self, store: &Store) -> Result<(), Fault>;

    /// Returns whether it leaves nothing for an earlier one to do.
    fn replaces(&self, _earlier: &Self) -> bool
    where
        Self: Sized,
    {
        false
    }
}

#[derive(Default)]
pub(super) struct RetryQueue(Mutex<Vec<Waiting>>);

struct Waiting {
    save: Box<dyn Save>,
    /// Why it failed the last time.
    cause: Option<Message>,
}

impl Waiting {
    fn as_type<S: Save>(&self) -> Option<&S> {
        (&*self.save as &dyn Any).downcast_ref()
    }
}

impl Store {
    /// Saves whatever waits, and then this. What fails goes on waiting.
    pub(crate) fn save<S: Save>(&self, save: S) {
        let mut queue = lock(&self.retries.0);
        queue.retain(|earlier| !earlier.as_type().is_some_and(|earlier| save.replaces(earlier)));
        queue.push(Waiting { save: Box::new(save), cause: None });
        self.write_all(&mut queue);
    }

    /// Tries again to save whatever waits.
    pub(crate) fn retry(&self) {
        self.write_all(&mut lock(&self.retries.0));
    }

    /// Returns the changes of one type that wait, the oldest first.
    pub(crate) fn waiting<S: Save + Clone>(&self) -> Vec<S> {
        lock(&self.retries.0).iter().filter_map(Waiting::as_type).cloned().collect()
    }

    /// Returns why a change to this file waits, if one does.
    pub(crate) fn failure(&self, file: StoredFile) -> Option<Message> {
        lock(&self.retries.0).iter().rfind(|waiting| waiting.save.file() == file)?.cause.clone()
    }

    fn write_all(&self, queue: &mut Vec<Waiting>) {
        let tried: Vec<StoredFile> = queue.iter().map(|waiting| waiting.save.file()).collect();
        let mut failures = Vec::new();
        queue.retain_mut(|Waiting { save, cause }| {
            let Err(fault) = save.write(self) else { return false };
            *cause = Some(fault.message());
            // The player has been told why a file is closed.
            if !matches!(fault, Fault::Closed) {
                failures.push(Notice::SaveFailed { file: save.file(), cause: fault.message() });
            }
            true
        });
        let was_tried = |notice: &Notice| matches!(notice, Notice::SaveFailed { file, .. } if tried.contains(file));
        self.notices.replace(was_tried, failures);
    }
}
