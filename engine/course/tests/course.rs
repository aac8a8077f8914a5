//! The lessons that ship, and what their reader and their checks refuse.

use std::collections::HashSet;

use oakboard_course::{Course, Kind, Misstep, OwnEngine, Step, Task, Unsound, read_steps};
use oakboard_rules::Square;

fn read(block: &str) -> Result<Step, String> {
    read_steps("a.txt", &format!("title: A\n\n{block}")).remove(0).map_err(|error| error.to_string())
}

fn faults(check: impl Fn(&Step) -> Result<(), Unsound>) -> Vec<String> {
    let mut faults = Vec::new();
    for (_, lesson) in Course::built_in().lessons() {
        for step in lesson.exercises() {
            faults.extend(check(step).err().map(|fault| format!("{}:{}: {fault}", lesson.slug, step.line)));
        }
    }
    faults
}

#[test]
fn there_are_six_stages_of_short_lessons_that_begin_by_showing() {
    let course = Course::read_built_in().unwrap();
    assert!(course.stages.len() == 6 && course.stages.is_sorted_by_key(|stage| stage.opponent));
    let lessons: Vec<_> = course.stages.iter().flat_map(|stage| &stage.lessons).collect();
    assert!(lessons.len() >= 80 && course.lessons().flat_map(|(_, lesson)| lesson.exercises()).count() >= 700);
    for lesson in lessons {
        assert!(
            lesson.steps[0].kind == Kind::Show && (8..=10).contains(&lesson.exercises().count()),
            "{}",
            lesson.slug
        );
    }
    assert!(course.stages.iter().all(|stage| stage.test.exercises().count() == 10 && stage.test.steps.len() == 10));
}

#[test]
fn no_position_asks_for_its_best_move_twice() {
    let mut seen = HashSet::new();
    for (_, lesson) in Course::built_in().lessons() {
        for step in lesson.steps.iter().filter(|step| step.kind == Kind::Find) {
            assert!(seen.insert(step.position().unwrap().key()), "{}:{}", lesson.slug, step.line);
        }
    }
}

#[test]
fn every_good_move_is_accepted_and_no_other() {
    assert_eq!(faults(|step| step.check_moves(&mut OwnEngine)), [""; 0]);
}

#[test]
fn the_hints_finish_every_position_that_is_played_out() {
    assert_eq!(faults(Step::check_play_out), [""; 0]);
}

#[test]
fn an_unsound_exercise_is_found_out() {
    let check = |fen: &str, rest: &str| {
        let step = read(&format!("{rest}\nfen: {fen}\nsolved: Yes.")).unwrap();
        step.check_moves(&mut OwnEngine).and_then(|()| step.check_play_out()).map_err(|fault| fault.to_string())
    };
    let free_knight = "r3k3/1p3ppp/p7/3n4/8/2N5/PP3PPP/3RK3 w";
    assert_eq!(check(free_knight, "find: Win.\nanswer: Rxd5 Nxd5"), Ok(()));
    for (fen, rest, fault) in [
        (free_knight, "find: Win.\nanswer: Rxd5", "Nxd5 is refused"),
        (free_knight, "find: Win.\nanswer: Rxd5 Nxd5 a3", "a3 is accepted"),
        (free_knight, "pick: Which?\nright: Rxd5\nwrong Nxd5: No.", "Nxd5 is refused"),
        ("6k1/5ppp/8/8/8/8/8/RR2K3 w", "find: Mate.\nanswer: Ra8#", "mate in 1 are [Ra8# Rb8#]"),
        ("k7/8/8/8/8/8/P7/K7 w", "play: Win.\naim: promote\nmoves: 20", "WinIsGone"),
        ("8/8/8/4k3/8/8/8/KR6 w", "play: Mate.\naim: mate\nmoves: 2", "OutOfMoves"),
    ] {
        let found = check(fen, rest).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn a_step_that_is_not_true_of_its_board_is_refused_with_its_place() {
    for (block, fault) in [
        ("guess: What?\nfen: start", "begins with its kind"),
        ("show: The rook on e4.\nfen: start", "a rook on e4, and there is none"),
        ("show: Look.\nfen: start\nmove: e2e5", "e2e5 is not a legal move"),
        ("find: Go.\nfen: start\nline: e4 e5", "an odd number"),
        ("find: Go.\nfen: start\nanswer: e4\nwrong e4: No.", "e4 is listed twice"),
        ("find: Go.\nfen: 8/8/8/8/8/8/8/R7\nanswer: Ra8", "needs a legal position"),
        ("make: Check.\nfen: 4k3/8/8/8/8/8/8/R5K1 w\nanswer: Ra8\nclaim: check", "[Re1+ Ra8+]"),
        ("stars: Go.\nfen: 8/8/8/8/8/8/8/B7\npiece: a1\nstars: a2", "able to collect"),
        ("tap: Loose?\nfen: 4k3/8/8/8/n7/8/8/4K3\nsquares: e8\nrule: loose dark", "[a4]"),
        ("ask: Which?\nfen: start\nright: This", "two to four"),
        ("threat: What?\nfen: start\nright: e5\nwrong e6: No.", "needs `after`"),
    ] {
        let found = read(block).unwrap_err();
        assert!(found.starts_with("a.txt:3: ") && found.contains(fault), "{found}");
    }
}

#[test]
fn a_piece_that_collects_stars_is_told_why_it_cannot_go_somewhere() {
    let outcome = |pieces: &str, piece: &str, star: &str, to: &str| {
        let step = read(&format!("stars: Go.\nfen: {pieces}\npiece: {piece}\nstars: {star}\nsolved: Yes.")).unwrap();
        let Task::Stars(hunt) = step.task else { panic!() };
        match hunt.after(Square::parse(to).unwrap()) {
            Ok(next) => format!("{} to go", next.shortest_way().unwrap().len()),
            Err(Misstep::Refused(refusal)) => refusal.code().into(),
            Err(Misstep::TakenBy(taker)) => format!("taken from {}", taker.square),
        }
    };
    let rook = |to| outcome("8/8/8/8/4b3/P7/8/R7", "a1", "a5", to);
    assert_eq!(
        ["b2", "a3", "a4", "b1", "c1"].map(rook),
        ["wrong_shape", "own_piece", "blocked", "taken from e4", "2 to go"]
    );
    let pawn = |to| outcome("8/8/8/8/8/4P3/8/8", "e3", "e6", to);
    assert_eq!(
        ["e2", "e5", "d4", "e4"].map(pawn),
        ["pawn_backward", "pawn_double_step", "pawn_nothing_to_take", "2 to go"]
    );
}
