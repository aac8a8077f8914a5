use oakboard_coach::{Evaluation, Verdict};
use oakboard_protocol::{
    AnalysisRequest, AnalysisView, BackUp, DeleteGames, EngineLines, Error, Event, ExportReview, GameConfig, GetLine,
    ImportFiles, Leaving, ListOpenings, MoveText, Navigation, PlayRequest, Retry, ReviewSummary, Selection, Status,
    Step, Subject, TimeControl,
};
use oakboard_rules::{Color, Position};

use crate::testing::{Device, attempt};

pub(super) fn opened(pgn: &str) -> Device {
    let device = Device::new();
    device.import(pgn);
    device.analyse(device.games()[0].0);
    device
}

pub(super) fn moved(device: &Device, moves: &str) -> AnalysisView {
    moves.split(' ').map(|uci| device.run(AnalysisRequest::Move(attempt(uci)))).reduce(|_, last| last).unwrap()
}

fn lines_shown(device: &Device) -> Option<EngineLines> {
    device.latest(|event| if let Event::EngineLines(lines) = event { Some(lines) } else { None })?
}

fn next_lines(device: &Device) -> EngineLines {
    device.wait_for(|event| if let Event::EngineLines(lines) = event { lines } else { None })
}

#[test]
fn a_chess960_position_that_is_copied_opens_with_its_castling() {
    let device = opened("[Variant \"Chess960\"][FEN \"6k1/8/8/8/8/8/8/1RK5 w Q - 0 1\"] *");
    let fen = device.run(AnalysisRequest::Refresh).fen;
    device.run(AnalysisRequest::Open(Subject::Fen(fen)));
    assert_eq!(moved(&device, "c1b1").fen, "6k1/8/8/8/8/8/8/2KR4 b - - 1 1");
}

#[test]
fn free_analysis_is_kept_from_its_first_change() {
    let device = Device::new();
    assert_eq!(device.run(AnalysisRequest::Open(Subject::Fen(Position::default().fen()))).id, None);
    assert_eq!(moved(&device, "e2e5").refusal.unwrap().code(), "wrong_shape");
    assert_eq!(device.games(), []);
    moved(&device, "e2e4 e7e5");
    device.run(AnalysisRequest::Navigate(Navigation::Back));
    moved(&device, "c7c5");
    device.run(AnalysisRequest::Comment("<b>Sharp</b>".into()));
    device.run(AnalysisRequest::Promote);
    device.run(AnalysisRequest::Navigate(Navigation::Sideways));
    device.run(AnalysisRequest::Remove);
    let id = device.run(AnalysisRequest::Undo).id.unwrap();
    assert_eq!(device.reopen().movetext(id), "1. e4 c5 {<b>Sharp</b>} (1... e5) *");
}

#[test]
fn a_real_game_keeps_its_moves() {
    let device = opened("1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:50] Solid} 1-0");
    let end = device.run(AnalysisRequest::GoTo(1));
    assert_eq!((end.comment.as_str(), end.clocks), ("Solid", [Some("0:04:58".into()), Some("0:04:50".into())]));
    assert_eq!(device.run(AnalysisRequest::Remove).at, Some(1));
    assert!(!moved(&device, "g1f3").can_promote);
    assert!(device.movetext(end.id.unwrap()).ends_with("(1... e5 2. Nf3) 1-0"));
}

#[test]
fn a_change_that_would_not_open_again_is_refused() {
    let device = opened("1. e4 *");
    let refused = device.app.run(AnalysisRequest::Comment("x".repeat(300_000)));
    assert!(matches!(refused, Err(Error::PastLimit(cause)) if cause.english() == "a comment is longer than 256 KB"));
    assert_eq!(device.movetext(device.games()[0].0), "1. e4 *");
}

#[test]
fn playing_on_keeps_the_moves_so_far_out_of_reach_of_undo_and_of_the_record() {
    let device = opened("1. f3 e5 2. g4 Qh4#");
    let settings = device.settings();
    let play_on = || {
        let config = GameConfig {
            opponent: Some(Step::HARD.into()),
            color: Some(Color::Black),
            clock: Some(TimeControl::new(60, 0)),
            is_blindfold: false,
            start: device.run(GetLine),
            partner: None,
        };
        device.app.run(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep })
    };
    device.play("d4");
    device.run(AnalysisRequest::Navigate(Navigation::End));
    assert_eq!(play_on(), Err(Error::AlreadyOver));
    device.run(AnalysisRequest::Navigate(Navigation::Back));
    assert!(!play_on().unwrap().game.can_undo);
    assert_eq!(device.settings(), settings);
    device.play("Qh4#");

    let device = device.reopen();
    device.run(PlayRequest::Undo);
    let view = device.run(PlayRequest::Undo);
    assert_eq!((view.game.moves.len(), view.game.status), (3, Status::ToMove(Color::Black)));
    assert_eq!((view.kept.len(), device.record().marks.len()), (1, 0));
}

