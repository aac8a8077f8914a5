//! What goes with an exercise's words: shapes on the board, a passage to read and a sound.

use oakboard_practice::Slip;
use oakboard_protocol::{Clue, ExerciseInfo, ExerciseView, Note, Phase};
use oakboard_rules::Role;

use super::reading;
use crate::{board::Shape, coaching, explain, route, sound::Sound};

pub(super) fn shapes(view: &ExerciseView) -> Vec<Shape> {
    let other_king =
        view.scene.chips.iter().find(|chip| chip.piece == Role::King.of(!view.side)).and_then(|chip| chip.square);
    let from_king = |to| other_king.map(|king| Shape::Arrow(king, to)).into_iter().collect();
    match (view.refusal, view.clue, &view.phase) {
        (Some(refusal), ..) => explain::shapes(&Note::Refused(refusal)),
        (_, Some(Clue::Piece(square)), _) => vec![Shape::Ring(square)],
        (_, Some(Clue::Move(facts)), _) => vec![Shape::Arrow(facts.from, facts.to)],
        (.., Phase::Wrong(Some(explanation))) => coaching::shapes_of_a_try(explanation, None),
        (.., Phase::Slipped(Slip::Unguarded(piece), _)) => from_king(piece.square),
        (.., Phase::Slipped(Slip::Opposition(to) | Slip::Blockade(to), _)) => from_king(*to),
        (.., Phase::Slipped(Slip::KeySquare(square), _)) => vec![Shape::Ring(*square)],
        (.., Phase::Slipped(Slip::Stalemate, _)) => other_king.map(Shape::Ring).into_iter().collect(),
        _ => view
            .info
            .line()
            .and_then(|line| line.answer.as_ref())
            .map(|it| Shape::Arrow(it.facts.from, it.facts.to))
            .into_iter()
            .collect(),
    }
}

pub(super) fn link_to_passage(view: &ExerciseView) -> Option<String> {
    match (view.refusal, view.clue, &view.phase, &view.info) {
        (Some(refusal), ..) => explain::reading(&Note::Refused(refusal)).as_ref().map(route::link_to),
        (_, Some(Clue::Pattern(pattern) | Clue::Threat(pattern) | Clue::Allowed(pattern)), ..) => {
            Some(reading::of_pattern(pattern))
        }
        (_, Some(_), ..) => None,
        (.., Phase::Done(Some(recap)), _) => coaching::reading(recap).as_ref().map(route::link_to),
        (.., Phase::Done(_), ExerciseInfo::Puzzle { patterns, .. }) => {
            patterns.first().copied().map(reading::of_pattern)
        }
        (.., phase, ExerciseInfo::Drill { drill, .. }) if !view.has_moved || matches!(phase, Phase::Slipped(..)) => {
            Some(reading::of_drill(*drill))
        }
        _ => None,
    }
}

pub(super) fn sound(view: &ExerciseView) -> Option<Sound> {
    match view.phase {
        Phase::Done(_) => Some(Sound::End),
        _ => view.scene.last_move.as_ref().map(Sound::of),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_coach::Verdict;
    use oakboard_practice::Pattern;
    use oakboard_rules::Refusal;

    use super::*;
    use crate::{
        practice::samples::puzzle,
        testing::{explanation, last_move, square},
    };

    #[test]
    fn a_clue_is_drawn_unless_a_move_was_refused() {
        let mut view = puzzle(Phase::ToMove, Some(Clue::Piece(square("g1"))));
        assert_eq!(shapes(&view), [Shape::Ring(square("g1"))]);
        view.clue = Some(Clue::Move(last_move("Nf3")));
        assert_eq!(shapes(&view), [Shape::Arrow(square("g1"), square("f3"))]);
        view.refusal = Some(Refusal::PawnBackward { pawn: square("e2") });
        assert_eq!(shapes(&view), [Shape::Ring(square("e2"))]);
    }

    #[test]
    fn a_slip_shows_what_the_other_king_can_do() {
        let shapes_of = |slip| shapes(&puzzle(Phase::Slipped(slip, None), None));
        assert_eq!(shapes_of(Slip::Opposition(square("e7"))), [Shape::Arrow(square("e8"), square("e7"))]);
        assert_eq!(shapes_of(Slip::KeySquare(square("d6"))), [Shape::Ring(square("d6"))]);
        assert_eq!(shapes_of(Slip::Stalemate), [Shape::Ring(square("e8"))]);
        assert_eq!(shapes_of(Slip::TooSlow), []);
    }

    #[test]
    fn a_wrong_move_does_not_give_the_answer_away() {
        for judgement in [None, Some(Box::new(explanation(Verdict::Mistake, None)))] {
            assert_eq!(shapes(&puzzle(Phase::Wrong(judgement), None)), []);
        }
    }

    #[test]
    fn a_puzzles_passage_waits_for_its_clue_or_its_end() {
        let link = |phase, clue| link_to_passage(&puzzle(phase, clue));
        assert_eq!(link(Phase::ToMove, None), None);
        assert_eq!(link(Phase::ToMove, Some(Clue::Pattern(Pattern::Pin))).unwrap(), "#/learn/pin");
        assert_eq!(link(Phase::Done(None), None).unwrap(), "#/learn/fork");
    }

    #[test]
    fn moves_and_the_end_are_heard() {
        let mut view = puzzle(Phase::ToMove, None);
        assert_eq!(sound(&view), None);
        view.scene.last_move = Some(last_move("e4 d5 exd5"));
        assert_eq!(sound(&view), Some(Sound::Capture));
        view.phase = Phase::Done(None);
        assert_eq!(sound(&view), Some(Sound::End));
    }
}
