//! The whole app, with a stand-in for the system's dialogs.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use oakboard_protocol::{
    AnalysisRequest, AnalysisView, Change, Command, Event, ExerciseView, Filter, GamePage, GameSummary, GetOverview,
    ImportText, Leaving, ListGames, Notice, Opponent, Overview, PasteText, PlayRequest, PlayView, PracticeRequest,
    ProfileId, ProfileRequest, ProfilesView, RecordView, Report, Settings, StoredFile, StoredGameId, Subject, Topic,
};
use oakboard_text::Language;
use tempfile::TempDir;

use super::{CarelessStore, PROFILE, latest, notices_in, record_in};
use crate::{App, Input, Launch, Locale, Output, Phone, Platform, context::lock};

/// Dialogs that are answered in advance, and a clipboard.
#[derive(Clone, Default)]
pub(super) struct Desktop {
    chosen: Arc<Mutex<Option<PathBuf>>>,
    clipboard: Arc<Mutex<Option<String>>>,
    language: Arc<Mutex<Option<Language>>>,
    phone_did: Arc<Mutex<Vec<String>>>,
}

impl Platform for Desktop {
    fn choose_inputs(&self, _: &[&str]) -> Vec<Input> {
        lock(&self.chosen).take().iter().map(|path| Input::at(path)).collect()
    }

    fn choose_output(&self, _: &str) -> Option<Output> {
        lock(&self.chosen).take().map(Output::Path)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        *lock(&self.clipboard) = Some(text.into());
        Ok(())
    }

    fn paste(&self) -> Option<String> {
        lock(&self.clipboard).clone()
    }

    fn exit(&self) {}

    fn use_language(&self, language: Language) {
        *lock(&self.language) = Some(language);
    }

    fn phone(&self) -> Option<&dyn Phone> {
        Some(self)
    }
}

impl Phone for Desktop {
    fn share(&self, text: &str) {
        lock(&self.phone_did).push(text.into());
    }

    fn vibrate(&self) {
        lock(&self.phone_did).push("vibrate".into());
    }

    fn keep_screen_on(&self, is_kept_on: bool) {
        lock(&self.phone_did).push(format!("on {is_kept_on}"));
    }
}

/// The whole app on its threads, in a folder of its own.
pub(crate) struct Device {
    pub(crate) app: App,
    desktop: Desktop,
    /// The number of the last event that a test has waited for.
    seen: AtomicU64,
    pub(crate) folder: TempDir,
}

impl Device {
    /// Starts one on which two people play, so that a test makes every move.
    pub(crate) fn new() -> Self {
        let device = Self::open(TempDir::new().unwrap());
        device.run(Change::Opponent(Opponent::Friend));
        device
    }

    pub(crate) fn open(folder: TempDir) -> Self {
        Self::open_with(folder, Locale::default())
    }

    pub(crate) fn open_with(folder: TempDir, locale: Locale) -> Self {
        let desktop = Desktop::default();
        let launch = Launch::new(folder.path().into(), CarelessStore::default(), desktop.clone());
        let app = App::start(Launch { seed: Some(1), locale, ..launch }).unwrap();
        Self { app, desktop, seen: 0.into(), folder }
    }

    /// Quits the app, and waits until it has let go of its folder.
    pub(crate) fn close(self) -> TempDir {
        self.app.shut_down();
        drop(self.app);
        fs::File::create(self.folder.path().join("lock")).unwrap().lock().unwrap();
        self.folder
    }

    pub(crate) fn reopen(self) -> Self {
        Self::open(self.close())
    }

    /// Returns the folder as a kill would leave it now.
    pub(crate) fn killed(&self) -> TempDir {
        let open = self.app.open_profiles();
        let _nothing_moves: Vec<_> = open.iter().map(|features| features.context.store.pause_maintenance()).collect();
        super::copy_of(self.folder.path())
    }

