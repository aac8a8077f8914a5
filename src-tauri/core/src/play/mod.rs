//! The game in play. The [`Session`] decides everything, and this gives it its searches, its time and its events.

mod job;
mod notes;
mod session;
mod storage;
#[cfg(test)]
mod storage_tests;

use std::{
    io,
    sync::{
        Arc, Mutex, Weak,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

#[cfg(test)]
pub(crate) use job::Finding;
use job::Job;
use oakboard_protocol::{Change, Error, Event, Handle, PlayRequest, PlayView};
pub(crate) use session::Session;
pub(crate) use storage::{Partners, Storage};

use crate::{
    context::{Context, Priority, Task, TaskHandle, lock},
    settings::SettingsFile,
};

pub(crate) struct Play {
    context: Arc<Context>,
    settings: Arc<SettingsFile>,
    state: Mutex<State>,
    /// Tells the clock's thread when a flag will fall.
    alarm: mpsc::Sender<Option<Instant>>,
    /// The computer answers without its natural pause.
    is_hurried: bool,
    this: Weak<Self>,
}

struct State {
    session: Session,
    /// The id of the job that is being searched, and its task.
    running: Option<(u64, TaskHandle)>,
}

impl Play {
    pub(crate) fn start(
        context: Arc<Context>,
        settings: Arc<SettingsFile>,
        session: Session,
        is_hurried: bool,
    ) -> io::Result<Arc<Self>> {
        let (alarm, alarms) = mpsc::channel();
        let state = Mutex::new(State { session, running: None });
        let play = Arc::new_cyclic(|this| Self { context, settings, state, alarm, is_hurried, this: this.clone() });
        let weak = Arc::downgrade(&play);
        thread::Builder::new().name("clock".into()).spawn(move || watch_the_flag(&weak, &alarms))?;
        play.context.events.listen(&play, Self::hear);
        play.update(|_, _| {});
        Ok(play)
    }

    fn hear(&self, event: &Event) {
        match event {
            Event::SettingsChanged(settings) => self.update(|session, now| session.follow_settings(*settings, now)),
            Event::ProfilesChanged(_) => self.update(Session::follow_profiles),
            Event::GamesChanged => self.update(Session::follow_stored_games),
            Event::PlayedGamesDeleted(games) => self.update(|session, now| session.leave_deleted(games, now)),
            _ => return,
        };
    }

    /// Starts a game from a position, with the player on the side to move.
    #[cfg(not(any(target_os = "android", target_os = "ios")))]
    pub(crate) fn set_up(&self, start: oakboard_rules::Position) {
        self.update(|session, now| session.set_up(start, now));
    }

    /// Stops the clocks or lets them run again.
    pub(crate) fn set_suspended(&self, is_suspended: bool) {
        self.update(|session, now| session.set_suspended(is_suspended, now));
    }

    /// Changes the session, starts or stops its search, and publishes its view.
    fn update(&self, change: impl FnOnce(&mut Session, Instant)) -> PlayView {
        let mut state = lock(&self.state);
        let State { session, running } = &mut *state;
        change(session, Instant::now());
        running.take_if(|(id, _)| session.awaited_job() != Some(*id));
        if let Some(job) = session.take_job() {
            *running = self.search(job);
        }
        // The thread ends only when this does.
        let _ = self.alarm.send(session.flag_falls_at());
        let view = session.view(Instant::now());
        self.context.events.publish(Event::PlayChanged(Box::new(view.clone())));
        view
    }

    /// The same, where a game may have been lost. Changing a setting comes back here, so it waits for the lock to go.
    fn update_game(&self, change: impl FnOnce(&mut Session, Instant)) -> PlayView {
        let mut has_offered = false;
        let view = self.update(|session, now| {
            change(session, now);
            has_offered = session.take_new_offer_to_stop();
        });
        if has_offered {
            self.settings.change(Change::OfferedToStop(true));
        }
        view
    }

    fn search(&self, job: Job) -> Option<(u64, TaskHandle)> {
        let id = job.id;
        let started = Instant::now();
        let is_hurried = self.is_hurried;
        let work = move |task: &Task| {
            let Some((finding, pause)) = job.run(&task.stop, task.threads) else { return Ok(None) };
            if !is_hurried {
                task.sleep_until(started + pause);
            }
            Ok(Some(finding))
        };
        let play = self.this.clone();
        let done = move |outcome: Result<_, Error>| match (play.upgrade(), outcome) {
            (Some(play), Ok(Some(finding))) => _ = play.update_game(|session, now| session.deliver(id, finding, now)),
            (Some(play), Err(error)) => play.context.report(Err(error)),
            _ => {}
        };
        let task = self.context.tasks.spawn(Priority::Foreground, None, work, done);
        task.map(|task| (id, task)).map_err(|error| self.context.report(Err(error))).ok()
    }
}

impl Handle<PlayRequest> for Play {
    /// Answers once the request's effects are saved.
    fn handle(&self, request: PlayRequest) -> Result<PlayView, Error> {
        let mut outcome = Ok(());
        let view = self.update_game(|session, now| outcome = session.handle(request, now));
        outcome.map(|()| view)
    }
}

fn watch_the_flag(play: &Weak<Play>, alarms: &mpsc::Receiver<Option<Instant>>) {
    let mut falls_at: Option<Instant> = None;
    loop {
        let wait = falls_at.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        match alarms.recv_timeout(wait) {
            Ok(next) => falls_at = next,
            Err(RecvTimeoutError::Timeout) => {
                let Some(play) = play.upgrade() else { return };
                play.update_game(Session::tick);
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
