use oakboard_course::{Course, Kind, Lesson, Step, Task};
use oakboard_protocol::{
    BackUp, ChoiceLabel, Clue, CourseTopic, GetCourse, Grade, ImportFiles, LessonRequest, LessonScore, LessonView,
    Phase, StepNote,
};
use oakboard_rules::{Attempt, Move, Position, Square};

use super::{CourseProgress, step_key};
use crate::{
    context::time::{DAY, now},
    practice::{Item, Try},
    testing::Device,
};

fn lesson(slug: &str) -> &'static Lesson {
    Course::built_in().lesson(slug).unwrap().1
}

fn tap(square: Square) -> LessonRequest {
    LessonRequest::Move(Attempt { from: square, to: square, promotion: None })
}

fn play(mv: Move) -> LessonRequest {
    LessonRequest::Move(Attempt { from: mv.from(), to: mv.to(), promotion: mv.promotion() })
}

impl Device {
    fn ask(&self, request: LessonRequest) -> LessonView {
        let mut view = self.run(request).unwrap();
        while matches!(view.step.phase, Phase::Judging | Phase::Replying) {
            view = self.run(LessonRequest::Proceed).unwrap();
        }
        view
    }

    fn open_lesson(&self, slug: &str) -> LessonView {
        self.ask(LessonRequest::Open(CourseTopic::Lesson(slug.into())))
    }

    /// Gives the answer that the lesson has. A position to play out has none, and is left as it is.
    fn answer_step(&self, step: &Step) -> LessonView {
        let answers: Vec<_> = match &step.task {
            Task::Look | Task::PlayOut(_) => Vec::new(),
            Task::Stars(hunt) => {
                let way = [vec![hunt.piece.square], hunt.shortest_way().unwrap()].concat();
                way.windows(2)
                    .map(|it| LessonRequest::Move(Attempt { from: it[0], to: it[1], promotion: None }))
                    .collect()
            }
            Task::Tap { squares, .. } => squares.into_iter().map(tap).collect(),
            Task::Choose(choices) => vec![LessonRequest::Choose(choices.iter().position(|it| it.is_right).unwrap())],
            Task::OneOf { answers, .. } => vec![play(answers[answers.len() - 1])],
            Task::Line { line, .. } => line.moves()[step.given()..].iter().step_by(2).copied().map(play).collect(),
        };
        answers.into_iter().fold(self.ask(LessonRequest::Cancel), |_, answer| self.ask(answer))
    }

    /// Goes through a lesson, and skips so many of its exercises.
    pub(crate) fn learn(&self, slug: &str, mut skipped: usize) -> LessonView {
        let mut view = self.open_lesson(slug);
        for (index, step) in lesson(slug).steps.iter().enumerate() {
            if step.kind != Kind::Show && skipped > 0 {
                skipped -= 1;
            } else {
                self.answer_step(step);
            }
            view = self.ask(LessonRequest::Leave(index));
        }
        view
    }

    /// Opens the first step in the course that `is_wanted`.
    fn go_to_step(&self, is_wanted: impl Fn(&Step) -> bool) -> &'static Step {
        let found = |(_, it): (_, &'static Lesson)| Some((it, it.steps.iter().position(&is_wanted)?));
        let (lesson, index) = Course::built_in().lessons().find_map(found).unwrap();
        self.open_lesson(&lesson.slug);
        for earlier in 0..index {
            self.ask(LessonRequest::Leave(earlier));
        }
        &lesson.steps[index]
    }

    fn next_lesson(&self) -> String {
        self.run(GetCourse).next.unwrap().slug
    }
}

