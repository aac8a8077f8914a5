//! What goes with an exercise's words: shapes on the board, a passage to read, the main button and a sound.

use oakboard_practice::Slip;
use oakboard_protocol::{Clue, ExerciseInfo, ExerciseView, Note, Phase, PracticeRequest};
use oakboard_rules::Role;
use oakboard_text::text;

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
        _ => Vec::new(),
    }
}

pub(super) fn link_to_passage(view: &ExerciseView) -> Option<String> {
    match (view.refusal, view.clue, &view.phase, &view.info) {
        (Some(refusal), ..) => explain::reading(&Note::Refused(refusal)).as_ref().map(route::link_to),
        (_, Some(Clue::Pattern(pattern)), ..) => Some(reading::of_pattern(pattern)),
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

/// Returns the main button's label and request. There is no view until the core has answered.
pub(super) fn onward(view: Option<&ExerciseView>) -> (String, PracticeRequest) {
    let Some(view) = view else { return (text!(button_hint), PracticeRequest::Hint) };
    match (&view.phase, &view.info) {
        (Phase::Wrong(_) | Phase::Slipped(..), ExerciseInfo::Drill { .. }) => {
            (text!(button_take_back), PracticeRequest::Retry)
        }
        (Phase::Wrong(_) | Phase::Slipped(..), _) => (text!(button_try_again), PracticeRequest::Retry),
        (Phase::Done(_), ExerciseInfo::Card { due: 0, .. }) => (text!(exercise_finish), PracticeRequest::Next),
        (Phase::Done(_), _) => (text!(exercise_next), PracticeRequest::Next),
        _ => {
            // Being shown a puzzle's move counts as failing it.
            let is_at_stake = view.grade.is_none() && matches!(view.info, ExerciseInfo::Puzzle { .. });
            let label = match view.clue {
                None => text!(button_hint),
                Some(Clue::Pattern(_)) => text!(exercise_show_piece),
                Some(Clue::Piece(_)) if is_at_stake => text!(exercise_give_up),
                Some(Clue::Piece(_) | Clue::Move(_)) => text!(exercise_show_move),
            };
            (label, PracticeRequest::Hint)
        }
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
    use oakboard_rules::{Color, Refusal};

    use super::*;
    use crate::testing::{explanation, last_move, scene, square};

    fn puzzle(phase: Phase, clue: Option<Clue>) -> ExerciseView {
        let patterns = vec![Pattern::Fork];
        ExerciseView {
            number: 1,
            info: ExerciseInfo::Puzzle {
                difficulty: 900,
                is_estimate: false,
                patterns,
                rating: 800,
                earlier_rating: 800,
            },
            side: Color::White,
            scene: scene(),
            fen: String::new(),
            phase,
            has_moved: false,
            outcome: None,
            refusal: None,
            clue,
            grade: None,
            unsaved: None,
        }
    }

    #[test]
    fn the_main_button_gives_hints_then_another_try_then_the_next_exercise() {
        for (phase, clue, label, request) in [
            (Phase::ToMove, None, text!(button_hint), PracticeRequest::Hint),
            (Phase::ToMove, Some(Clue::Pattern(Pattern::Fork)), text!(exercise_show_piece), PracticeRequest::Hint),
            (Phase::ToMove, Some(Clue::Piece(square("g1"))), text!(exercise_give_up), PracticeRequest::Hint),
            (Phase::Wrong(None), None, text!(button_try_again), PracticeRequest::Retry),
            (Phase::Done(None), None, text!(exercise_next), PracticeRequest::Next),
        ] {
            assert_eq!(onward(Some(&puzzle(phase, clue))), (label, request));
        }
    }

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
