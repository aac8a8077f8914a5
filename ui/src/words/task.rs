//! The progress of a task, and how it went.

use oakboard_protocol::{Activity, Error, ImportSummary, Omission, Progress, Report};
use oakboard_text::{Message, message, text};

use super::{error, paragraph, storage::contents};

pub(crate) fn progress(progress: &Progress) -> String {
    let count = progress.count;
    match progress.activity {
        Activity::Importing => text!(progress_importing, count),
        Activity::ImportingPuzzles => text!(progress_importing_puzzles, count),
        Activity::ImportingChapters => text!(progress_importing_chapters),
        Activity::ExportingChapters => text!(progress_exporting_chapters),
        Activity::Exporting => text!(progress_exporting, count),
        Activity::BackingUp => text!(progress_backing_up, count),
        Activity::Restoring => text!(progress_restoring, count),
        Activity::Reviewing => text!(review_running),
    }
}

pub(crate) fn report(report: &Report) -> String {
    match report {
        Report::Imported(summary) => paragraph(import(summary, "games")),
        Report::PuzzlesImported(summary) => paragraph(import(summary, "puzzles")),
        Report::ChaptersImported(summary) => paragraph(import(summary, "chapters")),
        &Report::ChaptersExported(count) => text!(report_exported_chapters, count),
        Report::Restored(summary) => paragraph(import(summary, "games").into_iter().chain([message!(report_restored)])),
        &Report::PuzzlesRemoved(count) => text!(report_puzzles_removed, count),
        &Report::Exported(count) => text!(report_exported, count),
        &Report::BackedUp(count) => text!(report_backed_up, count),
        &Report::AllBackedUp(count) => text!(report_all_backed_up, count),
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
        Report::Failed(unreadable @ Error::Read { .. }) => text!(report_unreadable_file, error = unreadable.message()),
        Report::Failed(Error::NoGames(_) | Error::NoPuzzles(_)) => report(part),
        _ => text!(report_on_file, name, report = report(part)),
    }
}

/// Returns a line for each thing that was left out or is in doubt.
pub(crate) fn details(report: &Report) -> Vec<String> {
    match (report, report.summary()) {
        (Report::Incomplete { omissions, .. }, _) => omissions.iter().map(omitted).collect(),
        (Report::Several(reports), _) => {
            let mut lines = Vec::new();
            for (name, part) in reports {
                lines.extend(details(part).iter().map(|line| text!(report_on_file, name, report = line)));
            }
            lines
        }
        (_, Some(summary)) => {
            let mut lines: Vec<_> =
                summary.faults.iter().map(|fault| text!(import_fault, fault = fault.clone())).collect();
            let untold = (summary.left_out + summary.in_doubt).saturating_sub(summary.faults.len());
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
        Omission::File { file, cause } => text!(omitted_file, file = contents(*file), cause = cause.clone()),
    }
}

/// Returns what came of an import. `items` is the key that the messages select games, puzzles or chapters by.
fn import(summary: &ImportSummary, items: &str) -> Vec<Message> {
    let mut sentences = Vec::new();
    if summary.added > 0 {
        sentences.push(message!(import_added, items, count = summary.added));
    } else if summary.merged == 0 {
        sentences.push(message!(import_nothing_new));
    }
    if summary.diverged > 0 {
        sentences.push(message!(import_diverged, count = summary.diverged));
    }
    if summary.merged > 0 {
        sentences.push(message!(import_merged, items, count = summary.merged));
    }
    if summary.outdated > 0 {
        sentences.push(message!(import_outdated, count = summary.outdated));
    }
    if summary.known > 0 {
        sentences.push(message!(import_known, items, count = summary.known));
    }
    if summary.left_out > 0 {
        sentences.push(message!(import_left_out, items, count = summary.left_out));
    }
    if summary.in_doubt > 0 {
        sentences.push(message!(import_in_doubt, items, count = summary.in_doubt));
    }
    if let Some(error) = &summary.stopped_by {
        sentences.push(message!(import_stopped, cause = error.message()));
    }
    sentences
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Activity, Error, ImportSummary, Progress, Report, TaskId};
    use oakboard_text::message;

    use super::{details, progress, report};

    #[test]
    fn each_of_several_files_is_named_once() {
        let summary = ImportSummary {
            left_out: 3,
            faults: vec![message!(cause_system, text = "game 1 is cut off")],
            ..ImportSummary::default()
        };
        let unreadable = Error::Read { name: "b.pgn".into(), cause: message!(cause_is_folder) };
        let several = Report::Several(vec![
            ("a.pgn".into(), Report::Imported(summary)),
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
        assert_eq!(report(&Report::Imported(ImportSummary::default())), "Nothing new.");
        let games = ImportSummary { added: 1200, known: 1, ..ImportSummary::default() };
        assert_eq!(report(&Report::Imported(games)), "Added 1,200 games. 1 game was already here.");
        let puzzles = ImportSummary {
            added: 1,
            known: 2,
            left_out: 3,
            stopped_by: Some(Error::Cancelled),
            ..ImportSummary::default()
        };
        assert_eq!(
            report(&Report::PuzzlesImported(puzzles)),
            "Added 1 puzzle. 2 puzzles were already here. 3 puzzles could not be read. It stopped early: it was cancelled."
        );
    }

    #[test]
    fn only_an_import_that_changes_nothing_has_nothing_new() {
        let said = |summary| report(&Report::Imported(summary));
        let merged = said(ImportSummary { merged: 70, ..ImportSummary::default() });
        assert!(merged.starts_with("70 games were already here, and are updated"), "{merged}");
        let diverged = said(ImportSummary { added: 1, diverged: 1, ..ImportSummary::default() });
        assert!(diverged.starts_with("Added 1 game. 1 game went another way here"), "{diverged}");
        assert_eq!(
            said(ImportSummary { outdated: 1, ..ImportSummary::default() }),
            "Nothing new. 1 game has been edited here since, and keeps your newer notes."
        );
    }

    #[test]
    fn a_game_in_doubt_is_counted_apart_and_its_fault_is_placed() {
        let mut summary = ImportSummary { added: 1, ..ImportSummary::default() };
        let reason = message!(pgn_refused, written = "2. Kd4", refusal = message!(refusal_no_piece, square = "e5"));
        summary.doubt(message!(pgn_fault_refused_moves_kept, game = 1, line = 1, reason));
        let cause = message!(input_database, program = "ChessBase");
        let several = Report::Several(vec![
            ("board.pgn".into(), Report::Imported(summary)),
            ("club.cbh".into(), Report::Failed(Error::Read { name: "club.cbh".into(), cause })),
        ]);
        let said = report(&several);
        assert!(said.starts_with("board.pgn: Added 1 game. 1 game may not be whole.\n"), "{said}");
        assert!(said.contains("\nclub.cbh cannot be read: it is a ChessBase file."), "{said}");
        assert!(details(&several)[0].starts_with("board.pgn: Game 1, line 1: 2. Kd4 is refused."));
    }

    #[test]
    fn progress_and_the_other_reports_give_their_counts() {
        let importing = Progress { task: TaskId(1), activity: Activity::Importing, count: 1500, percent: None };
        assert_eq!(progress(&importing), "Importing… 1,500 games");
        assert_eq!(report(&Report::Exported(1)), "Exported 1 game.");
        assert_eq!(report(&Report::PuzzlesRemoved(1)), "Removed 1 puzzle.");
        assert_eq!(report(&Report::Undeleted(2)), "Brought back 2 games.");
        assert!(report(&Report::BackedUp(1)).starts_with("Backed up 1 game,"));
    }
}
