//! The game on the analysis board, a place in it, and what can be asked of it.

use std::collections::VecDeque;

use oakboard_openings::Opening;
use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_protocol::{AnalysisRequest, Error, GameId, Navigation, Source, StoredGameId, Subject};
use oakboard_rules::{Attempt, Color, Game, Position, Refusal};
use oakboard_search::Book;
use oakboard_text::message;
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{Analysis, chapter::OpenChapter, coaching::Coaching, comment, name, shapes};
use crate::{
    context::time::{local_time, now},
    digest::Digest,
    games::{Edits, GameInfo, Games, origin, parse, with_opening_tags},
    notation::{read_fen, replay},
    settings,
};

pub(super) struct OpenGame {
    /// What it was opened as.
    pub(super) subject: Subject,
    pub(super) info: GameInfo,
    /// Nothing until it is stored.
    pub(super) id: Option<StoredGameId>,
    /// It is saved to a repertoire, and never to the library.
    pub(super) chapter: Option<OpenChapter>,
    pub(super) resumable: Option<GameId>,
    pub(super) own_side: Option<Color>,
    /// How many half-moves a played game began with, which the coach does not judge.
    pub(super) given_moves: usize,
    pub(super) pgn: PgnGame,
    /// The edits from restores and imports that `pgn` has taken in.
    pub(super) outside_edits: Edits,
    pub(super) place: Place,
    /// Each move's index in the move text that the page has, and where it leads.
    pub(super) places: Vec<(usize, Place)>,
    /// Before each of the last changes.
    pub(super) earlier: VecDeque<(PgnGame, Place)>,
    pub(super) refusal: Option<Refusal>,
    /// The page has not seen the move text as it is.
    pub(super) is_text_new: bool,
    pub(super) has_changed: bool,
    pub(super) coaching: Coaching,
}

impl OpenGame {
    pub(super) fn open(subject: Subject, analysis: &Analysis) -> Result<Self, Error> {
        let games = &analysis.games;
        let game = match &subject {
            Subject::Stored(id) => return Self::stored(*id, analysis),
            Subject::Played(game) => {
                return Self::stored(games.find(origin(*game))?.ok_or(Error::NoSuchGame)?, analysis);
            }
            Subject::Fen(fen) => Game::new(read_fen(fen).map_err(Error::Position)?),
            Subject::Opening(name) => {
                named_line(name).ok_or_else(|| Error::Position(message!(cause_no_such_opening)))?
            }
            Subject::Line(moves) => from_the_start(moves)?,
            Subject::Chapter(id) => return Self::stored_chapter(*id, analysis),
            Subject::OwnLines(side, moves) => {
                return Self::own_lines(subject.clone(), *side, &from_the_start(moves)?, analysis);
            }
        };
        let info = GameInfo::new(Digest(StdRng::from_os_rng().random()), Source::Analysis);
        let mut pgn = PgnGame::new(&game, [("Date", local_time(now(), "%Y.%m.%d"))]);
        name::set(&mut pgn, &name::unused(&subject, games));
        Ok(Self { place: Place::on_main_line(game.moves().len()), ..Self::new(subject, info, pgn) })
    }

    fn stored(id: StoredGameId, analysis: &Analysis) -> Result<Self, Error> {
        let games = &analysis.games;
        let (stored, mut pgn) = games.open(id)?;
        // Changes that wait to be saved are part of it, or the next change would replace them.
        if let Some(unsaved) = games.unsaved_edits().iter().find(|game| game.info.origin == stored.info.origin) {
            pgn = parse(&unsaved.text).map_err(Error::UnreadableGame)?;
        }
        let summary = stored.summary(&pgn);
        let review = games.review(id, &pgn, analysis.record.ratings_for_review(summary.own_side))?;
        let mut game = Self {
            id: Some(id),
            outside_edits: games.outside_edits(&stored),
            resumable: summary.resumable,
            own_side: summary.own_side,
            given_moves: summary.given_moves,
            ..Self::new(Subject::Stored(id), GameInfo { source: summary.source, ..stored.info }, pgn)
        };
        if let Some(review) = review {
            game.take_review(review, analysis);
        }
        Ok(game)
    }

    pub(super) fn new(subject: Subject, info: GameInfo, pgn: PgnGame) -> Self {
        Self {
            subject,
            info,
            id: None,
            chapter: None,
            resumable: None,
            own_side: None,
            given_moves: 0,
            pgn,
            outside_edits: Edits::default(),
            place: Place::default(),
            places: Vec::new(),
            earlier: VecDeque::new(),
            refusal: None,
            is_text_new: true,
            has_changed: false,
            coaching: Coaching::default(),
        }
    }

