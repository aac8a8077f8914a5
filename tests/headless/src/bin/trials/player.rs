//! Uses the app as a person would.

use std::{
    fs::File,
    ops::Deref,
    path::{Path, PathBuf},
    sync::mpsc,
};

use anyhow::{Context, Result, ensure};
use oakboard_core::App;
use oakboard_headless::launch;
use oakboard_protocol::{
    AnalysisRequest, AnalysisView, Command, Event, EventsAfter, Filter, GamePage, GameView, GetOverview, KeptGame,
    Leaving, ListGames, Notice, Overview, PlayRequest, PracticeRequest, RecordView, Report, Scene, Settings,
    StoredGameId, Subject, Token, Topic,
};
use oakboard_rules::{Attempt, Role};
use rand::{rngs::StdRng, seq::IndexedRandom};

#[derive(Clone)]
pub(crate) struct Player {
    app: App,
    chooser: mpsc::Sender<PathBuf>,
    folder: PathBuf,
}

/// What the page would show, from the events so far.
pub(crate) struct View {
    pub(crate) game: GameView,
    pub(crate) kept: Vec<KeptGame>,
    pub(crate) settings: Settings,
    pub(crate) record: RecordView,
    pub(crate) notices: Vec<Notice>,
    last_event: u64,
}

impl Deref for Player {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

pub(crate) fn any_move(scene: &Scene, rng: &mut StdRng) -> Option<Attempt> {
    let &(from, to) = scene.targets.choose(rng)?;
    let is_pawn = scene.chips.iter().any(|chip| chip.square == Some(from) && chip.piece.role == Role::Pawn);
    Some(Attempt { from, to, promotion: (is_pawn && matches!(to.rank(), 0 | 7)).then_some(Role::Queen) })
}

/// Returns the moves of a game's text, in SAN.
pub(crate) fn moves_in(tokens: &[Token]) -> Vec<String> {
    let san = |token: &Token| if let Token::Move { played, .. } = token { Some(played.san.clone()) } else { None };
    tokens.iter().filter_map(san).collect()
}

impl Player {
    pub(crate) fn open(folder: &Path, seed: u64) -> Result<Self> {
        let (mut launch, chooser) = launch(folder, seed);
        launch.is_hurried = true;
        Ok(Self { app: App::start(launch)?, chooser, folder: folder.into() })
    }

    /// Drops the app without warning, and waits until it has let go of its folder.
    pub(crate) fn close(self) -> Result<()> {
        drop(self.app);
        Ok(File::open(self.folder.join("lock"))?.lock()?)
    }

    /// Ends the app as the shell does, which brings the good copies up to date.
    pub(crate) fn quit(self) -> Result<()> {
        self.shut_down();
        self.close()
    }

    pub(crate) fn view(&self) -> Result<View> {
        let mut play = None;
        let mut settings = None;
        let mut record = None;
        let mut notices = Vec::new();
        let mut last_event = 0;
        for (number, event) in self.run(EventsAfter(0))? {
            last_event = number;
            match event {
                Event::PlayChanged(latest) => play = Some(latest),
                Event::SettingsChanged(latest) => settings = Some(latest),
                Event::RecordChanged(latest) => record = Some(latest),
                Event::NoticesChanged(latest) => notices = latest,
                _ => {}
            }
        }
        let play = play.context("no event has the game")?;
        let settings = settings.context("no event has the settings")?;
        let record = record.context("no event has the record")?;
        Ok(View { game: play.game, kept: play.kept, settings, record, notices, last_event })
    }

    pub(crate) fn view_when(&self, is_ready: impl Fn(&View) -> bool) -> Result<View> {
        loop {
            let view = self.view()?;
            if is_ready(&view) {
                return Ok(view);
            }
            self.run(EventsAfter(view.last_event))?;
        }
    }

    /// Shows each event after the one numbered `seen` to `is_awaited`, until that agrees.
    pub(crate) fn wait_for_event(&self, mut seen: u64, is_awaited: impl Fn(&Event) -> bool) -> Result<()> {
        loop {
            for (number, event) in self.run(EventsAfter(seen))? {
                if is_awaited(&event) {
                    return Ok(());
                }
                seen = number;
            }
        }
    }

    pub(crate) fn new_game(&self) -> Result<()> {
        self.run(PlayRequest::NewGame { config: None, leaving: Leaving::Keep })?;
        Ok(())
    }

    pub(crate) fn play(&self, moves: &str) -> Result<()> {
        for text in moves.split_whitespace() {
            let ply = self.view()?.game.moves.len();
            let game = self.run(PlayRequest::TypeMove { text: text.into(), ply })?.game;
            ensure!(game.moves.len() > ply, "{text} was refused");
        }
        Ok(())
    }

    /// Carries out a command that ends in a report, and returns that.
    pub(crate) fn report_on(&self, command: impl Command) -> Result<Report> {
        let seen = self.view()?.last_event;
        self.run(command)?;
        // Asking only for later events would wait for ever if there were none.
        for (number, event) in self.run(EventsAfter(0))? {
            if number > seen
                && let Event::Report(report) = event
            {
                return Ok(report);
            }
        }
        anyhow::bail!("there is no report")
    }

    /// The same, for a command that asks for a file.
    pub(crate) fn report_on_file(&self, command: impl Command, file: &Path) -> Result<Report> {
        self.chooser.send(file.into())?;
        self.report_on(command)
    }

    /// Returns the first page of the games that pass a filter.
    pub(crate) fn list(&self, filter: Filter) -> Result<GamePage> {
        Ok(self.run(ListGames { filter, ..ListGames::default() })?)
    }

    /// Returns how many games have these words, and the first of them.
    pub(crate) fn find(&self, words: &str) -> Result<(usize, Option<StoredGameId>)> {
        let page = self.list(Filter { words: words.into(), ..Filter::default() })?;
        Ok((page.matching, page.games.first().map(|game| game.0)))
    }

    pub(crate) fn look_at(&self, subject: Subject) -> Result<AnalysisView> {
        Ok(self.run(AnalysisRequest::Open(subject))?)
    }

    pub(crate) fn moves_of(&self, subject: Subject) -> Result<Vec<String>> {
        Ok(moves_in(&self.look_at(subject)?.move_text.context("it has no moves")?.tokens))
    }

    /// Returns once the page would show the review.
    pub(crate) fn review(&self, game: StoredGameId) -> Result<()> {
        self.look_at(Subject::Stored(game))?;
        let seen = self.view()?.last_event;
        if self.run(AnalysisRequest::Review)?.reviewing {
            self.wait_for_event(seen, |event| *event == Event::ReviewEnded)?;
        }
        self.run(AnalysisRequest::Refresh)?;
        Ok(())
    }

    pub(crate) fn overview(&self) -> Result<Overview> {
        Ok(self.run(GetOverview)?)
    }

    /// Asks for hints until the try counts as failed.
    pub(crate) fn try_a_puzzle(&self) -> Result<()> {
        self.run(PracticeRequest::Open(Topic::Puzzles(None)))?;
        self.run(PracticeRequest::Next)?;
        self.run(PracticeRequest::Proceed)?;
        ensure!(
            self.run(PracticeRequest::Hint)?.context("there is no puzzle")?.grade.is_some(),
            "the try does not count"
        );
        Ok(())
    }
}
