//! The backup file: gzipped lines of JSON. Restoring only ever adds, so it can be stopped, and run again.

use std::{
    collections::HashSet,
    io::{self, BufRead, BufReader, Read, Write},
};

use flate2::{Compression, write::GzEncoder};
use oakboard_coach::Searches;
use oakboard_protocol::{EntryId, Error, Filter, Omission, Report, Settings, StoredFile};
use serde::{Deserialize, Serialize};

use super::{
    Draft, Head, Library,
    catalogue::Catalogue,
    check_limits,
    import::Inbox,
    inputs::unreadable,
    journal, parse,
    played::{GAMES_PER_ERRAND, origin},
    transfer::Transfer,
};
use crate::{Output, digest::Digest, practice::Entry, record::Record, storage::GameRow};

pub(super) const EXTENSION: &str = "oakboard";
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
    Record(Record),
    /// Since version 2.
    Practice(Vec<journal::Row>),
    Played(GameRow),
    Game {
        head: Head,
        pgn: String,
        review: Option<Searches>,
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
    pub(crate) analyses: Vec<(Head, String)>,
    pub(crate) tries: Vec<Entry>,
}

impl Library {
    /// Saves whatever can be read, and names the rest.
    pub(super) fn back_up(&self, output: Output, unsaved: Unsaved, transfer: &Transfer) -> Result<Report, Error> {
        let mut omissions = Vec::new();
        // Damage is mended first, since it could hide games from the list.
        let listed = self.games.verify().map_err(Error::from).and_then(|()| {
            // Those that the library cannot enter go in all the same, as they are played.
            self.try_catching_up()?;
            self.with(|catalogue| catalogue.matching(&Filter::default()))
        });
        let ids = or_omit(listed, StoredFile::Library, &mut omissions);
        let (settings, record, stamps, unsaved_games) = self.session.ask(|session, _| {
            let storage = session.storage();
            (*storage.settings(), storage.record().clone(), storage.stamps(), storage.unsaved_games())
        })?;
        let stamps = or_omit(stamps, StoredFile::Games, &mut omissions);
        let mut practice = or_omit(self.journal_rows(), StoredFile::Progress, &mut omissions);
        practice.extend(journal::rows(&unsaved.tries));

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
            for stamps in stamps.chunks(GAMES_PER_ERRAND) {
                for row in self.game_rows(stamps).map_err(io::Error::other)? {
                    if let Some(row) = or_omit(row, StoredFile::Games, &mut omissions) {
                        write(&mut out, Item::Played(row))?;
                    }
                }
            }
            for row in unsaved_games {
                write(&mut out, Item::Played(row))?;
            }
            let lost = self.for_each_game(&ids, &mut out, transfer, |out, id, head, pgn| {
                let review = or_omit(self.with(|it| it.searches(id)), StoredFile::Library, &mut omissions);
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
    pub(super) fn restore(&self, name: &str, text: impl Read, transfer: &Transfer) -> Result<Report, Error> {
        let unreadable = |cause: String| transfer.go_on().err().unwrap_or(unreadable(name, cause));
        let mut lines = open(text).map_err(unreadable)?;
        let mut inbox = Inbox::default();
        let outcome = self.catch_up().and_then(|()| {
            for number in 2.. {
                let Some(line) = next_line(&mut lines).map_err(|error| unreadable(error.to_string()))? else { break };
                let fault = match serde_json::from_slice(&line) {
                    Ok(item) => self.merge(item, &mut inbox, transfer)?.err(),
                    Err(error) => Some(error.to_string()),
                };
                fault.into_iter().for_each(|fault| inbox.intake.leave_out(format!("item {number}: {fault:.200}")));
            }
            Ok(())
        });
        self.session.ask(|session, _| session.storage().back_up_games())?;
        self.close(inbox, outcome, transfer).map(Report::Restored)
    }

    /// The inner error is the item's own, and costs no other.
    fn merge(&self, item: Item, inbox: &mut Inbox, transfer: &Transfer) -> Result<Result<(), String>, Error> {
        match item {
            Item::OakboardBackup(_) => {}
            Item::Settings(settings) => {
                self.session.ask(move |session, _| session.storage().merge_settings(&settings))?;
            }
            Item::Record(record) => self.session.ask(move |session, _| session.storage().merge_record(&record))?,
            Item::Practice(rows) => return Ok(self.add_journal_rows(&rows).map_err(|error| error.to_string())),
            Item::Played(row) => match row.play() {
                Ok(play) => self.session.ask(move |session, _| session.merge_game(&row, play))??,
                Err(fault) => return Ok(Err(fault.to_string())),
            },
            Item::Game { head, pgn, review } => {
                match parse(&pgn).map(|record| inbox.add(Draft { searches: review, ..Draft::new(head, &record) })) {
                    Ok(true) => self.shelve(inbox, transfer)?,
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
        length => Ok(Some(line).filter(|_| length > 0)),
    }
}

/// Gives a stored game the variations and comments that it has been given elsewhere.
pub(super) fn take_annotations(catalogue: Catalogue, id: EntryId, theirs: &Draft) -> rusqlite::Result<()> {
    if theirs.head.annotated
        && let Some((head, pgn)) = catalogue.load(id)?
        && let (Ok(mut ours), Ok(theirs)) = (parse(&pgn), parse(&theirs.pgn))
    {
        ours.absorb(&theirs);
        let merged = Draft::new(Head { annotated: true, ..head }, &ours);
        // Two versions that together pass the reader's limits stay apart: theirs is kept as an import.
        let kept = if check_limits(&merged.pgn).is_ok() { merged } else { Draft::imported(&theirs, head.added_at) };
        catalogue.put(&kept, None)?;
    }
    Ok(())
}
