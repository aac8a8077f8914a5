//! Several people on one device.

use anyhow::Result;
use oakboard_e2e::Launch;

use crate::{
    access::{assert_accessible, load_axe},
    released,
};

#[tokio::test]
async fn a_family_shares_the_app_and_nothing_else() -> Result<()> {
    let app = Launch::two_players().start().await?;
    load_axe(&app).await?;
    app.play("d2d4").await?;
    app.count(".profile-chip", 0).await?;
    app.press_all(&["Settings", "Profiles", "Add a profile"]).await?;
    app.keys("<b>Ben").await?;
    assert_accessible(&app, "document", "a profile's editor").await?;
    app.press("Save").await?;
    app.count(".profile-tile", 2).await?;
    assert_accessible(&app, "document", "the profiles").await?;
    app.press("<b>Ben").await?;
    app.until_restarted().await?;
    app.shows("d2, white pawn").await?;

    app.press_all(&["New game", "Two players"]).await?;
    app.click("$('.partners label')").await?;
    app.press("Start game").await?;
    app.status("<b>Ben to move").await?;
    app.play("f2f3 e7e5 g2g4 d8h4").await?;
    app.status("Checkmate. Player 1 won").await?;

    let app = Launch::new().folder(app.kill()).start().await?;
    app.sees("dialog h2", "Who is playing?").await?;
    app.press("Player 1").await?;
    app.until_restarted().await?;
    app.shows("d4, white pawn").await?;
    app.press("Games").await?;
    app.until("all('.game-list a').some(game => game.textContent.includes('<b>Ben – Player 1'))").await?;

    app.drop_file(&released("2/backup.oakboard")).await?;
    app.sees("dialog h2", "Whose backup is this?").await?;
    app.press("<b>Ben").await?;
    app.sees(".task-bar", "<b>Ben: Added").await?;

    app.press_all(&["Settings", "Switch profile", "Edit <b>Ben", "Delete"]).await?;
    app.click("all('dialog .primary').pop()").await?;
    app.count(".profile-tile", 1).await?;
    app.press("Bring back").await?;
    app.count(".profile-tile", 2).await
}
