//! Backups.

use oakboard_text::Message;
use serde::{Deserialize, Serialize};

use crate::{ProfileId, StoredFile};

/// Writes all of the profile to a file that the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackUp;

/// The same, with every profile of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackUpAll;

/// Says which profile the backup that waits goes into, or that it goes into none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaceBackup(pub Option<ProfileId>);

/// Something stored that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    /// With the words that it is searched by, if even those are left.
    Game(String),
    File {
        file: StoredFile,
        cause: Message,
    },
}
