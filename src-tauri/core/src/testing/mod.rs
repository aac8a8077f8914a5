//! A session to play with in tests, whose time moves only when it is told to.

mod device;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

pub(crate) use device::{Device, copy_of, wait_for};
use oakboard_protocol::{Change, GameView, Request, View};
use oakboard_rules::{Attempt, Game, Position, Role, Square, Variant};
use rand::{SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use crate::{
    Entries, Store,
    play::{Finding, Session, Storage, replay},
};

pub(crate) fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub(crate) fn attempt(uci: &str) -> Attempt {
    Attempt {
        from: square(&uci[..2]),
        to: square(&uci[2..4]),
        promotion: uci.chars().nth(4).and_then(Role::from_letter),
    }
}

pub(crate) fn game(fen: &str, moves: &str) -> Game {
    replay(fen, Variant::Standard, moves.split_whitespace()).unwrap()
}

/// As careless as the real store: it writes in place and takes a damaged file for an empty one.
#[derive(Clone, Default)]
pub(crate) struct PlainStore {
    pub(crate) broken: Arc<AtomicBool>,
}

impl Store for PlainStore {
    fn load(&self, path: &Path) -> io::Result<Entries> {
        Ok(serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default())
    }

    fn save(&self, path: &Path, entries: Entries) -> io::Result<()> {
        if self.broken.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        fs::write(path, serde_json::to_vec(&entries)?)
    }
}

pub(crate) struct Table {
    pub(crate) session: Session,
    pub(crate) store: PlainStore,
    pub(crate) now: Instant,
    folder: TempDir,
}

impl Table {
    pub(crate) fn new() -> Self {
        Self::open(TempDir::new().unwrap(), None)
    }

    pub(crate) fn with(changes: &[Change]) -> Self {
        let mut table = Self::new();
        changes.iter().for_each(|&change| drop(table.ask(Request::Change(change))));
        table
    }

    pub(crate) fn open(folder: TempDir, fen: Option<&str>) -> Self {
        let store = PlainStore::default();
        let now = Instant::now();
        let position = fen.map(|fen| Position::from_fen(fen, Variant::Standard).unwrap());
        let storage = Storage::open(folder.path(), None, Box::new(store.clone()));
        let mut table =
            Self { session: Session::open(storage, position, StdRng::seed_from_u64(1), now), store, now, folder };
        table.ask(Request::Visible(true));
        table
    }

    /// Ends the session with no warning.
    pub(crate) fn close(self) -> TempDir {
        self.folder
    }

    pub(crate) fn reopen(self) -> Self {
        Self::open(self.close(), None)
    }

    pub(crate) fn set_up(self, fen: &str) -> Self {
        Self::open(self.close(), Some(fen))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn view(&self) -> View {
        self.session.view(self.now)
    }

    pub(crate) fn ask(&mut self, request: Request) -> GameView {
        self.session.handle(request, self.now).unwrap();
        self.view().game
    }

    pub(crate) fn drag(&mut self, uci: &str) -> GameView {
        self.ask(Request::Move { attempt: attempt(uci), ply: self.view().game.moves.len() })
    }

    /// Plays moves for both sides, standing in for the computer's search.
    pub(crate) fn play(&mut self, moves: &str) -> GameView {
        for text in moves.split_whitespace() {
            let ply = self.view().game.moves.len();
            match self.session.take_job() {
                Some(job) => self.session.deliver(job.id, Finding::Reply(job.game.read_move(text).unwrap()), self.now),
                None => drop(self.ask(Request::TypeMove { text: text.into(), ply })),
            }
            assert!(self.view().game.moves.len() > ply, "{text} was not played");
        }
        self.view().game
    }

    /// Runs the job that is due, for real.
    pub(crate) fn think(&mut self) -> GameView {
        let job = self.session.take_job().unwrap();
        self.session.deliver(job.id, job.run().unwrap(), self.now);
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
