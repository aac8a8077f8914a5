//! Carries out a chore, and reports it as news.

use oakboard_protocol::{Activity, Chore, EntryId, Error, GameId, Report, Selection};

use super::{Library, Unsaved, Wanted, backup, catalogue::Catalogue, local_time, lock};
use crate::{
    log,
    storage::{Fate, now},
};

const GAME_EXTENSIONS: [&str; 4] = ["pgn", "zip", "gz", "zst"];
const PUZZLE_EXTENSIONS: [&str; 5] = ["csv", "tsv", "zip", "gz", "zst"];

impl Library {
    pub(crate) fn carry_out(&self, chore: Chore, unsaved: impl FnOnce() -> Unsaved) {
        let output = |name: &str| self.platform.choose_output(&name.replace('*', &local_time(now(), "%Y-%m-%d")));
        let needs_a_file =
            matches!(chore, Chore::Import | Chore::ImportPuzzles | Chore::Restore | Chore::Export(_) | Chore::BackUp);
        let outcome = match chore {
            Chore::RemovePuzzles | Chore::ImportText(_) if lock(&self.transfer).is_some() => Err(Error::Busy),
            // A phone empties a file as soon as it is chosen to be written.
            _ if needs_a_file && lock(&self.transfer).is_some() => Err(Error::Busy),
            Chore::Import => return self.take_in(self.platform.choose_inputs(&GAME_EXTENSIONS), Wanted::Anything),
            Chore::ImportText(text) => self.transfer(Activity::Importing, |transfer| self.import_text(&text, transfer)),
            Chore::ImportPuzzles => {
                return self.take_in(self.platform.choose_inputs(&PUZZLE_EXTENSIONS), Wanted::Puzzles);
            }
            Chore::RemovePuzzles => self.forget_puzzles(),
            Chore::Restore => return self.take_in(self.platform.choose_inputs(&[backup::EXTENSION]), Wanted::Backups),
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

    pub(crate) fn report(&self, outcome: Result<Report, Error>) {
        let report = outcome.unwrap_or_else(Report::Failed);
        log::report(&report);
        let changed = report.parts().into_iter().any(|part| {
            matches!(
                part,
                Report::Imported(_)
                    | Report::Restored(_)
                    | Report::Deleted(_)
                    | Report::Undeleted(_)
                    | Report::Erased(_)
            )
        });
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
