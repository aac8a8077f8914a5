//! A session to play with, whose time moves only when it is told to.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use oakboard_protocol::{Change, GameView, Leaving, Notice, PlayRequest, PlayView, RecordView};
use oakboard_rules::{Position, Variant};
use oakboard_search::Stop;
use rand::{SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::{CarelessStore, PROFILE, attempt, device::Desktop, notices_in, record_in};
use crate::{
    context::{
        Context,
        store::{DataFolder, FIRST_PROFILE},
    },
    play::{Finding, Session, Storage},
    record::Record,
    settings::SettingsFile,
};

pub(crate) struct Table {
    pub(crate) session: Session,
    pub(crate) settings: Arc<SettingsFile>,
    pub(crate) record: Arc<Record>,
    pub(crate) context: Arc<Context>,
    pub(crate) store: CarelessStore,
    pub(crate) now: Instant,
    pub(crate) folder: TempDir,
}

impl Table {
    pub(crate) fn new() -> Self {
        Self::open(TempDir::new().unwrap(), None)
    }

    pub(crate) fn with(changes: &[Change]) -> Self {
        let mut table = Self::new();
        for &change in changes {
            table.change(change);
        }
        table
    }

    pub(crate) fn open(folder: TempDir, fen: Option<&str>) -> Self {
        let path = folder.path().to_owned();
        Self::open_at(&path, folder, fen)
    }

    /// Opens the folder that another table has open.
    pub(crate) fn beside(other: &Self) -> Self {
        Self::open_at(other.folder.path(), TempDir::new().unwrap(), None)
    }

    fn open_at(path: &Path, folder: TempDir, fen: Option<&str>) -> Self {
        let store = CarelessStore::default();
        let data = DataFolder::open(path, None, Box::new(store.clone()));
        let context = Context::start(data, FIRST_PROFILE, Arc::new(Desktop::default())).unwrap();
        let settings = SettingsFile::open(context.clone());
        let record = Record::open(context.clone());
        let storage = Storage::open(context.clone(), record.clone(), None);
        let position = fen.map(|fen| Position::from_fen(fen, Variant::Standard).unwrap());
        let now = Instant::now();
        let session = Session::open(storage, settings.get(), position, StdRng::seed_from_u64(1), now);
        let mut table = Self { session, settings, record, context, store, now, folder };
        table.ask(PlayRequest::Visible(true));
        table
    }

    /// Ends the session with no warning, and waits until its folder is free.
    pub(crate) fn close(self) -> TempDir {
        let Self { session, settings, record, context, folder, .. } = self;
        drop((session, settings, record, context));
        std::fs::File::create(folder.path().join("lock")).unwrap().lock().unwrap();
        folder
    }

    pub(crate) fn reopen(self) -> Self {
        Self::open(self.close(), None)
    }

    pub(crate) fn set_up(self, fen: &str) -> Self {
        Self::open(self.close(), Some(fen))
    }

    /// Returns the path of a file in the profile.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(PROFILE).join(name)
    }

    pub(crate) fn view(&self) -> PlayView {
        self.session.view(self.now)
    }

    pub(crate) fn record(&self) -> RecordView {
        record_in(&self.context)
    }

    pub(crate) fn notices(&self) -> Vec<Notice> {
        notices_in(&self.context)
    }

    pub(crate) fn ask(&mut self, request: PlayRequest) -> GameView {
        self.session.handle(request, self.now).unwrap();
        self.view().game
    }

    pub(crate) fn change(&mut self, change: Change) -> GameView {
        if self.session.take_new_offer_to_stop() {
            self.settings.change(Change::OfferedToStop(true));
        }
        self.settings.change(change);
        self.session.follow_settings(self.settings.get(), self.now);
        self.view().game
    }

    pub(crate) fn new_game(&mut self, leaving: Leaving) -> GameView {
        self.ask(PlayRequest::NewGame { config: None, leaving })
    }

    pub(crate) fn drag(&mut self, uci: &str) -> GameView {
        self.ask(PlayRequest::Move { attempt: attempt(uci), ply: self.view().game.moves.len() })
    }

    /// Plays moves for both sides, standing in for the computer's search.
    pub(crate) fn play(&mut self, moves: &str) -> GameView {
        for text in moves.split_whitespace() {
            let ply = self.view().game.moves.len();
            match self.session.take_job() {
                Some(job) => self.session.deliver(job.id, Finding::Reply(job.game.read_move(text).unwrap()), self.now),
                None => drop(self.ask(PlayRequest::TypeMove { text: text.into(), ply })),
            }
            assert!(self.view().game.moves.len() > ply, "{text} was not played");
        }
        self.view().game
    }

    /// Runs the job that is due, for real.
    pub(crate) fn think(&mut self) -> GameView {
        let job = self.session.take_job().unwrap();
        self.session.deliver(job.id, job.run(&Stop::default(), 1).unwrap().0, self.now);
        self.view().game
    }

    pub(crate) fn wait(&mut self, seconds: u64) -> GameView {
        self.now += Duration::from_secs(seconds);
        self.session.tick(self.now);
        self.view().game
    }

    pub(crate) fn moves(&self) -> String {
        self.view().game.moves.iter().map(|played| played.san.as_str()).collect::<Vec<_>>().join(" ")
    }
}
