use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Why a request could not be carried out. A refused move is no error: it comes back as a note.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Error {
    #[error("the back end has stopped")]
    Stopped,
    #[error("the kept game cannot be opened: {0}")]
    KeptGame(String),
    #[error("the exercise cannot be set up: {0}")]
    Exercise(String),
    #[error("a message was not understood: {0}")]
    Message(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredFile {
    Settings,
    Record,
    Games,
}

/// Something that the player should know about their data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// The file was damaged and is now called `kept_as`, or it was missing. Without a good copy it starts afresh.
    Recovered {
        file: StoredFile,
        kept_as: Option<String>,
        from_copy: bool,
    },
    /// The file is left as it is, and nothing is saved to it.
    FromNewerVersion {
        file: StoredFile,
    },
    SaveFailed {
        file: StoredFile,
        cause: String,
    },
    /// The game in play stays in the file, and a new one has begun.
    GameUnreadable {
        cause: String,
    },
    /// Another window has the data folder, so this one saves nothing.
    AlreadyOpen,
}
