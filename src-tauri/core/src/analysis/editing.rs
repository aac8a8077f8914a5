//! Changes to the game on the analysis board, each saved as it is made.

use oakboard_pgn::{PgnGame, internals::Place};
use oakboard_protocol::{Error, Source};
use oakboard_rules::Outcome;

use super::{Analysis, OpenGame, name};
use crate::{
    games::{PreparedGame, check_limits},
    repertoire::rename_chapter,
};

const UNDO_DEPTH: usize = 50;

impl OpenGame {
    /// Returns whether it was really played, and so keeps its moves whatever is tried beside them.
    pub(super) fn main_line_is_fixed(&self) -> bool {
        self.info.source != Source::Analysis
    }

    pub(super) fn can_remove(&self) -> bool {
        self.place.main_line_ply().is_none_or(|ply| ply > 0 && !self.main_line_is_fixed())
    }

    pub(super) fn can_promote(&self) -> bool {
        self.place.depth() > usize::from(self.main_line_is_fixed())
    }

    /// Makes a change to the moves, which returns the place to go to.
    pub(super) fn edit_moves(
        &mut self,
        analysis: &Analysis,
        change: impl FnOnce(&mut PgnGame, &Place) -> Place,
    ) -> Result<(), Error> {
        self.take_in_outside_edits(analysis);
        let mut pgn = self.pgn.clone();
        let place = change(&mut pgn, &self.place);
        if !self.main_line_is_fixed() && self.chapter.is_none() {
            set_result_by_the_board(&mut pgn);
        }
        self.accept(pgn, place, analysis)
    }

    /// Makes a change that leaves the moves as they are.
    pub(super) fn edit(&mut self, analysis: &Analysis, change: impl FnOnce(&mut PgnGame, &Place)) -> Result<(), Error> {
        self.take_in_outside_edits(analysis);
        let mut pgn = self.pgn.clone();
        change(&mut pgn, &self.place);
        self.accept(pgn, self.place.clone(), analysis)
    }

    pub(super) fn rename(&mut self, wanted: &str, analysis: &Analysis) -> Result<(), Error> {
        if self.chapter.is_some() {
            return self.edit(analysis, |pgn, _| rename_chapter(pgn, wanted));
        }
        let name = if wanted.trim().is_empty() { name::unused(&self.subject, &analysis.games) } else { wanted.into() };
        self.edit(analysis, |pgn, _| name::set(pgn, &name))
    }

    pub(super) fn undo(&mut self, analysis: &Analysis) -> Result<(), Error> {
        self.take_in_outside_edits(analysis);
        let Some((pgn, place)) = self.earlier.pop_back() else { return Ok(()) };
        self.replace(pgn, place, analysis)
    }

    /// Takes in the notes that a restore or an import has brought meanwhile, which the next save would wipe out.
    fn take_in_outside_edits(&mut self, analysis: &Analysis) {
        let changed = match self.chapter {
            Some(chapter) => chapter.changed_outside(&self.outside_edits, analysis),
            None => self.id.and_then(|id| analysis.games.changed_outside(id, &self.outside_edits)),
        };
        if let Some((edits, theirs)) = changed {
            self.pgn.absorb(&theirs);
            self.outside_edits = edits;
            self.earlier.clear();
            self.places.clear();
            self.is_text_new = true;
        }
    }

    /// Takes a changed game, unless it could no longer be imported.
    fn accept(&mut self, pgn: PgnGame, place: Place, analysis: &Analysis) -> Result<(), Error> {
        if pgn == self.pgn {
            self.place = place;
            return Ok(());
        }
        check_limits(&pgn.to_string()).map_err(Error::PastLimit)?;
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
        self.earlier.push_back((self.pgn.clone(), self.place.clone()));
        self.replace(pgn, place, analysis)
    }

    fn replace(&mut self, pgn: PgnGame, place: Place, analysis: &Analysis) -> Result<(), Error> {
        let (_, before) = self.pgn.main_line();
        let (_, after) = pgn.main_line();
        self.pgn = pgn;
        self.place = place;
        self.save(analysis);
        if before == after {
            return Ok(());
        }
        let unchanged = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        self.extend_review(unchanged, analysis)
    }

    pub(super) fn save(&mut self, analysis: &Analysis) {
        self.info.annotated = true;
        self.is_text_new = true;
        self.has_changed = true;
        self.places.clear();
        match self.chapter {
            Some(chapter) => {
                let edits = analysis.repertoires.save_chapter(chapter.id, chapter.side, &self.pgn);
                self.outside_edits = edits.without(analysis.context.store.run);
            }
            None => analysis.games.save_edited(PreparedGame::new(self.info, &self.pgn)),
        }
        self.find_id(&analysis.games);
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
