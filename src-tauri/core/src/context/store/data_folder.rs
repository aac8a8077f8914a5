//! The device's data folder, and what its profiles share.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use super::{KeyValueStore, database::Database, files, schemas};

/// The folder in it that has a folder for each profile.
pub(crate) const PROFILES: &str = "profiles";

pub(crate) struct DataFolder {
    /// Nothing if another process has it.
    pub(crate) path: Option<PathBuf>,
    pub(super) key_value: Box<dyn KeyValueStore>,
    pub(super) puzzles: Arc<Mutex<Database>>,
    /// It comes last, so that the files are closed before it is let go.
    _lock: Option<File>,
}

impl DataFolder {
    /// Locks the folder, unless its `lock` has been taken already.
    pub(crate) fn open(path: &Path, lock: Option<File>, key_value: Box<dyn KeyValueStore>) -> Arc<Self> {
        let lock = if lock.is_some() { Ok(lock) } else { files::lock_folder(path) };
        let path = lock.is_ok().then(|| path.to_owned());
        let puzzles = Arc::new(Mutex::new(Database::new(&schemas::PUZZLES, path.as_deref())));
        Arc::new(Self { path, key_value, puzzles, _lock: lock.ok().flatten() })
    }

    /// Returns the folder of the profile with this number.
    pub(crate) fn profile(&self, number: u32) -> Option<PathBuf> {
        Some(self.path.as_ref()?.join(PROFILES).join(number.to_string()))
    }
}
