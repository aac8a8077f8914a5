//! Carries out a chore, and reports it as news.

use std::io::Cursor;

use oakboard_protocol::{Activity, Chore, EntryId, Error, GameId, Report, Selection};

use super::{Library, Unsaved, backup, catalogue::Catalogue, import::Source, local_time, lock};
use crate::{
    Input, log,
    storage::{Fate, now},
};

const PUZZLE_EXTENSIONS: [&str; 2] = ["csv", "zst"];

impl Library {
    pub(crate) fn carry_out(&self, chore: Chore, unsaved: impl FnOnce() -> Unsaved) {
        let output = |name: &str| self.platform.choose_output(&name.replace('*', &local_time(now(), "%Y-%m-%d")));
        let needs_a_file =
            matches!(chore, Chore::Import | Chore::ImportPuzzles | Chore::Restore | Chore::Export(_) | Chore::BackUp);
        let outcome = match chore {
            Chore::RemovePuzzles | Chore::ImportText(_) if lock(&self.transfer).is_some() => Err(Error::Busy),
            // A phone empties a file as soon as it is chosen to be written.
            _ if needs_a_file && lock(&self.transfer).is_some() => Err(Error::Busy),
            Chore::Import => return self.take_in(self.platform.choose_inputs(&["pgn"])),
            Chore::ImportText(text) => {
                let text = Source {
                    name: "the pasted text".into(),
                    size: text.len() as u64,
                    bytes: Box::new(Cursor::new(text)),
                };
                self.transfer(Activity::Importing, |transfer| Ok(self.import(vec![Ok(text)], transfer)))
            }
            Chore::ImportPuzzles => return self.take_in_puzzles(self.platform.choose_inputs(&PUZZLE_EXTENSIONS)),
            Chore::RemovePuzzles => self.forget_puzzles(),
            Chore::Restore => {
                self.restore_all(self.platform.choose_inputs(&[backup::EXTENSION]));
                return;
            }
            Chore::Export(selection) => {
                let Some(output) = output("oakboard-games-*.pgn") else { return };
                self.transfer(Activity::Exporting, |transfer| self.export(&selection, output, transfer))
            }
            Chore::ExportReview(id) => {
                let Some(output) = output("oakboard-review-*.pgn") else { return };
                self.export_review(id, output)
            }
            Chore::BackUp => {
                let Some(output) = output(&format!("backup-*.{}", backup::EXTENSION)) else { return };
                let unsaved = unsaved();
                self.transfer(Activity::BackingUp, |transfer| self.back_up(output, unsaved, transfer))
            }
            Chore::SaveLog => {
                let Some(output) = output("oakboard-*.log") else { return };
                output
                    .write(|out| self.folder.iter().try_for_each(|folder| log::copy(folder, out)))
                    .map(|()| Report::LogSaved)
            }
            Chore::Delete(selection) => self
                .seal(Fate::Deleted, |catalogue| catalogue.delete(&catalogue.selected(&selection)?))
                .map(Report::Deleted),
            Chore::UndoDelete => self
                .seal(Fate::Undeleted, |catalogue| catalogue.undelete(&catalogue.last_deleted()?))
                .map(Report::Undeleted),
            Chore::Undelete(selection) => self
                .seal(Fate::Undeleted, |catalogue| catalogue.undelete(&catalogue.selected(&selection)?))
                .map(Report::Undeleted),
            Chore::Erase(selection) => self
                .seal(Fate::Erased, |catalogue| catalogue.erase(&catalogue.selected(&selection)?))
                .map(Report::Erased),
            Chore::Cancel => return lock(&self.transfer).iter().for_each(|stop| stop.raise()),
            Chore::DismissReport => return self.announce(|news| news.report = None),
        };
        self.report(outcome);
    }

    /// Restores backups, and imports puzzles and PGN, after any transfer that is under way.
    pub(crate) fn take_in(&self, files: Vec<Input>) {
        let ends_with = |file: &Input, endings: &[&str]| {
            endings.iter().any(|end| file.name.to_lowercase().ends_with(&format!(".{end}")))
        };
        let (backups, rest): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| ends_with(file, &[backup::EXTENSION]));
        let (puzzles, games): (Vec<_>, Vec<_>) = rest.into_iter().partition(|file| ends_with(file, &PUZZLE_EXTENSIONS));
        if !self.restore_all(backups) {
            return;
        }
        self.take_in_puzzles(puzzles);
        if !games.is_empty() {
            let sources = games.into_iter().map(Source::of_file).collect();
            self.report(self.transfer(Activity::Importing, |transfer| Ok(self.import(sources, transfer))));
        }
    }

    fn take_in_puzzles(&self, files: Vec<Input>) {
        if !files.is_empty() {
            let sources = files.into_iter().map(Source::of_file).collect();
            self.report(self.transfer(Activity::ImportingPuzzles, |transfer| self.import_puzzles(sources, transfer)));
        }
    }

    /// Stops at the first that has anything wrong with it, so that its report is the one that stays. Returns whether none had.
    fn restore_all(&self, files: Vec<Input>) -> bool {
        files.into_iter().all(|file| {
            let outcome = self.transfer(Activity::Restoring, |transfer| self.restore(file, transfer));
            let is_whole = matches!(&outcome, Ok(Report::Restored(intake)) if intake.faults.is_empty() && intake.stopped_by.is_none());
            self.report(outcome);
            is_whole
        })
    }

    pub(crate) fn report(&self, outcome: Result<Report, Error>) {
        let report = outcome.unwrap_or_else(Report::Failed);
        log::report(&report);
        let changed = matches!(
            report,
            Report::Imported(_) | Report::Restored(_) | Report::Deleted(_) | Report::Undeleted(_) | Report::Erased(_)
        );
        let is_idle = lock(&self.transfer).is_none();
        self.announce(|news| {
            (news.report, news.edition) = (Some((news.revision, report)), news.edition + 1);
            news.progress.take_if(|_| is_idle);
        });
        if changed {
            self.games.keep_copy();
        }
    }

    /// Changes games in the library, tells the session about those that it has too, and returns how many there were.
    fn seal(
        &self,
        fate: Fate,
        change: impl Fn(Catalogue) -> rusqlite::Result<Vec<Option<GameId>>>,
    ) -> Result<usize, Error> {
        self.catch_up()?;
        let changed = self.with(change)?;
        self.pass_on(fate, changed.iter().copied().flatten().collect())?;
        Ok(changed.len())
    }

    pub(super) fn pass_on(&self, fate: Fate, games: Vec<GameId>) -> Result<(), Error> {
        if !games.is_empty() {
            self.session.ask(move |session, now| session.meet_fate(&games, fate, now))??;
        }
        Ok(())
    }

    pub(super) fn chosen(&self, selection: &Selection) -> Result<Vec<EntryId>, Error> {
        self.catch_up()?;
        self.with(|catalogue| catalogue.selected(selection))
    }
}
