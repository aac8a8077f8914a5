use std::{fs, io::Write, path::Path, process::Command};

use oakboard_practice::{Drill, Pattern, Puzzle, Slip};
use oakboard_protocol::{
    About, Chore, Clue, Course, Effort, Error, ExerciseView, Grade, Phase, PracticeRequest, Report, Request,
    StudyRequest, Subject, Suggestion,
};
use oakboard_rules::{Color, Game, Position, Variant};
use oakboard_search::Stop;
use rand::{SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use super::{
    JournalEntry,
    history::{DAY, History, Item, Try},
};
use crate::testing::{Device, attempt, game};

/// White's queen is attacked by the knight on c6.
const QUEEN_ATTACKED: &str = "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4";
const FORK: &str = "1,4k3/8/8/3N4/8/8/r6P/4K3 b - - 0 1,a2a8 d5c7 e8d7 c7a8,800,,,,mateIn5 fork,,\n";

impl Device {
    /// Lets the opponent move and the coach judge, as the page does.
    fn settle(&self, request: PracticeRequest) -> ExerciseView {
        let view = self.practise(request);
        if matches!(view.phase, Phase::Judging | Phase::Replying) {
            self.settle(PracticeRequest::Proceed)
        } else {
            view
        }
    }

    fn try_move(&self, uci: &str) -> ExerciseView {
        self.settle(PracticeRequest::Move(attempt(uci)))
    }

    fn review(&self, subject: Subject) {
        self.study(StudyRequest::Open(subject));
        self.study(StudyRequest::Review);
        self.news_when(|news| news.review_percent == Some(100));
        self.study(StudyRequest::Look);
    }

    /// Leaves the queen to be taken, and resigns.
    fn blunder(&self) -> Subject {
        let start = game(QUEEN_ATTACKED, "");
        self.app.library.session.ask(move |session, now| session.play_on(start, Color::White, now)).unwrap().unwrap();
        self.play("a3");
        Subject::Played(self.ask(Request::Resign).game.id)
    }

    fn import_puzzles(&self, text: &str) -> Report {
        let path = self.folder.path().join("puzzles.csv");
        fs::write(&path, text).unwrap();
        self.chore_with(&path, Chore::ImportPuzzles)
    }

    /// Plays the drill that is open as well as it can be played.
    fn play_out(&self, drill: Drill) -> ExerciseView {
        let mut view = self.settle(PracticeRequest::Cancel);
        let mut game = Game::new(Position::from_fen(&view.fen, Variant::Standard).unwrap());
        while view.phase == Phase::ToMove {
            let mv = drill.best_move(&game, &mut StdRng::seed_from_u64(1), &Stop::default()).unwrap();
            view = self.try_move(&game.position().uci(mv));
            game.play(mv);
            let reply = view.scene.last_move.filter(|facts| facts.piece.color == Color::Black);
            reply.iter().for_each(|it| game.play(game.read_move(&format!("{}{}", it.from, it.to)).unwrap()));
        }
        view
    }
}

/// One card that has been solved, one puzzle failed, one drill done and one puzzle imported.
fn practised() -> Device {
    let device = Device::new();
    device.review(device.blunder());
    device.settle(PracticeRequest::Open(Course::Mistakes));
    device.try_move("d4e3");
    device.import_puzzles(FORK);
    device.settle(PracticeRequest::Open(Course::Puzzles(None)));
    (0..3).for_each(|_| drop(device.practise(PracticeRequest::Hint)));
    device.settle(PracticeRequest::Open(Course::Drill(Drill::Queen)));
    device.play_out(Drill::Queen);
    device
}

fn assert_practised(device: &Device) {
    let overview = device.app.overview();
    assert_eq!((overview.cards, overview.puzzles_tried, overview.puzzles_solved, overview.trouble), (1, 1, 0, None));
    assert!(overview.rating < 800 && overview.costs[0].pattern == Pattern::HangingPiece);
    assert_eq!(overview.drills.iter().map(|(_, record)| record.done).collect::<Vec<_>>(), [0, 1, 0, 0, 0]);
}

#[test]
fn a_reviewed_mistake_becomes_a_card_that_takes_any_good_move() {
    let device = Device::new();
    let played = device.blunder();
    assert_eq!(device.app.overview().suggestion, Suggestion::Review(device.games()[0].0));
    device.review(played);
    let before = device.view();
    let overview = device.app.overview();
    assert_eq!((overview.due, overview.suggestion), (1, Suggestion::Practise(Course::Mistakes)));

    device.settle(PracticeRequest::Open(Course::Mistakes));
    assert!(device.try_move("d4d8").refusal.is_some());
    let Phase::Wrong(explanation) = device.try_move("h2h3").phase else { panic!() };
    assert_eq!(Pattern::behind(&explanation), Some(Pattern::HangingPiece));
    device.practise(PracticeRequest::Retry);
    let view = device.try_move("d4d3");
    assert!(matches!(view.phase, Phase::Done(Some(_))) && view.grade == Some(Grade::Failed), "{view:?}");
    assert!(matches!(view.about, About::Card { due: 0, returns_in: Some(590..=600), .. }));
    assert_eq!(device.app.practise(PracticeRequest::Next), Ok(None));

    let after = device.view();
    assert_eq!((after.game, after.record), (before.game, before.record));
    let suggestion = Suggestion::Practise(Course::Puzzles(Some(Pattern::HangingPiece)));
    assert_eq!(device.app.overview().suggestion, suggestion);
}

#[test]
fn a_game_with_no_moves_is_not_suggested_for_review_and_skipping_does_not_forget_a_hint() {
    let device = Device::open(TempDir::new().unwrap());
    device.ask(Request::Resign);
    assert_eq!(device.app.overview().suggestion, Suggestion::Practise(Course::Puzzles(None)));
    device.review(device.blunder());
    device.settle(PracticeRequest::Open(Course::Mistakes));
    device.practise(PracticeRequest::Hint);
    assert_eq!(device.app.practise(PracticeRequest::Next), Ok(None));
}

#[test]
fn a_file_of_practice_from_a_newer_version_costs_a_backup_nothing_else() {
    let folder = TempDir::new().unwrap();
    rusqlite::Connection::open(folder.path().join("practice.sqlite"))
        .unwrap()
        .pragma_update(None, "user_version", 9)
        .unwrap();
    let device = Device::open(folder);
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/2/backup.oakboard");
    assert!(matches!(device.chore_with(&sample, Chore::Restore), Report::Restored(it) if it.faults.len() == 1));
    let backup = device.folder.path().join("backup.oakboard");
    let other = Device::new();
    assert!(matches!(device.chore_with(&backup, Chore::BackUp), Report::Incomplete { .. }));
    other.chore_with(&backup, Chore::Restore);
    assert_eq!(other.games().len(), 1);
}

#[test]
fn an_imported_game_gives_cards_for_the_side_that_the_player_names() {
    let device = Device::new();
    device.chore(Chore::ImportText("1. f3 e5 2. g4 Qh4# 0-1".into()));
    device.review(Subject::Entry(device.games()[0].0));
    device.study(StudyRequest::Practise(Color::Black));
    assert_eq!(device.app.overview().cards, 0);
    (0..2).for_each(|_| drop(device.study(StudyRequest::Practise(Color::White))));
    let costs = device.app.overview().costs;
    assert_eq!(costs.iter().map(|cost| (cost.pattern, cost.mistakes)).collect::<Vec<_>>(), [(Pattern::MateInOne, 1)]);
}

#[test]
fn a_card_comes_back_at_longer_intervals_until_it_is_learnt_and_a_miss_starts_it_over() {
    let device = Device::new();
    device.review(device.blunder());
    let JournalEntry::Card(mut card) = super::Journal::of(&device.app.library).entries().unwrap().remove(0) else {
        panic!()
    };
    card.added_at = DAY;
    let key = card.key;
    let cards = [JournalEntry::Card(card.clone())];
    let due_in = |tries: &[(u32, Grade)], today: u32| {
        let entry = |(number, &(day, grade)): (usize, &(u32, Grade))| {
            JournalEntry::Try(Try { id: number as i64, at: day * DAY, number, of: Item::Card(key), grade })
        };
        let history = History::new(cards.iter().cloned().chain(tries.iter().enumerate().map(entry)), today * DAY);
        history.schedule(today * DAY).next().unwrap().1.map(|seconds| seconds.div_ceil(DAY))
    };
    let solved = [10, 11, 14, 21].map(|day| (day, Grade::Solved));
    let waits = [1, 2, 3, 4].map(|count| due_in(&solved[..count], solved[count - 1].0));
    assert_eq!(waits, [Some(1), Some(3), Some(7), None]);
    assert_eq!([13, 14].map(|today| due_in(&solved[..2], today)), [Some(1), Some(0)]);
    assert_eq!(due_in(&[solved[0], solved[0]], 11), Some(0), "two devices on one day");
    assert_eq!(due_in(&[solved[0], solved[1], (14, Grade::Helped), (15, Grade::Solved)], 15), Some(1));
    assert_eq!(due_in(&solved[..2], 5), Some(0), "the clock was put back");

    let entry = |(number, (day, grade))| {
        JournalEntry::Try(Try { id: number as i64, at: day * DAY, number, of: Item::Card(key), grade })
    };
    card.id += 1;
    card.added_at = 30 * DAY;
    let entries = cards.into_iter().chain(solved.into_iter().enumerate().map(entry)).chain([JournalEntry::Card(card)]);
    let again = History::new(entries, 30 * DAY);
    assert_eq!((again.due(30 * DAY).len(), again.costs()[0].mistakes), (1, 2), "the same mistake in a later game");
}

#[test]
fn solving_raises_the_rating_and_failing_lowers_it_once_and_hints_come_in_stages() {
    let device = Device::new();
    let open = |request| {
        let view = device.settle(request);
        Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].fen() == view.fen).unwrap()
    };
    let solve = |puzzle: &Puzzle| puzzle.solution().map(|(at, mv)| device.try_move(&at.uci(mv))).last().unwrap();
    let first = open(PracticeRequest::Open(Course::Puzzles(Some(Pattern::Skewer))));
    assert!(first.has(Pattern::Skewer));
    assert_eq!(open(PracticeRequest::Open(Course::Puzzles(Some(Pattern::Skewer)))), first, "it is still unfinished");
    assert_eq!(solve(first).grade, Some(Grade::Solved));
    let raised = device.app.overview().rating;
    assert!(raised > 800);

    let second = open(PracticeRequest::Next);
    let (position, right) = second.solution().next().unwrap();
    let clues = [(); 2].map(|()| device.practise(PracticeRequest::Hint).clue.unwrap());
    assert_eq!(clues, [Clue::Pattern(second.patterns().next().unwrap()), Clue::Piece(right.from())]);
    assert_eq!(device.practise(PracticeRequest::Hint).clue, Some(Clue::Move(position.facts(right))));
    let lowered = device.app.overview().rating;
    let wrong = position.legal_moves().into_iter().find(|&mv| !second.accepts(1, mv)).unwrap();
    assert!(matches!(device.try_move(&position.uci(wrong)).phase, Phase::Wrong(_)));
    device.practise(PracticeRequest::Retry);
    assert_eq!(solve(second).grade, Some(Grade::Failed));
    assert!(lowered < raised && device.app.overview().rating == lowered);

    let third = open(PracticeRequest::Next);
    device.practise(PracticeRequest::Hint);
    assert_eq!((solve(third).grade, device.app.overview().rating), (Some(Grade::Helped), lowered));
}

