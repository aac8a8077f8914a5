//! What the player is told about their stored data.

use oakboard_text::Message;
use serde::{Deserialize, Serialize};

/// Clears the notices, apart from failures to save that still hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DismissNotices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredFile {
    Settings,
    Record,
    Games,
    Practice,
    Repertoire,
    Puzzles,
}

/// Something that the player should know about their data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The file was bad and has been made anew. With no good copy and nothing salvaged, it starts afresh.
    Recovered {
        file: StoredFile,
        /// What the bad file is now called, unless it was missing or all of it is in the new one.
        kept_as: Option<String>,
        /// It was not damaged, but older or emptier than it had been.
        is_outdated: bool,
        from_copy: bool,
        /// What could still be read of it is in the new one.
        is_salvaged: bool,
    },
    /// The file is left as it is, and nothing is saved to it.
    FromNewerVersion {
        file: StoredFile,
    },
    SaveFailed {
        file: StoredFile,
        cause: Message,
    },
    /// The file itself is saved, but its last good copy is an older one.
    CopyFailed {
        file: StoredFile,
        cause: Message,
    },
    /// The game in play stays in the file, and a new one has begun.
    GameUnreadable {
        cause: Message,
    },
    /// What an earlier version stored is not in the profile yet. It stays where it is, and the next start tries again.
    MigrationFailed {
        cause: Message,
    },
    /// Another window has the data folder, so this one saves nothing.
    AlreadyOpen,
}
