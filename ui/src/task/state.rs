//! What the page knows of the tasks, as their events have told it.

use oakboard_protocol::{Activity, Event, Progress, Report, StoredGameId};

#[derive(Debug, Default)]
pub(super) struct TaskState {
    /// The import, export or backup that is under way.
    pub(super) transfer: Option<Progress>,
    pub(super) review: Option<Progress>,
    /// The last report, until it is dismissed.
    pub(super) report: Option<Report>,
    /// A transfer has shown progress since the last report. It has had its one turn of the page.
    awaits_report: bool,
}

/// The page that shows what a task brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Destination {
    Game(StoredGameId),
    Games,
    Practice,
}

impl TaskState {
    /// Takes an event in, and returns where it turns the page.
    pub(super) fn apply(&mut self, event: &Event) -> Option<Destination> {
        match event {
            Event::TaskProgress(progress) if progress.activity == Activity::Reviewing => self.review = Some(*progress),
            Event::TaskProgress(progress) => return self.apply_transfer(*progress),
            Event::TaskEnded(task) => {
                self.transfer.take_if(|progress| progress.task == *task);
                self.review.take_if(|progress| progress.task == *task);
            }
            Event::Report(report) => return self.apply_report(report),
            _ => {}
        }
        None
    }

    fn is_idle(&self) -> bool {
        self.transfer.is_none() && !self.awaits_report
    }

    fn apply_transfer(&mut self, progress: Progress) -> Option<Destination> {
        let was_idle = self.is_idle();
        self.awaits_report = true;
        let earlier = self.transfer.replace(progress);
        if earlier.is_none_or(|earlier| earlier.task != progress.task) {
            self.report = None;
        }
        match progress.activity {
            Activity::Importing | Activity::Restoring if was_idle => Some(Destination::Games),
            Activity::ImportingPuzzles if was_idle => Some(Destination::Practice),
            _ => None,
        }
    }

    fn apply_report(&mut self, report: &Report) -> Option<Destination> {
        let was_idle = self.is_idle();
        self.awaits_report = false;
        if let Report::Imported(summary) = report
            && let Some(id) = summary.only_game()
        {
            // The game on the board says it all.
            self.report = None;
            return Some(Destination::Game(id));
        }
        self.report = Some(report.clone());
        if was_idle { destination(report) } else { None }
    }
}

fn destination(report: &Report) -> Option<Destination> {
    let parts = report.parts();
    if parts.iter().any(|part| matches!(part, Report::Imported(_) | Report::Restored(_))) {
        Some(Destination::Games)
    } else if parts.iter().any(|part| matches!(part, Report::PuzzlesImported(_))) {
        Some(Destination::Practice)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Error, ImportSummary, TaskId};

    use super::{
        Destination::{Game, Games, Practice},
        *,
    };

    fn progress(task: u64, activity: Activity) -> Event {
        Event::TaskProgress(Progress { task: TaskId(task), activity, count: 0, percent: Some(40) })
    }

    fn ended(task: u64) -> Event {
        Event::TaskEnded(TaskId(task))
    }

    fn added(added: usize) -> ImportSummary {
        ImportSummary { added, last: Some(StoredGameId(9)), ..ImportSummary::default() }
    }

    fn imported(games: usize) -> Event {
        Event::Report(Report::Imported(added(games)))
    }

    fn turns<const N: usize>(events: [Event; N]) -> [Option<Destination>; N] {
        let mut state = TaskState::default();
        events.map(|event| state.apply(&event))
    }

    #[test]
    fn an_import_turns_the_page_once_as_it_begins() {
        let importing = || progress(1, Activity::Importing);
        assert_eq!(turns([importing(), importing(), ended(1), imported(5)]), [Some(Games), None, None, None]);
        assert_eq!(turns([importing(), imported(5), ended(1), imported(5)]), [Some(Games), None, None, Some(Games)]);
        let next_file = progress(2, Activity::ImportingPuzzles);
        assert_eq!(turns([importing(), ended(1), next_file]), [Some(Games), None, None]);
        let busy = Event::Report(Report::Failed(Error::Busy));
        assert_eq!(turns([importing(), busy, importing()]), [Some(Games), None, None]);
    }

    #[test]
    fn only_what_comes_in_turns_the_page() {
        for (activity, expected) in [
            (Activity::Restoring, Some(Games)),
            (Activity::ImportingPuzzles, Some(Practice)),
            (Activity::Exporting, None),
            (Activity::BackingUp, None),
            (Activity::Reviewing, None),
        ] {
            assert_eq!(turns([progress(1, activity)]), [expected], "{activity:?}");
        }
    }

    #[test]
    fn a_report_with_no_progress_before_it_turns_the_page_itself() {
        let puzzles = Report::PuzzlesImported(added(1));
        let both = vec![("a".into(), puzzles.clone()), ("b".into(), Report::Imported(added(1)))];
        for (report, expected) in [
            (Report::Restored(added(1)), Some(Games)),
            (puzzles, Some(Practice)),
            (Report::Several(both), Some(Games)),
            (Report::Deleted(2), None),
        ] {
            assert_eq!(turns([ended(1), Event::Report(report)]), [None, expected]);
        }
    }

    #[test]
    fn a_single_game_opens_in_place_of_its_report() {
        let mut state = TaskState::default();
        state.apply(&progress(1, Activity::Importing));
        assert_eq!(state.apply(&imported(1)), Some(Game(StoredGameId(9))));
        assert_eq!(state.report, None);
    }

    #[test]
    fn a_single_game_that_is_merged_keeps_its_report() {
        let mut state = TaskState::default();
        let report = Report::Imported(ImportSummary { merged: 1, ..added(0) });
        assert_eq!(state.apply(&Event::Report(report.clone())), Some(Games));
        assert_eq!(state.report, Some(report));
    }

    #[test]
    fn only_a_new_transfer_clears_the_report() {
        let mut state = TaskState::default();
        let exporting = progress(1, Activity::Exporting);
        for event in [exporting.clone(), Event::Report(Report::Deleted(2)), exporting, progress(2, Activity::Reviewing)]
        {
            state.apply(&event);
        }
        assert_eq!(state.report, Some(Report::Deleted(2)));
        state.apply(&progress(3, Activity::BackingUp));
        assert_eq!(state.report, None);
    }

    #[test]
    fn a_review_and_a_transfer_run_and_end_apart() {
        let mut state = TaskState::default();
        let mut running_after = |event| {
            state.apply(&event);
            [state.transfer, state.review].map(|progress| Some(progress?.task.0))
        };
        assert_eq!(running_after(progress(1, Activity::Reviewing)), [None, Some(1)]);
        assert_eq!(running_after(progress(2, Activity::Exporting)), [Some(2), Some(1)]);
        assert_eq!(running_after(ended(1)), [Some(2), None]);
        assert_eq!(running_after(ended(2)), [None, None]);
    }
}
