//! Files that come in. Each is unpacked, sent to the reader for what it holds, and reported on.

use std::{
    fs::File,
    io::{self, Read, Seek},
    ops::ControlFlow,
};

use oakboard_input::{Contents, Member, unpack};
use oakboard_pgn::Reader;
use oakboard_protocol::{Activity, Error, Report};

use crate::{
    backup::Backups,
    context::{Context, Input, Transfer, time::now, unreadable},
    games::{GameBatch, Library},
    practice::{ImportedPuzzles, PuzzleBatch},
};

/// An archive may have any number of files that are not read, and the page shows no more than this.
const MOST_REPORTS: usize = 100;

/// Which files are asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Anything,
    /// Anything else is read too, but a file with nothing in it is said to have no puzzle.
    Puzzles,
    Backups,
}

/// A report, and the name of the file that it is on.
type Named = (String, Report);

#[derive(Clone, Copy)]
pub(crate) struct Importer<'a> {
    pub(crate) context: &'a Context,
    pub(crate) library: &'a Library,
    pub(crate) puzzles: ImportedPuzzles<'a>,
    pub(crate) backups: Backups<'a>,
}

impl Importer<'_> {
    /// Imports games and puzzles and restores backups, after any transfer that is under way. With no file, there
    /// is no report.
    pub(crate) fn take_in(&self, files: Vec<Input>, wanted: Wanted) -> Option<Report> {
        let added_at = now();
        let mut reports = Vec::new();
        let mut is_cancelled = false;
        for Input { name, file } in files {
            match file {
                _ if is_cancelled => reports.push((name, Report::Failed(Error::Cancelled))),
                Ok(file) => {
                    let (read, go_on) = self.read_file(&name, &file, wanted, added_at);
                    reports.extend(read);
                    is_cancelled = go_on.is_err();
                }
                Err(error) => reports.push((name.clone(), Report::Failed(unreadable(&name, &error)))),
            }
        }
        if reports.len() > 1 { Some(Report::Several(reports)) } else { reports.pop().map(|(_, report)| report) }
    }

    /// Also returns whether it was cancelled.
    fn read_file(&self, name: &str, file: &File, wanted: Wanted, added_at: u32) -> (Vec<Named>, Result<(), Error>) {
        let first = first_contents(name, file);
        let activity = match first {
            Some(Contents::Backup) => Activity::Restoring,
            Some(Contents::Puzzles) => Activity::ImportingPuzzles,
            Some(Contents::Games) | None => Activity::Importing,
        };
        self.context.transfer(activity, |transfer| {
            let size = file.metadata().map_or(0, |file| file.len());
            // A backup's checksum comes last, and nothing is merged from one that fails it.
            let reads_twice = first == Some(Contents::Backup);
            transfer.whole.set(size * (1 + u64::from(reads_twice)));
            if reads_twice && let Err(error) = read_through(name, file, transfer) {
                return (
                    vec![(name.into(), Report::Failed(transfer.go_on().err().unwrap_or(error)))],
                    transfer.go_on(),
                );
            }
            let mut reading = Reading::new(*self, transfer, name, wanted, added_at);
            unpack(name, &mut transfer.meter(file), |member| reading.member(member));
            (reading.finish(), transfer.go_on())
        })
    }
}

/// Returns what a file begins with, if it can be read again afterwards.
fn first_contents(name: &str, mut file: &File) -> Option<Contents> {
    file.rewind().ok()?;
    let mut first = None;
    unpack(name, &mut file, |member| {
        first = member.text.ok().map(|(contents, _)| contents);
        ControlFlow::Break(())
    });
    first
}

fn read_through(name: &str, file: &File, transfer: &Transfer) -> Result<(), Error> {
    let mut outcome = Ok(0);
    unpack(name, &mut transfer.meter(file), |member| {
        outcome = member.text.map_err(io::Error::other).and_then(|(_, text)| io::copy(text, &mut io::sink()));
        ControlFlow::Break(())
    });
    outcome.map(drop).map_err(|error| unreadable(name, &error))
}

