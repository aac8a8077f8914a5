use std::fs;

use oakboard_practice::{Drill, Pattern, Puzzle, Slip};
use oakboard_protocol::{
    AnalysisRequest, BackUp, Change, Clue, Effort, Error, ExerciseInfo, ExerciseView, GameConfig, Grade, ImportFiles,
    Leaving, Phase, PlayRequest, PracticeRequest, RemovePuzzles, Report, Start, Step, Subject, Suggestion, Topic,
};
use oakboard_rules::{Color, Game, Refusal};
use oakboard_search::Stop;
use rand::{SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::{
    deck::Deck,
    entry::{Item, JournalEntry, Try},
};
use crate::{
    context::time::DAY,
    testing::PROFILE,
    testing::{Device, attempt, game_from, sample},
};

/// White's queen is attacked by the knight on c6.
const QUEEN_ATTACKED: &str = "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4";
pub(super) const FORK: &str = "1,4k3/8/8/3N4/8/8/r6P/4K3 b - - 0 1,a2a8 d5c7 e8d7 c7a8,800,,,,fork,,\n";

impl Device {
    /// Lets the opponent move and the coach judge, as the page does.
    pub(super) fn settle(&self, request: PracticeRequest) -> ExerciseView {
        let view = self.practise(request);
        if matches!(view.phase, Phase::Judging | Phase::Replying) {
            self.settle(PracticeRequest::Proceed)
        } else {
            view
        }
    }

    pub(super) fn try_move(&self, uci: &str) -> ExerciseView {
        self.settle(PracticeRequest::Move(attempt(uci)))
    }

    pub(super) fn review(&self, subject: Subject) {
        self.run(AnalysisRequest::Open(subject));
        self.run(AnalysisRequest::Review);
        self.finish_review();
    }

    /// Leaves the queen to be taken, and resigns.
    pub(super) fn blunder(&self) -> Subject {
        self.resign_after(QUEEN_ATTACKED, "a3")
    }

    pub(super) fn resign_after(&self, fen: &str, san: &str) -> Subject {
        let start = Start::Line { fen: fen.into(), moves: Vec::new() };
        let config = GameConfig {
            opponent: Some(Step::EASY.into()),
            color: Some(Color::White),
            clock: None,
            start,
            is_blindfold: false,
            partner: None,
        };
        self.run(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep });
        self.play(san);
        Subject::Played(self.run(PlayRequest::Resign).game.id)
    }

    pub(super) fn import_puzzles(&self, text: &str) -> Report {
        let path = self.folder.path().join("puzzles.csv");
        fs::write(&path, text).unwrap();
        self.report_with(&path, ImportFiles::Puzzles)
    }

    /// Plays the drill that is open as well as it can be played.
    fn play_out(&self, drill: Drill) -> ExerciseView {
        let mut view = self.settle(PracticeRequest::Cancel);
        let mut game = game_from(&view.fen);
        while view.phase == Phase::ToMove {
            let mv = drill.best_move(&game, &mut StdRng::seed_from_u64(1), &Stop::default()).unwrap();
            view = self.try_move(&game.position().uci(mv));
            game.play(mv);
            if let Some(reply) = view.scene.last_move.filter(|facts| facts.piece.color == Color::Black) {
                game.play(game.read_move(&format!("{}{}", reply.from, reply.to)).unwrap());
            }
        }
        view
    }
}

/// One card that has been solved, one puzzle failed, one drill done and one puzzle imported.
fn practised() -> Device {
    let device = Device::new();
    device.review(device.blunder());
    device.settle(PracticeRequest::Open(Topic::Mistakes));
    device.try_move("d4e3");
    device.import_puzzles(FORK);
    device.settle(PracticeRequest::Open(Topic::Imported));
    assert_eq!(device.try_move("h2h3").grade, Some(Grade::Failed));
    device.settle(PracticeRequest::Open(Topic::Drill(Drill::Queen)));
    device.play_out(Drill::Queen);
    device
}

fn assert_practised(device: &Device) {
    let overview = device.overview();
    assert_eq!((overview.cards, overview.puzzles_tried, overview.puzzles_solved, overview.failure), (1, 1, 0, None));
    assert!(overview.rating < 800 && overview.costs[0].pattern == Pattern::HangingPiece);
    assert_eq!(overview.drills.iter().map(|(_, record)| record.done).collect::<Vec<_>>(), [0, 1, 0, 0, 0]);
}

