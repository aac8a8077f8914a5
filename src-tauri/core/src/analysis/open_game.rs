//! The game on the analysis board, a place in it, and its changes, each saved as it is made.

use std::collections::VecDeque;

use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_protocol::{AnalysisRequest, Error, GameId, Navigation, Source, StoredGameId, Subject};
use oakboard_rules::{Attempt, Game, Outcome, Position, Refusal};
use oakboard_search::Book;
use oakboard_text::message;
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{Analysis, coaching::Coaching};
use crate::{
    context::time::{local_time, now},
    digest::Digest,
    games::{GameInfo, Games, PreparedGame, check_limits, origin, parse},
    notation::read_fen,
    settings,
};

const UNDO_DEPTH: usize = 50;

pub(super) struct OpenGame {
    pub(super) info: GameInfo,
    /// Nothing until it is stored.
    pub(super) id: Option<StoredGameId>,
    pub(super) resumable: Option<GameId>,
    pub(super) pgn: PgnGame,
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
    pub(super) fn open(subject: &Subject, games: &Games) -> Result<Self, Error> {
        let game = match subject {
            Subject::Stored(id) => return Self::stored(*id, games),
            Subject::Played(game) => return Self::stored(games.find(origin(*game))?.ok_or(Error::NoSuchGame)?, games),
            Subject::Fen(fen) => Game::new(read_fen(fen).map_err(Error::Position)?),
            Subject::Opening(name) => {
                let line = Book::built_in().openings().into_iter().find(|line| line.name == name);
                let mut game = Game::new(Position::default());
                for &mv in &line.ok_or_else(|| Error::Position(message!(cause_no_such_opening)))?.moves {
                    game.play(mv);
                }
                game
            }
        };
        let info = GameInfo::new(Digest(StdRng::from_os_rng().random()), Source::Analysis);
        let tags = [("Event", "Analysis".into()), ("Date", local_time(now(), "%Y.%m.%d"))];
        Ok(Self { place: Place::on_main_line(game.moves().len()), ..Self::new(info, PgnGame::new(&game, tags)) })
    }

    fn stored(id: StoredGameId, games: &Games) -> Result<Self, Error> {
        let (stored, mut pgn) = games.open(id)?;
        // Changes that wait to be saved are part of it, or the next change would replace them.
        if let Some(unsaved) = games.unsaved_edits().iter().find(|game| game.info.origin == stored.info.origin) {
            pgn = parse(&unsaved.text).map_err(Error::UnreadableGame)?;
        }
        let coaching = Coaching { review: games.review(id, &pgn)?, ..Coaching::default() };
        Ok(Self { id: Some(id), resumable: stored.summary(&pgn).resumable, coaching, ..Self::new(stored.info, pgn) })
    }

    fn new(info: GameInfo, pgn: PgnGame) -> Self {
        Self {
            info,
            id: None,
            resumable: None,
            pgn,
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
        self.collect_review()?;
        if request == AnalysisRequest::Refresh {
            return Ok(());
        }
        // A move on a board that shows the coach's line, and not the game, only brings the game back.
        let was_showing = self.coachs_board().is_some();
        if matches!(request, AnalysisRequest::Comment(_)) {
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
            AnalysisRequest::Review => self.start_review(analysis)?,
            AnalysisRequest::CancelReview => self.coaching.running = None,
            AnalysisRequest::ShowMe(shown) => self.coaching.shown = Some(shown),
            AnalysisRequest::TryAgain(ply) => self.try_again(ply, analysis),
            AnalysisRequest::Practise(side) => {
                let review = self.coaching.review.as_ref().ok_or(Error::NotReviewed)?;
                analysis.practice.add_cards(self.info.origin, &self.pgn, review, side, 0)?;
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
            AnalysisRequest::Comment(words) => self.edit(games, |pgn, place| {
                pgn.set_words(place, &words);
                place.clone()
            })?,
            AnalysisRequest::Remove if self.can_remove() => self.edit(games, PgnGame::remove)?,
            AnalysisRequest::Promote if self.can_promote() => self.edit(games, PgnGame::promote)?,
            AnalysisRequest::Undo => {
                if let Some((pgn, place)) = self.earlier.pop_back() {
                    self.replace(pgn, games);
                    self.place = place;
                }
            }
            AnalysisRequest::CopyPgn => analysis.context.copy(&self.pgn.to_string())?,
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
            exercise.offer(verdict);
            return exercise.proceed();
        }
        let play = if self.main_line_is_fixed() { PgnGame::play_aside } else { PgnGame::play };
        self.edit(&analysis.games, |pgn, place| play(pgn, place, Some(mv)))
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

    /// Returns whether it was really played, and so keeps its moves whatever is tried beside them.
    fn main_line_is_fixed(&self) -> bool {
        self.info.source != Source::Analysis
    }

    pub(super) fn can_remove(&self) -> bool {
        self.place.main_line_ply().is_none_or(|ply| ply > 0 && !self.main_line_is_fixed())
    }

    pub(super) fn can_promote(&self) -> bool {
        self.place.depth() > usize::from(self.main_line_is_fixed())
    }

    /// Makes a change. It is refused if the game could no longer be imported with it.
    fn edit(&mut self, games: &Games, change: impl FnOnce(&mut PgnGame, &Place) -> Place) -> Result<(), Error> {
        let mut pgn = self.pgn.clone();
        let place = change(&mut pgn, &self.place);
        if !self.main_line_is_fixed() {
            set_result_by_the_board(&mut pgn);
        }
        if pgn != self.pgn {
            check_limits(&pgn.to_string()).map_err(Error::PastLimit)?;
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
            let before = self.replace(pgn, games);
            self.earlier.push_back((before, self.place.clone()));
        }
        self.place = place;
        Ok(())
    }

    /// Returns the game as it was. A review holds only for as long as the main line does.
    fn replace(&mut self, pgn: PgnGame, games: &Games) -> PgnGame {
        let before = std::mem::replace(&mut self.pgn, pgn);
        if before.main_line().1 != self.pgn.main_line().1 {
            self.coaching = Coaching::default();
        }
        self.save(games);
        before
    }

    pub(super) fn save(&mut self, games: &Games) {
        self.info.annotated = true;
        self.is_text_new = true;
        self.has_changed = true;
        self.places.clear();
        games.save_edited(PreparedGame::new(self.info, &self.pgn));
        self.find_id(games);
    }

    /// Looks for the id that its first save has given it, which may have had to wait.
    fn find_id(&mut self, games: &Games) {
        if self.id.is_none() && self.has_changed {
            self.id = games.find(self.info.origin).ok().flatten();
        }
    }
}

/// Gives an analysis the result that the end of its main line shows, since nobody resigns in one.
fn set_result_by_the_board(pgn: &mut PgnGame) {
    let game = pgn.game_at(&pgn.line_end(&Place::default()));
    let result = match game.outcome() {
        None => "*",
        Some(Outcome::Checkmate) => game.position().turn().choose("0-1", "1-0"),
        Some(_) => "1/2-1/2",
    };
    pgn.set_result(result);
}
