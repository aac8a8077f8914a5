//! The running app: the one thread that owns the session, and the library beside it.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::Instant,
};

use oakboard_protocol::{
    Chore, Colophon, Cue, DatedResult, Error, ExerciseView, Filter, News, Notice, Overview, PracticeRequest, Request,
    Shelf, StudyRequest, StudyView, View,
};
use oakboard_rules::{Attempt, Game, Move, Position, Refusal};
use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::{mpsc, oneshot, watch};

use crate::{
    Input, Platform, Store,
    job::Finding,
    library::{Library, lock},
    practice::Trainer,
    session::Session,
    storage::{Storage, now},
    study::Desk,
};

/// How the app starts.
#[non_exhaustive]
pub struct Launch {
    pub data_dir: PathBuf,
    pub store: Box<dyn Store>,
    pub platform: Box<dyn Platform>,
    /// Starts a game from here instead of resuming the one in play.
    pub position: Option<Position>,
    /// Makes the opponent's chances repeat from run to run.
    pub seed: Option<u64>,
    /// The computer answers without its natural pause, for tests that race it.
    pub is_hurried: bool,
}

impl Launch {
    pub fn new(data_dir: PathBuf, store: impl Store + 'static, platform: impl Platform + 'static) -> Self {
        Self {
            data_dir,
            store: Box::new(store),
            platform: Box::new(platform),
            position: None,
            seed: None,
            is_hurried: false,
        }
    }
}

/// Work for the session's thread. What it returns is run once the effects are saved.
type Errand = Box<dyn FnOnce(&mut Session, Instant) -> Box<dyn FnOnce()> + Send>;

enum Call {
    Request(Request, oneshot::Sender<Result<View, Error>>),
    Errand(Errand),
}

/// How other threads reach the session.
#[derive(Clone)]
pub(crate) struct SessionLine(mpsc::UnboundedSender<Call>);

impl SessionLine {
    /// Blocks until the work is done and saved. It must be short, since moves wait behind it.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session, Instant) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = std::sync::mpsc::channel();
        let errand: Errand = Box::new(move |session, now| {
            let done = work(session, now);
            Box::new(move || drop(reply.send(done)))
        });
        self.0.send(Call::Errand(errand)).map_err(|_| Error::Stopped)?;
        answer.recv().map_err(|_| Error::Stopped)
    }

    /// Judges a move on another board as the game in play would.
    pub(crate) fn judge(&self, game: &Game, attempt: Attempt) -> Result<Result<Move, Refusal>, Error> {
        match game.judge(attempt) {
            Err(Refusal::PromotionMissing { .. }) => {
                let game = game.clone();
                self.ask(move |session, _| session.judge_in(&game, attempt))
            }
            verdict => Ok(verdict),
        }
    }
}

/// A handle to the running app. It stops when the last clone is dropped. The calls that are not `async` block.
#[derive(Clone)]
pub struct App {
    pub(crate) session: SessionLine,
    views: watch::Receiver<View>,
    pub(crate) library: Arc<Library>,
    pub(crate) desk: Arc<Mutex<Desk>>,
    pub(crate) trainer: Arc<Mutex<Trainer>>,
}

impl App {
    /// Opens the stored data, whatever state it is in. Only a system that has no thread to give makes it fail.
    pub fn start(launch: Launch) -> io::Result<Self> {
        // Ready before any search needs them, and in nobody's way until then.
        thread::Builder::new().spawn(oakboard_search::prepare_tables)?;
        let rng = || launch.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
        let storage = Storage::open(&launch.data_dir, launch.store);
        let (calls, inbox) = mpsc::unbounded_channel();
        let library = Arc::new(Library::new(storage.folder(), SessionLine(calls.clone()), launch.platform));

        let session = Session::open(storage, launch.position, rng(), Instant::now());
        let (publisher, views) = watch::channel(session.view(Instant::now()));
        log_notices(&views.borrow(), &[]);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        thread::Builder::new()
            .name("session".into())
            .spawn(move || runtime.block_on(serve(session, inbox, publisher, launch.is_hurried)))?;
        Ok(Self {
            session: SessionLine(calls),
            views,
            desk: Arc::new(Mutex::new(Desk::new(library.clone()))),
            trainer: Arc::new(Mutex::new(Trainer::new(library.clone(), rng()))),
            library,
        })
    }

