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
async fn about_names_the_version_and_saves_a_log_that_tells_of_damage() -> Result<()> {
    let (folder, elsewhere) = (Launch::new().start().await?.kill(), tempfile::TempDir::new()?);
    fs::write(folder.path().join("record.json"), "{")?;
    let app = Launch::new().folder(folder).start().await?;
    app.press_all(&["Dismiss", "Settings", "About"]).await?;
    app.sees("dialog", concat!("Oakboard ", env!("CARGO_PKG_VERSION"))).await?;
    app.press("Save the log").await?;
    app.choose_file("Save", &elsewhere.path().join("saved.log")).await?;
    app.sees(".work", "The log is saved").await?;
    let log = fs::read_to_string(elsewhere.path().join("saved.log"))?;
    assert!(log.matches("starts on linux").count() == 2 && log.contains("record.damaged-1.json"), "{log}");
    Ok(())
}
