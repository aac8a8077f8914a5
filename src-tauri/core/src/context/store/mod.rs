//! The stored files, and how they are kept safe. What is in them is each feature's own business.

mod database;
mod databases;
mod document;
pub(crate) mod files;
mod schemas;
mod shared;

use std::{io, path::Path};

pub(crate) use database::{CHECKPOINT_DELAY, Database, Fault, mark_reconciled, note_removed, unreconciled_since};
pub(crate) use databases::Databases;
pub(crate) use document::{Document, Stored};
pub(crate) use schemas::GAMES;
use schemas::Schema;
pub(crate) use shared::{Notifier, SharedDatabase};

/// The contents of a key-value file.
pub type Entries = serde_json::Map<String, serde_json::Value>;

/// The key-value store that holds the settings and the record, each as a JSON object in a file of its own.
///
/// It need not be careful: the core checks a file before asking for it, and keeps a good copy.
pub trait Store: Send {
    /// Returns a file's entries. One that does not exist has none.
    fn load(&self, path: &Path) -> io::Result<Entries>;
    /// Replaces a file's entries.
    fn save(&self, path: &Path, entries: Entries) -> io::Result<()>;
}
