use oakboard_coach::{Evaluation, Verdict};
use oakboard_protocol::{Change, Chore, Error, Request, Status, Stride, StudyRequest, StudyView, Subject, TimeControl};
use oakboard_rules::{Color, Position};

use crate::{
    openings,
    testing::{Device, attempt, wait_for},
};

fn opened(pgn: &str) -> Device {
    let device = Device::new();
    device.chore(Chore::ImportText(pgn.into()));
    device.study(StudyRequest::Open(Subject::Entry(device.games()[0].0)));
    device
}

fn moved(device: &Device, moves: &str) -> StudyView {
    moves.split(' ').map(|uci| device.study(StudyRequest::Move(attempt(uci)))).reduce(|_, last| last).unwrap()
}

#[test]
fn a_chess960_position_that_is_copied_opens_with_its_castling() {
    let device = opened("[Variant \"Chess960\"][FEN \"6k1/8/8/8/8/8/8/1RK5 w Q - 0 1\"] *");
    let fen = device.study(StudyRequest::Look).fen;
    device.study(StudyRequest::Open(Subject::Fen(fen)));
    assert_eq!(moved(&device, "c1b1").fen, "6k1/8/8/8/8/8/8/2KR4 b - - 1 1");
}

#[test]
fn free_analysis_is_kept_from_its_first_change() {
    let device = Device::new();
    assert_eq!(device.study(StudyRequest::Open(Subject::Fen(Position::default().fen()))).entry, None);
    assert_eq!(moved(&device, "e2e5").refusal.unwrap().code(), "wrong_shape");
    assert_eq!(device.games(), []);
    moved(&device, "e2e4 e7e5");
    device.study(StudyRequest::Step(Stride::Back));
    moved(&device, "c7c5");
    device.study(StudyRequest::Comment("<b>Sharp</b>".into()));
    device.study(StudyRequest::Promote);
    device.study(StudyRequest::Step(Stride::Sideways));
    device.study(StudyRequest::Remove);
    let id = device.study(StudyRequest::Undo).entry.unwrap();
    assert_eq!(Device::open(device.close()).movetext(id), "1. e4 c5 {<b>Sharp</b>} (1... e5) *");
}

#[test]
fn a_real_game_keeps_its_moves() {
    let device = opened("1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:50] Solid} 1-0");
    let end = device.study(StudyRequest::GoTo(1));
    assert_eq!((end.comment.as_str(), end.clocks), ("Solid", [Some("0:04:58".into()), Some("0:04:50".into())]));
    assert_eq!(device.study(StudyRequest::Remove).at, Some(1));
    assert!(!moved(&device, "g1f3").can_promote);
    assert!(device.movetext(end.entry.unwrap()).ends_with("(1... e5 2. Nf3) 1-0"));
}

#[test]
fn a_change_that_would_not_open_again_is_refused() {
    let device = opened("1. e4 *");
    let refused = device.app.study(StudyRequest::Comment("x".repeat(300_000)));
    assert_eq!(refused, Err(Error::PastLimit("a comment is longer than 256 KB".into())));
    assert_eq!(device.movetext(device.games()[0].0), "1. e4 *");
}

#[test]
fn playing_on_keeps_the_moves_so_far_out_of_reach_of_undo_and_of_the_record() {
    let device = opened("1. f3 e5 2. g4 Qh4#");
    device.ask(Request::Change(Change::Clock(Some(TimeControl { seconds: 60, increment: 0 }))));
    device.play("d4");
    device.study(StudyRequest::Step(Stride::End));
    assert_eq!(device.app.study(StudyRequest::PlayOn(Color::Black)), Err(Error::AlreadyOver));
    device.study(StudyRequest::Step(Stride::Back));
    device.study(StudyRequest::PlayOn(Color::Black));
    assert!(!device.view().game.can_undo);
    device.play("Qh4#");

    let device = Device::open(device.close());
    device.ask(Request::Undo);
    let view = device.ask(Request::Undo);
    assert_eq!((view.game.moves.len(), view.game.status), (3, Status::ToMove(Color::Black)));
    assert_eq!((view.kept.len(), view.record.marks.len()), (1, 0));
}