#[test]
fn a_reviewed_mistake_becomes_a_card_that_takes_any_good_move() {
    let device = Device::new();
    let played = device.blunder();
    assert_eq!(device.overview().suggestion, Suggestion::Review(device.games()[0].0));
    device.review(played);
    let before = (device.view().game, device.record());
    let overview = device.overview();
    assert_eq!((overview.due, overview.suggestion), (1, Suggestion::Practise(Topic::Mistakes)));

    device.settle(PracticeRequest::Open(Topic::Mistakes));
    assert!(device.try_move("d4d8").refusal.is_some());
    let Phase::Wrong(Some(explanation)) = device.try_move("h2h3").phase else { panic!() };
    assert_eq!(Pattern::behind(&explanation), Some(Pattern::HangingPiece));
    device.practise(PracticeRequest::Retry);
    let view = device.try_move("d4d3");
    assert!(matches!(view.phase, Phase::Done(Some(_))) && view.grade == Some(Grade::Failed), "{view:?}");
    assert!(matches!(view.info, ExerciseInfo::Card { to_go: 0, returns_in: Some(590..=600), .. }));
    assert_eq!(device.app.run(PracticeRequest::Next), Ok(None));

    assert_eq!((device.view().game, device.record()), before);
    let suggestion = Suggestion::Practise(Topic::Puzzles(Some(Pattern::HangingPiece)));
    assert_eq!(device.overview().suggestion, suggestion);
}

#[test]
fn skipping_does_not_forget_a_hint() {
    let device = Device::open(TempDir::new().unwrap());
    device.review(device.blunder());
    device.settle(PracticeRequest::Open(Topic::Mistakes));
    device.practise(PracticeRequest::Hint);
    assert_eq!(device.app.run(PracticeRequest::Next), Ok(None));
}

#[test]
fn a_file_of_practice_from_a_newer_version_costs_a_backup_nothing_else() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join(PROFILE)).unwrap();
    rusqlite::Connection::open(folder.path().join(PROFILE).join("practice.sqlite"))
        .unwrap()
        .pragma_update(None, "user_version", 9)
        .unwrap();
    let device = Device::open(folder);
    assert!(
        matches!(device.report_with(&sample("2/backup.oakboard"), ImportFiles::Backups), Report::Restored(it) if it.faults.len() == 1)
    );
    let backup = device.folder.path().join("backup.oakboard");
    let other = Device::new();
    assert!(matches!(device.report_with(&backup, BackUp), Report::Incomplete { .. }));
    other.report_with(&backup, ImportFiles::Backups);
    assert_eq!(other.games().len(), 1);
}

#[test]
fn an_imported_game_gives_cards_for_the_side_that_the_player_names() {
    let device = Device::new();
    device.import("1. f3 e5 2. g4 Qh4# 0-1");
    device.review(Subject::Stored(device.games()[0].0));
    device.run(AnalysisRequest::Practise(Color::Black));
    assert_eq!(device.overview().cards, 0);
    for _ in 0..2 {
        device.run(AnalysisRequest::Practise(Color::White));
    }
    let costs = device.overview().costs;
    assert_eq!(costs.iter().map(|cost| (cost.pattern, cost.mistakes)).collect::<Vec<_>>(), [(Pattern::MateInOne, 1)]);
}

