//! The analysis board: one game, a place in it, and its changes, each saved as it is made.

mod coaching;
mod engine;
#[cfg(test)]
mod tests;
mod view;

use std::{collections::VecDeque, sync::Arc, thread};

use coaching::Coaching;
use engine::LiveEngine;
use oakboard_pgn::{Record, internals::Place};
use oakboard_protocol::{EntryId, Error, GameId, Opening, Report, Source, Stride, StudyRequest, StudyView, Subject};
use oakboard_rules::{Attempt, Game, Position, Refusal};
use oakboard_search::Book;
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::{
    context::time::{local_time, now},
    digest::Digest,
    games::{GameInfo, Library, PreparedGame, check_limits},
    practice::Journal,
};

const UNDO_DEPTH: usize = 50;

/// Every opening that the book has a name for.
pub fn openings() -> Vec<Opening> {
    let describe = |line: &oakboard_search::BookLine| Opening {
        name: line.name.into(),
        moves: view::written(Position::default(), line.moves.iter().copied()),
    };
    Book::built_in().openings().into_iter().map(describe).collect()
}

/// The board and its engine, which outlast any one game.
pub(crate) struct Analysis {
    library: Arc<Library>,
    study: Option<Study>,
    /// Closed, but not saved yet. Each opening and closing tries again.
    unsaved: Vec<Study>,
    engine: LiveEngine,
}

struct Study {
    head: GameInfo,
    entry: Option<EntryId>,
    resumable: Option<GameId>,
    record: Record,
    place: Place,
    /// Before each of the last changes.
    earlier: VecDeque<(Record, Place)>,
    refusal: Option<Refusal>,
    /// The page has not seen the record as it is.
    rewritten: bool,
    saved: Saved,
    coaching: Coaching,
}

enum Saved {
    NothingToSave,
    Yes,
    Failed(Error),
}

impl Analysis {
    pub(crate) fn new(library: Arc<Library>) -> Self {
        Self { engine: LiveEngine::new(library.context.clone()), library, study: None, unsaved: Vec::new() }
    }

    pub(crate) fn handle(&mut self, request: StudyRequest) -> Result<StudyView, Error> {
        match request {
            StudyRequest::Open(subject) => {
                self.close();
                let mut study = Study::open(&subject, &self.library)?;
                let origin = study.head.origin;
                // Left to wait, its changes would later overwrite those that are made now.
                for unsaved in self.unsaved.extract_if(.., |unsaved| unsaved.head.origin == origin) {
                    study.replace(unsaved.record, &self.library);
                }
                self.study = Some(study);
            }
            StudyRequest::Close => {
                self.engine.switch(false);
                self.close();
                return Ok(StudyView::default());
            }
            StudyRequest::Engine(on) => self.engine.switch(on),
            request => self.study.as_mut().ok_or(Error::NoStudy)?.obey(request, &self.library)?,
        }
        let game = self.set_engine_going().ok_or(Error::NoStudy)?;
        Ok(self.study.as_mut().ok_or(Error::NoStudy)?.view(&game))
    }

    /// Tries again to save whatever could not be saved.
    pub(crate) fn save(&mut self) {
        for study in self.study.iter_mut().chain(&mut self.unsaved) {
            study.retry_saving(&self.library);
        }
    }

    /// With their PGN.
    pub(crate) fn unsaved(&self) -> Vec<(GameInfo, String)> {
        let unsaved = self.study.iter().chain(&self.unsaved).filter(|study| matches!(study.saved, Saved::Failed(_)));
        unsaved.map(|study| (study.head, study.record.to_string())).collect()
    }

    pub(crate) fn suspend(&mut self) {
        self.engine.halt();
        if let Some(study) = &mut self.study {
            study.coaching.pause();
        }
    }

    pub(crate) fn resume(&mut self) -> Result<(), Error> {
        if let Some(study) = self.study.as_mut().filter(|study| study.coaching.is_running()) {
            study.start_review(&self.library)?;
        }
        self.set_engine_going();
        Ok(())
    }

