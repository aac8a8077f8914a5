//! The player's choices.

use anyhow::Result;
use oakboard_e2e::Launch;
use serde_json::json;

#[tokio::test]
async fn settings_apply_at_once_and_last() -> Result<()> {
    let app = Launch::new().fen("7k/P6p/8/8/8/8/8/K7 w").start().await?;
    app.press_all(&["Settings", "Slate", "Bold", "Dark", "Coordinates", "Show legal moves"]).await?;
    app.press_all(&["Always promote to a queen", "Confirm each move", "Show what the computer attacks"]).await?;
    app.shows("h8, black king").await?;
    app.count("dialog [role=switch]:checked", 5).await?;
    app.until_answered().await?;

    let app = Launch::new().folder(app.kill()).start().await?;
    let look = "(root => [root.className, root.dataset.board, root.dataset.pieces])(document.documentElement)";
    app.expect(look, json!(["dark", "slate", "bold"])).await?;
    app.expect("getComputedStyle($('.files')).display", "none").await?;
    app.until("$('.board .set-bold') && !$('.set-chips')").await?;
    app.tap("a7").await?;
    app.count(".selected", 1).await?;
    app.count(".target", 0).await?;
    app.tap("a8").await?;
    app.note("becoming a queen").await?;
    app.press("Cancel").await?;
    app.shows("a7, white pawn").await?;
    app.tap("a7 a8").await?;
    app.press("Confirm").await?;
    app.shows("g7, black king").await
}
