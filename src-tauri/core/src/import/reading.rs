//! One file on its way in. The games of all its members count together, and so do their puzzles or chapters.

use std::{io::Read, ops::ControlFlow};

use oakboard_input::{Contents, Member};
use oakboard_pgn::Reader;
use oakboard_protocol::{Error, ImportFiles, Report};
use oakboard_text::message;

use super::{Import, NamedReport};
use crate::{
    context::{Task, unreadable},
    games::GameBatch,
    practice::PuzzleBatch,
    repertoire::ChapterBatch,
};

/// An archive may have any number of files that are not read, and the page shows no more than this.
const MOST_REPORTS: usize = 100;

pub(super) struct Reading<'a> {
    import: &'a Import,
    task: &'a Task,
    name: &'a str,
    wanted: ImportFiles,
    added_at: u32,
    games: Option<(GameBatch, Result<(), Error>)>,
    puzzles: Option<(PuzzleBatch, Result<(), Error>)>,
    chapters: Option<(ChapterBatch, Result<(), Error>)>,
    others: Vec<NamedReport>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(import: &'a Import, task: &'a Task, name: &'a str, wanted: ImportFiles, added_at: u32) -> Self {
        Self { import, task, name, wanted, added_at, games: None, puzzles: None, chapters: None, others: Vec::new() }
    }

    pub(super) fn member(&mut self, member: Member) -> ControlFlow<()> {
        let name = member.name.unwrap_or(self.name);
        let outcome = match member.text {
            Ok((Contents::Backup, text)) => {
                self.import.backup.restore(name, text, self.task).map(|report| self.others.push((name.into(), report)))
            }
            Ok(_) if self.wanted == ImportFiles::Backups => {
                Err(Error::Read { name: name.into(), cause: message!(cause_not_a_backup) })
            }
            Ok((Contents::Games, text)) => self.games(member.name, text),
            Ok((Contents::Puzzles, text)) => self.puzzles(member.name, text),
            Err(cause) => Err(Error::Read { name: name.into(), cause: cause.message() }),
        };
        if let Err(error) = outcome
            && self.others.len() < MOST_REPORTS
        {
            self.others.push((name.into(), Report::Failed(self.task.check().err().unwrap_or(error))));
        }
        let has_stopped = matches!(self.games, Some((_, Err(_))))
            || matches!(self.puzzles, Some((_, Err(_))))
            || matches!(self.chapters, Some((_, Err(_))));
        if has_stopped || self.task.check().is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn games(&mut self, member: Option<&str>, text: &mut dyn Read) -> Result<(), Error> {
        let name = member.unwrap_or(self.name);
        let mut games = Reader::new(text).map_err(|error| unreadable(name, &error))?.peekable();
        let nothing = if self.wanted == ImportFiles::Puzzles { Error::NoPuzzles } else { Error::NoGames };
        games.peek().ok_or_else(|| nothing(name.into()))?;
        if let ImportFiles::Repertoire(side) = self.wanted {
            let (batch, outcome) = self.chapters.get_or_insert_with(|| (ChapterBatch::new(side), Ok(())));
            *outcome = batch.read(games, member, self.task);
            return Ok(());
        }
        let (batch, outcome) = self.games.get_or_insert_with(|| (GameBatch::default(), Ok(())));
        if outcome.is_ok() {
            *outcome = self.import.games.read_games(games, member, self.added_at, batch, self.task);
        }
        Ok(())
    }

    fn puzzles(&mut self, member: Option<&str>, text: &mut dyn Read) -> Result<(), Error> {
        let name = member.unwrap_or(self.name);
        let mut rows = oakboard_practice::Reader::new(text).map_err(|error| unreadable(name, &error))?.peekable();
        rows.peek().ok_or_else(|| Error::NoPuzzles(name.into()))?;
        let rows = rows.map(|row| row.map_err(|error| unreadable(name, &error)));
        let (batch, outcome) = self.puzzles.get_or_insert_with(|| (PuzzleBatch::default(), Ok(())));
        *outcome = self.import.practice.imported().read(rows, member, batch, self.task);
        Ok(())
    }

    pub(super) fn finish(self) -> Vec<NamedReport> {
        let Self { import, task, name, games, puzzles, chapters, others, .. } = self;
        let games =
            games.map(|(batch, outcome)| import.games.finish_import(batch, outcome, task).map(Report::Imported));
        let puzzles = puzzles.map(|(batch, outcome)| {
            import.practice.imported().finish_import(batch, outcome).map(Report::PuzzlesImported)
        });
        let chapters = chapters.map(|(batch, outcome)| {
            import.repertoires.finish_import(batch, outcome.and(task.check())).map(Report::ChaptersImported)
        });
        let own = [games, puzzles, chapters]
            .into_iter()
            .flatten()
            .map(|it| (name.to_owned(), it.unwrap_or_else(Report::Failed)));
        own.chain(others).collect()
    }
}