#[test]
fn a_card_comes_back_at_longer_intervals_until_it_is_learnt_and_a_miss_starts_it_over() {
    let device = Device::new();
    device.review(device.blunder());
    let (_, json) = device.app.features().practice.journal.rows().unwrap().remove(0);
    let JournalEntry::Card(mut card) = serde_json::from_str(&json).unwrap() else { panic!("{json}") };
    card.added_at = DAY;
    let tries = |days: &[(u32, Grade)]| {
        let to_try =
            |(number, &(day, grade))| Try { id: number as i64, at: day * DAY, number, of: Item::Card(card.key), grade };
        days.iter().enumerate().map(to_try).collect()
    };
    let due_in = |days: &[(u32, Grade)], today: u32| {
        let deck = Deck::new(vec![card.clone()], tries(days), today * DAY);
        deck.wait(card.key, today * DAY).map(|seconds| seconds.div_ceil(DAY))
    };
    let solved = [10, 11, 14, 21].map(|day| (day, Grade::Solved));
    let waits = [1, 2, 3, 4].map(|count| due_in(&solved[..count], solved[count - 1].0));
    assert_eq!(waits, [Some(1), Some(3), Some(9), None]);
    assert_eq!([13, 14].map(|today| due_in(&solved[..2], today)), [Some(1), Some(0)]);
    assert_eq!(due_in(&[solved[0], solved[0]], 11), Some(0), "two devices on one day");
    assert_eq!(due_in(&[solved[0], solved[1], (14, Grade::Helped), (15, Grade::Solved)], 15), Some(1));
    assert_eq!(due_in(&solved[..2], 5), Some(0), "the clock was put back");

    let mut later = card.clone();
    later.id += 1;
    later.added_at = 30 * DAY;
    let again = Deck::new(vec![card.clone(), later], tries(&solved), 30 * DAY);
    assert_eq!((again.due(30 * DAY).len(), again.costs()[0].mistakes), (1, 2), "the same mistake in a later game");
}

#[test]
fn solving_raises_the_rating_and_failing_lowers_it_once_and_hints_are_free() {
    let device = Device::new();
    let open = |request| {
        let view = device.settle(request);
        Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].fen() == view.fen).unwrap()
    };
    let solve = |puzzle: &Puzzle| puzzle.solution().map(|(at, mv)| device.try_move(&at.uci(mv))).last().unwrap();
    let err = |puzzle: &Puzzle| {
        let (position, _) = puzzle.solution().next().unwrap();
        let wrong = position.legal_moves().into_iter().find(|&mv| !puzzle.accepts(1, mv)).unwrap();
        assert!(matches!(device.try_move(&position.uci(wrong)).phase, Phase::Wrong(_)));
        device.practise(PracticeRequest::Retry);
    };
    let first = open(PracticeRequest::Open(Topic::Puzzles(Some(Pattern::Skewer))));
    assert!(first.has(Pattern::Skewer));
    assert_eq!(open(PracticeRequest::Open(Topic::Puzzles(Some(Pattern::Skewer)))), first, "it is still unfinished");
    assert_eq!(solve(first).grade, Some(Grade::Solved));
    let raised = device.overview().rating;
    assert!(raised > 800);

    let second = open(PracticeRequest::Next);
    err(second);
    let lowered = device.overview().rating;
    err(second);
    assert_eq!(solve(second).grade, Some(Grade::Failed));
    assert!(lowered < raised && device.overview().rating == lowered);

    let third = open(PracticeRequest::Next);
    let (position, right) = third.solution().next().unwrap();
    let clues = [(); 3].map(|()| device.practise(PracticeRequest::Hint).clue.unwrap());
    assert_eq!(clues, [Clue::Pattern(Pattern::Skewer), Clue::Piece(right.from()), Clue::Move(position.facts(right))]);
    err(third);
    assert_eq!((solve(third).grade, device.overview().rating), (Some(Grade::Helped), lowered));
}

#[test]
fn only_the_first_try_at_a_puzzle_moves_the_rating_and_none_comes_twice_running() {
    let device = Device::new();
    let few = 6;
    let file = device.folder.path().join("puzzles.csv");
    Puzzle::write_all(&Puzzle::built_in()[..few], fs::File::create(&file).unwrap()).unwrap();
    device.report_with(&file, ImportFiles::Puzzles);
    let mut seen = Vec::new();
    let mut ratings = Vec::new();
    for _ in 0..3 * few {
        let ExerciseView { fen, counts, .. } = device.settle(PracticeRequest::Open(Topic::Imported));
        assert_eq!(counts, seen.len() < few);
        assert_ne!(seen.last(), Some(&fen));
        let puzzle = Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].fen() == fen).unwrap();
        for (at, mv) in puzzle.solution() {
            device.try_move(&at.uci(mv));
        }
        seen.push(fen);
        ratings.push(device.overview().rating);
    }
    assert!(ratings[few - 1] > 800 && ratings[few..].iter().all(|&rating| rating == ratings[few - 1]), "{ratings:?}");

    rusqlite::Connection::open(device.path("practice.sqlite")).unwrap().execute("DELETE FROM totals", []).unwrap();
    assert_eq!(device.overview().rating, ratings[few - 1]);
}

