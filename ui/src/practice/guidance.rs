//! What goes with an exercise's words: chalk on the board, a passage to read, and a sound.

use oakboard_practice::Slip;
use oakboard_protocol::{Clue, ExerciseInfo, ExerciseView, Note, Phase};
use oakboard_rules::Role;

use super::reading;
use crate::{board::Chalk, coaching, explain, route, sound::Sound};

pub(super) fn chalk(view: &ExerciseView) -> Vec<Chalk> {
    let other_king =
        view.scene.chips.iter().find(|chip| chip.piece == Role::King.of(!view.side)).and_then(|chip| chip.square);
    let from_king = |to| other_king.map(|king| Chalk::Arrow(king, to)).into_iter().collect();
    match (view.refusal, view.clue, &view.phase) {
        (Some(refusal), ..) => explain::chalk(&Note::Refused(refusal)),
        (_, Some(Clue::Piece(square)), _) => vec![Chalk::Ring(square)],
        (_, Some(Clue::Move(facts)), _) => vec![Chalk::Arrow(facts.from, facts.to)],
        (.., Phase::Wrong(Some(explanation))) => coaching::chalk_of_a_try(explanation, None),
        (.., Phase::Slipped(Slip::Unguarded(piece), _)) => from_king(piece.square),
        (.., Phase::Slipped(Slip::Opposition(to) | Slip::Blockade(to), _)) => from_king(*to),
        (.., Phase::Slipped(Slip::KeySquare(square), _)) => vec![Chalk::Ring(*square)],
        (.., Phase::Slipped(Slip::Stalemate, _)) => other_king.map(Chalk::Ring).into_iter().collect(),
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
    fn a_clue_is_drawn_unless_a_move_was_refused() {
        let mut view = puzzle(Phase::ToMove, Some(Clue::Piece(square("g1"))));
        assert_eq!(chalk(&view), [Chalk::Ring(square("g1"))]);
        view.clue = Some(Clue::Move(last_move("Nf3")));
        assert_eq!(chalk(&view), [Chalk::Arrow(square("g1"), square("f3"))]);
        view.refusal = Some(Refusal::PawnBackward { pawn: square("e2") });
        assert_eq!(chalk(&view), [Chalk::Ring(square("e2"))]);
    }

    #[test]
    fn a_slip_shows_what_the_other_king_can_do() {
        let chalk_of = |slip| chalk(&puzzle(Phase::Slipped(slip, None), None));
        assert_eq!(chalk_of(Slip::Opposition(square("e7"))), [Chalk::Arrow(square("e8"), square("e7"))]);
        assert_eq!(chalk_of(Slip::KeySquare(square("d6"))), [Chalk::Ring(square("d6"))]);
        assert_eq!(chalk_of(Slip::Stalemate), [Chalk::Ring(square("e8"))]);
        assert_eq!(chalk_of(Slip::TooSlow), []);
    }

    #[test]
    fn a_wrong_move_does_not_give_the_answer_away() {
        for judgement in [None, Some(Box::new(explanation(Verdict::Mistake, None)))] {
            assert_eq!(chalk(&puzzle(Phase::Wrong(judgement), None)), []);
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