#[test]
fn every_named_opening_can_be_opened() {
    let device = Device::new();
    let all = device.run(ListOpenings);
    assert!(all.len() > 100);
    for opening in all {
        assert!(
            device.run(AnalysisRequest::Open(Subject::Opening(opening.name.clone()))).opening.is_some(),
            "{opening:?}"
        );
    }
}

#[test]
fn the_engine_gives_three_lines_from_whites_side_until_the_board_is_closed() {
    let device = Device::new();
    device.run(AnalysisRequest::Open(Subject::Fen("r3k3/8/8/8/8/8/5PPP/6K1 b".into())));
    device.run(AnalysisRequest::Engine(true));
    let found = next_lines(&device);
    assert_eq!((found.lines.len(), found.depth > 0), (3, true));
    assert_eq!((found.lines[0].evaluation, found.lines[0].moves.as_str()), (Evaluation::IsMated(1), "1…\u{a0}Ra1#"));
    device.run(AnalysisRequest::Close);
    assert_eq!(lines_shown(&device), None);
}

pub(super) const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4#";

pub(super) fn reviewed(device: &Device) -> AnalysisView {
    assert!(device.run(AnalysisRequest::Review).reviewing);
    device.finish_review()
}

#[test]
fn a_review_is_stored_exported_and_backed_up() {
    let device = opened(FOOLS_MATE);
    let review = reviewed(&device).move_text.unwrap().review.unwrap();
    assert_eq!((review.chances[3], review.sides[0].blunders, review.sides[1].blunders), (0, 1, 0));

    let device = device.reopen();
    let other = Device::new();
    let path = other.folder.path().join("out");
    device.report_with(&path, ExportReview(device.games()[0].0));
    let annotated = std::fs::read_to_string(&path).unwrap().replace('\n', " ");
    assert!(annotated.contains("g4 $4 {[%eval #-1]} {This allows checkmate: black's queen goes to h4."), "{annotated}");
    device.report_with(&path, BackUp);
    other.report_with(&path, ImportFiles::Backups);
    let opened = other.analyse(other.games()[0].0);
    assert_eq!(opened.move_text.unwrap().review, Some(review));
    let stored = other.app.features().games.stored_review(opened.id.unwrap()).unwrap().unwrap();
    assert_eq!(stored.engine, oakboard_search::ENGINE_NAME);
}

#[test]
fn a_cancelled_review_leaves_nothing() {
    let device = opened(&"Nf3 Nf6 Ng1 Ng8 ".repeat(200));
    device.run(AnalysisRequest::Review);
    assert!(!device.run(AnalysisRequest::CancelReview).reviewing);
    assert_eq!(device.latest(|event| (event == Event::ReviewEnded).then_some(())), None);
    assert_eq!(device.analyse(device.games()[0].0).move_text.unwrap().review, None);
}

#[test]
fn the_engine_and_a_review_stop_while_the_app_is_suspended_and_are_taken_up_again() {
    let device = opened("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 *");
    device.run(AnalysisRequest::Engine(true));
    next_lines(&device);
    device.app.suspend();
    device.run(AnalysisRequest::Navigate(Navigation::End));
    assert_eq!(lines_shown(&device), None);
    device.app.resume();
    let fen = device.run(AnalysisRequest::Refresh).fen;
    while next_lines(&device).fen != fen {}

    device.app.suspend();
    device.run(AnalysisRequest::Review);
    assert!(device.run(AnalysisRequest::Refresh).reviewing);
    assert_eq!(device.latest(|event| matches!(event, Event::TaskProgress(_)).then_some(())), None);
    device.app.resume();
    assert!(device.finish_review().move_text.unwrap().review.is_some());
}

