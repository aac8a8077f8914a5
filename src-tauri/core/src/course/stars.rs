//! Collecting the stars.

use oakboard_course::{Misstep, StarHunt};
use oakboard_protocol::{Clue, Error, Grade, LessonRequest, Phase, StepCount, StepNote, StepView};
use oakboard_rules::{Attempt, Color, MoveFacts, Square};

use super::step::{Work, wipe};
use crate::scene;

pub(super) struct Collecting {
    start: &'static StarHunt,
    fewest: u32,
    hunt: StarHunt,
    moves: Vec<MoveFacts>,
    is_stuck: bool,
    /// The square that the piece could not go to.
    misstep: Option<(Square, Misstep)>,
    hint: Option<Square>,
}

impl Collecting {
    pub(super) fn new(start: &'static StarHunt) -> Self {
        let fewest = start.shortest_way().map_or(0, |way| way.len() as u32);
        Self { start, fewest, hunt: *start, moves: Vec::new(), is_stuck: false, misstep: None, hint: None }
    }

    fn facts(&self, to: Square) -> MoveFacts {
        let piece = self.hunt.piece;
        let captured = self.hunt.board.placed(to.bit()).next();
        let from = piece.square;
        MoveFacts {
            piece: piece.piece(),
            from,
            to,
            captured,
            promotion: None,
            castling: None,
            rook: None,
            check: false,
        }
    }

    /// A move that the piece cannot make costs nothing, since that is what is being learnt.
    fn go(&mut self, to: Square) -> Option<Grade> {
        let outcome = self.hunt.after(to);
        self.misstep = outcome.err().map(|misstep| (to, misstep));
        match outcome {
            Err(Misstep::Refused(_)) => None,
            Err(Misstep::TakenBy(_)) => Some(Grade::Failed),
            Ok(next) => {
                self.moves.push(self.facts(to));
                self.hunt = next;
                self.hint = None;
                self.is_stuck = next.shortest_way().is_none();
                if self.is_stuck { Some(Grade::Failed) } else { next.stars.is_empty().then_some(Grade::Solved) }
            }
        }
    }
}

impl Work for Collecting {
    fn answer(&mut self, request: &LessonRequest) -> Result<Option<Grade>, Error> {
        if self.is_stuck && matches!(request, LessonRequest::Retry | LessonRequest::Hint) {
            *self = Self::new(self.start);
        }
        Ok(match *request {
            _ if self.is_stuck || self.hunt.stars.is_empty() => None,
            LessonRequest::Move(Attempt { from, to, .. }) if from == self.hunt.piece.square && to != from => {
                self.go(to)
            }
            LessonRequest::Hint => {
                self.misstep = None;
                self.hint = self.hunt.shortest_way().and_then(|way| way.first().copied());
                Some(Grade::Helped)
            }
            _ => None,
        })
    }

    fn draw(&self, view: &mut StepView) {
        let hunt = &self.hunt;
        view.scene = scene::after_moves(&self.start.board, self.moves.iter().copied());
        view.stars = hunt.stars.into_iter().collect();
        view.count = Some(StepCount::StarMoves { made: self.moves.len() as u32, fewest: self.fewest });
        view.clue = self.hint.map(|to| Clue::Move(self.facts(to)));
        if !self.moves.is_empty() {
            wipe(view);
        }
        match self.misstep {
            _ if hunt.stars.is_empty() => view.phase = Phase::Done(None),
            _ if self.is_stuck => view.note = Some(StepNote::StarOutOfReach),
            Some((_, Misstep::Refused(refusal))) => view.refusal = Some(refusal),
            Some((to, Misstep::TakenBy(taker))) => view.note = Some(StepNote::TakenBy(taker, to)),
            None => {}
        }
        if view.note.is_some() {
            view.phase = Phase::Wrong(None);
        }
        view.can_retry = self.is_stuck;
        if hunt.stars.any() && !self.is_stuck {
            view.scene.movable = Some(Color::White);
            view.scene.targets = hunt.reach().into_iter().map(|to| (hunt.piece.square, to)).collect();
        }
    }
}
