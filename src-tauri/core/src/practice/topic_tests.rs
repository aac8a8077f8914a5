//! That each topic gives what it says, and that a hint or a verdict is true.

use std::collections::HashSet;

use oakboard_coach::Reason;
use oakboard_practice::{Drill, Pattern, Puzzle, Slip};
use oakboard_protocol::{Clue, ExerciseInfo, Grade, Phase, PracticeRequest, Topic};
use oakboard_rules::Game;

use super::tests::FORK;
use crate::testing::{Device, game_from};

/// Either rook can cut the king off, and the other then mates.
const TWO_MATES: &str = "2,1k6/7p/8/8/8/8/8/K3RR2 b - - 0 1,h7h6 e1e7 h6h5 f1f8,900,,,,mateIn2,,\n";

impl Device {
    /// Makes a card of one move, and opens it.
    fn open_card_of(&self, fen: &str, san: &str) {
        self.review(self.resign_after(fen, san));
        self.settle(PracticeRequest::Open(Topic::Mistakes));
    }
}

#[test]
fn a_cards_first_hint_says_whose_tactic_it_is() {
    for (fen, san, clue) in [
        ("6k1/pp3ppp/8/8/1n6/8/PP3PPP/R3K3 w - - 0 1", "h3", Clue::Threat(Pattern::Fork)),
        ("r5k1/pp3ppp/2n5/8/8/8/PP3PPP/3Q2K1 w - - 0 1", "Qd4", Clue::Allowed(Pattern::HangingPiece)),
        ("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Ra1", Clue::Pattern(Pattern::BackRankMate)),
    ] {
        let device = Device::new();
        device.open_card_of(fen, san);
        assert_eq!(device.practise(PracticeRequest::Hint).clue, Some(clue), "{fen}");
        assert!(matches!(device.practise(PracticeRequest::Hint).clue, Some(Clue::Piece(_))));
    }
}

#[test]
fn a_card_for_a_missed_mate_ends_with_what_was_missed() {
    let device = Device::new();
    device.open_card_of("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Ra1");
    let Phase::Done(Some(recap)) = device.try_move("d1d8").phase else { panic!() };
    assert!(matches!(recap.reason, Some(Reason::Missed(_))), "{recap:?}");
}

#[test]
fn cards_that_are_not_due_can_be_gone_through_and_keep_their_schedule() {
    let device = Device::new();
    device.review(device.blunder());
    device.settle(PracticeRequest::Open(Topic::Mistakes));
    device.try_move("d4e3");
    assert_eq!(device.app.run(PracticeRequest::Open(Topic::Mistakes)), Ok(None));

    let view = device.settle(PracticeRequest::Open(Topic::AllMistakes));
    assert!(!view.counts && matches!(view.info, ExerciseInfo::Card { to_go: 1, has_progress: true, .. }));
    device.practise(PracticeRequest::Hint);
    assert_eq!(device.try_move("h2h3").grade, Some(Grade::Failed));
    assert_eq!(device.app.run(PracticeRequest::Next), Ok(None));
    assert!(device.overview().next_due_in > Some(3600));
}

#[test]
fn coming_back_finds_a_solved_exercise_as_it_stood_until_a_review_gives_new_cards() {
    let device = Device::new();
    device.import_puzzles(FORK);
    device.settle(PracticeRequest::Resume(Topic::Imported));
    device.try_move("d5c7");
    let solved = device.try_move("c7a8");
    assert_eq!(solved.grade, Some(Grade::Solved));
    assert_eq!(device.practise(PracticeRequest::Resume(Topic::Imported)), solved);
    assert_ne!(device.practise(PracticeRequest::Open(Topic::Imported)).number, solved.number);

    device.review(device.blunder());
    device.settle(PracticeRequest::Resume(Topic::Mistakes));
    let solved = device.try_move("d4e3");
    assert_eq!(device.practise(PracticeRequest::Resume(Topic::Mistakes)).phase, solved.phase);
    device.review(device.resign_after("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Ra1"));
    assert_eq!(device.practise(PracticeRequest::Resume(Topic::Mistakes)).phase, Phase::ToMove);
}

#[test]
fn every_imported_puzzle_comes_once_however_far_it_is_from_the_rating() {
    let device = Device::new();
    assert_eq!(device.app.run(PracticeRequest::Open(Topic::Imported)), Ok(None));
    let hard: Vec<_> = Puzzle::built_in()[..45].iter().map(|it| Puzzle { rating: 2500, ..it.clone() }).collect();
    let mut file = Vec::new();
    Puzzle::write_all(&hard, &mut file).unwrap();
    device.import_puzzles(str::from_utf8(&file).unwrap());

    let mut view = device.practise(PracticeRequest::Open(Topic::Imported));
    let mut seen = HashSet::new();
    for _ in &hard {
        assert!(matches!(view.info, ExerciseInfo::Puzzle { difficulty: 2500, .. }) && seen.insert(view.fen));
        device.practise(PracticeRequest::Hint);
        view = device.practise(PracticeRequest::Next);
    }
    assert!(!view.counts);
}

#[test]
fn a_second_mate_that_is_as_fast_solves_a_puzzle_and_a_slower_one_does_not() {
    let device = Device::new();
    device.import_puzzles(TWO_MATES);
    device.settle(PracticeRequest::Open(Topic::Imported));
    let view = device.try_move("f1f7");
    assert_eq!((view.phase, view.grade), (Phase::ToMove, None));
    assert_eq!(device.try_move("e1e8").grade, Some(Grade::Solved));

    assert!(!device.settle(PracticeRequest::Next).counts, "it is the same puzzle, by whichever line it was solved");
    assert!(matches!(device.try_move("f1f6").phase, Phase::Wrong(_)));
}

#[test]
fn a_rook_that_is_left_to_be_taken_is_a_slip_with_a_better_move_and_can_be_taken_back() {
    let device = Device::new();
    let mut view = device.practise(PracticeRequest::Open(Topic::Drill(Drill::TwoRooks)));
    let blunder = loop {
        let start = *game_from(&view.fen).position();
        let loses_a_rook =
            |&mv: &_| matches!(Drill::TwoRooks.slip(&Game::new(start.after(mv))), Some(Slip::Unguarded(_)));
        match start.legal_moves().into_iter().find(loses_a_rook) {
            Some(mv) => break start.uci(mv),
            None => view = device.practise(PracticeRequest::Next),
        }
    };
    assert!(matches!(device.try_move(&blunder).phase, Phase::Slipped(Slip::Unguarded(_), Some(_))));
    assert_eq!(device.practise(PracticeRequest::Retry).scene, view.scene);
}
