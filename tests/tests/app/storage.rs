//! Nothing is lost.

use std::fs;

use anyhow::Result;
use oakboard_e2e::Launch;
use serde_json::json;

use crate::{BACK_RANK, OUT_OF_BOOK};

#[tokio::test]
async fn after_a_kill_the_game_is_back_and_the_computer_moves() -> Result<()> {
    let app = Launch::new().fen(OUT_OF_BOOK).settings(json!({ "level": 20 })).start().await?;
    app.play("b1c3").await?;
    let app = Launch::new().folder(app.kill()).start().await?;
    app.shows("c3, white knight").await?;
    app.status("Your move").await?;
    app.press("Moves").await?;
    app.count(".turns button", 2).await?;
    app.count("[role=alert]", 0).await?;

    let app = Launch::new().folder(app.kill()).fen(BACK_RANK).start().await?;
    app.press_all(&["New game", "Resume"]).await?;
    app.shows("c3, white knight").await
}

#[tokio::test]
async fn a_truncated_settings_file_is_kept_aside_and_the_last_good_copy_used() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Settings", "Hard"]).await?;
    app.sees(".far", "Hard").await?;
    let folder = app.kill();
    let (path, aside) = (folder.path().join("settings.json"), folder.path().join("settings.damaged-1.json"));
    let stump = fs::read(&path)?[..40].to_vec();
    fs::write(&path, &stump)?;

    let app = Launch::new().folder(folder).start().await?;
    app.sees("[role=alert]", "settings was damaged, and is kept as settings.damaged-1.json").await?;
    assert_eq!(fs::read(aside)?, stump);
    app.press_all(&["Dismiss", "Settings"]).await?;
    app.sees("dialog .levels .chosen", "Hard").await?;
    app.count("[role=alert]", 0).await
}

#[tokio::test]
async fn when_saving_fails_play_goes_on_and_the_page_says_so() -> Result<()> {
    let folder = Launch::new().start().await?.kill();
    let path = folder.path().join("settings.json");
    let app = Launch::new().folder(folder).start().await?;
    fs::remove_file(&path)?;
    fs::create_dir(&path)?;
    app.press("No, thanks").await?;
    app.sees("[role=alert]", "Your settings could not be saved").await?;
    fs::remove_dir(&path)?;
    app.play("e2e4").await?;
    app.count("[role=alert]", 0).await
}

#[tokio::test]
async fn the_page_may_reach_neither_the_store_nor_the_network() -> Result<()> {
    let app = Launch::new().start().await?;
    let refusal = app.eval("__TAURI__.core.invoke('plugin:store|load', { path: 'other.json' }).catch(String)").await?;
    assert!(refusal.as_str().is_some_and(|text| text.contains("not allowed")), "{refusal}");
    // A data address is as foreign to the policy as a host is, and goes nowhere if the policy fails.
    app.expect("fetch('data:text/plain,hello').then(() => 'fetched', () => 'refused')", "refused").await
}