    /// Has it follow the board if it may, and returns what is on the board.
    fn set_engine_going(&mut self) -> Option<Game> {
        let study = self.study.as_ref()?;
        let game = study.lesson_board().unwrap_or_else(|| study.record.game_at(&study.place));
        // It would give the answer away, or take the review's cores.
        if study.coaching.retry.is_some() || study.coaching.is_running() || self.library.context.suspension.is_on() {
            self.engine.halt();
        } else {
            self.engine.follow(&game);
        }
        Some(game)
    }

    fn close(&mut self) {
        self.unsaved.extend(self.study.take().map(|study| Study { coaching: Coaching::default(), ..study }));
        self.save();
        let has_saved = self.unsaved.iter().any(|study| matches!(study.saved, Saved::Yes));
        self.unsaved.retain(|study| matches!(study.saved, Saved::Failed(_)));
        if let Some(Saved::Failed(cause)) = self.unsaved.last().map(|study| &study.saved) {
            self.library.context.report(Report::Failed(Error::Unsaved(cause.to_string())));
        }
        if has_saved {
            let library = self.library.clone();
            library.context.announce(|news| news.edition += 1);
            // Without a thread to spare, the copy waits for the next change.
            let _ = thread::Builder::new().spawn(move || library.keep_copy());
        }
    }
}

impl Study {
    fn open(subject: &Subject, library: &Library) -> Result<Self, Error> {
        let game = match subject {
            Subject::Entry(id) => {
                let (head, record, listing) = library.open(*id)?;
                let coaching = Coaching::with(library.stored_review(*id, &record)?);
                return Ok(Self {
                    entry: Some(*id),
                    resumable: listing.resumable,
                    coaching,
                    ..Self::new(head, record)
                });
            }
            Subject::Played(game) => return Self::open(&Subject::Entry(library.entry_of(*game)?), library),
            Subject::Fen(fen) => Game::new(
                Position::from_fen_of_either_variant(fen).map_err(|error| Error::Position(error.to_string()))?,
            ),
            Subject::Opening(name) => {
                let line = Book::built_in().openings().into_iter().find(|line| line.name == name);
                let line = line.ok_or_else(|| Error::Position("the book has no such opening".into()))?;
                let mut game = Game::default();
                for &mv in &line.moves {
                    game.play(mv);
                }
                game
            }
        };
        let head = GameInfo::new(Digest(StdRng::from_os_rng().random()), Source::Analysis);
        let tags = [("Event", "Analysis".into()), ("Date", local_time(now(), "%Y.%m.%d"))];
        Ok(Self { place: Place::on_main_line(game.moves().len()), ..Self::new(head, Record::new(&game, tags)) })
    }

    fn new(head: GameInfo, record: Record) -> Self {
        let place = Place::default();
        let earlier = VecDeque::new();
        let saved = Saved::NothingToSave;
        Self {
            head,
            entry: None,
            resumable: None,
            record,
            place,
            earlier,
            refusal: None,
            rewritten: true,
            saved,
            coaching: Coaching::default(),
        }
    }

    fn obey(&mut self, request: StudyRequest, library: &Arc<Library>) -> Result<(), Error> {
        self.retry_saving(library);
        self.collect_review()?;
        if request == StudyRequest::Look {
            return Ok(());
        }
        // A move on a board that shows the coach's line, and not the game, only brings the game back.
        let was_showing = self.lesson_board().is_some();
        self.refusal = None;
        self.coaching.shown = None;
        if !matches!(request, StudyRequest::Move(_) | StudyRequest::Cancel | StudyRequest::ShowMe(_)) {
            self.coaching.retry = None;
        }
        match request {
            StudyRequest::Move(_) if was_showing => {}
            StudyRequest::Review => self.start_review(library)?,
            StudyRequest::CancelReview => self.coaching.cancel(),
            StudyRequest::GoToPly(ply) => self.place = Place::on_main_line(ply.min(self.record.main_line().1.len())),
            StudyRequest::ShowMe(shown) => self.coaching.shown = Some(shown),
            StudyRequest::TryAgain(ply) => self.retry(ply),
            StudyRequest::Practise(side) => {
                Journal::of(library).add_cards(
                    self.head.origin,
                    &self.record,
                    self.coaching.review.as_ref().ok_or(Error::NotReviewed)?,
                    side,
                    0,
                )?;
            }
            StudyRequest::Move(attempt) => self.attempt(attempt, library)?,
            StudyRequest::GoTo(index) => self.place = self.place_of(index).unwrap_or(self.place.clone()),
            StudyRequest::Step(stride) => self.place = self.after(stride).unwrap_or(self.place.clone()),
            StudyRequest::Comment(words) => self.edit(library, |record, place| {
                record.set_words(place, &words);
                place.clone()
            })?,
            StudyRequest::Remove if self.can_remove() => self.edit(library, Record::remove)?,
            StudyRequest::Promote if self.can_promote() => self.edit(library, Record::promote)?,
            StudyRequest::Undo => {
                if let Some((record, place)) = self.earlier.pop_back() {
                    self.replace(record, library);
                    self.place = place;
                }
            }
            StudyRequest::PlayOn(side) => {
                let game = self.record.game_at(&self.place);
                library.session.ask(move |session, now| session.play_on(game, side, now))??;
            }
            StudyRequest::CopyPgn => library.context.copy(&self.record.to_string())?,
            _ => {}
        }
        Ok(())
    }

