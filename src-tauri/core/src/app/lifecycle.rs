//! How the app goes to sleep, wakes and is left, as a phone asks it to.

use oakboard_protocol::{BackStep, Error, Tab, Whereabouts};

use super::App;
use crate::context::lock;

impl App {
    /// Stops every search and the clocks, and returns once all is saved. The process may be killed from then on.
    pub fn suspend(&self) -> Result<(), Error> {
        tracing::info!("suspending or ending");
        self.context.suspension.begin();
        self.session.ask(|session, now| session.suspend(now))?;
        lock(&self.analysis).suspend();
        let saved = self.save_what_waits();
        self.context.databases.checkpoint();
        saved
    }

    /// The same before the process ends. The next start is on the play page.
    pub fn put_away(&self) -> Result<(), Error> {
        let saved = self.suspend();
        self.session.ask(|session, _| session.storage().set_bookmark(None)).and(saved)
    }

    /// Analysis and practice that a full disk has held up are otherwise tried again only on their own pages.
    pub(super) fn save_what_waits(&self) -> Result<(), Error> {
        lock(&self.analysis).save();
        lock(&self.trainer).save()
    }

    /// Takes up whatever `suspend` stopped.
    pub fn resume(&self) -> Result<(), Error> {
        tracing::info!("resuming");
        self.context.suspension.end();
        self.session.ask(|session, _| session.resume())?;
        lock(&self.analysis).resume()
    }
}

/// Back closes a dialog, then leaves a page, then the app.
pub fn back_step(whereabouts: Whereabouts) -> BackStep {
    match whereabouts {
        Whereabouts { has_overlay: true, .. } => BackStep::CloseOverlay,
        Whereabouts { tab: Tab::Play, .. } => BackStep::LeaveApp,
        Whereabouts { has_earlier_page: true, .. } => BackStep::ToEarlierPage,
        Whereabouts { .. } => BackStep::ToPlay,
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{
        Change, Chore, Course, Phase, PracticeRequest, Request, Status, StudyRequest, Subject, TimeControl,
    };

    use super::*;
    use crate::testing::{Device, Table, attempt, wait_for};

    #[test]
    fn back_closes_a_dialog_then_leaves_a_page_then_the_app() {
        let step = |has_overlay, tab, has_earlier_page| back_step(Whereabouts { has_overlay, tab, has_earlier_page });
        assert_eq!([Tab::Play, Tab::Games].map(|tab| step(true, tab, true)), [BackStep::CloseOverlay; 2]);
        assert_eq!([true, false].map(|it| step(false, Tab::Learn, it)), [BackStep::ToEarlierPage, BackStep::ToPlay]);
        assert_eq!([true, false].map(|it| step(false, Tab::Play, it)), [BackStep::LeaveApp; 2]);
    }

    #[test]
    fn suspending_stops_the_search_and_the_clocks_and_resuming_carries_on() {
        let mut table = Table::with(&[Change::Clock(Some(TimeControl { seconds: 300, increment: 0 }))]);
        table.play("e4");
        let stopped = table.session.take_job().unwrap();
        table.wait(2);
        table.session.suspend(table.now);
        // The page may have its say after the system has.
        table.ask(Request::Visible(true));
        assert!(stopped.stop.is_raised() && table.session.take_job().is_none());
        table.session.deliver(stopped.id, stopped.run().unwrap(), table.now);
        let asleep = table.wait(3600);
        assert_eq!((asleep.moves.len(), asleep.status), (1, Status::Thinking));
        assert_eq!(asleep.clocks.map(|it| (it.remaining_ms[1], it.running)), Some((298_000, None)));

        table.session.resume();
        table.wait(0);
        assert_eq!(table.wait(1).clocks.map(|it| it.remaining_ms[1]), Some(297_000));
        assert_eq!(table.think().moves.len(), 2);
    }

    #[test]
    fn an_app_that_is_killed_in_its_sleep_reopens_on_the_same_page_once() {
        let device = Device::new();
        device.ask(Request::Page("#/learn/fork".into()));
        device.app.suspend().unwrap();
        let device = Device::open(device.close());
        assert_eq!(device.view().bookmark.as_deref(), Some("#/learn/fork"));

        device.ask(Request::Page("#/games".into()));
        device.app.suspend().and_then(|()| device.app.resume()).unwrap();
        assert_eq!(Device::open(device.close()).view().bookmark, None);
    }

    #[test]
    fn the_analysis_and_a_review_stop_and_are_taken_up_again() {
        let device = Device::new();
        device.chore(Chore::ImportText("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 *".into()));
        device.study(StudyRequest::Open(Subject::Entry(device.games()[0].0)));
        device.study(StudyRequest::Engine(true));
        device.news_when(|news| news.lines.is_some());
        device.app.suspend().unwrap();
        device.study(StudyRequest::Look);
        assert_eq!(wait_for(device.app.news_after(0)).lines, None);
        device.app.resume().unwrap();
        device.news_when(|news| news.lines.is_some());

        device.study(StudyRequest::Review);
        device.app.suspend().unwrap();
        assert!(device.study(StudyRequest::Look).reviewing);
        assert_eq!(wait_for(device.app.news_after(0)).review_percent, None);
        device.app.resume().unwrap();
        device.news_when(|news| news.review_percent == Some(100));
        assert!(device.study(StudyRequest::Look).script.unwrap().review.is_some());
    }

    #[test]
    fn a_move_in_practice_waits_for_its_answer_until_the_app_wakes() {
        let device = Device::new();
        let view = device.practise(PracticeRequest::Open(Course::Drill(oakboard_practice::Drill::TwoRooks)));
        let (from, to) = view.scene.targets[0];
        device.practise(PracticeRequest::Move(attempt(&format!("{from}{to}"))));
        device.app.suspend().unwrap();
        assert_eq!(device.practise(PracticeRequest::Proceed).phase, Phase::Replying);
        device.app.resume().unwrap();
        assert_eq!(device.practise(PracticeRequest::Proceed).phase, Phase::ToMove);
    }
}
