//! Tapping the squares that a step asks for.

use oakboard_protocol::{Editing, Error, Grade, LessonRequest, Phase, StepCount, StepNote, StepView};
use oakboard_rules::{Bitboard, Square};

use super::step::Work;

pub(super) struct Tapping {
    wanted: Bitboard,
    wrong: &'static [(Square, String)],
    otherwise: &'static str,
    found: Bitboard,
    note: Option<StepNote>,
}

impl Tapping {
    pub(super) fn new(wanted: Bitboard, wrong: &'static [(Square, String)], otherwise: &'static str) -> Self {
        Self { wanted, wrong, otherwise, found: Bitboard::EMPTY, note: None }
    }

    fn tap(&mut self, square: Square) -> Option<Grade> {
        if self.wanted.contains(square) {
            self.found |= square.bit();
            self.note = None;
            return (self.found == self.wanted).then_some(Grade::Solved);
        }
        let words = self.wrong.iter().find(|(wrong, _)| *wrong == square).map_or(self.otherwise, |(_, words)| words);
        self.note = Some(StepNote::WrongSquare(square, words.into()));
        Some(Grade::Failed)
    }
}

impl Work for Tapping {
    fn answer(&mut self, request: &LessonRequest) -> Result<Option<Grade>, Error> {
        let Some(missing) = (self.wanted & !self.found).first() else { return Ok(None) };
        Ok(match request {
            LessonRequest::Move(attempt) => self.tap(attempt.to),
            LessonRequest::Hint => {
                self.note = Some(StepNote::TapHere(missing));
                Some(Grade::Helped)
            }
            _ => None,
        })
    }

    fn draw(&self, view: &mut StepView) {
        view.found = self.found.into_iter().collect();
        view.note.clone_from(&self.note);
        if self.wanted.has_several() {
            view.count = Some(StepCount::Found { found: self.found.count(), all: self.wanted.count() });
        }
        if self.found == self.wanted {
            view.phase = Phase::Done(None);
            return;
        }
        view.scene.editing = Some(Editing::Place);
        if let Some(StepNote::WrongSquare(..)) = self.note {
            view.phase = Phase::Wrong(None);
        }
    }
}