    /// Answers once the request's effects are saved.
    pub async fn request(&self, request: Request) -> Result<View, Error> {
        let (reply, answer) = oneshot::channel();
        self.session.0.send(Call::Request(request, reply)).map_err(|_| Error::Stopped)?;
        answer.await.map_err(|_| Error::Stopped)?
    }

    /// Waits for a view later than `revision`. The first has revision 1.
    pub async fn view_after(&self, revision: u64) -> Result<View, Error> {
        Ok(self.views.clone().wait_for(|view| view.revision > revision).await.map_err(|_| Error::Stopped)?.clone())
    }

    /// The same for the library's news.
    pub async fn news_after(&self, revision: u64) -> Result<News, Error> {
        Ok(self.library.news().wait_for(|news| news.revision > revision).await.map_err(|_| Error::Stopped)?.clone())
    }

    pub fn shelf(&self, filter: &Filter, page: usize) -> Result<Shelf, Error> {
        self.library.shelf(filter, page)
    }

    pub fn results(&self) -> Result<Vec<DatedResult>, Error> {
        Ok(self.session.ask(|session, _| session.storage().dated_results())??)
    }

    /// How it went comes as news.
    pub fn chore(&self, chore: Chore) {
        if chore == Chore::BackUp {
            // What still cannot be saved has been told of on its page.
            let _ = self.save_what_waits();
        }
        self.library.carry_out(chore);
    }

    /// Imports PGN and puzzles, and restores backups. How it went comes as news.
    pub fn take_in(&self, files: Vec<Input>) {
        self.library.take_in(files);
    }

    pub fn study(&self, request: StudyRequest) -> Result<StudyView, Error> {
        lock(&self.desk).handle(request)
    }

    pub fn overview(&self) -> Overview {
        lock(&self.trainer).overview(now())
    }

    /// Nothing if there is no exercise to do.
    pub fn practise(&self, request: PracticeRequest) -> Result<Option<ExerciseView>, Error> {
        lock(&self.trainer).handle(request, now())
    }

    /// Passes a choice from the window's menu on to the page.
    pub fn cue(&self, cue: Cue) {
        self.library.announce(|news| news.cue = Some((news.revision, cue)));
    }

    pub fn colophon(&self) -> Colophon {
        let data_folder = self.library.folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
        Colophon { version: env!("CARGO_PKG_VERSION").into(), data_folder }
    }

    pub fn copy(&self, text: &str) -> Result<(), Error> {
        self.library.copy(text)
    }

    pub fn paste(&self) -> Result<String, Error> {
        self.library.platform.paste().map_err(|error| Error::Clipboard(error.to_string()))
    }
}

fn log_notices(view: &View, known: &[Notice]) {
    view.notices.iter().filter(|notice| !known.contains(notice)).for_each(|notice| tracing::warn!("{notice:?}"));
}

/// Waits for calls, results and clocks, and never searches.
async fn serve(
    mut session: Session,
    mut inbox: mpsc::UnboundedReceiver<Call>,
    publisher: watch::Sender<View>,
    is_hurried: bool,
) {
    let (reporter, mut findings) = mpsc::unbounded_channel::<(u64, Finding)>();
    loop {
        if let Some(job) = session.take_job() {
            job.spawn(reporter.clone(), is_hurried);
        }
        let flag_falls = session.flag_falls_at();
        let call = tokio::select! {
            call = inbox.recv() => {
                let Some(call) = call else { break };
                Some(call)
            }
            Some((id, finding)) = findings.recv() => {
                session.deliver(id, finding, Instant::now());
                None
            }
            () = tokio::time::sleep_until(flag_falls.unwrap_or_else(Instant::now).into()), if flag_falls.is_some() => {
                session.tick(Instant::now());
                None
            }
        };
        let publish = |session: &Session| {
            let view = session.view(Instant::now());
            log_notices(&view, &publisher.borrow().notices);
            publisher.send_replace(view)
        };
        match call {
            Some(Call::Request(request, reply)) => {
                let outcome = session.handle(request, Instant::now());
                publish(&session);
                // A caller that has stopped waiting needs no answer.
                let _ = reply.send(outcome.map(|()| publisher.borrow().clone()));
            }
            Some(Call::Errand(errand)) => {
                let answer = errand(&mut session, Instant::now());
                session.tick(Instant::now());
                publish(&session);
                answer();
            }
            None => drop(publish(&session)),
        }
    }
}
