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
    #[error("the library cannot be used: {0}")]
    Library(String),
    #[error("your progress in practice cannot be kept: {0}")]
    Progress(String),
    #[error("the imported puzzles cannot be used: {0}")]
    Puzzles(String),
    #[error("that game is not in the library")]
    NoSuchGame,
    #[error("no game is open on the analysis board")]
    NoStudy,
    #[error("the position cannot be set up: {0}")]
    Position(String),
    #[error("the game is already over in this position")]
    AlreadyOver,
    #[error("the game cannot hold that: {0}")]
    PastLimit(String),
    #[error("your analysis is not saved yet: {0}")]
    Unsaved(String),
    #[error("the coach cannot do that: {0}")]
    Coach(String),
    #[error("that game has not been reviewed as it now stands")]
    NotReviewed,
    #[error("another import, export or backup is under way")]
    Busy,
    #[error("it was cancelled")]
    Cancelled,
    #[error("{name} cannot be read: {cause}")]
    Read { name: String, cause: String },
    #[error("there is no game in {0}")]
    NoGames(String),
    #[error("there is no puzzle in {0}")]
    NoPuzzles(String),
    #[error("{name} cannot be written: {cause}")]
    Write { name: String, cause: String },
    #[error("the clipboard cannot be used: {0}")]
    Clipboard(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredFile {
    Settings,
    Record,
    Games,
    Library,
    Progress,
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
        cause: String,
    },
    /// The file itself is saved, but its last good copy is an older one.
    CopyFailed {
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