    fn attempt(&mut self, attempt: Attempt, library: &Library) -> Result<(), Error> {
        let verdict = library.session.judge(&self.record.game_at(&self.place), attempt)?;
        self.refusal = verdict.err();
        if self.coaching.retry.is_some() {
            return verdict.map_or(Ok(()), |mv| self.try_move(mv, library));
        }
        let play = if self.main_line_is_fixed() { Record::play_aside } else { Record::play };
        verdict.map_or(Ok(()), |mv| self.edit(library, |record, place| play(record, place, Some(mv))))
    }

    fn after(&self, stride: Stride) -> Option<Place> {
        match stride {
            Stride::Start => Some(Place::default()),
            Stride::Back => Some(self.place.previous()),
            Stride::Forward => self.record.continuations(&self.place).into_iter().next(),
            Stride::End => Some(self.record.line_end(&self.place)),
            Stride::Sideways => {
                let choices = self.record.continuations(&self.place.previous());
                let next = choices.iter().position(|choice| *choice == self.place)? + 1;
                choices.get(next % choices.len()).cloned()
            }
        }
    }

    /// A game that was really played keeps its moves, whatever is tried beside them.
    fn main_line_is_fixed(&self) -> bool {
        self.head.source != Source::Analysis
    }

    fn can_remove(&self) -> bool {
        self.place.main_line_ply().is_none_or(|ply| ply > 0 && !self.main_line_is_fixed())
    }

    fn can_promote(&self) -> bool {
        self.place.depth() > usize::from(self.main_line_is_fixed())
    }

    /// A change is refused if the game could no longer be imported with it.
    fn edit(&mut self, library: &Library, change: impl FnOnce(&mut Record, &Place) -> Place) -> Result<(), Error> {
        let mut record = self.record.clone();
        let place = change(&mut record, &self.place);
        if record != self.record {
            check_limits(&record.to_string()).map_err(Error::PastLimit)?;
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
            let before = self.replace(record, library);
            self.earlier.push_back((before, self.place.clone()));
        }
        self.place = place;
        Ok(())
    }

    /// Returns the record as it was. A review holds only for as long as the main line does.
    fn replace(&mut self, record: Record, library: &Library) -> Record {
        let before = std::mem::replace(&mut self.record, record);
        if before.main_line().1 != self.record.main_line().1 {
            self.coaching = Coaching::default();
        }
        self.save(library);
        before
    }

    fn save(&mut self, library: &Library) {
        self.head.annotated = true;
        self.rewritten = true;
        let draft = PreparedGame::new(self.head, &self.record);
        // With no stamp, a played game is brought up to date again, in case it has gone on meanwhile.
        let saved = library.with(|catalogue| catalogue.put(&draft, None));
        self.entry = saved.as_ref().ok().copied().or(self.entry);
        self.saved = saved.map_or_else(Saved::Failed, |_| Saved::Yes);
    }

    fn retry_saving(&mut self, library: &Library) {
        if matches!(self.saved, Saved::Failed(_)) {
            self.save(library);
        }
    }
}
