//! Easier and harder puzzles, the ones that were failed, and the run.

use oakboard_practice::Puzzle;
use oakboard_protocol::{Change, Difficulty, ExerciseInfo, ExerciseView, Phase, PracticeRequest, RunInfo, Topic};
use oakboard_rules::Attempt;

use crate::{
    context::{lock, time::now},
    testing::Device,
};

fn puzzle_of(view: &ExerciseView) -> &'static Puzzle {
    Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].unambiguous_fen() == view.fen).unwrap()
}

/// Answers the puzzle on the board, rightly or with a first move that is wrong.
fn answer(ask: &impl Fn(PracticeRequest) -> ExerciseView, is_right: bool) -> ExerciseView {
    let mut view = ask(PracticeRequest::Cancel);
    for (position, right) in puzzle_of(&view).solution().take(if is_right { usize::MAX } else { 1 }) {
        let wrong = position.legal_moves().into_iter().find(|&mv| mv != right && !position.after(mv).in_check());
        let mv = if is_right { right } else { wrong.unwrap() };
        ask(PracticeRequest::Proceed);
        view = ask(PracticeRequest::Move(Attempt { from: mv.from(), to: mv.to(), promotion: mv.promotion() }));
    }
    if view.phase == Phase::Judging { ask(PracticeRequest::Proceed) } else { view }
}

#[test]
fn easier_and_harder_puzzles_lie_either_side_of_the_rating() {
    let ratings = [Difficulty::Easier, Difficulty::Usual, Difficulty::Harder].map(|difficulty| {
        let device = Device::new();
        device.run(Change::PuzzleDifficulty(difficulty));
        puzzle_of(&device.practise(PracticeRequest::Open(Topic::Puzzles(None)))).rating
    });
    assert!(ratings[0] < 750 && ratings[1].abs_diff(800) < 50 && ratings[2] > 1000, "{ratings:?}");
}

#[test]
fn a_failed_puzzle_can_be_replayed_until_it_is_solved_and_leaves_the_rating_alone() {
    let device = Device::new();
    let ask = |request| device.practise(request);
    assert_eq!(device.run(PracticeRequest::Open(Topic::FailedPuzzles)), None);
    let failed = puzzle_of(&ask(PracticeRequest::Open(Topic::Puzzles(None))));
    answer(&ask, false);
    ask(PracticeRequest::Next);
    answer(&ask, true);
    let before = device.overview();
    assert_eq!((before.failed, puzzle_of(&ask(PracticeRequest::Open(Topic::FailedPuzzles)))), (1, failed));

    assert!(matches!(answer(&ask, true).info, ExerciseInfo::Puzzle { rating, .. } if rating == before.rating));
    assert_eq!((device.run(PracticeRequest::Next), device.overview().failed), (None, 0));
}

#[test]
fn a_run_counts_what_is_solved_in_its_time_and_keeps_the_best() {
    let device = Device::new();
    let features = device.app.features();
    let practice = &features.practice;
    let start = now();
    let after = |seconds: u32| {
        move |request| lock(&practice.trainer).handle(request, practice, start + seconds).unwrap().unwrap()
    };
    after(0)(PracticeRequest::Open(Topic::Run));
    answer(&after(5), true);
    after(5)(PracticeRequest::Next);
    assert_eq!(after(6)(PracticeRequest::Hint).clue, None);
    assert_eq!(answer(&after(20), false).run, Some(RunInfo { solved: 1, seconds_left: 150, best: 0 }));
    after(21)(PracticeRequest::Next);
    assert_eq!(
        answer(&after(170), true).run,
        Some(RunInfo { solved: 1, seconds_left: 0, best: 0 }),
        "it came too late"
    );
    assert_eq!(after(171)(PracticeRequest::Next).run, Some(RunInfo { solved: 0, seconds_left: 180, best: 1 }));

    drop(features);
    let overview = device.reopen().overview();
    assert_eq!((overview.best_run, overview.puzzles_tried, overview.rating), (1, 0, 800));
}
