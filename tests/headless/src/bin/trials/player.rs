//! Uses the app as a person would.

use std::{
    fs::File,
    ops::Deref,
    path::{Path, PathBuf},
    sync::mpsc,
};

use anyhow::{Context, Result, ensure};
use oakboard_core::App;
use oakboard_headless::{launch, wait_for};
use oakboard_protocol::{
    Chore, Course, EntryId, Filter, News, PracticeRequest, Report, Request, Scene, StudyRequest, StudyView, Subject,
    Token, View,
};
use oakboard_rules::{Attempt, Role};
use rand::{rngs::StdRng, seq::IndexedRandom};

#[derive(Clone)]
pub(crate) struct Player {
    app: App,
    chooser: mpsc::Sender<PathBuf>,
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

impl Player {
    pub(crate) fn open(folder: &Path, seed: u64) -> Result<Self> {
        let (mut launch, chooser) = launch(folder, seed);
        launch.is_hurried = true;
        Ok(Self { app: App::start(launch)?, chooser })
    }

    /// Waits until the app has let go of its folder.
    pub(crate) fn close(self, folder: &Path) -> Result<()> {
        drop(self);
        Ok(File::open(folder.join("lock"))?.lock()?)
    }

    pub(crate) fn ask(&self, request: Request) -> Result<View> {
        Ok(wait_for(self.request(request))?)
    }

    pub(crate) fn view_when(&self, is_ready: impl Fn(&View) -> bool) -> Result<View> {
        let mut view = wait_for(self.view_after(0))?;
        while !is_ready(&view) {
            view = wait_for(self.view_after(view.revision))?;
        }
        Ok(view)
    }

    pub(crate) fn view(&self) -> Result<View> {
        self.view_when(|_| true)
    }

    pub(crate) fn news_when(&self, mut is_ready: impl FnMut(&News) -> bool) -> Result<News> {
        let mut news = wait_for(self.news_after(0))?;
        while !is_ready(&news) {
            news = wait_for(self.news_after(news.revision))?;
        }
        Ok(news)
    }

    pub(crate) fn play(&self, moves: &str) -> Result<()> {
        moves.split_whitespace().try_for_each(|text| {
            let ply = self.view()?.game.moves.len();
            ensure!(
                self.ask(Request::TypeMove { text: text.into(), ply })?.game.moves.len() > ply,
                "{text} was refused"
            );
            Ok(())
        })
    }

    pub(crate) fn carry_out(&self, chore: Chore, file: Option<&Path>) -> Result<Report> {
        file.map_or(Ok(()), |file| self.chooser.send(file.into()))?;
        self.chore(chore);
        Ok(self.news_when(|_| true)?.report.context("there is no report")?.1)
    }

    pub(crate) fn find(&self, words: &str) -> Result<(usize, Option<EntryId>)> {
        let shelf = self.shelf(&Filter { words: words.into(), ..Filter::default() }, 0)?;
        Ok((shelf.matching, shelf.games.first().map(|game| game.0)))
    }

    pub(crate) fn look_at(&self, subject: Subject) -> Result<StudyView> {
        Ok(self.study(StudyRequest::Open(subject))?)
    }

    /// In SAN.
    pub(crate) fn moves_of(&self, subject: Subject) -> Result<Vec<String>> {
        let san = |token| if let Token::Move { played, .. } = token { Some(played.san) } else { None };
        Ok(self.look_at(subject)?.script.context("it has no moves")?.tokens.into_iter().filter_map(san).collect())
    }

    /// Returns once the page would show the review.
    pub(crate) fn review(&self, game: EntryId) -> Result<()> {
        self.look_at(Subject::Entry(game))?;
        if self.study(StudyRequest::Review)?.reviewing {
            self.news_when(|news| news.review_percent == Some(100))?;
        }
        Ok(self.study(StudyRequest::Look).map(drop)?)
    }

    /// Asks for hints until the try counts as failed.
    pub(crate) fn give_up_a_puzzle(&self) -> Result<()> {
        self.practise(PracticeRequest::Open(Course::Puzzles(None)))?;
        self.practise(PracticeRequest::Next)?;
        self.practise(PracticeRequest::Proceed)?;
        while self.practise(PracticeRequest::Hint)?.context("there is no puzzle")?.grade.is_none() {}
        Ok(())
    }
}
