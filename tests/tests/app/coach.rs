//! Reviews, and the coach during a game.

use std::fs;

use anyhow::Result;
use oakboard_e2e::Launch;
use serde_json::json;
use tempfile::TempDir;

use crate::{BACK_RANK, QUEEN_ATTACKED};

#[tokio::test]
async fn a_finished_game_is_reviewed_and_its_mistake_tried_again() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7").await?;
    app.press("Review").await?;
    app.sees(".moments", "3… Nf6 Blunder").await?;
    app.sees(".summary", "Bishop's Opening").await?;
    app.until("/^\\d+%$/.test(text('.summary tbody td'))").await?;
    app.click("all('.moment').at(-1)").await?;
    app.sees(".lesson", "This ignores the threat of checkmate: white's queen takes the pawn on f7.").await?;
    app.chalk("[Arrow(h5, f7)]").await?;
    app.press("Show me").await?;
    app.shows("f7, white queen").await?;

    app.press("Try again").await?;
    app.shows("g8, red knight").await?;
    app.play("a7a6").await?;
    app.sees(".lesson", "Not yet. This ignores the threat of checkmate").await?;
    app.press("Try again").await?;
    app.shows("a7, red pawn").await?;
    app.play("d8e7").await?;
    app.sees(".lesson", "Solved.").await?;
    app.click("$('.graph')").await?;
    app.until("['3', '4'].includes($('.graph').ariaValueNow)").await?;

    let (app, folder) = (Launch::new().folder(app.kill()).start().await?, TempDir::new()?);
    app.press("Games").await?;
    app.click("$('.game-list a')").await?;
    app.sees(".moments", "3… Nf6 Blunder").await?;
    app.press_all(&["More", "Export review"]).await?;
    app.choose_file("Save", &folder.path().join("review.pgn")).await?;
    app.sees(".work", "Exported").await?;
    assert!(fs::read_to_string(folder.path().join("review.pgn"))?.contains("Nf6 $4"));
    Ok(())
}

#[tokio::test]
async fn a_review_shows_its_progress_and_can_be_cancelled() -> Result<()> {
    let app = Launch::new().start().await?;
    app.copy(&"Nf3 Nf6 Ng1 Ng8 ".repeat(200)).await?;
    app.press_all(&["Games", "Paste"]).await?;
    app.sees("h1", "White – Red").await?;
    app.press("Review").await?;
    app.until("$('.reviewing progress').value > 0").await?;
    app.press("Cancel").await?;
    app.until("named('Review')").await?;
    app.settle().await?;
    assert!(!app.is_searching()?);
    Ok(())
}

#[tokio::test]
async fn a_hint_says_what_its_move_does() -> Result<()> {
    for (fen, purpose) in
        [(BACK_RANK, "It is checkmate."), (QUEEN_ATTACKED, "It deals with the threat to your queen on d4.")]
    {
        let app = Launch::new().fen(fen).start().await?;
        app.press("Hint").await?;
        app.note(purpose).await?;
    }
    Ok(())
}

#[tokio::test]
async fn after_a_first_loss_the_coach_offers_to_stop_blunders_and_then_does() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["More", "Resign", "Resign", "Yes, please"]).await?;
    app.count(".suggestion", 0).await?;
    let app = Launch::new().folder(app.kill()).fen(QUEEN_ATTACKED).start().await?;
    app.play("a2a3").await?;
    app.status("A blunder").await?;
    app.note("Your queen on d4 was already under attack, and now the knight on c6 takes it").await?;
    app.chalk("[Ring(d4), Arrow(c6, d4)]").await?;
    app.sees(".record", "1 hint used").await?;
    app.press("Take it back").await?;
    app.shows("a2, white pawn").await?;
    app.play("h2h3").await?;
    app.press("Play on").await?;
    app.status("Your move").await
}

#[tokio::test]
async fn the_attacks_of_the_computers_move_can_be_shown() -> Result<()> {
    // The computer's best reply is to fork the king and the rook.
    let launch = Launch::new().fen("7k/6pp/8/8/1n6/8/4p3/R3K3 w").settings(json!({ "level": 20 }));
    let app = launch.start().await?;
    app.press_all(&["Settings", "Show what the computer attacks", "Done"]).await?;
    app.play("a1a3").await?;
    app.note("The knight on c2 attacks your rook on a3.").await?;
    app.chalk("[Arrow(c2, a3)]").await
}
