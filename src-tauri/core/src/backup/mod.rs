//! Backups: one file with all that a profile has, or all that every profile has, which can be merged into others.

mod format;
mod placing;
mod restore;
mod write;

use std::sync::{Arc, Mutex, mpsc};

pub(crate) use format::EXTENSION;
use oakboard_protocol::{Error, ProfileId};

use crate::{
    context::Context, games::Games, practice::Practice, record::Record, repertoire::Repertoires, roster::Roster,
    settings::SettingsFile,
};

/// The device's profiles, as one of them sees them.
pub(crate) trait Household: Send + Sync {
    fn own(&self) -> ProfileId;
    fn roster(&self) -> &Roster;
    /// Tells the page that the roster has changed.
    fn announce(&self);
    fn backup_of(&self, id: ProfileId) -> Result<Arc<Backup>, Error>;
}

pub(crate) struct Backup {
    pub(crate) context: Arc<Context>,
    pub(crate) settings: Arc<SettingsFile>,
    pub(crate) record: Arc<Record>,
    pub(crate) games: Games,
    pub(crate) practice: Arc<Practice>,
    pub(crate) repertoires: Arc<Repertoires>,
    pub(crate) household: Box<dyn Household>,
    /// Takes the answer, while a backup waits to be told which profile it is for.
    pub(crate) answer: Mutex<Option<mpsc::Sender<ProfileId>>>,
}
