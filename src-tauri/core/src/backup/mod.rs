//! The backup file: gzipped lines of JSON. Restoring only ever adds, so it can be stopped, and run again.

use std::{
    collections::HashSet,
    io::{self, BufRead, BufReader, Read, Write},
};

use flate2::{Compression, write::GzEncoder};
use oakboard_coach::SearchCache;
use oakboard_protocol::{Error, Omission, Report, Settings, StoredFile};
use serde::{Deserialize, Serialize};

use crate::{
    context::{Output, Transfer, unreadable},
    digest::Digest,
    games::{GAMES_PER_CALL, GameBatch, GameInfo, Library, PreparedGame, origin, parse},
    play::{GameRow, ResultRecord},
    practice::{Journal, JournalEntry, JournalRow, journal_rows},
};

pub(crate) const EXTENSION: &str = "oakboard";
const FORMAT_VERSION: u32 = 2;
/// Far more than the longest game that can be stored.
const LONGEST_LINE: u64 = 64 << 20;
const ENTRIES_PER_ITEM: usize = 5000;

/// In the order in which they come.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item {
    OakboardBackup(u32),
    Settings(Settings),
    Record(ResultRecord),
    /// Since version 2.
    Practice(Vec<JournalRow>),
    Played(GameRow),
    Game {
        head: GameInfo,
        pgn: String,
        review: Option<SearchCache>,
    },
}

impl Item {
    /// One game may come as several items.
    fn game(&self) -> Option<Digest> {
        match self {
            Self::Played(row) => Some(origin(row.id)),
            Self::Game { head, .. } => Some(head.origin),
            _ => None,
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        out.write_all(&line)
    }
}

/// What waits for room on the disk. A backup to another disk rescues it.
pub(crate) struct Unsaved {
    pub(crate) analyses: Vec<(GameInfo, String)>,
    pub(crate) tries: Vec<JournalEntry>,
}

#[derive(Clone, Copy)]
pub(crate) struct Backups<'a> {
    pub(crate) library: &'a Library,
    pub(crate) journal: Journal<'a>,
}

