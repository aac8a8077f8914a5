//! The backup file: gzipped lines of JSON.

use std::io::{self, BufRead, BufReader, Read, Write};

use oakboard_coach::SearchCache;
use oakboard_input::io_message;
use oakboard_protocol::{Profile, Settings};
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
pub(super) const VERSION: u32 = 5;
/// Far more than the longest game that can be stored.
const LONGEST_LINE: u64 = 64 << 20;

/// One line. The first says what the file is, and most others may come anywhere.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    OakboardBackup(u32),
    /// The items up to the next of these are this profile's. Only a backup of all has them. Since version 5.
    Profile(Profile),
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

/// A backup that is being read.
pub(super) struct Items<R> {
    lines: BufReader<R>,
    /// That of the last line.
    pub(super) number: usize,
    /// The last line, if it is to be given again.
    returned: Option<Result<Item, Message>>,
}

impl<R: Read> Items<R> {
    /// Reads the first line, which says what the file is.
    pub(super) fn open(bytes: R) -> Result<Self, Message> {
        let mut items = Self { lines: BufReader::new(bytes), number: 0, returned: None };
        match items.next() {
            Ok(Some(Ok(Item::OakboardBackup(..=VERSION)))) => Ok(items),
            Ok(Some(Ok(Item::OakboardBackup(_)))) => Err(message!(cause_newer_backup)),
            _ => Err(message!(cause_not_a_backup)),
        }
    }

    /// Returns the profile whose part begins here, if one does.
    pub(super) fn next_profile(&mut self) -> Result<Option<Profile>, Message> {
        match self.next()? {
            Some(Ok(Item::Profile(profile))) => return Ok(Some(profile)),
            other => self.returned = other,
        }
        Ok(None)
    }

    /// Returns the next item of the present profile, or why its line is none. The outer error ends the reading.
    pub(super) fn next_of_profile(&mut self) -> Result<Option<Result<Item, Message>>, Message> {
        match self.next()? {
            start @ Some(Ok(Item::Profile(_))) => self.returned = start,
            other => return Ok(other),
        }
        Ok(None)
    }

    fn next(&mut self) -> Result<Option<Result<Item, Message>>, Message> {
        if self.returned.is_some() {
            return Ok(self.returned.take());
        }
        let mut line = Vec::new();
        let length =
            (&mut self.lines).take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(|error| io_message(&error))?;
        self.number += 1;
        let malformed = |error: serde_json::Error| message!(cause_system, text = format!("{:.200}", error.to_string()));
        match length as u64 {
            LONGEST_LINE => Err(message!(cause_long_line)),
            0 => Ok(None),
            _ => Ok(Some(serde_json::from_slice(&line).map_err(malformed))),
        }
    }
}