#[test]
fn every_exercise_takes_its_own_answer() {
    let device = Device::new();
    for (_, lesson) in Course::built_in().lessons() {
        device.open_lesson(&lesson.slug);
        for (index, step) in lesson.steps.iter().enumerate() {
            let view = device.answer_step(step);
            if !matches!(step.kind, Kind::Show | Kind::Play) {
                let expected = (Some(Grade::Solved), step.solved.clone().map(StepNote::Words));
                assert_eq!((view.grades[index], view.step.note), expected, "{}:{}", lesson.slug, step.line);
            }
            device.ask(LessonRequest::Leave(index));
        }
    }
    assert_eq!(device.run(GetCourse).next, None);
}

#[test]
fn a_finished_lesson_lasts_through_a_kill_and_a_backup_and_keeps_its_best_score() {
    let device = Device::new();
    assert_eq!(device.next_lesson(), "rook");
    let end = device.learn("rook", 1).end.unwrap();
    assert_eq!((end.score.asked - end.score.right, end.next.unwrap().slug.as_str()), (1, "bishop"));
    device.learn("rook", 3);

    let backup = device.folder.path().join("mine.oakboard");
    device.report_with(&backup, BackUp);
    let restored = Device::new();
    restored.report_with(&backup, ImportFiles::Backups);
    for other in [restored, Device::open(device.killed())] {
        assert_eq!(
            (other.run(GetCourse).stages[0].lessons[0].score, other.next_lesson()),
            (Some(end.score), "bishop".into())
        );
    }
}

#[test]
fn a_full_disk_loses_no_lesson() {
    let device = Device::new();
    device.learn("rook", 0);
    device.set_full("practice.sqlite", "journal", true);
    assert!(device.learn("bishop", 0).unsaved.is_some());
    assert_eq!(device.next_lesson(), "queen");
    device.set_full("practice.sqlite", "journal", false);
    assert_eq!(device.reopen().next_lesson(), "queen");
}

#[test]
fn a_second_tap_on_next_skips_nothing_and_a_lesson_is_found_as_it_was_left() {
    let device = Device::new();
    device.open_lesson("rook");
    device.ask(LessonRequest::Leave(0));
    assert_eq!(device.ask(LessonRequest::Leave(0)).grades, [None, None]);
    assert_eq!(device.open_lesson("rook").grades.len(), 2);
    assert_eq!(device.run(LessonRequest::Open(CourseTopic::Lesson("none".into()))), None);
    assert_eq!(device.run(LessonRequest::Choose(usize::MAX)), None);
}

#[test]
fn a_passed_test_skips_its_stage_and_a_failed_one_blocks_nothing() {
    let device = Device::new();
    device.learn("pieces-test", 3);
    assert_eq!(device.next_lesson(), "rook");
    let end = device.learn("pieces-test", 2).end.unwrap();
    assert_eq!((end.score, end.opponent.map(|it| it.id())), (LessonScore { right: 8, asked: 10 }, Some("mouse")));
    assert_eq!(device.next_lesson(), "piece-values");
}

#[test]
fn the_placement_gives_a_stage_and_a_first_rating_and_leaves_nothing_to_repeat() {
    for (solved, stage, rating) in [(0, 1, 400), (2, 1, 400), (5, 3, 1000), (10, 5, 1300)] {
        let device = Device::new();
        device.ask(LessonRequest::Open(CourseTopic::Placement));
        let exercises = super::placement::exercises();
        for (index, (_, step)) in exercises.iter().enumerate() {
            if index < solved {
                device.answer_step(step);
            }
            device.ask(LessonRequest::Leave(index));
        }
        assert_eq!((exercises.len(), device.record().strength()), (10, rating));
        assert_eq!(device.next_lesson(), Course::built_in().stages[stage].lessons[0].slug);
        assert!(device.app.features().course.progress(now()).due(now() + DAY).is_empty());
    }
}

