//! What goes with a step's words: shapes on the board, and a sound.

use oakboard_protocol::{Clue, Note, Phase, StepNote, StepView};

use crate::{board::Shape, coaching, explain, sound::Sound};

pub(super) fn shapes(step: &StepView) -> Vec<Shape> {
    let is_empty = |square| step.scene.chips.iter().all(|chip| chip.square != Some(square));
    let mut shapes: Vec<_> = step.stars.iter().copied().map(Shape::Star).collect();
    shapes.extend(step.found.iter().copied().map(Shape::Tick));
    shapes.extend(step.arrows.iter().map(|&(from, to)| Shape::Arrow(from, to)));
    shapes.extend(step.rings.iter().copied().map(Shape::Ring));
    shapes.extend(
        step.dots.iter().map(|&square| if is_empty(square) { Shape::Dot(square) } else { Shape::Ring(square) }),
    );
    shapes.extend(answer(step));
    shapes
}

/// Returns the shapes that answer what the player has just done.
fn answer(step: &StepView) -> Vec<Shape> {
    match (step.refusal, step.clue, &step.note, &step.phase) {
        (Some(refusal), ..) => explain::shapes(&Note::Refused(refusal)),
        (_, Some(Clue::Piece(square)), ..) => vec![Shape::Ring(square)],
        (_, Some(Clue::Move(facts)), ..) => vec![Shape::Arrow(facts.from, facts.to)],
        (.., Phase::Wrong(Some(explanation))) => coaching::shapes_of_a_try(explanation, None),
        (_, _, Some(note), _) => match *note {
            StepNote::WrongSquare(square, _) => vec![Shape::Cross(square)],
            StepNote::TakenBy(taker, square) => vec![Shape::Arrow(taker.square, square), Shape::Cross(square)],
            StepNote::InCheck { checker, king } => vec![Shape::Arrow(checker.square, king)],
            StepNote::CanMove(facts) => vec![Shape::Arrow(facts.from, facts.to)],
            StepNote::NotInCheck { king } | StepNote::CannotMove { king } => vec![Shape::Ring(king)],
            // It may be among squares that are ringed already.
            StepNote::TapHere(square) => vec![Shape::Star(square)],
            StepNote::Words(_) | StepNote::StarOutOfReach => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// Returns what is heard as a step goes from `before` to `now`.
pub(super) fn sound(before: &StepView, now: &StepView) -> Option<Sound> {
    let is_done = |step: &StepView| matches!(step.phase, Phase::Done(_));
    if is_done(now) && !is_done(before) {
        return Some(Sound::End);
    }
    now.scene.last_move.as_ref().filter(|_| now.scene.last_move != before.scene.last_move).map(Sound::of)
}
