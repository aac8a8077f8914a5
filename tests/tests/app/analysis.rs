//! The analysis board, the position editor and the openings.

use anyhow::Result;
use oakboard_e2e::{App, Key, Launch};

use crate::{ANNOTATED, BACK_RANK};

const SCRIPT: &str = "all('.script :is(button, q)').map(item => item.textContent.replace('\\u00a0', '')).join(' ')";

async fn pasted(text: &str) -> Result<App> {
    let app = Launch::new().start().await?;
    app.copy(text).await?;
    app.press_all(&["Games", "Paste"]).await?;
    Ok(app)
}

#[tokio::test]
async fn variations_and_comments_are_kept_through_a_kill() -> Result<()> {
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

    let app = Launch::new().folder(app.kill()).start().await?;
    app.press("Games").await?;
    app.click("$('.game-list a')").await?;
    app.click("$('.variation button')").await?;
    app.shows("e5, red pawn").await?;
    app.press_all(&["More", "Delete from here"]).await?;
    app.expect(SCRIPT, "1.e4 c5 sharp").await?;
    app.press_all(&["More", "Undo last change", "More", "Copy PGN"]).await?;
    app.note("copied").await?;
    assert!(app.clipboard().await?.ends_with("1. e4 c5 {sharp} (1... e5) *\n"));
    Ok(())
}

#[tokio::test]
async fn the_engine_shows_three_lines_and_stops_when_the_page_is_left() -> Result<()> {
    let app = pasted(BACK_RANK).await?;
    app.press_all(&["Analyse", "Engine"]).await?;
    app.count(".lines button:not([hidden])", 3).await?;
    app.sees(".lines button", "+M1").await?;
    app.chalk("[Arrow(a1, a8)]").await?;
    app.expect("$('.evaluation').ariaLabel", "Chances: white 100%, red 0%").await?;
    app.play("e1e2").await?;
    app.until("!text('.lines').includes('+M1') && text('.lines b')").await?;
    assert!(app.is_searching()?);
    app.press("Play").await?;
    app.status("Your move").await?;
    app.settle().await?;
    assert!(!app.is_searching()?);
    Ok(())
}

#[tokio::test]
async fn a_game_is_replayed_and_played_on_from_any_move() -> Result<()> {
    let app = pasted(ANNOTATED).await?;
    app.sees("h1", "Player B").await?;
    app.press_all(&["Next move", "Next move", "Next move"]).await?;
    app.shows("f3, white knight").await?;
    app.sees("main header", "Clocks 04:55 – 04:57").await?;
    app.press_all(&["More", "Copy FEN"]).await?;
    app.note("copied").await?;
    assert_eq!(app.clipboard().await?, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    app.press_all(&["Play from here", "White", "Medium", "Start game"]).await?;
    app.status("Your move").await?;
    app.sees(".far", "Medium").await?;
    app.press("Moves").await?;
    app.count(".turns button", 4).await
}

#[tokio::test]
async fn a_game_starts_from_a_named_opening() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Games", "Play an opening"]).await?;
    app.until("$('.hits a')").await?;
    app.keys("french defense").await?;
    app.expect("text('.hits strong')", "French Defence").await?;
    app.click("$('.hits a')").await?;
    app.press("Start game").await?;
    app.status("Your move").await?;
    app.shows("e6, red pawn").await
}

#[tokio::test]
async fn the_editor_says_what_is_wrong_and_plays_what_is_right() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Games", "Set up a position", "Clear"]).await?;
    app.note("White needs a king.").await?;
    for (piece, squares) in [("White king", "e1"), ("Red king", "e8"), ("White rook", "e4 a1"), ("Red pawn", "b1")] {
        app.press(piece).await?;
        app.tap(squares).await?;
    }
    app.note("There is a pawn on b1").await?;
    app.chalk("[Ring(b1)]").await?;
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
async fn a_bad_pasted_position_is_shown_with_its_fault() -> Result<()> {
    let app = pasted("4k3/8/8/8/8/8/8/K3K3 w").await?;
    app.note("White has 2 kings").await?;
    app.shows("a1, white king").await?;
    app.copy("4k3/8/8/8/8/8/9/4K3 w").await?;
    app.press_all(&["More", "Paste FEN"]).await?;
    app.note("neither a piece letter nor a number").await
}

#[tokio::test]
async fn a_chess960_position_keeps_its_castling_through_the_editor() -> Result<()> {
    let app = pasted("1r1k2r1/6p1/8/8/8/8/8/1R1K2R1_w_KQkq_-_0_1").await?;
    app.press("White long").await?;
    app.expect("$('.field input').value", "1r1k2r1/6p1/8/8/8/8/8/1R1K2R1 w Ggb - 0 1").await?;
    app.press("Analyse").await?;
    app.drag("d1", "g1").await?;
    app.shows("f1, white rook").await
}
