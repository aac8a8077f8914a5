//! Choosing one of a few answers.

use oakboard_course::{Answer, Choice, KingState, Step};
use oakboard_protocol::{ChoiceLabel, ChoiceView, Error, Grade, LessonRequest, Phase, StepNote, StepView};
use oakboard_rules::Position;

use super::step::Work;

pub(super) struct Choosing {
    position: Option<Position>,
    choices: &'static [Choice],
    /// Those that have been tried, or ruled out by a hint, in that order.
    tried: Vec<usize>,
    is_hinted: bool,
}

impl Choosing {
    pub(super) fn new(step: &Step, choices: &'static [Choice]) -> Self {
        Self { position: step.position(), choices, tried: Vec::new(), is_hinted: false }
    }

    fn last(&self) -> Option<&'static Choice> {
        self.choices.get(*self.tried.last()?)
    }

    fn is_done(&self) -> bool {
        self.last().is_some_and(|choice| choice.is_right)
    }

    fn label(&self, answer: &Answer) -> ChoiceLabel {
        match *answer {
            Answer::Words(ref words) => ChoiceLabel::Words(words.clone()),
            Answer::Move(mv) => ChoiceLabel::San(self.position.map(|position| position.san(mv)).unwrap_or_default()),
            Answer::State(KingState { is_in_check: true, can_move: false }) => ChoiceLabel::Checkmate,
            Answer::State(KingState { is_in_check: false, can_move: false }) => ChoiceLabel::Stalemate,
            Answer::State(KingState { is_in_check: true, can_move: true }) => ChoiceLabel::Check,
            Answer::State(KingState { is_in_check: false, can_move: true }) => ChoiceLabel::NoneOfThem,
        }
    }

    fn why_not(&self, choice: &Choice) -> Option<StepNote> {
        let Answer::State(claimed) = choice.answer else { return choice.why_not.clone().map(StepNote::Words) };
        let position = self.position?;
        let king = position.king(position.turn());
        Some(match position.board().placed(position.checkers()).next() {
            Some(checker) if !claimed.is_in_check => StepNote::InCheck { checker, king },
            None if claimed.is_in_check => StepNote::NotInCheck { king },
            _ => position
                .legal_moves()
                .first()
                .map_or(StepNote::CannotMove { king }, |&mv| StepNote::CanMove(position.facts(mv))),
        })
    }
}

impl Work for Choosing {
    fn answer(&mut self, request: &LessonRequest) -> Result<Option<Grade>, Error> {
        let mut untried = (0..self.choices.len()).filter(|index| !self.tried.contains(index));
        let chosen = match *request {
            _ if self.is_done() => None,
            LessonRequest::Choose(index) => untried.find(|&other| other == index),
            LessonRequest::Hint => untried.find(|&index| !self.choices[index].is_right),
            _ => None,
        };
        let Some(index) = chosen else { return Ok(None) };
        self.tried.push(index);
        self.is_hinted = *request == LessonRequest::Hint;
        Ok(Some(match self.is_done() {
            true => Grade::Solved,
            false if self.is_hinted => Grade::Helped,
            false => Grade::Failed,
        }))
    }

    fn draw(&self, view: &mut StepView) {
        let is_done = self.is_done();
        for (index, choice) in self.choices.iter().enumerate() {
            let is_right = self.tried.contains(&index).then_some(choice.is_right);
            view.choices.push(ChoiceView { label: self.label(&choice.answer), is_right });
            let is_open = if is_done { choice.is_right } else { is_right.is_none() };
            view.arrows.extend(choice.mv().filter(|_| is_open).map(|mv| (mv.from(), mv.landing())));
            // The tint of a check would give the answer away.
            if !is_done && matches!(choice.answer, Answer::State(_)) {
                view.scene.check = None;
            }
        }
        if is_done {
            view.phase = Phase::Done(None);
        } else if let Some(wrong) = self.last() {
            view.note = self.why_not(wrong);
            view.phase = if self.is_hinted { Phase::ToMove } else { Phase::Wrong(None) };
        }
    }
}
