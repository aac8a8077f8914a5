//! A step on the board, whatever it asks for.

use oakboard_blocks::Setup;
use oakboard_course::{Kind, Step, Task};
use oakboard_protocol::{Error, Grade, LessonRequest, Phase, StepNote, StepView};

use super::{Course, choosing::Choosing, moving::Moving, stars::Collecting, tapping::Tapping};
use crate::scene;

/// The player's answers to one step, so far.
pub(super) trait Work: Send {
    /// Takes an answer or gives a hint, and returns the grade if that would decide a first try.
    fn answer(&mut self, request: &LessonRequest) -> Result<Option<Grade>, Error>;

    /// Puts the answers onto a view of the step as it begins.
    fn draw(&self, view: &mut StepView);
}

struct Looking;

impl Work for Looking {
    fn answer(&mut self, _: &LessonRequest) -> Result<Option<Grade>, Error> {
        Ok(None)
    }

    fn draw(&self, view: &mut StepView) {
        view.phase = Phase::Done(None);
    }
}

pub(super) fn begin(step: &'static Step, course: &Course) -> Box<dyn Work> {
    match (&step.task, step.setup.game()) {
        (Task::Stars(hunt), _) => Box::new(Collecting::new(hunt)),
        (Task::Tap { squares, wrong, otherwise }, _) => Box::new(Tapping::new(*squares, wrong, otherwise)),
        (Task::Choose(choices), _) => Box::new(Choosing::new(step, choices)),
        (Task::OneOf { .. } | Task::Line { .. } | Task::PlayOut(_), Some(game)) => {
            Box::new(Moving::new(step, game, course))
        }
        _ => Box::new(Looking),
    }
}

pub(super) fn view(step: &Step, work: &dyn Work) -> StepView {
    let mut view = StepView {
        words: step.words.clone(),
        only_shows: step.kind == Kind::Show,
        side: step.side,
        scene: match &step.setup {
            Setup::Game(game) => scene::still(game),
            Setup::Pieces(board) => scene::after_moves(board, []),
        },
        arrows: step.shapes.arrows.clone(),
        rings: step.shapes.rings.clone(),
        dots: step.shapes.dots.into_iter().collect(),
        stars: Vec::new(),
        found: Vec::new(),
        choices: Vec::new(),
        count: None,
        phase: Phase::ToMove,
        can_retry: false,
        refusal: None,
        clue: None,
        note: None,
    };
    work.draw(&mut view);
    if matches!(view.phase, Phase::Done(_)) {
        view.note = step.solved.clone().map(StepNote::Words);
    }
    view
}

/// Takes away what the lesson drew, which was about a position that is no longer there.
pub(super) fn wipe(view: &mut StepView) {
    view.arrows.clear();
    view.rings.clear();
    view.dots.clear();
}