#[test]
fn the_next_puzzle_is_near_the_rating_and_new() {
    let device = Device::new();
    let mut seen = Vec::new();
    for _ in 0..12 {
        let view = device.settle(PracticeRequest::Open(Course::Puzzles(None)));
        let About::Puzzle { difficulty, rating, .. } = view.about else { panic!() };
        assert!(difficulty.abs_diff(rating) <= 100 && !seen.contains(&view.fen), "{difficulty} for {rating}");
        let puzzle = Puzzle::built_in().iter().find(|puzzle| puzzle.line.positions()[1].fen() == view.fen).unwrap();
        puzzle.solution().for_each(|(at, mv)| drop(device.try_move(&at.uci(mv))));
        seen.push(view.fen);
    }
    assert!(device.app.overview().rating > 1100);
}

#[test]
fn puzzles_are_imported_once_with_their_bad_rows_named_and_can_be_removed() {
    let device = Device::new();
    let Report::PuzzlesImported(intake) = device.import_puzzles(&format!("{FORK}oops\n{}", FORK.replacen('1', "2", 1)))
    else {
        panic!()
    };
    assert_eq!((intake.added, intake.known, intake.faults), (1, 1, vec!["line 2: it has no FEN column".into()]));
    let is_imported = |_| {
        let view = device.practise(PracticeRequest::Next);
        matches!(view.about, About::Puzzle { is_estimate: false, difficulty: 800, .. })
    };
    device.practise(PracticeRequest::Open(Course::Puzzles(Some(Pattern::LongerMate))));
    assert!((0..60).any(is_imported));
    assert_eq!(device.import_puzzles("\n"), Report::Failed(Error::NoPuzzles("puzzles.csv".into())));
    assert_eq!((device.chore(Chore::RemovePuzzles), device.app.overview().imported), (Report::PuzzlesRemoved(1), 0));
}