    /// Returns the path of a file in the profile.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(PROFILE).join(name)
    }

    /// Makes every write to a table of one of the profile's files fail, or work again.
    pub(crate) fn set_full(&self, file: &str, table: &str, is_full: bool) {
        super::set_full(&self.path(file), table, is_full);
    }

    pub(crate) fn run<C: Command>(&self, command: C) -> C::Output {
        self.app.run(command).unwrap()
    }

    /// Returns what `pick` makes of the latest event that it takes.
    pub(crate) fn latest<T>(&self, pick: impl Fn(Event) -> Option<T>) -> Option<T> {
        latest(&self.app.features().context, pick)
    }

    /// Returns what `pick` makes of the next event that it takes, after the last that was waited for.
    pub(crate) fn wait_for<T>(&self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            for (number, event) in self.app.features().context.events.after(self.seen.load(Ordering::Relaxed)) {
                self.seen.store(number, Ordering::Relaxed);
                if let Some(picked) = pick(event) {
                    return picked;
                }
            }
        }
    }

    pub(crate) fn view(&self) -> PlayView {
        self.latest(|event| if let Event::PlayChanged(view) = event { Some(*view) } else { None }).unwrap()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.latest(|event| if let Event::SettingsChanged(settings) = event { Some(settings) } else { None }).unwrap()
    }

    pub(crate) fn shells_language(&self) -> Language {
        lock(&self.desktop.language).unwrap()
    }

    /// Returns what has been asked of the phone since the last call.
    pub(crate) fn phone_did(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.desktop.phone_did))
    }

    pub(crate) fn profiles(&self) -> ProfilesView {
        self.latest(|event| if let Event::ProfilesChanged(profiles) = event { Some(profiles) } else { None }).unwrap()
    }

    pub(crate) fn add_profile(&self, name: &str) -> ProfileId {
        self.run(ProfileRequest::Add { name: name.into(), chip: self.profiles().free_chip().unwrap() });
        self.profiles().all.last().unwrap().id
    }

    pub(crate) fn record(&self) -> RecordView {
        record_in(&self.app.features().context)
    }

    pub(crate) fn notices(&self) -> Vec<Notice> {
        notices_in(&self.app.features().context)
    }

    /// Returns which files were recovered, and whether each was outdated rather than damaged.
    pub(crate) fn recovered(&self) -> Vec<(StoredFile, bool)> {
        let about = |notice| match notice {
            Notice::Recovered { file, is_outdated, .. } => (file, is_outdated),
            other => panic!("{other:?}"),
        };
        self.notices().into_iter().map(about).collect()
    }

    pub(crate) fn last_report(&self) -> Report {
        self.latest(|event| if let Event::Report(report) = event { Some(report) } else { None }).unwrap()
    }

    /// Runs a command that ends in a report, and returns that.
    pub(crate) fn report(&self, command: impl Command) -> Report {
        self.run(command);
        self.last_report()
    }

    /// The same, for one that asks for a file.
    pub(crate) fn report_with(&self, path: &Path, command: impl Command) -> Report {
        *lock(&self.desktop.chosen) = Some(path.into());
        self.report(command)
    }

    pub(crate) fn import(&self, pgn: &str) -> Report {
        self.report(ImportText(pgn.into()))
    }

    pub(crate) fn new_game(&self) {
        self.run(PlayRequest::NewGame { config: None, leaving: Leaving::Keep });
    }

    pub(crate) fn play(&self, moves: &str) {
        for text in moves.split_whitespace() {
            let ply = self.view().game.moves.len();
            assert!(self.run(PlayRequest::TypeMove { text: text.into(), ply }).game.moves.len() > ply, "{text}");
        }
    }

    pub(crate) fn first_page(&self, filter: &Filter) -> GamePage {
        self.run(ListGames { filter: filter.clone(), ..ListGames::default() })
    }

    pub(crate) fn list(&self, filter: &Filter) -> Vec<(StoredGameId, GameSummary)> {
        self.first_page(filter).games
    }

    pub(crate) fn games(&self) -> Vec<(StoredGameId, GameSummary)> {
        self.list(&Filter::default())
    }

    /// Counts the games that are not deleted.
    pub(crate) fn listed(&self) -> usize {
        self.first_page(&Filter::default()).matching
    }

    pub(crate) fn analyse(&self, id: StoredGameId) -> AnalysisView {
        self.run(AnalysisRequest::Open(Subject::Stored(id)))
    }

    /// Waits for the review that is under way, and returns the board with it.
    pub(crate) fn finish_review(&self) -> AnalysisView {
        self.wait_for(|event| (event == Event::ReviewEnded).then_some(()));
        self.run(AnalysisRequest::Refresh)
    }

    pub(crate) fn practise(&self, request: PracticeRequest) -> ExerciseView {
        self.run(request).unwrap()
    }

    pub(crate) fn try_a_puzzle(&self) {
        self.practise(PracticeRequest::Open(Topic::Puzzles(None)));
        self.practise(PracticeRequest::Hint);
    }

    pub(crate) fn overview(&self) -> Overview {
        self.run(GetOverview)
    }

    pub(crate) fn pgn(&self, id: StoredGameId) -> String {
        self.analyse(id);
        self.run(AnalysisRequest::CopyPgn);
        self.run(PasteText)
    }

    pub(crate) fn movetext(&self, id: StoredGameId) -> String {
        self.pgn(id).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }

    /// Returns the move texts of the games on the first page, sorted.
    pub(crate) fn movetexts(&self) -> Vec<String> {
        let mut texts: Vec<_> = self.games().iter().map(|(id, _)| self.movetext(*id)).collect();
        texts.sort();
        texts
    }
}
