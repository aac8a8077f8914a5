//! The analysis board, its engine and its review.

mod chapter;
mod coaching;
mod comment;
mod editing;
mod engine;
mod last_visit;
mod name;
#[cfg(test)]
mod notes_tests;
mod open_game;
mod review;
mod shapes;
#[cfg(test)]
mod tests;
mod view;

use std::sync::{Arc, Mutex};

use engine::LiveEngine;
use last_visit::LastVisits;
use oakboard_openings::People;
use oakboard_protocol::{
    AnalysisRequest, AnalysisView, Error, Event, GetLine, Handle, ListOpenings, Opening, Start, StoredFile,
};
use oakboard_rules::Position;
use oakboard_text::Message;
use open_game::OpenGame;

use crate::{
    context::{Context, lock},
    games::Games,
    notation::written,
    practice::Practice,
    record::Record,
    repertoire::Repertoires,
    settings::SettingsFile,
};

pub(crate) struct Analysis {
    context: Arc<Context>,
    settings: Arc<SettingsFile>,
    record: Arc<Record>,
    games: Games,
    practice: Arc<Practice>,
    repertoires: Arc<Repertoires>,
    board: Mutex<Board>,
}

struct Board {
    game: Option<OpenGame>,
    /// It outlasts any one game.
    engine: LiveEngine,
    last_visits: LastVisits,
}

impl Analysis {
    pub(crate) fn new(
        context: Arc<Context>,
        settings: Arc<SettingsFile>,
        record: Arc<Record>,
        practice: Arc<Practice>,
        repertoires: Arc<Repertoires>,
    ) -> Self {
        let engine = LiveEngine::new(context.clone());
        let board = Mutex::new(Board { game: None, engine, last_visits: LastVisits::default() });
        Self { games: Games::new(context.clone()), context, settings, record, practice, repertoires, board }
    }

    /// Returns why a game's last change is not stored, if it is not.
    fn why_unsaved(&self, game: &OpenGame) -> Option<Message> {
        if game.chapter.is_some() {
            return self.context.store.failure(StoredFile::Repertoire);
        }
        let cause = self.context.store.failure(StoredFile::Games)?;
        self.games.unsaved_edits().iter().any(|unsaved| unsaved.info.origin == game.info.origin).then_some(cause)
    }

    fn close(&self, board: &mut Board) {
        let Some(game) = board.game.take() else { return };
        match self.why_unsaved(&game) {
            Some(cause) => self.context.report(Err(Error::Unsaved(cause))),
            None if game.has_changed && game.chapter.is_none() => self.context.events.publish(Event::GamesChanged),
            None => {}
        }
    }
}

impl Handle<AnalysisRequest> for Analysis {
    fn handle(&self, request: AnalysisRequest) -> Result<AnalysisView, Error> {
        self.context.store.retry();
        let board = &mut *lock(&self.board);
        let mut left_as = None;
        match request {
            AnalysisRequest::Open(subject) => {
                self.close(board);
                board.game = Some(OpenGame::open(subject, self)?);
            }
            AnalysisRequest::Return(subject) => {
                self.close(board);
                let game = board.game.insert(OpenGame::open(subject, self)?);
                left_as = board.last_visits.restore(game);
                game.take_up_outgrown_review(self)?;
            }
            AnalysisRequest::Close | AnalysisRequest::Leave(_) => {
                if let (AnalysisRequest::Leave(presentation), Some(game)) = (request, &mut board.game) {
                    board.last_visits.keep(game, presentation);
                }
                board.engine.switch(false);
                self.close(board);
                return Ok(AnalysisView::default());
            }
            AnalysisRequest::Engine(on) => board.engine.switch(on),
            request => board.game.as_mut().ok_or(Error::NoAnalysis)?.apply(request, self)?,
        }
        let open = board.game.as_mut().ok_or(Error::NoAnalysis)?;
        let game = open.coachs_board().unwrap_or_else(|| open.pgn.game_at(&open.place));
        // It would give the answer away, or take the review's cores.
        if open.coaching.retry.is_some() || open.coaching.running.is_some() {
            board.engine.halt();
        } else {
            board.engine.follow(&game)?;
        }
        let unsaved = self.why_unsaved(open).map(if open.chapter.is_some() { Error::Repertoire } else { Error::Games });
        Ok(AnalysisView { left_as, ..open.view(&game, unsaved) })
    }
}

impl Handle<GetLine> for Analysis {
    fn handle(&self, _: GetLine) -> Result<Start, Error> {
        let board = lock(&self.board);
        let open = board.game.as_ref().ok_or(Error::NoAnalysis)?;
        let game = open.pgn.game_at(&open.place);
        let moves = game.turns().map(|(position, mv)| position.uci(mv)).collect();
        Ok(Start::Line { fen: game.start().unambiguous_fen(), moves })
    }
}

impl Handle<ListOpenings> for Analysis {
    fn handle(&self, _: ListOpenings) -> Result<Vec<Opening>, Error> {
        let describe = |line: &oakboard_openings::Opening| Opening {
            eco: line.eco.into(),
            name: line.name.into(),
            moves: written(Position::default(), line.moves.iter().copied()),
            games: People::built_in().played(line.game().position(), None).all.games(),
        };
        Ok(oakboard_openings::Opening::all().map(describe).collect())
    }
}
