//! The commands that may take a while or need a file. Each ends in a report in the news.

use oakboard_protocol::{Activity, Chore, Error, Report};

use super::App;
use crate::{
    backup::{self, Backups, Unsaved},
    context::{
        Input, Output, lock, log,
        time::{local_time, now},
    },
    import::{Importer, Wanted},
    practice::{ImportedPuzzles, Journal},
};

const GAME_EXTENSIONS: [&str; 4] = ["pgn", "zip", "gz", "zst"];
const PUZZLE_EXTENSIONS: [&str; 5] = ["csv", "tsv", "zip", "gz", "zst"];

impl App {
    /// Carries out a chore, and reports on it unless its dialog is cancelled.
    pub fn chore(&self, chore: Chore) {
        // This comes before any dialog, since a phone empties a file as soon as it is chosen to be written.
        let outcome = if must_wait_its_turn(&chore) && self.context.transfers.is_busy() {
            Some(Err(Error::Busy))
        } else {
            self.carry_out(chore)
        };
        if let Some(outcome) = outcome {
            self.report(outcome.unwrap_or_else(Report::Failed));
        }
    }

    /// Imports games and puzzles and restores backups, each by what it holds, and reports on them.
    pub fn take_in(&self, files: Vec<Input>) {
        if let Some(report) = self.importer().take_in(files, Wanted::Anything) {
            self.report(report);
        }
    }

    fn carry_out(&self, chore: Chore) -> Option<Result<Report, Error>> {
        let Self { context, library, .. } = self;
        Some(match chore {
            Chore::Import => Ok(self.import(&GAME_EXTENSIONS, Wanted::Anything)?),
            Chore::ImportPuzzles => Ok(self.import(&PUZZLE_EXTENSIONS, Wanted::Puzzles)?),
            Chore::Restore => Ok(self.import(&[backup::EXTENSION], Wanted::Backups)?),
            Chore::ImportText(text) => context.transfer(Activity::Importing, |it| library.import_text(&text, it)),
            Chore::RemovePuzzles => ImportedPuzzles::of(context).remove_all().map(Report::PuzzlesRemoved),
            Chore::Export(selection) => {
                let output = self.choose_output("oakboard-games", "pgn")?;
                context.transfer(Activity::Exporting, |transfer| library.export(&selection, output, transfer))
            }
            Chore::ExportReview(id) => library.export_review(id, self.choose_output("oakboard-review", "pgn")?),
            Chore::BackUp => {
                let output = self.choose_output("backup", backup::EXTENSION)?;
                let unsaved = self.unsaved();
                context.transfer(Activity::BackingUp, |transfer| self.backups().back_up(output, unsaved, transfer))
            }
            Chore::SaveLog => {
                let output = self.choose_output("oakboard", "log")?;
                let written =
                    output.write(|out| context.folder.as_ref().map_or(Ok(()), |folder| log::copy(folder, out)));
                written.map(|()| Report::LogSaved)
            }
            Chore::Delete(selection) => library.delete(&selection).map(Report::Deleted),
            Chore::UndoDelete => library.undo_delete().map(Report::Undeleted),
            Chore::Undelete(selection) => library.undelete(&selection).map(Report::Undeleted),
            Chore::Erase(selection) => library.erase(&selection).map(Report::Erased),
            Chore::Cancel => {
                context.transfers.cancel();
                return None;
            }
            Chore::DismissReport => {
                context.announce(|news| news.report = None);
                return None;
            }
        })
    }

    fn backups(&self) -> Backups<'_> {
        Backups { library: &self.library, journal: Journal::of(&self.library) }
    }

    fn importer(&self) -> Importer<'_> {
        let puzzles = ImportedPuzzles::of(&self.context);
        Importer { context: &self.context, library: &self.library, puzzles, backups: self.backups() }
    }

    fn import(&self, extensions: &[&str], wanted: Wanted) -> Option<Report> {
        self.importer().take_in(self.context.platform.choose_inputs(extensions), wanted)
    }

    /// Suggests a name with today's date.
    fn choose_output(&self, stem: &str, extension: &str) -> Option<Output> {
        self.context.platform.choose_output(&format!("{stem}-{}.{extension}", local_time(now(), "%Y-%m-%d")))
    }

    /// Returns what still cannot be saved after another try. Its own page has told of that.
    fn unsaved(&self) -> Unsaved {
        let _ = self.save_what_waits();
        let analyses = lock(&self.analysis).unsaved();
        Unsaved { analyses, tries: lock(&self.trainer).unsaved.clone() }
    }

    fn report(&self, report: Report) {
        let has_changed_games = report.parts().into_iter().any(changes_games);
        self.context.report(report);
        if has_changed_games {
            self.library.keep_copy();
        }
    }
}

fn must_wait_its_turn(chore: &Chore) -> bool {
    let reads = matches!(chore, Chore::Import | Chore::ImportText(_) | Chore::ImportPuzzles | Chore::Restore);
    reads || matches!(chore, Chore::Export(_) | Chore::BackUp | Chore::RemovePuzzles)
}

fn changes_games(report: &Report) -> bool {
    let adds = matches!(report, Report::Imported(_) | Report::Restored(_));
    adds || matches!(report, Report::Deleted(_) | Report::Undeleted(_) | Report::Erased(_))
}
