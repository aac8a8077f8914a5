//! The backup file: gzipped lines of JSON.

use std::io::{self, BufRead, BufReader, Read, Write};

use oakboard_coach::SearchCache;
use oakboard_input::io_message;
use oakboard_protocol::Settings;
use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{
    digest::Digest,
    games::{Edits, GameInfo, NameChoice, PlayedVersion, origin},
    practice::JournalRow,
    record::Results,
    repertoire::StoredChapter,
    schedule::Schedule,
};

pub(crate) const EXTENSION: &str = "oakboard";
pub(super) const VERSION: u32 = 4;
/// Far more than the longest game that can be stored.
const LONGEST_LINE: u64 = 64 << 20;

/// One line. The first says what the file is, and most others may come anywhere.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    OakboardBackup(u32),
    Settings(Settings),
    Record(Results),
    /// Since version 2.
    Practice(Vec<JournalRow>),
    /// Since version 3.
    Names(Vec<NameChoice>),
    /// This and the next are since version 4.
    Chapters(Vec<StoredChapter>),
    Schedules(Vec<Schedule>),
    /// It comes before the same game's text.
    Played(PlayedVersion),
    Game {
        #[serde(rename = "head")]
        info: GameInfo,
        pgn: String,
        review: Option<SearchCache>,
        /// The one that made the review. Since version 3.
        engine: Option<String>,
        /// Since version 3.
        #[serde(default, skip_serializing_if = "Edits::is_empty")]
        edits: Edits,
    },
}

impl Item {
    /// Returns the game that it is about. A played one comes as two items.
    pub(super) fn game(&self) -> Option<Digest> {
        match self {
            Self::Played(version) => Some(origin(version.saved.id)),
            Self::Game { info, .. } => Some(info.origin),
            _ => None,
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        out.write_all(&line)
    }
}

/// Returns the lines after the first, which says what the file is.
pub(super) fn open(bytes: impl Read) -> Result<impl BufRead, Message> {
    let mut lines = BufReader::new(bytes);
    match next_line(&mut lines).ok().flatten().and_then(|line| serde_json::from_slice(&line).ok()) {
        Some(Item::OakboardBackup(..=VERSION)) => Ok(lines),
        Some(Item::OakboardBackup(_)) => Err(message!(cause_newer_backup)),
        _ => Err(message!(cause_not_a_backup)),
    }
}

pub(super) fn next_line(lines: &mut impl BufRead) -> Result<Option<Vec<u8>>, Message> {
    let mut line = Vec::new();
    match lines.take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(|error| io_message(&error))? as u64 {
        LONGEST_LINE => Err(message!(cause_long_line)),
        0 => Ok(None),
        _ => Ok(Some(line)),
    }
}