/// One file on its way in. The games of all its members count together, and so do their puzzles.
struct Reading<'a> {
    importer: Importer<'a>,
    transfer: &'a Transfer<'a>,
    name: &'a str,
    wanted: Wanted,
    added_at: u32,
    games: Option<(GameBatch, Result<(), Error>)>,
    puzzles: Option<(PuzzleBatch, Result<(), Error>)>,
    others: Vec<Named>,
}

impl<'a> Reading<'a> {
    fn new(importer: Importer<'a>, transfer: &'a Transfer<'a>, name: &'a str, wanted: Wanted, added_at: u32) -> Self {
        Self { importer, transfer, name, wanted, added_at, games: None, puzzles: None, others: Vec::new() }
    }

    fn member(&mut self, member: Member) -> ControlFlow<()> {
        let name = member.name.unwrap_or(self.name);
        let outcome = match member.text {
            Ok((Contents::Backup, text)) => self
                .importer
                .backups
                .restore(name, text, self.transfer)
                .map(|report| self.others.push((name.into(), report))),
            Ok(_) if self.wanted == Wanted::Backups => Err(unreadable(name, &"it is not an Oakboard backup")),
            Ok((Contents::Games, text)) => self.games(member.name, text),
            Ok((Contents::Puzzles, text)) => self.puzzles(member.name, text),
            Err(cause) => Err(unreadable(name, &cause)),
        };
        if let Err(error) = outcome
            && self.others.len() < MOST_REPORTS
        {
            self.others.push((name.into(), Report::Failed(self.transfer.go_on().err().unwrap_or(error))));
        }
        let has_stopped = matches!(self.games, Some((_, Err(_)))) || matches!(self.puzzles, Some((_, Err(_))));
        if has_stopped || self.transfer.go_on().is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn games(&mut self, member: Option<&str>, text: &mut dyn Read) -> Result<(), Error> {
        let name = member.unwrap_or(self.name);
        let mut games = Reader::new(text).map_err(|error| unreadable(name, &error))?.peekable();
        let nothing = if self.wanted == Wanted::Puzzles { Error::NoPuzzles } else { Error::NoGames };
        games.peek().ok_or_else(|| nothing(name.into()))?;
        let (batch, outcome) =
            self.games.get_or_insert_with(|| (GameBatch::default(), self.importer.library.catch_up()));
        if outcome.is_ok() {
            *outcome = self.importer.library.read_games(games, member, self.added_at, batch, self.transfer);
        }
        Ok(())
    }

    fn puzzles(&mut self, member: Option<&str>, text: &mut dyn Read) -> Result<(), Error> {
        let name = member.unwrap_or(self.name);
        let mut rows = oakboard_practice::Reader::new(text).map_err(|error| unreadable(name, &error))?.peekable();
        rows.peek().ok_or_else(|| Error::NoPuzzles(name.into()))?;
        let rows = rows.map(|row| row.map_err(|error| unreadable(name, &error)));
        let (batch, outcome) = self.puzzles.get_or_insert_with(|| (PuzzleBatch::default(), Ok(())));
        *outcome = self.importer.puzzles.read(rows, member, batch, self.transfer);
        Ok(())
    }

    fn finish(self) -> Vec<Named> {
        let Self { importer, transfer, name, games, puzzles, others, .. } = self;
        let games =
            games.map(|(batch, outcome)| importer.library.close(batch, outcome, transfer).map(Report::Imported));
        let puzzles =
            puzzles.map(|(batch, outcome)| importer.puzzles.close(batch, outcome).map(Report::PuzzlesImported));
        let own = [games, puzzles].into_iter().flatten().map(|it| (name.to_owned(), it.unwrap_or_else(Report::Failed)));
        own.chain(others).collect()
    }
}
