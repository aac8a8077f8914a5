//! Kills, damage, the data of earlier versions, and the log.

use std::fs;

use anyhow::Result;
use oakboard_e2e::{Key, Launch, SIZES};
use serde_json::json;
use tempfile::TempDir;

use crate::{OUT_OF_BOOK, released};

#[tokio::test]
async fn after_a_kill_the_game_is_back_and_the_computer_moves() -> Result<()> {
    let app = Launch::new().fen(OUT_OF_BOOK).settings(json!({ "level": 20 })).start().await?;
    app.play("b1c3").await?;
    let app = Launch::new().folder(app.kill()).start().await?;
    app.shows("c3, white knight").await?;
    app.status("Your move").await?;
    app.press("Moves").await?;
    app.count(".move-table button", 2).await?;
    app.count("[role=alert]", 0).await
}

#[tokio::test]
async fn the_data_of_a_released_version_opens_whole_with_nothing_said() -> Result<()> {
    let folder = TempDir::new()?;
    for file in fs::read_dir(released("1-with-logs"))? {
        let file = file?;
        fs::copy(file.path(), folder.path().join(file.file_name()))?;
    }
    let app = Launch::new().folder(folder).start().await?;
    app.status("White to move").await?;
    app.press("Moves").await?;
    app.count(".move-table button", 4).await?;
    app.press("New game").await?;
    app.until("named('Two players').querySelector('input').checked").await?;
    app.press_all(&["Go back", "Games"]).await?;
    app.expect("text('.bar p')", "41 games").await?;
    app.press("Practice").await?;
    app.sees(".tactics", "of 1 without help").await?;
    app.count("[role=alert]", 0).await
}

/// The real store is a plugin of the shell, so the core's tests have only a stand-in for it.
#[tokio::test]
async fn settings_that_cannot_be_saved_or_are_damaged_are_told_of_on_the_page_and_in_the_log() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["New game", "Hard", "Start game"]).await?;
    app.sees(".far", "Hard").await?;
    app.until_answered().await?;
    let path = app.profile().join("settings.json");
    fs::remove_file(&path)?;
    fs::create_dir(&path)?;
    app.press("No, thanks").await?;
    app.sees("[role=alert]", "Your settings could not be saved").await?;
    fs::remove_dir(&path)?;
    app.play("e2e4").await?;
    app.count("[role=alert]", 0).await?;

    let folder = app.kill();
    let stump = fs::read(&path)?[..40].to_vec();
    fs::write(&path, &stump)?;
    let app = Launch::new().folder(folder).start().await?;
    app.sees("[role=alert]", "settings was damaged, and is kept as settings.damaged-1.json").await?;
    assert_eq!(fs::read(app.profile().join("settings.damaged-1.json"))?, stump);
    app.press_all(&["Dismiss", "New game"]).await?;
    app.sees(".opponents .chosen", "Hard").await?;
    app.count("[role=alert]", 0).await?;

    let elsewhere = TempDir::new()?;
    app.press_all(&["Go back", "Settings", "About"]).await?;
    app.sees("dialog", concat!("Oakboard ", env!("CARGO_PKG_VERSION"))).await?;
    app.press("Save the log").await?;
    app.choose_file("Save", &elsewhere.path().join("saved.log")).await?;
    app.sees(".task-bar", "The log is saved").await?;
    let log = fs::read_to_string(elsewhere.path().join("saved.log"))?;
    assert!(log.matches("starts on linux").count() == 2 && log.contains("settings.damaged-1.json"), "{log}");
    Ok(())
}

/// The driver's clicks miss on a zoomed page, so the moves are typed.
#[tokio::test]
async fn with_the_systems_text_at_twice_the_size_a_phone_keeps_its_board_and_tabs_in_both_directions() -> Result<()> {
    let app = Launch::two_players().variable("GDK_DPI_SCALE", "2").start().await?;
    let fits =
        "all('.board, .masthead nav > :not([hidden])').every(it => it.getBoundingClientRect().right <= innerWidth + 1)";
    for (size, typed) in [(SIZES[3], "e4"), (SIZES[4], "e5")] {
        app.resize_window(size).await?;
        app.expect("innerWidth", size.0 / 2).await?;
        app.until(fits).await?;
        app.keys(&format!("{typed}{}", Key::Enter)).await?;
        app.sees(".move-table", typed).await?;
    }
    Ok(())
}