#[test]
fn a_hint_on_a_puzzle_or_a_card_outlasts_a_restart() {
    let device = Device::new();
    device.settle(PracticeRequest::Open(Topic::Puzzles(None)));
    device.practise(PracticeRequest::Hint);
    let device = device.reopen();
    assert_eq!((device.overview().puzzles_tried, device.overview().rating), (1, 800));
    device.review(device.blunder());
    device.settle(PracticeRequest::Open(Topic::Mistakes));
    device.practise(PracticeRequest::Hint);
    let overview = device.reopen().overview();
    assert!(matches!((overview.due, overview.next_due_in), (0, Some(500..=600))), "{overview:?}");
}

#[test]
fn a_puzzle_asks_for_the_promotion_whatever_the_settings_say() {
    let device = Device::new();
    device.run(Change::AlwaysQueen(true));
    let view = device.settle(PracticeRequest::Open(Topic::Puzzles(Some(Pattern::Promotion))));
    let puzzle = Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].fen() == view.fen).unwrap();
    let (before, promotion) = puzzle.solution().find(|(_, mv)| mv.promotion().is_some()).unwrap();
    for (at, mv) in puzzle.solution().take_while(|(_, mv)| mv.promotion().is_none()) {
        device.try_move(&at.uci(mv));
    }
    let refusal = device.try_move(&before.uci(promotion)[..4]).refusal;
    assert!(matches!(refusal, Some(Refusal::PromotionMissing { .. })), "{refusal:?}");
}

#[test]
fn the_next_puzzle_is_near_the_rating_and_new() {
    let device = Device::new();
    let mut seen = Vec::new();
    for _ in 0..12 {
        let view = device.settle(PracticeRequest::Open(Topic::Puzzles(None)));
        let ExerciseInfo::Puzzle { difficulty, rating, .. } = view.info else { panic!() };
        assert!(difficulty.abs_diff(rating) <= 100 && !seen.contains(&view.fen), "{difficulty} for {rating}");
        let puzzle = Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].fen() == view.fen).unwrap();
        for (at, mv) in puzzle.solution() {
            device.try_move(&at.uci(mv));
        }
        seen.push(view.fen);
    }
    assert!(device.overview().rating > 1100);
}

#[test]
fn puzzles_are_imported_once_with_their_bad_rows_named_and_can_be_removed() {
    let device = Device::new();
    let Report::PuzzlesImported(summary) =
        device.import_puzzles(&format!("{FORK}oops\n{}", FORK.replacen('1', "2", 1)))
    else {
        panic!()
    };
    assert_eq!((summary.added, summary.known, summary.faults.len()), (1, 1, 1));
    assert_eq!(summary.faults[0].english(), "line 2: it has no FEN column");
    let is_imported = |_| {
        let view = device.practise(PracticeRequest::Next);
        matches!(view.info, ExerciseInfo::Puzzle { is_estimate: false, difficulty: 800, .. })
    };
    device.practise(PracticeRequest::Open(Topic::Puzzles(Some(Pattern::Fork))));
    assert!((0..200).any(is_imported));
    assert_eq!(device.import_puzzles("\n"), Report::Failed(Error::NoPuzzles("puzzles.csv".into())));
    assert_eq!((device.report(RemovePuzzles), device.overview().imported), (Report::PuzzlesRemoved(1), 0));
}

#[test]
fn one_bad_file_of_puzzles_does_not_stop_the_others() {
    let device = Device::new();
    fs::write(device.folder.path().join("good.csv"), FORK).unwrap();
    device
        .app
        .import(["missing.zst", "good.csv"].map(|name| crate::Input::at(&device.folder.path().join(name))).into());
    let report = device.last_report();
    let [Report::Failed(Error::Read { .. }), Report::PuzzlesImported(summary)] = report.parts()[..] else { panic!() };
    assert_eq!(summary.added, 1);
}

