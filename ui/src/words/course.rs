//! What is said about the course and its lessons, beside their own words.

use oakboard_coach::Voice;
use oakboard_protocol::{
    ChoiceLabel, Clue, CourseTopic, CourseView, LessonEnd, LessonScore, LessonSummary, LessonView, Phase, StepCount,
    StepNote, StepView,
};
use oakboard_rules::{Names, Refusal};
use oakboard_text::{message, text};

use super::{board, exercise, joined, moves, paragraph, prose};

pub(crate) fn title(lesson: &LessonSummary, names: Names) -> String {
    let title = prose(&lesson.title, names);
    if lesson.is_test { text!(course_test_named, stage = title) } else { title }
}

pub(crate) fn heading(topic: &CourseTopic, lesson: Option<&LessonSummary>, names: Names) -> String {
    match (lesson, topic) {
        (Some(lesson), _) => title(lesson, names),
        (None, CourseTopic::Placement) => text!(course_placement),
        (None, _) => text!(course_missed),
    }
}

pub(crate) fn standing(course: &CourseView, names: Names) -> String {
    match &course.next {
        Some(lesson) => text!(course_next_named, lesson = title(lesson, names)),
        None => text!(course_finished),
    }
}

/// Returns the line under a lesson on the path.
pub(crate) fn result(lesson: &LessonSummary, is_next: bool) -> String {
    match lesson.score {
        Some(LessonScore { right, asked }) => text!(course_score, right, asked),
        None if is_next => text!(course_next),
        None if lesson.is_test => text!(course_test_out),
        None => String::new(),
    }
}

/// Returns the line under a lesson's title.
pub(crate) fn about(view: &LessonView) -> String {
    let count = view.step.count.map(|count| match count {
        StepCount::Found { found, all } => text!(lesson_found, found, all),
        StepCount::Moves { made, most } => text!(lesson_moves, made, most),
        StepCount::StarMoves { made, fewest } => text!(lesson_star_moves, made, fewest),
    });
    joined([text!(lesson_step, number = view.grades.len(), all = view.length), count.unwrap_or_default()])
}

pub(crate) fn choice(label: &ChoiceLabel, names: Names) -> String {
    match label {
        ChoiceLabel::Words(words) => prose(words, names),
        ChoiceLabel::San(san) => moves(san),
        ChoiceLabel::Checkmate => text!(exercise_checkmate),
        ChoiceLabel::Stalemate => text!(lesson_stalemate),
        ChoiceLabel::Check => text!(lesson_check),
        ChoiceLabel::NoneOfThem => text!(lesson_none_of_them),
    }
}

pub(crate) fn verdict(step: &StepView) -> Option<String> {
    match step.phase {
        Phase::Done(_) if !step.only_shows => Some(text!(lesson_right)),
        Phase::Wrong(_) | Phase::Slipped(..) => Some(text!(learn_not_quite)),
        _ => None,
    }
}

/// Stars are collected before the squares have names, so nothing that is said of them names one.
pub(crate) fn feedback(step: &StepView, names: Names) -> String {
    let has_stars = !step.stars.is_empty();
    match (step.refusal, step.clue, &step.note, &step.phase) {
        (Some(Refusal::WrongShape { piece, .. }), ..) if has_stars => text!(lesson_wrong_shape, role = piece.role),
        (Some(Refusal::Blocked { piece, .. }), ..) if has_stars => text!(lesson_blocked, role = piece.role),
        (Some(Refusal::OwnPiece { .. }), ..) if has_stars => text!(lesson_own_piece),
        (Some(refusal), ..) => names.refusal_message(&refusal).text(),
        (_, Some(_), ..) if has_stars => text!(lesson_follow_arrow),
        (_, Some(Clue::Piece(square)), ..) => text!(exercise_hint_piece, square),
        (_, Some(Clue::Move(facts)), ..) => text!(note_hint, action = exercise::action(&facts, names)),
        (_, _, Some(it), _) => note(it, names),
        (.., Phase::Wrong(Some(explanation))) => {
            paragraph(exercise::fault_of_a_try(explanation, Voice::to_mover(names)))
        }
        (.., Phase::Slipped(slip, _)) => exercise::slip(*slip, names.side(!step.side)).text(),
        _ => String::new(),
    }
}

fn note(note: &StepNote, names: Names) -> String {
    match *note {
        StepNote::Words(ref words) | StepNote::WrongSquare(_, ref words) => prose(words, names),
        StepNote::TakenBy(taker, _) => text!(lesson_taken, role = taker.role),
        StepNote::StarOutOfReach => text!(lesson_star_out_of_reach),
        StepNote::InCheck { checker, .. } => text!(lesson_in_check, checker),
        StepNote::NotInCheck { .. } => text!(lesson_not_in_check),
        StepNote::CanMove(facts) => text!(lesson_can_move, action = names.action_message(&facts)),
        StepNote::CannotMove { .. } => text!(lesson_cannot_move),
        StepNote::TapHere(_) => text!(lesson_tap_star),
    }
}

/// Returns what a screen reader hears of the board: the last move, and what is drawn to be found.
pub(crate) fn announcement(step: &StepView, names: Names) -> String {
    let mut stars = step.stars.clone();
    if let Some(StepNote::TapHere(square)) = step.note {
        stars.push(square);
    }
    let stars = (!stars.is_empty()).then(|| message!(lesson_stars_on, squares = stars));
    let rings = (!step.rings.is_empty()).then(|| message!(lesson_rings_on, squares = step.rings.clone()));
    let last_move = step.scene.last_move.map(|facts| board::announcement(&facts, names));
    last_move.into_iter().chain([paragraph(stars.into_iter().chain(rings))]).collect::<Vec<_>>().join(" ")
}

/// Returns the title and the sentences at the end.
pub(crate) fn ending(
    topic: &CourseTopic,
    lesson: Option<&LessonSummary>,
    end: &LessonEnd,
    names: Names,
) -> (String, String) {
    let LessonScore { right, asked } = end.score;
    let returns = (right < asked).then(|| message!(lesson_missed_return));
    let (title, more) = match (lesson, &end.stage) {
        (_, Some(stage)) => (text!(placement_start, stage = prose(stage, names)), Some(message!(placement_about))),
        (Some(test), _) if test.is_test && end.score.passes() => (text!(test_passed), returns),
        (Some(test), _) if test.is_test => {
            (text!(test_failed), Some(message!(test_needs, count = end.score.pass_mark())))
        }
        _ => (text!(lesson_done, lesson = heading(topic, lesson, names)), returns),
    };
    (title, paragraph([message!(lesson_score, right, asked)].into_iter().chain(more)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_ends_by_its_pass_mark_and_a_lesson_whatever_its_score() {
        let ending = |is_test, right| {
            let lesson = LessonSummary {
                slug: "a".into(),
                title: "{Dark}'s turn".into(),
                summary: String::new(),
                is_test,
                score: None,
            };
            let end = LessonEnd { score: LessonScore { right, asked: 10 }, next: None, opponent: None, stage: None };
            ending(&CourseTopic::Lesson("a".into()), Some(&lesson), &end, Names::RED)
        };
        assert_eq!(ending(true, 8).0, "You have passed");
        assert_eq!(
            ending(true, 7),
            (
                "Not yet".into(),
                "You had 7 of 10 right at the first try. It takes 8 to pass, and you can try again at any time.".into()
            )
        );
        assert_eq!(ending(false, 10), ("Red's turn: done".into(), "You had 10 of 10 right at the first try.".into()));
    }
}
