//! Files and text that come in. Each file is unpacked, sent to the reader for what it holds, and reported on.

mod reading;

use std::{
    fs::File,
    io::{self, Seek},
    ops::ControlFlow,
    sync::Arc,
};

use oakboard_input::{Contents, io_message, unpack};
use oakboard_pgn::Reader;
use oakboard_protocol::{Activity, Error, Handle, ImportFiles, ImportText, Report};
use reading::Reading;

use crate::{
    backup::{self, Backup},
    context::{Context, Input, Task, time::now, unreadable},
    games::{GameBatch, Games},
    practice::Practice,
    repertoire::Repertoires,
};

/// The name of a file, and the report on it.
type NamedReport = (String, Report);

pub(crate) struct Import {
    pub(crate) context: Arc<Context>,
    pub(crate) games: Games,
    pub(crate) practice: Arc<Practice>,
    pub(crate) repertoires: Arc<Repertoires>,
    pub(crate) backup: Arc<Backup>,
}

impl Handle<ImportFiles> for Import {
    fn handle(&self, wanted: ImportFiles) -> Result<(), Error> {
        let extensions: &[&str] = match wanted {
            ImportFiles::Games | ImportFiles::Repertoire(_) => &["pgn", "zip", "gz", "zst"],
            ImportFiles::Puzzles => &["csv", "tsv", "zip", "gz", "zst"],
            ImportFiles::Backups => &[backup::EXTENSION],
        };
        if self.context.is_free_for_transfer() {
            self.files(self.context.platform.choose_inputs(extensions), wanted);
        }
        Ok(())
    }
}

impl Handle<ImportText> for Import {
    fn handle(&self, ImportText(text): ImportText) -> Result<(), Error> {
        if self.context.is_free_for_transfer() {
            self.context.report(self.context.tasks.transfer(Activity::Importing, |task| self.text(&text, task)));
        }
        Ok(())
    }
}

impl Import {
    /// Imports games and puzzles and restores backups, after any transfer that is under way, and reports on them.
    pub(crate) fn files(&self, files: Vec<Input>, wanted: ImportFiles) {
        let added_at = now();
        let mut reports = Vec::new();
        let mut is_cancelled = false;
        for Input { name, file } in files {
            let read = match file {
                _ if is_cancelled => Err(Error::Cancelled),
                Ok(file) => self.file(&name, &file, wanted, added_at, &mut is_cancelled),
                Err(error) => Err(unreadable(&name, &error)),
            };
            reports.extend(read.unwrap_or_else(|error| vec![(name, Report::Failed(error))]));
        }
        if reports.len() > 1 {
            self.context.report(Ok(Report::Several(reports)));
        } else if let Some((_, report)) = reports.pop() {
            self.context.report(Ok(report));
        }
    }

    fn text(&self, text: &str, task: &Task) -> Result<Report, Error> {
        let mut games = Reader::of_text(text).peekable();
        games.peek().ok_or(Error::NoGamesPasted)?;
        let mut batch = GameBatch::default();
        let outcome = self.games.read_games(games, None, now(), &mut batch, task);
        self.games.finish_import(batch, outcome, task).map(Report::Imported)
    }

    fn file(
        &self,
        name: &str,
        file: &File,
        wanted: ImportFiles,
        added_at: u32,
        is_cancelled: &mut bool,
    ) -> Result<Vec<NamedReport>, Error> {
        let activity = match first_contents(name, file) {
            Some(Contents::Backup) => Activity::Restoring,
            Some(Contents::Puzzles) => Activity::ImportingPuzzles,
            _ if matches!(wanted, ImportFiles::Repertoire(_)) => Activity::ImportingChapters,
            Some(Contents::Games) | None => Activity::Importing,
        };
        self.context.tasks.transfer(activity, |task| {
            let size = file.metadata().map_or(0, |file| file.len());
            // A backup's checksum comes last, and nothing is merged from one that fails it.
            let reads_twice = activity == Activity::Restoring;
            task.set_total(if reads_twice { 2 * size } else { size });
            let checked = if reads_twice { read_through(name, file, task) } else { Ok(()) };
            let reports = checked.map(|()| {
                let mut reading = Reading::new(self, task, name, wanted, added_at);
                unpack(name, &mut task.meter(file), |member| reading.member(member));
                reading.finish()
            });
            *is_cancelled = task.check().is_err();
            reports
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

fn read_through(name: &str, file: &File, task: &Task) -> Result<(), Error> {
    let mut outcome = Ok(0);
    unpack(name, &mut task.meter(file), |member| {
        outcome = match member.text {
            Ok((_, text)) => io::copy(text, &mut io::sink()).map_err(|error| io_message(&error)),
            Err(fault) => Err(fault.message()),
        };
        ControlFlow::Break(())
    });
    task.check()?;
    outcome.map(drop).map_err(|cause| Error::Read { name: name.into(), cause })
}
