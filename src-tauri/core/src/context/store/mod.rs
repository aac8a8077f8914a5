//! The stored files, and how they are kept safe. What is in them is each feature's own business.

mod data_folder;
mod database;
mod document;
pub(crate) mod files;
mod maintenance;
mod retry;
mod schemas;
mod shared;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
};

pub(crate) use data_folder::{DataFolder, PROFILES};
pub(crate) use database::{Fault, note_removed};
pub(crate) use document::{Document, Stored};
use oakboard_protocol::Notice;
use rand::{Rng, SeedableRng, rngs::StdRng};
use retry::RetryQueue;
pub(crate) use retry::Save;
pub(crate) use schemas::{Repair, Schema};
pub(crate) use shared::SharedDatabase;

use super::Notices;

pub(crate) const FIRST_PROFILE: u32 = 1;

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

/// One profile's files.
pub(crate) struct Store {
    /// The device's data folder. This and the next are nothing if another process has it.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) profile: Option<PathBuf>,
    /// The profile is the one that there was before there could be several.
    pub(crate) is_first: bool,
    pub(crate) games: SharedDatabase,
    pub(crate) practice: SharedDatabase,
    pub(crate) repertoire: SharedDatabase,
    /// It belongs to the device.
    pub(crate) puzzles: SharedDatabase,
    pub(crate) notices: Arc<Notices>,
    /// A random number that tells this run of the app from every other, on any device.
    pub(crate) run: u64,
    retries: RetryQueue,
    /// Held during a round of checkpoints and copies.
    maintenance: Mutex<()>,
    /// It comes last, so that the files are closed before its lock is let go.
    device: Arc<DataFolder>,
}

impl Store {
    /// Starts the thread that looks after the databases. Each is opened at first use.
    pub(super) fn open(device: Arc<DataFolder>, number: u32, notices: Arc<Notices>) -> io::Result<Arc<Self>> {
        if device.path.is_none() {
            notices.add([Notice::AlreadyOpen]);
        }
        let profile = device.profile(number);
        let (used, uses) = mpsc::sync_channel(1);
        let database = |schema| SharedDatabase::new(schema, profile.as_deref(), notices.clone(), Some(used.clone()));
        let store = Arc::new(Self {
            games: database(&schemas::GAMES),
            practice: database(&schemas::PRACTICE),
            repertoire: database(&schemas::REPERTOIRE),
            puzzles: SharedDatabase::of(&schemas::PUZZLES, device.puzzles.clone(), notices.clone(), Some(used.clone())),
            folder: device.path.clone(),
            profile,
            is_first: number == FIRST_PROFILE,
            notices,
            run: StdRng::from_os_rng().random(),
            retries: RetryQueue::default(),
            maintenance: Mutex::default(),
            device,
        });
        maintenance::start(&store, uses)?;
        Ok(store)
    }
}