#[test]
fn showing_and_retrying_change_nothing_in_the_game() {
    let device = opened(FOOLS_MATE);
    let id = reviewed(&device).id.unwrap();
    device.run(AnalysisRequest::GoToPly(3));
    assert!(device.run(AnalysisRequest::ShowMe(2)).outcome.is_some());
    for (uci, is_good) in [("g2g4", false), ("e2e4", true), ("b1c3", true)] {
        assert_eq!(device.run(AnalysisRequest::TryAgain(3)).scene.movable, Some(Color::White));
        let feedback = moved(&device, uci).feedback.unwrap();
        assert_eq!(feedback.explanation.unwrap().verdict <= Verdict::Good, is_good, "{uci}");
        assert_eq!(feedback.retry, Some(if is_good { Retry::Solved } else { Retry::Failed }));
    }
    assert_eq!(device.movetext(id), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn analysis_that_could_not_be_saved_is_there_when_its_game_is_opened_again() {
    let device = opened("1. e4 e5 *");
    let id = device.games()[0].0;
    device.set_full("games.sqlite", "games", true);
    assert!(moved(&device, "d2d4").unsaved.is_some());
    assert!(device.analyse(id).unsaved.is_some());
    device.set_full("games.sqlite", "games", false);
    moved(&device, "c2c4");
    device.run(AnalysisRequest::Close);
    assert_eq!(device.movetext(id), "1. e4 (1. d4) (1. c4) 1... e5 *");
}

#[test]
fn the_result_of_an_analysis_follows_its_main_line() {
    let device = Device::new();
    device.run(AnalysisRequest::Open(Subject::Fen(Position::default().fen())));
    moved(&device, "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(device.games()[0].1.result, "0-1");
    device.run(AnalysisRequest::Remove);
    assert_eq!(device.games()[0].1.result, "*");
}

#[test]
fn a_deleted_game_that_is_edited_comes_back() {
    let device = opened("1. e4 *");
    let id = device.games()[0].0;
    device.run(DeleteGames(Selection::These(vec![id])));
    device.analyse(id);
    assert_eq!(device.listed(), 0);
    moved(&device, "d2d4");
    assert_eq!(device.listed(), 1);
}

#[test]
fn a_comment_after_trying_a_move_again_is_on_that_move() {
    let device = opened(FOOLS_MATE);
    let id = reviewed(&device).id.unwrap();
    device.run(AnalysisRequest::TryAgain(3));
    moved(&device, "e2e4");
    device.run(AnalysisRequest::Comment("Mine".into()));
    assert!(device.movetext(id).contains("2. g4 {Mine}"));
}

#[test]
fn a_move_after_a_wrong_try_is_a_new_try() {
    let device = opened(FOOLS_MATE);
    reviewed(&device);
    let before = device.run(AnalysisRequest::TryAgain(3));
    let wrong = moved(&device, "g2g4");
    assert_eq!((wrong.feedback.unwrap().retry, wrong.scene, wrong.shapes), (Some(Retry::Failed), before.scene, None));
    assert_eq!(moved(&device, "e2e4").feedback.unwrap().retry, Some(Retry::Solved));
}

/// Waits until no review is under way, and returns the one that the board has then.
fn settled_review(device: &Device, mut view: AnalysisView) -> Option<ReviewSummary> {
    while view.reviewing {
        view = device.finish_review();
    }
    view.move_text.unwrap().review
}

#[test]
fn a_review_follows_the_main_line_of_an_analysis() {
    let device = Device::new();
    device.run(AnalysisRequest::Open(Subject::Fen(Position::default().fen())));
    moved(&device, "f2f3 e7e5");
    let subject = Subject::Stored(reviewed(&device).id.unwrap());
    let extending = moved(&device, "g2g4");
    assert_eq!(extending.move_text.as_ref().unwrap().review.as_ref().unwrap().chances.len(), 3);
    let extended = settled_review(&device, extending).unwrap();
    assert_eq!((extended.chances.len(), extended.sides[0].blunders), (4, 1));
    let shortened = settled_review(&device, device.run(AnalysisRequest::Remove)).unwrap();
    assert_eq!((shortened.chances.len(), shortened.sides[0].blunders), (3, 0));

    // A suspended app runs no search, so the page is left before this move is reviewed.
    device.app.suspend();
    moved(&device, "e2e4");
    let device = device.reopen();
    assert_eq!(settled_review(&device, device.run(AnalysisRequest::Return(subject))).unwrap().chances.len(), 4);
}

#[test]
fn the_moves_that_a_game_was_given_are_not_judged() {
    let device = opened("1. e4 e5 2. Qg4 d5 3. a3 *");
    device.run(AnalysisRequest::Navigate(Navigation::End));
    let start = device.run(GetLine);
    let opponent = Some(Step::EASY.into());
    let config = GameConfig { opponent, color: Some(Color::Black), start, ..GameConfig::new(&device.settings(), 0) };
    device.run(PlayRequest::NewGame { config: Some(config), leaving: Leaving::Keep });
    device.play("Bxg4");
    let subject = Subject::Played(device.run(PlayRequest::Resign).game.id);
    device.run(AnalysisRequest::Open(subject.clone()));
    for view in [reviewed(&device), device.run(AnalysisRequest::Open(subject))] {
        let MoveText { summary, review, .. } = view.move_text.unwrap();
        assert_eq!((summary.own_side, summary.given_moves), (Some(Color::Black), 5));
        let review = review.unwrap();
        assert!(review.marked.iter().all(|marked| marked.ply > 5), "{review:?}");
        assert!(review.sides[1].accuracy > Some(90), "{review:?}");
    }
    let view = device.run(AnalysisRequest::GoToPly(5));
    assert_eq!(view.feedback, None);
    let path = device.folder.path().join("review.pgn");
    device.report_with(&path, ExportReview(view.id.unwrap()));
    let exported = std::fs::read_to_string(path).unwrap();
    assert!(exported.contains("Qg4") && !exported.contains('$'), "{exported}");
    device.run(AnalysisRequest::Practise(Color::White));
    assert_eq!(device.overview().cards, 0);
}
