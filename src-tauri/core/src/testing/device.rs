//! The whole app, with a stand-in for the system's dialogs.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use oakboard_protocol::{
    Change, Chore, EntryId, Error, ExerciseView, Filter, Listing, News, Opponent, PracticeRequest, Report, Request,
    StudyRequest, StudyView, Subject, View,
};
use tempfile::TempDir;

use super::PlainStore;
use crate::{App, Input, Launch, Output, Platform, context::lock};

/// Dialogs that are answered in advance, and a clipboard.
#[derive(Clone, Default)]
struct Desktop {
    chosen: Arc<Mutex<Option<PathBuf>>>,
    clipboard: Arc<Mutex<String>>,
}

impl Platform for Desktop {
    fn choose_inputs(&self, _: &[&str]) -> Vec<Input> {
        lock(&self.chosen).take().iter().map(|path| Input::at(path)).collect()
    }

    fn choose_output(&self, _: &str) -> Option<Output> {
        lock(&self.chosen).take().map(Output::Path)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        *lock(&self.clipboard) = text.into();
        Ok(())
    }

    fn paste(&self) -> io::Result<String> {
        Ok(lock(&self.clipboard).clone())
    }
}

/// The whole app on its threads, in a folder of its own.
pub(crate) struct Device {
    pub(crate) app: App,
    desktop: Desktop,
    pub(crate) folder: TempDir,
}

pub(crate) fn wait_for<T>(future: impl Future<Output = Result<T, Error>>) -> T {
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(future).unwrap()
}

pub(crate) fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(folder).unwrap().flatten() {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

impl Device {
    /// Two people play on it, so that a test makes every move.
    pub(crate) fn new() -> Self {
        let device = Self::open(TempDir::new().unwrap());
        device.ask(Request::Change(Change::Opponent(Opponent::Friend)));
        device
    }

    pub(crate) fn open(folder: TempDir) -> Self {
        let desktop = Desktop::default();
        let launch = Launch::new(folder.path().into(), PlainStore::default(), desktop.clone());
        let app = App::start(Launch { seed: Some(1), ..launch }).unwrap();
        Self { app, desktop, folder }
    }

    /// Waits until the app has let go of its folder.
    pub(crate) fn close(self) -> TempDir {
        drop(self.app);
        fs::File::create(self.folder.path().join("lock")).unwrap().lock().unwrap();
        self.folder
    }

    /// Returns the folder as a kill would leave it now.
    pub(crate) fn killed(&self) -> TempDir {
        copy_of(self.folder.path())
    }

    /// Makes every write to a table of a file fail, or work again.
    pub(crate) fn set_full(&self, file: &str, table: &str, is_full: bool) {
        let fill = format!("CREATE TRIGGER full BEFORE INSERT ON {table} BEGIN SELECT raise(FAIL, 'disk full'); END");
        let other_program = rusqlite::Connection::open(self.folder.path().join(file)).unwrap();
        other_program.execute_batch(if is_full { &fill } else { "DROP TRIGGER full" }).unwrap();
    }

    pub(crate) fn ask(&self, request: Request) -> View {
        wait_for(self.app.request(request))
    }

    pub(crate) fn view(&self) -> View {
        wait_for(self.app.view_after(0))
    }

    pub(crate) fn play(&self, moves: &str) {
        for text in moves.split_whitespace() {
            let ply = self.view().game.moves.len();
            assert!(self.ask(Request::TypeMove { text: text.into(), ply }).game.moves.len() > ply, "{text}");
        }
    }

    pub(crate) fn news_when(&self, is_ready: impl Fn(&News) -> bool) -> News {
        let mut news = wait_for(self.app.news_after(0));
        while !is_ready(&news) {
            news = wait_for(self.app.news_after(news.revision));
        }
        news
    }

    pub(crate) fn report(&self) -> Report {
        wait_for(self.app.news_after(0)).report.unwrap().1
    }

    pub(crate) fn chore(&self, chore: Chore) -> Report {
        self.app.chore(chore);
        self.report()
    }

    pub(crate) fn chore_with(&self, path: &Path, chore: Chore) -> Report {
        *lock(&self.desktop.chosen) = Some(path.into());
        self.chore(chore)
    }

    pub(crate) fn list(&self, filter: &Filter) -> Vec<(EntryId, Listing)> {
        self.app.shelf(filter, 0).unwrap().games
    }

    pub(crate) fn games(&self) -> Vec<(EntryId, Listing)> {
        self.list(&Filter::default())
    }

    pub(crate) fn study(&self, request: StudyRequest) -> StudyView {
        self.app.study(request).unwrap()
    }

    pub(crate) fn practise(&self, request: PracticeRequest) -> ExerciseView {
        self.app.practise(request).unwrap().unwrap()
    }

    pub(crate) fn pgn(&self, id: EntryId) -> String {
        self.study(StudyRequest::Open(Subject::Entry(id)));
        self.study(StudyRequest::CopyPgn);
        self.app.paste().unwrap()
    }

    pub(crate) fn movetext(&self, id: EntryId) -> String {
        self.pgn(id).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }
}