impl Backups<'_> {
    /// Saves whatever can be read, and names the rest.
    pub(crate) fn back_up(&self, output: Output, unsaved: Unsaved, transfer: &Transfer) -> Result<Report, Error> {
        let mut omissions = Vec::new();
        // Played games that the library cannot enter go in all the same, as they are played.
        let ids = or_omit(self.library.all_games(), StoredFile::Library, &mut omissions);
        let (settings, record, stamps, unsaved_games) = self.library.session.ask(|session, _| {
            let storage = session.storage();
            (*storage.settings(), storage.record().clone(), storage.stamps(), storage.unsaved_games())
        })?;
        let stamps = or_omit(stamps, StoredFile::Games, &mut omissions);
        let mut practice = or_omit(self.journal.rows(), StoredFile::Progress, &mut omissions);
        practice.extend(journal_rows(&unsaved.tries));

        let mut games = HashSet::new();
        output.write(|out| {
            let mut out = GzEncoder::new(out, Compression::fast());
            let mut write = |out: &mut dyn Write, item: Item| {
                games.extend(item.game());
                item.write(out)
            };
            for item in [Item::OakboardBackup(FORMAT_VERSION), Item::Settings(settings), Item::Record(record)] {
                write(&mut out, item)?;
            }
            for entries in practice.chunks(ENTRIES_PER_ITEM) {
                write(&mut out, Item::Practice(entries.into()))?;
            }
            for stamps in stamps.chunks(GAMES_PER_CALL) {
                for row in self.library.game_rows(stamps).map_err(io::Error::other)? {
                    if let Some(row) = or_omit(row, StoredFile::Games, &mut omissions) {
                        write(&mut out, Item::Played(row))?;
                    }
                }
            }
            for row in unsaved_games {
                write(&mut out, Item::Played(row))?;
            }
            let lost = self.library.for_each_game(&ids, &mut out, transfer, |out, id, head, pgn| {
                let review = or_omit(self.library.with(|it| it.searches(id)), StoredFile::Library, &mut omissions);
                write(out, Item::Game { head, pgn, review })
            })?;
            omissions.extend(lost);
            for (head, pgn) in unsaved.analyses {
                write(&mut out, Item::Game { head, pgn, review: None })?;
            }
            out.finish().map(drop)
        })?;
        let games = games.len();
        Ok(if omissions.is_empty() { Report::BackedUp(games) } else { Report::Incomplete { games, omissions } })
    }

    /// Merges a backup that is unpacked already.
    pub(crate) fn restore(&self, name: &str, text: impl Read, transfer: &Transfer) -> Result<Report, Error> {
        let unreadable = |cause: String| transfer.go_on().err().unwrap_or(unreadable(name, &cause));
        let mut lines = open(text).map_err(unreadable)?;
        let mut batch = GameBatch::default();
        let outcome = self.library.catch_up().and_then(|()| {
            for number in 2.. {
                let Some(line) = next_line(&mut lines).map_err(|error| unreadable(error.to_string()))? else { break };
                let fault = match serde_json::from_slice(&line) {
                    Ok(item) => self.merge(item, &mut batch, transfer)?.err(),
                    Err(error) => Some(error.to_string()),
                };
                if let Some(fault) = fault {
                    batch.intake.leave_out(format!("item {number}: {fault:.200}"));
                }
            }
            Ok(())
        });
        self.library.session.ask(|session, _| session.storage().back_up_games())?;
        self.library.close(batch, outcome, transfer).map(Report::Restored)
    }

    /// The inner error is the item's own, and costs no other.
    fn merge(&self, item: Item, batch: &mut GameBatch, transfer: &Transfer) -> Result<Result<(), String>, Error> {
        match item {
            Item::OakboardBackup(_) => {}
            Item::Settings(settings) => {
                self.library.session.ask(move |session, _| session.storage().merge_settings(&settings))?;
            }
            Item::Record(record) => {
                self.library.session.ask(move |session, _| session.storage().merge_record(&record))?;
            }
            Item::Practice(rows) => return Ok(self.journal.add_rows(&rows).map_err(|error| error.to_string())),
            Item::Played(row) => match row.play() {
                Ok(play) => self.library.session.ask(move |session, _| session.merge_game(&row, play))??,
                Err(fault) => return Ok(Err(fault.to_string())),
            },
            Item::Game { head, pgn, review } => {
                match parse(&pgn).map(|record| batch.add(PreparedGame::new(head, &record).with_review(review))) {
                    Ok(true) => self.library.write_batch(batch, transfer)?,
                    added => return Ok(added.map(drop)),
                }
            }
        }
        Ok(Ok(()))
    }
}

/// Returns what was read, or notes once why it could not be and returns nothing.
fn or_omit<T: Default>(read: Result<T, impl ToString>, file: StoredFile, omissions: &mut Vec<Omission>) -> T {
    read.unwrap_or_else(|error| {
        let omission = Omission::File { file, cause: error.to_string() };
        if !omissions.contains(&omission) {
            omissions.push(omission);
        }
        T::default()
    })
}

/// The lines after the first, which says what the file is.
fn open(bytes: impl Read) -> Result<impl BufRead, String> {
    let mut lines = BufReader::new(bytes);
    match next_line(&mut lines).ok().flatten().and_then(|line| serde_json::from_slice(&line).ok()) {
        Some(Item::OakboardBackup(..=FORMAT_VERSION)) => Ok(lines),
        Some(Item::OakboardBackup(_)) => Err("it is a backup from a newer Oakboard".into()),
        _ => Err("it is not an Oakboard backup".into()),
    }
}

fn next_line(lines: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    match lines.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
        LONGEST_LINE => Err(io::Error::other("a line is too long")),
        0 => Ok(None),
        _ => Ok(Some(line)),
    }
}
