//! The analysis board, its review, the position editor and the openings.

use std::fs;

use anyhow::Result;
use oakboard_e2e::{App, Key, Launch};
use tempfile::TempDir;

use crate::{ANNOTATED, BACK_RANK};

const SCRIPT: &str = "all('.move-text :is(button, q)').map(item => item.textContent.replace('\\u00a0', '')).join(' ')";

async fn paste(app: &App, text: &str) -> Result<()> {
    app.copy(text).await?;
    app.press_all(&["Games", "Paste"]).await
}

#[tokio::test]
async fn variations_and_comments_are_kept_and_the_engine_runs_until_the_page_is_left() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Games", "Analysis board"]).await?;
    app.shows("e2, white pawn").await?;
    app.tap("g1 g3").await?;
    app.note("A knight moves in an L").await?;
    app.play("e2e4 e7e5").await?;
    app.keys(&Key::Left).await?;
    app.shows("e5, empty").await?;
    app.play("c7c5").await?;
    app.press("Comment").await?;
    app.keys("sharp").await?;
    app.press_all(&["Save", "More", "Promote variation"]).await?;
    app.expect(SCRIPT, "1.e4 c5 sharp 1…e5").await?;

    app.press("Games").await?;
    app.click("$('.game-list a')").await?;
    app.shows("c5, red pawn").await?;
    app.click("$('.variation button')").await?;
    app.shows("e5, red pawn").await?;
    app.press_all(&["More", "Delete from here"]).await?;
    app.expect(SCRIPT, "1.e4 c5 sharp").await?;
    app.press_all(&["More", "Undo last change", "More", "Copy PGN"]).await?;
    app.note("copied").await?;
    assert!(app.clipboard().await?.ends_with("1. e4 c5 {sharp} (1... e5) *\n"));

    paste(&app, BACK_RANK).await?;
    app.press_all(&["Analyse", "Engine"]).await?;
    app.count(".lines button:not([hidden])", 3).await?;
    app.sees(".lines button", "+M1").await?;
    app.shapes("[Arrow(a1, a8)]").await?;
    app.expect("$('.evaluation').ariaLabel", "Chances: white 100%, red 0%").await?;
    app.play("e1e2").await?;
    app.until("!text('.lines').includes('+M1') && text('.lines b')").await?;
    assert!(app.is_searching()?);
    app.press("Play").await?;
    app.status("Your move").await?;
    app.settle().await?;
    app.until_search_ends().await?;
    Ok(())
}

#[tokio::test]
async fn typing_is_kept_by_escape_and_by_leaving_the_page_and_shapes_are_drawn_by_touch() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Games", "Analysis board"]).await?;
    app.play("e2e4").await?;
    app.press_all(&["More", "Rename"]).await?;
    app.until("$('dialog input').selectionStart == 0").await?;
    app.keys(&format!("Centre{}", Key::Escape)).await?;
    app.expect("text('h1')", "Centre").await?;
    app.press("Comment").await?;
    app.keys(&format!("one{}two", Key::Enter)).await?;
    app.back().await?;
    app.click("$('.game-list a')").await?;
    app.expect("text('.move-text q')", "one\ntwo").await?;

    app.press_all(&["Draw", "Red"]).await?;
    app.touch(&[("down", 1, "d7"), ("move", 1, "d5"), ("up", 1, "d5"), ("down", 1, "e4"), ("up", 1, "e4")]).await?;
    app.shapes("[Ring(e4), Arrow(d7, d5)]").await?;
    app.count(".shapes .chalk-red", 1).await?;
    app.press("Clear").await?;
    app.shapes("[]").await?;
    app.until("document.activeElement.closest('.pane')").await
}