    pub(super) fn apply(&mut self, request: AnalysisRequest, analysis: &Analysis) -> Result<(), Error> {
        let games = &analysis.games;
        self.find_id(games);
        self.collect_review(analysis)?;
        if request == AnalysisRequest::Refresh {
            return Ok(());
        }
        // A move on a board that shows the coach's line, and not the game, only brings the game back.
        let was_showing = self.coachs_board().is_some();
        if matches!(request, AnalysisRequest::Comment(_) | AnalysisRequest::Rename(_)) {
            self.place = self.commented_place();
        }
        self.refusal = None;
        self.coaching.shown = None;
        if !matches!(request, AnalysisRequest::Move(_) | AnalysisRequest::Cancel | AnalysisRequest::ShowMe(_)) {
            self.coaching.retry = None;
        }
        match request {
            AnalysisRequest::Move(_) if was_showing => {}
            AnalysisRequest::Move(attempt) => self.attempt(attempt, analysis)?,
            AnalysisRequest::Review if self.chapter.is_none() => self.start_review(analysis)?,
            AnalysisRequest::CancelReview => self.coaching.running = None,
            AnalysisRequest::ShowMe(shown) => self.coaching.shown = Some(shown),
            AnalysisRequest::TryAgain(ply) => self.try_again(ply, analysis),
            AnalysisRequest::Practise(side) => {
                let review = self.coaching.review.as_ref().ok_or(Error::NotReviewed)?;
                analysis.practice.add_cards(self.info.origin, &self.pgn, review, side, self.given_moves)?;
            }
            AnalysisRequest::GoToPly(ply) => {
                let end = self.pgn.line_end(&Place::default()).main_line_ply();
                self.place = Place::on_main_line(ply.min(end.unwrap_or(0)));
            }
            AnalysisRequest::GoTo(wanted) => {
                if let Some((_, place)) = self.places.iter().find(|(index, _)| *index == wanted) {
                    self.place = place.clone();
                }
            }
            AnalysisRequest::Navigate(navigation) => self.place = self.after(navigation).unwrap_or(self.place.clone()),
            AnalysisRequest::Comment(words) => self.edit(analysis, |pgn, place| comment::set(pgn, place, &words))?,
            AnalysisRequest::Draw(drawn) => self.edit(analysis, |pgn, place| shapes::toggle(pgn, place, drawn))?,
            AnalysisRequest::ClearShapes => self.edit(analysis, shapes::clear)?,
            AnalysisRequest::Rename(name) if !self.main_line_is_fixed() => self.rename(&name, analysis)?,
            AnalysisRequest::Remove if self.can_remove() => self.edit_moves(analysis, PgnGame::remove)?,
            AnalysisRequest::Promote if self.can_promote() => self.edit_moves(analysis, PgnGame::promote)?,
            AnalysisRequest::Undo => self.undo(analysis)?,
            AnalysisRequest::CopyPgn => analysis.context.copy(&with_opening_tags(self.pgn.clone()).to_string())?,
            AnalysisRequest::SharePgn => {
                if let Some(phone) = analysis.context.platform.phone() {
                    phone.share(&with_opening_tags(self.pgn.clone()).to_string());
                }
            }
            AnalysisRequest::AddToRepertoire(side) if self.chapter.is_none() => {
                analysis.repertoires.add_line(side, &self.pgn.game_at(&self.place))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns the move that a comment is about. During Try again that is the move which is tried again.
    pub(super) fn commented_place(&self) -> Place {
        match (&self.coaching.retry, self.place.main_line_ply()) {
            (Some(_), Some(ply)) => Place::on_main_line(ply + 1),
            _ => self.place.clone(),
        }
    }

    fn attempt(&mut self, attempt: Attempt, analysis: &Analysis) -> Result<(), Error> {
        let verdict = settings::judge(&analysis.settings.get(), &self.pgn.game_at(&self.place), attempt);
        self.refusal = verdict.err();
        let Ok(mv) = verdict else { return Ok(()) };
        if let Some(exercise) = &mut self.coaching.retry {
            // A move after a wrong try is the next try.
            exercise.retry();
            exercise.offer(verdict);
            return exercise.proceed();
        }
        let play = if self.main_line_is_fixed() { PgnGame::play_aside } else { PgnGame::play };
        self.edit_moves(analysis, |pgn, place| play(pgn, place, Some(mv)))
    }

    fn after(&self, navigation: Navigation) -> Option<Place> {
        match navigation {
            Navigation::Start => Some(Place::default()),
            Navigation::Back => Some(self.place.previous()),
            Navigation::Forward => self.pgn.continuations(&self.place).into_iter().next(),
            Navigation::End => Some(self.pgn.line_end(&self.place)),
            Navigation::Sideways => {
                let choices = self.pgn.continuations(&self.place.previous());
                let next = choices.iter().position(|choice| *choice == self.place)? + 1;
                choices.get(next % choices.len()).cloned()
            }
        }
    }

    /// Looks for the id that its first save has given it, which may have had to wait.
    pub(super) fn find_id(&mut self, games: &Games) {
        if self.id.is_none() && self.has_changed && self.chapter.is_none() {
            self.id = games.find(self.info.origin).ok().flatten();
        }
    }
}

fn from_the_start(moves: &[String]) -> Result<Game, Error> {
    replay(Position::default(), moves).map_err(Error::Position)
}

/// Returns the moves of an opening. A link from an earlier release has the name that the opponents' book gives it.
fn named_line(name: &str) -> Option<Game> {
    let in_book = || Some(&Book::built_in().openings().into_iter().find(|line| line.name == name)?.moves);
    let mut game = Game::default();
    for &mv in Opening::named(name).map(|opening| &opening.moves).or_else(in_book)? {
        game.play(mv);
    }
    Some(game)
}
