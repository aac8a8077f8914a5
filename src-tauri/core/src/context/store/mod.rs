//! The stored files, and how they are kept safe. What is in them is each feature's own business.

mod database;
mod document;
pub(crate) mod files;
mod maintenance;
mod retry;
mod schemas;
mod shared;

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
};

pub(crate) use database::{Fault, note_removed};
pub(crate) use document::{Document, Stored};
use oakboard_protocol::Notice;
use rand::{Rng, SeedableRng, rngs::StdRng};
use retry::RetryQueue;
pub(crate) use retry::Save;
pub(crate) use schemas::{Repair, Schema};
pub(crate) use shared::SharedDatabase;

use super::Notices;

/// The folder of the one profile that there is, in the data folder.
pub(crate) const PROFILE: &str = "profiles/1";

/// The contents of a key-value file.
pub type Entries = serde_json::Map<String, serde_json::Value>;

/// What holds the settings and the record, as JSON objects in files of their own.
///
/// It need not be careful: the core checks a file before asking for it, and keeps a good copy.
pub trait KeyValueStore: Send + Sync {
    /// Returns a file's entries. One that does not exist has none.
    fn load(&self, path: &Path) -> io::Result<Entries>;
    /// Replaces a file's entries.
    fn save(&self, path: &Path, entries: Entries) -> io::Result<()>;
}

pub(crate) struct Store {
    /// The device's data folder. This and the next are nothing if another process has it.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) profile: Option<PathBuf>,
    pub(crate) games: SharedDatabase,
    pub(crate) practice: SharedDatabase,
    pub(crate) repertoire: SharedDatabase,
    /// It belongs to the device.
    pub(crate) puzzles: SharedDatabase,
    pub(crate) notices: Arc<Notices>,
    /// A random number that tells this run of the app from every other, on any device.
    pub(crate) run: u64,
    key_value: Box<dyn KeyValueStore>,
    retries: RetryQueue,
    /// Held during a round of checkpoints and copies.
    maintenance: Mutex<()>,
    /// It comes last, so that the files are closed before it is let go.
    _folder_lock: Option<File>,
}

impl Store {
    /// Locks the folder, and starts the thread that looks after the databases. Each is opened at first use.
    pub(super) fn open(
        folder: &Path,
        folder_lock: Option<File>,
        key_value: Box<dyn KeyValueStore>,
        notices: Arc<Notices>,
    ) -> io::Result<Arc<Self>> {
        let folder_lock = if folder_lock.is_some() { Ok(folder_lock) } else { files::lock_folder(folder) };
        if folder_lock.is_err() {
            notices.add([Notice::AlreadyOpen]);
        }
        let folder = folder_lock.is_ok().then(|| folder.to_owned());
        let profile = folder.as_ref().map(|folder| folder.join(PROFILE));
        let (used, uses) = mpsc::sync_channel(1);
        let database = |schema, folder: &Option<PathBuf>| {
            SharedDatabase::new(schema, folder.as_deref(), notices.clone(), Some(used.clone()))
        };
        let store = Arc::new(Self {
            games: database(&schemas::GAMES, &profile),
            practice: database(&schemas::PRACTICE, &profile),
            repertoire: database(&schemas::REPERTOIRE, &profile),
            puzzles: database(&schemas::PUZZLES, &folder),
            folder,
            profile,
            notices,
            run: StdRng::from_os_rng().random(),
            key_value,
            retries: RetryQueue::default(),
            maintenance: Mutex::default(),
            _folder_lock: folder_lock.ok().flatten(),
        });
        maintenance::start(&store, uses)?;
        Ok(store)
    }
}
