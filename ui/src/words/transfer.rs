//! The progress of an import, export or backup, and how it went.

use oakboard_protocol::{Activity, Error, Intake, Omission, Progress, Report};
use oakboard_text::{Message, message, text};

use super::{cause, error, paragraph, storage::contents};

pub(crate) fn progress(progress: &Progress) -> String {
    let count = progress.count;
    match progress.activity {
        Activity::Importing => text!(progress_importing, count),
        Activity::ImportingPuzzles => text!(progress_importing_puzzles, count),
        Activity::Exporting => text!(progress_exporting, count),
        Activity::BackingUp => text!(progress_backing_up, count),
        Activity::Restoring => text!(progress_restoring, count),
    }
}

pub(crate) fn report(report: &Report) -> String {
    match report {
        Report::Imported(taken) => paragraph(import(taken, "games")),
        Report::PuzzlesImported(taken) => paragraph(import(taken, "puzzles")),
        Report::Restored(taken) => paragraph(import(taken, "games").into_iter().chain([message!(report_restored)])),
        &Report::PuzzlesRemoved(count) => text!(report_puzzles_removed, count),
        &Report::Exported(count) => text!(report_exported, count),
        &Report::BackedUp(count) => text!(report_backed_up, count),
        &Report::Deleted(count) => text!(report_deleted, count),
        &Report::Undeleted(count) => text!(report_undeleted, count),
        &Report::Erased(count) => text!(report_erased, count),
        &Report::Incomplete { games, .. } => text!(report_incomplete, count = games),
        Report::Several(reports) => {
            reports.iter().map(|(name, part)| on_file(name, part)).collect::<Vec<_>>().join("\n")
        }
        Report::LogSaved => text!(report_log_saved),
        Report::Failed(failure) => error(failure),
    }
}

/// Returns the report on one of several files. An error about a file names it already.
fn on_file(name: &str, part: &Report) -> String {
    match part {
        Report::Failed(unreadable @ Error::Read { .. }) => text!(report_unreadable_file, error = cause(unreadable)),
        Report::Failed(Error::NoGames(_) | Error::NoPuzzles(_)) => report(part),
        _ => text!(report_on_file, name, report = report(part)),
    }
}

/// Returns a line for each thing that was left out or is in doubt.
pub(crate) fn details(report: &Report) -> Vec<String> {
    match (report, report.intake()) {
        (Report::Incomplete { omissions, .. }, _) => omissions.iter().map(omitted).collect(),
        (Report::Several(reports), _) => {
            let mut lines = Vec::new();
            for (name, part) in reports {
                lines.extend(details(part).iter().map(|line| text!(report_on_file, name, report = line)));
            }
            lines
        }
        (_, Some(intake)) => {
            let mut lines: Vec<_> = intake.faults.iter().map(|fault| text!(import_fault, fault)).collect();
            let untold = (intake.left_out + intake.in_doubt).saturating_sub(intake.faults.len());
            if untold > 0 {
                lines.push(text!(import_more_faults, count = untold));
            }
            lines
        }
        (_, None) => Vec::new(),
    }
}

fn omitted(omission: &Omission) -> String {
    match omission {
        Omission::Game(words) if words.is_empty() => text!(omitted_game),
        Omission::Game(words) => text!(omitted_known_game, words),
        Omission::File { file, cause } => text!(omitted_file, file = contents(*file), cause),
    }
}

/// Returns what came of an import. `items` is the key that the messages select games or puzzles by.
fn import(intake: &Intake, items: &str) -> Vec<Message> {
    let mut sentences = vec![match intake.added {
        0 => message!(import_nothing_new),
        count => message!(import_added, items, count),
    }];
    if intake.known > 0 {
        sentences.push(message!(import_known, items, count = intake.known));
    }
    if intake.left_out > 0 {
        sentences.push(message!(import_left_out, items, count = intake.left_out));
    }
    if intake.in_doubt > 0 {
        sentences.push(message!(import_in_doubt, items, count = intake.in_doubt));
    }
    if let Some(error) = &intake.stopped_by {
        sentences.push(message!(import_stopped, cause = cause(error)));
    }
    sentences
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Error, Intake, Report};

    use super::{details, report};

    #[test]
    fn each_of_several_files_is_named_once() {
        let intake = Intake { left_out: 3, faults: vec!["game 1 is cut off".into()], ..Intake::default() };
        let unreadable = Error::Read { name: "b.pgn".into(), cause: "it is a folder".into() };
        let several = Report::Several(vec![
            ("a.pgn".into(), Report::Imported(intake)),
            ("b.pgn".into(), Report::Failed(unreadable)),
        ]);
        assert_eq!(
            report(&several),
            "a.pgn: Nothing new. 3 games could not be read.\nb.pgn cannot be read: it is a folder."
        );
        assert_eq!(details(&several), ["a.pgn: Game 1 is cut off", "a.pgn: And 2 more."]);
    }

    #[test]
    fn an_import_has_a_sentence_for_each_count_that_is_not_zero() {
        assert_eq!(report(&Report::Imported(Intake::default())), "Nothing new.");
        let games = Intake { added: 1200, known: 1, ..Intake::default() };
        assert_eq!(report(&Report::Imported(games)), "Added 1,200 games. 1 game was already here.");
        let puzzles =
            Intake { added: 1, known: 2, left_out: 3, stopped_by: Some(Error::Cancelled), ..Intake::default() };
        assert_eq!(
            report(&Report::PuzzlesImported(puzzles)),
            "Added 1 puzzle. 2 puzzles were already here. 3 puzzles could not be read. It stopped early: it was cancelled."
        );
    }
}