#[test]
fn every_named_opening_can_be_opened() {
    let device = Device::new();
    let all = openings();
    assert!(all.len() > 100);
    for opening in all {
        assert!(
            device.study(StudyRequest::Open(Subject::Opening(opening.name.clone()))).opening.is_some(),
            "{opening:?}"
        );
    }
}

#[test]
fn the_engine_gives_three_lines_from_whites_side_until_the_board_is_closed() {
    let device = Device::new();
    device.study(StudyRequest::Open(Subject::Fen("r3k3/8/8/8/8/8/5PPP/6K1 b".into())));
    device.study(StudyRequest::Engine(true));
    let mut news = wait_for(device.app.news_after(0));
    while news.lines.is_none() {
        news = wait_for(device.app.news_after(news.revision));
    }
    let found = news.lines.unwrap();
    assert_eq!((found.lines.len(), found.depth > 0), (3, true));
    assert_eq!((found.lines[0].evaluation, found.lines[0].moves.as_str()), (Evaluation::IsMated(1), "1…\u{a0}Ra1#"));
    device.study(StudyRequest::Close);
    assert_eq!(wait_for(device.app.news_after(0)).lines, None);
}

const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4#";

fn reviewed(device: &Device) -> StudyView {
    assert!(device.study(StudyRequest::Review).reviewing);
    let mut news = wait_for(device.app.news_after(0));
    while news.review_percent != Some(100) {
        news = wait_for(device.app.news_after(news.revision));
    }
    device.study(StudyRequest::Look)
}

#[test]
fn a_review_is_stored_exported_and_backed_up() {
    let device = opened(FOOLS_MATE);
    let review = reviewed(&device).script.unwrap().review.unwrap();
    assert_eq!((review.chances[3], review.sides[0].blunders, review.sides[1].blunders), (0, 1, 0));

    let device = Device::open(device.close());
    let other = Device::new();
    let path = other.folder.path().join("out");
    device.chore_with(&path, Chore::ExportReview(device.games()[0].0));
    let annotated = std::fs::read_to_string(&path).unwrap().replace('\n', " ");
    assert!(annotated.contains("g4 $4 {[%eval #-1]} {This allows checkmate: black's queen goes to h4."), "{annotated}");
    device.chore_with(&path, Chore::BackUp);
    other.chore_with(&path, Chore::Restore);
    let opened = other.study(StudyRequest::Open(Subject::Entry(other.games()[0].0)));
    assert_eq!(opened.script.unwrap().review, Some(review));
}

#[test]
fn a_cancelled_review_leaves_nothing() {
    let device = opened(&"Nf3 Nf6 Ng1 Ng8 ".repeat(200));
    device.study(StudyRequest::Review);
    assert!(!device.study(StudyRequest::CancelReview).reviewing);
    assert_eq!(wait_for(device.app.news_after(0)).review_percent, None);
    assert_eq!(device.study(StudyRequest::Open(Subject::Entry(device.games()[0].0))).script.unwrap().review, None);
}

#[test]
fn showing_and_retrying_change_nothing_in_the_game() {
    let device = opened(FOOLS_MATE);
    let id = reviewed(&device).entry.unwrap();
    device.study(StudyRequest::GoToPly(3));
    assert!(device.study(StudyRequest::ShowMe(2)).outcome.is_some());
    for (uci, is_good) in [("g2g4", false), ("e2e4", true), ("b1c3", true)] {
        assert_eq!(device.study(StudyRequest::TryAgain(3)).scene.movable, Some(Color::White));
        let verdict = moved(&device, uci).lesson.unwrap().explanation.unwrap().verdict;
        assert_eq!(verdict <= Verdict::Good, is_good, "{uci}");
    }
    assert_eq!(device.movetext(id), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn analysis_that_could_not_be_saved_is_there_when_its_game_is_opened_again() {
    let device = opened("1. e4 e5 *");
    let id = device.games()[0].0;
    device.set_full("library.sqlite", "entries", true);
    assert!(moved(&device, "d2d4").unsaved.is_some());
    assert!(device.study(StudyRequest::Open(Subject::Entry(id))).unsaved.is_some());
    device.set_full("library.sqlite", "entries", false);
    moved(&device, "c2c4");
    device.study(StudyRequest::Close);
    assert_eq!(device.movetext(id), "1. e4 (1. d4) (1. c4) 1... e5 *");
}