#[tokio::test]
async fn a_file_opens_with_its_text_as_text_and_is_played_on_and_so_is_an_opening() -> Result<()> {
    let folder = TempDir::new()?;
    let path = folder.path().join("one.pgn");
    fs::write(&path, ANNOTATED)?;
    let app = Launch::new().file(&path).start().await?;
    app.expect("text('h1')", "<img src=x> – Player B").await?;
    app.expect("text('.move-text q')", "<b>Best</b> by test").await?;
    app.press_all(&["More", "Game details"]).await?;
    app.sees("dialog", "<img src=x>").await?;
    app.count("main img, .move-text b", 0).await?;
    app.press("Close").await?;

    app.press_all(&["Next move", "Next move", "Next move"]).await?;
    app.shows("f3, white knight").await?;
    app.sees("main header", "Clocks 04:55 – 04:57").await?;
    app.press_all(&["More", "Copy FEN"]).await?;
    app.note("copied").await?;
    assert_eq!(app.clipboard().await?, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    app.press_all(&["Play", "More", "Flip board"]).await?;
    app.back().await?;
    app.press_all(&["Play from here", "Expert", "Go back", "Play from here"]).await?;
    app.sees(".opponents .chosen", "Easy").await?;
    app.press_all(&["White", "Medium", "Start game"]).await?;
    app.status("Your move").await?;
    app.expect("$('[data-square]').dataset.square", "a8").await?;
    app.sees(".far", "Medium").await?;
    app.press("Moves").await?;
    app.count(".move-table button", 4).await?;
    app.press("New game").await?;
    app.sees(".opponents .chosen", "Easy").await?;
    app.press("Go back").await?;

    app.press_all(&["Games", "Play an opening"]).await?;
    app.until("$('.hits a')").await?;
    app.keys("french defense").await?;
    app.expect("text('.hits strong')", "French Defense").await?;
    app.click("$('.hits a')").await?;
    app.press("Start game").await?;
    app.status("Your move").await?;
    app.shows("e6, red pawn").await
}

#[tokio::test]
async fn the_editor_says_what_is_wrong_and_analyses_or_plays_what_is_right() -> Result<()> {
    let app = Launch::new().start().await?;
    paste(&app, "4k3/8/8/8/8/8/8/K3K3 w").await?;
    app.note("White has 2 kings").await?;
    app.shows("a1, white king").await?;
    app.copy("4k3/8/8/8/8/8/9/4K3 w").await?;
    app.press_all(&["More", "Paste FEN"]).await?;
    app.note("neither a piece letter nor a number").await?;
    app.shows("a1, white king").await?;
    app.press_all(&["Clear", "Learn"]).await?;
    app.back().await?;
    app.press("Undo").await?;
    app.shows("a1, white king").await?;

    paste(&app, "1r1k2r1/6p1/8/8/8/8/8/1R1K2R1_w_KQkq_-_0_1").await?;
    app.press("White long").await?;
    app.expect("$('.field input').value", "1r1k2r1/6p1/8/8/8/8/8/1R1K2R1 w Ggb - 0 1").await?;
    app.press("Analyse").await?;
    app.drag("d1", "g1").await?;
    app.shows("f1, white rook").await?;

    app.press_all(&["Games", "Set up a position", "Clear"]).await?;
    app.note("White needs a king.").await?;
    for (piece, squares) in [("White king", "e1"), ("Red king", "e8"), ("White rook", "e4 a1"), ("Red pawn", "b1")] {
        app.press(piece).await?;
        app.tap(squares).await?;
    }
    app.note("There is a pawn on b1").await?;
    app.shapes("[Ring(b1)]").await?;
    app.press("Remove pieces").await?;
    app.tap("b1").await?;
    app.note("The red king is in check, so it cannot be white's move.").await?;
    app.expect("$('.controls .primary').disabled", true).await?;
    app.press("Move pieces").await?;
    app.drag("e4", "h1").await?;
    app.press_all(&["White long", "Red"]).await?;
    app.expect("$('.field input').value", "4k3/8/8/8/8/8/8/R3K2R b K - 0 1").await?;
    app.click("$('.controls .primary')").await?;
    app.press("Start game").await?;
    app.status("Your move").await?;
    app.shows("h1, white rook").await
}

#[tokio::test]
async fn a_game_is_reviewed_and_its_mistake_tried_again_and_a_review_can_be_cancelled() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7").await?;
    app.press("Review").await?;
    app.sees(".feedback-card", "What decided the game").await?;
    app.sees(".summary", "Bishop's Opening").await?;
    app.until("/^\\d+%$/.test(text('.summary tbody td'))").await?;
    app.press_all(&["End of the line", "Previous moment", "More", "Flip board", "Learn more"]).await?;
    app.until("$('article')").await?;
    app.back().await?;
    app.sees(".feedback-card", "3… Nf6 Blunder").await?;
    app.expect("$('[data-square]').dataset.square", "h1").await?;
    app.sees(".feedback-card", "This ignores the threat of checkmate: white's queen takes the pawn on f7.").await?;
    app.shapes("[Arrow(h5, f7)]").await?;
    app.press("Show me").await?;
    app.shows("f7, white queen").await?;

    app.press("Try again").await?;
    app.shows("g8, red knight").await?;
    app.drag("a7", "a6").await?;
    app.sees(".feedback-card", "Not yet. This ignores the threat of checkmate").await?;
    app.shows("a7, red pawn").await?;
    app.play("d8e7").await?;
    app.sees(".feedback-card", "Solved.").await?;
    app.click("$('.graph')").await?;
    app.until("['3', '4'].includes($('.graph').ariaValueNow)").await?;

    let folder = TempDir::new()?;
    app.press("Games").await?;
    app.click("$('.game-list a')").await?;
    app.sees(".summary", "Blunders").await?;
    app.press_all(&["More", "Export review"]).await?;
    app.choose_file("Save", &folder.path().join("review.pgn")).await?;
    app.sees(".task-bar", "Exported").await?;
    assert!(fs::read_to_string(folder.path().join("review.pgn"))?.contains("Nf6 $4"));

    paste(&app, &"Nf3 Nf6 Ng1 Ng8 ".repeat(200)).await?;
    app.until("text('.move-text').includes('Ng1')").await?;
    app.sees("h1", "White – Red").await?;
    app.press("Review").await?;
    app.until("$('.reviewing progress').value > 0").await?;
    app.press("Cancel").await?;
    app.expect("named('Moves').ariaPressed", "true").await?;
    app.settle().await?;
    app.until_search_ends().await?;
    Ok(())
}
