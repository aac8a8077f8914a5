//! The running app: everything that the shell can ask of the core.

mod chores;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod handover;
mod lifecycle;
#[cfg(test)]
mod recovery_tests;

use std::{
    fs::File,
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::Instant,
};

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use handover::hand_over;
pub use lifecycle::back_step;
use oakboard_protocol::{
    Colophon, Cue, DatedResult, Error, ExerciseView, Filter, News, Overview, PracticeRequest, Request, Shelf,
    StudyRequest, StudyView, View,
};
use oakboard_rules::Position;
use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::watch;

use crate::{
    analysis::Analysis,
    context::{Context, Platform, Store, lock, store::Notifier, time::now},
    games::Library,
    play::{Session, SessionHandle, Storage},
    practice::Trainer,
};

/// How the app starts.
#[non_exhaustive]
pub struct Launch {
    pub data_dir: PathBuf,
    /// The lock on that folder, if it has been taken already.
    pub folder_lock: Option<File>,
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
            folder_lock: None,
            store: Box::new(store),
            platform: Box::new(platform),
            position: None,
            seed: None,
            is_hurried: false,
        }
    }
}

/// A handle to the running app. It stops when the last clone is dropped. The calls that are not `async` block.
#[derive(Clone)]
pub struct App {
    context: Arc<Context>,
    session: SessionHandle,
    views: watch::Receiver<View>,
    pub(crate) library: Arc<Library>,
    analysis: Arc<Mutex<Analysis>>,
    trainer: Arc<Mutex<Trainer>>,
}

impl App {
    /// Opens the stored data, whatever state it is in. Only a system that has no thread to give makes it fail.
    pub fn start(launch: Launch) -> io::Result<Self> {
        // Ready before any search needs them, and in nobody's way until then.
        thread::Builder::new().spawn(oakboard_search::prepare_tables)?;
        let rng = || launch.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
        let storage = Storage::open(&launch.data_dir, launch.folder_lock, launch.store);
        let folder = storage.folder().map(PathBuf::from);
        let session = Session::open(storage, launch.position, rng(), Instant::now());
        let (session, views) = SessionHandle::start(session, launch.is_hurried)?;
        let notify: Notifier = {
            let session = session.clone();
            // A session that has stopped has nobody to tell.
            Arc::new(move |notices| _ = session.ask(|session, _| session.storage().add_notices(notices)))
        };
        let context = Arc::new(Context::start(folder, launch.platform, &notify)?);
        let library = Arc::new(Library { context: context.clone(), session: session.clone() });
        // Before the player can move in a game that has lost its last moves. Each use of the library tries again.
        if let Err(error) = library.reconcile() {
            tracing::warn!("{error}");
        }
        Ok(Self {
            context,
            session,
            views,
            analysis: Arc::new(Mutex::new(Analysis::new(library.clone()))),
            trainer: Arc::new(Mutex::new(Trainer::new(library.clone(), rng()))),
            library,
        })
    }

    /// Answers once the request's effects are saved.
    pub async fn request(&self, request: Request) -> Result<View, Error> {
        self.session.request(request).await
    }

    /// Waits for a view later than `revision`. The first has revision 1.
    pub async fn view_after(&self, revision: u64) -> Result<View, Error> {
        Ok(self.views.clone().wait_for(|view| view.revision > revision).await.map_err(|_| Error::Stopped)?.clone())
    }

    /// The same for the library's news.
    pub async fn news_after(&self, revision: u64) -> Result<News, Error> {
        Ok(self.context.news().wait_for(|news| news.revision > revision).await.map_err(|_| Error::Stopped)?.clone())
    }

    pub fn shelf(&self, filter: &Filter, page: usize) -> Result<Shelf, Error> {
        self.library.shelf(filter, page)
    }

    pub fn results(&self) -> Result<Vec<DatedResult>, Error> {
        Ok(self.session.ask(|session, _| session.storage().dated_results())??)
    }

    pub fn study(&self, request: StudyRequest) -> Result<StudyView, Error> {
        lock(&self.analysis).handle(request)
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
        self.context.announce(|news| news.cue = Some((news.revision, cue)));
    }

    pub fn colophon(&self) -> Colophon {
        let data_folder = self.context.folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
        Colophon { version: env!("CARGO_PKG_VERSION").into(), data_folder }
    }

    pub fn copy(&self, text: &str) -> Result<(), Error> {
        self.context.copy(text)
    }

    pub fn paste(&self) -> Result<String, Error> {
        self.context.paste()
    }
}