#[test]
fn one_bad_file_of_puzzles_does_not_stop_the_others() {
    let device = Device::new();
    fs::write(device.folder.path().join("good.csv"), FORK).unwrap();
    device
        .app
        .take_in(["missing.zst", "good.csv"].map(|name| crate::Input::at(&device.folder.path().join(name))).into());
    let report = device.report();
    let [Report::Failed(Error::Read { .. }), Report::PuzzlesImported(intake)] = report.parts()[..] else { panic!() };
    assert_eq!(intake.added, 1);
}

#[cfg(unix)]
#[test]
fn an_import_of_puzzles_shows_its_progress_and_can_be_cancelled() {
    let device = Device::new();
    let pipe = device.folder.path().join("endless.csv");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut out = fs::File::create(&pipe).unwrap();
            while out.write_all(FORK.as_bytes()).is_ok() {}
        });
        let import = scope.spawn(|| device.chore_with(&pipe, Chore::ImportPuzzles));
        device.news_when(|news| news.progress.is_some_and(|progress| progress.count > 0));
        device.app.chore(Chore::Cancel);
        let Report::PuzzlesImported(intake) = import.join().unwrap() else { panic!() };
        assert_eq!((intake.added, intake.stopped_by), (1, Some(Error::Cancelled)));
    });
}

