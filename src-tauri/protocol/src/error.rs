//! Why a command fails.

use std::fmt;

use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{OwnName, Profile, ProfileChip};

/// Why a command could not be carried out. A refused move is no error: it comes back as a note.
///
/// A cause is a clause that is not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Error {
    Stopped,
    /// A task or a command has panicked.
    Internal,
    /// The page and the core do not agree on a command. The text is for a bug report.
    Malformed(String),
    KeptGame(Message),
    Exercise(Message),
    Games(Message),
    Practice(Message),
    Puzzles(Message),
    Repertoire(Message),
    NoSuchGame,
    NoSuchChapter,
    /// A name for the player is blank or too long.
    BadName,
    BadProfileName,
    /// Another profile has this name.
    NameTaken(String),
    ChipTaken,
    TooManyProfiles,
    LastProfile,
    NoSuchProfile,
    Profiles(Message),
    NoAnalysis,
    Position(Message),
    AlreadyOver,
    PastLimit(Message),
    Unsaved(Message),
    Coach(Message),
    NotReviewed,
    Busy,
    Cancelled,
    /// `name` is a file's, as in the three after it.
    Read {
        name: String,
        cause: Message,
    },
    NoGames(String),
    NoPuzzles(String),
    /// A phone may not say what the file is called.
    Write {
        name: Option<String>,
        cause: Message,
    },
    NoGamesPasted,
    UnreadableGame(Message),
    Clipboard(Message),
}

impl Error {
    /// Returns it as a clause that can follow a colon.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::Stopped => message!(error_stopped),
            Self::Internal => message!(error_internal),
            Self::Malformed(cause) => message!(error_message, cause),
            Self::KeptGame(cause) => message!(error_kept_game, cause),
            Self::Exercise(cause) => message!(error_exercise, cause),
            Self::Games(cause) => message!(error_library, cause),
            Self::Practice(cause) => message!(error_progress, cause),
            Self::Puzzles(cause) => message!(error_puzzles, cause),
            Self::Repertoire(cause) => message!(error_repertoire, cause),
            Self::NoSuchChapter => message!(error_no_such_chapter),
            Self::NoSuchGame => message!(error_no_such_game),
            Self::BadName => message!(error_bad_name, longest = OwnName::LONGEST),
            Self::BadProfileName => message!(error_bad_name, longest = Profile::LONGEST_NAME),
            Self::NameTaken(name) => message!(error_name_taken, name),
            Self::ChipTaken => message!(error_chip_taken),
            Self::TooManyProfiles => message!(error_too_many_profiles, most = ProfileChip::COUNT),
            Self::LastProfile => message!(error_last_profile),
            Self::NoSuchProfile => message!(error_no_such_profile),
            Self::Profiles(cause) => message!(error_profiles, cause),
            Self::NoAnalysis => message!(error_no_analysis),
            Self::Position(cause) => message!(error_position, cause),
            Self::AlreadyOver => message!(error_already_over),
            Self::PastLimit(cause) => message!(error_past_limit, cause),
            Self::Unsaved(cause) => message!(error_unsaved, cause),
            Self::Coach(cause) => message!(error_coach, cause),
            Self::NotReviewed => message!(error_not_reviewed),
            Self::Busy => message!(error_busy),
            Self::Cancelled => message!(error_cancelled),
            Self::Read { name, cause } => message!(error_read, name, cause),
            Self::NoGames(name) => message!(error_no_games, name),
            Self::NoPuzzles(name) => message!(error_no_puzzles, name),
            Self::Write { name: Some(name), cause } => message!(error_write, name, cause),
            Self::Write { name: None, cause } => message!(error_write_unnamed, cause),
            Self::NoGamesPasted => message!(error_no_games_pasted),
            Self::UnreadableGame(cause) => message!(error_unreadable_game, cause),
            Self::Clipboard(cause) => message!(error_clipboard, cause),
        }
    }
}

/// It is in English, for the log.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().english())
    }
}

impl std::error::Error for Error {}