#[cfg(unix)]
#[test]
fn an_import_of_puzzles_shows_its_progress_and_can_be_cancelled() {
    use std::{io::Write, process::Command};

    use oakboard_protocol::{CancelTask, Event};

    let device = Device::new();
    let pipe = device.folder.path().join("endless.csv");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut out = fs::File::create(&pipe).unwrap();
            while out.write_all(FORK.as_bytes()).is_ok() {}
        });
        let import = scope.spawn(|| device.report_with(&pipe, ImportFiles::Puzzles));
        let task = device.wait_for(|event| match event {
            Event::TaskProgress(progress) if progress.count > 0 => Some(progress.task),
            _ => None,
        });
        device.run(CancelTask(task));
        let Report::PuzzlesImported(summary) = import.join().unwrap() else { panic!() };
        assert_eq!((summary.added, summary.stopped_by), (1, Some(Error::Cancelled)));
    });
}

#[test]
fn a_drill_keeps_its_best_and_a_slip_is_told_at_once_and_can_be_taken_back() {
    let device = Device::new();
    device.practise(PracticeRequest::Open(Topic::Drill(Drill::Rook)));
    let ExerciseInfo::Drill { effort, is_best: true, .. } = device.play_out(Drill::Rook).info else { panic!() };
    assert_eq!(Effort { fewest: Some(effort.moves), ..effort }, effort);

    let view = device.practise(PracticeRequest::Open(Topic::Drill(Drill::PawnWin)));
    let start = game_from(&view.fen);
    let slips =
        |&mv: &_| Drill::PawnWin.slip(&Game::new(start.position().after(mv))).is_some_and(|it| it != Slip::TooSlow);
    let slip = start.position().legal_moves().into_iter().find(slips).unwrap();
    let view = device.practise(PracticeRequest::Move(attempt(&start.position().uci(slip))));
    assert!(matches!(view.phase, Phase::Slipped(_, Some(_))));
    device.practise(PracticeRequest::Retry);
    assert!(matches!(device.play_out(Drill::PawnWin).info, ExerciseInfo::Drill { is_best: false, .. }));
    let bests = device.overview().drills.into_iter().map(|(_, record)| (record.tried, record.best));
    assert_eq!(bests.skip(2).take(2).collect::<Vec<_>>(), [(1, Some(effort)), (1, None)]);
}

#[test]
fn a_move_waits_for_its_answer_while_the_app_is_suspended() {
    let device = Device::new();
    let game = game_from(&device.practise(PracticeRequest::Open(Topic::Drill(Drill::TwoRooks))).fen);
    let mv = Drill::TwoRooks.best_move(&game, &mut StdRng::seed_from_u64(1), &Stop::default()).unwrap();
    device.practise(PracticeRequest::Move(attempt(&game.position().uci(mv))));
    device.app.suspend();
    assert_eq!(device.practise(PracticeRequest::Proceed).phase, Phase::Replying);
    device.app.resume();
    assert_eq!(device.practise(PracticeRequest::Proceed).phase, Phase::ToMove);
}

#[test]
fn the_totals_that_are_kept_up_are_those_that_the_tries_add_up_to() {
    let device = practised();
    let kept_up = device.overview();
    let other_program = rusqlite::Connection::open(device.path("practice.sqlite")).unwrap();
    assert_eq!(other_program.execute("DELETE FROM totals", []), Ok(1));
    let added_up = device.overview();
    assert_eq!((added_up.rating, added_up.puzzles_tried, added_up.drills), (kept_up.rating, 1, kept_up.drills));
}

#[test]
fn progress_outlasts_the_app_and_merges_from_a_backup_once() {
    let device = Device::open(practised().close());
    assert_practised(&device);
    let backup = device.folder.path().join("backup.oakboard");
    let other = Device::new();
    device.report_with(&backup, BackUp);
    for _ in 0..2 {
        other.report_with(&backup, ImportFiles::Backups);
    }
    assert_practised(&other);
    assert_eq!((other.overview().due, other.overview().imported), (0, 0));
}

#[test]
fn the_stored_formats_of_practice_open_whole() {
    let folder = TempDir::new().unwrap();
    for name in ["practice.sqlite", "puzzles.sqlite"] {
        fs::copy(sample("1").join(name), folder.path().join(name)).unwrap();
    }
    let device = Device::open(folder);
    assert_practised(&device);
    assert!(matches!(device.import_puzzles(FORK), Report::PuzzlesImported(summary) if summary.known == 1));

    let device = Device::new();
    device.report_with(&sample("2/backup.oakboard"), ImportFiles::Backups);
    assert_practised(&device);
}