#[test]
fn a_drill_keeps_its_best_and_a_slip_is_told_at_once_and_can_be_taken_back() {
    let device = Device::new();
    device.practise(PracticeRequest::Open(Course::Drill(Drill::Rook)));
    let About::Drill { effort, is_best: true, .. } = device.play_out(Drill::Rook).about else { panic!() };
    assert_eq!(Effort { fewest: Some(effort.moves), ..effort }, effort);

    let view = device.practise(PracticeRequest::Open(Course::Drill(Drill::PawnWin)));
    let start = game(&view.fen, "");
    let slips =
        |&mv: &_| Drill::PawnWin.slip(&Game::new(start.position().after(mv))).is_some_and(|it| it != Slip::TooSlow);
    let slip = start.position().legal_moves().into_iter().find(slips).unwrap();
    let view = device.practise(PracticeRequest::Move(attempt(&start.position().uci(slip))));
    assert!(matches!(view.phase, Phase::Slipped(_, Some(_))));
    device.practise(PracticeRequest::Retry);
    assert!(matches!(device.play_out(Drill::PawnWin).about, About::Drill { is_best: false, .. }));
    let bests = device.app.overview().drills.into_iter().map(|(_, record)| (record.tried, record.best));
    assert_eq!(bests.skip(2).take(2).collect::<Vec<_>>(), [(1, Some(effort)), (1, None)]);
}

#[test]
fn progress_outlasts_the_app_and_merges_from_a_backup_once() {
    let device = Device::open(practised().close());
    assert_practised(&device);
    let backup = device.folder.path().join("backup.oakboard");
    let other = Device::new();
    device.chore_with(&backup, Chore::BackUp);
    (0..2).for_each(|_| drop(other.chore_with(&backup, Chore::Restore)));
    assert_practised(&other);
    assert_eq!((other.app.overview().due, other.app.overview().imported), (0, 0));
}

#[test]
fn the_stored_formats_of_practice_open_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    let folder = TempDir::new().unwrap();
    for name in ["practice.sqlite", "puzzles.sqlite"] {
        fs::copy(samples.join("1").join(name), folder.path().join(name)).unwrap();
    }
    let device = Device::open(folder);
    assert_practised(&device);
    assert!(matches!(device.import_puzzles(FORK), Report::PuzzlesImported(intake) if intake.known == 1));

    let device = Device::new();
    device.chore_with(&samples.join("2/backup.oakboard"), Chore::Restore);
    assert_practised(&device);
}