#[test]
fn a_wrong_move_gets_the_lessons_words_or_else_the_coachs() {
    let device = Device::new();
    let step =
        device.go_to_step(|step| matches!(&step.task, Task::OneOf { wrong, otherwise: None, .. } if !wrong.is_empty()));
    let Task::OneOf { answers, wrong, .. } = &step.task else { panic!() };
    assert_eq!(device.ask(play(wrong[0].0)).step.note, Some(StepNote::Words(wrong[0].1.clone())));
    device.ask(LessonRequest::Retry);

    let is_unlisted = |mv: &Move| !answers.contains(mv) && wrong.iter().all(|(listed, _)| listed != mv);
    let other = device.ask(play(step.position().unwrap().legal_moves().into_iter().find(is_unlisted).unwrap())).step;
    assert!(matches!(other.phase, Phase::Wrong(Some(_))) && other.note.is_none() && other.can_retry);
    device.ask(LessonRequest::Retry);
    let view = device.answer_step(step);
    assert_eq!((view.step.phase, view.grades.last()), (Phase::Done(None), Some(&Some(Grade::Failed))));
}

#[test]
fn stalemate_is_told_from_checkmate_on_the_board() {
    let device = Device::new();
    let is_stalemate = |position: Position| !position.in_check() && position.legal_moves().is_empty();
    let step = device.go_to_step(|step| step.kind == Kind::Judge && step.position().is_some_and(is_stalemate));
    let position = step.position().unwrap();
    let king = position.king(position.turn());
    let choose = |index| device.ask(LessonRequest::Choose(index)).step;
    assert_eq!(
        [0, 3].map(|index| choose(index).note),
        [StepNote::NotInCheck { king }, StepNote::CannotMove { king }].map(Some)
    );
    let done = choose(1);
    assert_eq!((&done.choices[1].label, done.phase), (&ChoiceLabel::Stalemate, Phase::Done(None)));
}

#[test]
fn a_position_is_played_out_by_its_hints() {
    let device = Device::new();
    device.go_to_step(|step| step.kind == Kind::Play);
    let mut view = device.ask(LessonRequest::Cancel);
    while view.step.phase == Phase::ToMove {
        device.ask(LessonRequest::Hint);
        let Some(Clue::Move(facts)) = device.ask(LessonRequest::Hint).step.clue else { panic!() };
        view = device.ask(LessonRequest::Move(Attempt { from: facts.from, to: facts.to, promotion: facts.promotion }));
    }
    assert_eq!((view.step.phase, view.grades.last()), (Phase::Done(None), Some(&Some(Grade::Helped))));
}

#[test]
fn a_missed_exercise_comes_back_until_it_is_learnt_or_has_come_six_times() {
    let rook = lesson("rook");
    let key = step_key(rook, &rook.steps[1]);
    let days_due = |grade| {
        let at = |day: u32| (1000 + day) * DAY;
        let mut tries = vec![Try { id: 0, at: at(0), number: 0, of: Item::Missed(key), grade: Grade::Failed }];
        let mut days = Vec::new();
        for day in 1..200 {
            if !CourseProgress::of(&tries).due(at(day)).is_empty() {
                tries.push(Try { at: at(day), of: Item::Returned(key), grade, ..tries[0] });
                days.push(day);
            }
        }
        days
    };
    assert_eq!(days_due(Grade::Solved), [1, 2, 5, 14]);
    assert_eq!(days_due(Grade::Failed), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn missed_exercises_are_asked_again_once_they_are_due() {
    let device = Device::new();
    let rook = lesson("rook");
    let journal = &device.app.features().practice.journal;
    device.learn("bishop", 2);
    assert_eq!(device.run(LessonRequest::Open(CourseTopic::Missed)), None, "they have only just been missed");
    journal.add(Item::Missed(step_key(rook, &rook.steps[1])), Grade::Failed, now() - DAY);
    assert_eq!(device.ask(LessonRequest::Open(CourseTopic::Missed)).length, 1);
    assert_eq!(device.answer_step(&rook.steps[1]).grades, [Some(Grade::Solved)]);
    assert_eq!(device.run(GetCourse).due, 0);
}
