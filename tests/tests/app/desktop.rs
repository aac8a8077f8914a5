//! What only the real shell on a desktop has.

use std::{env, fs, process::Command};

use anyhow::Result;
use oakboard_e2e::Launch;
use tempfile::TempDir;

use crate::{ANNOTATED, BACK_RANK};

#[tokio::test]
async fn the_menu_has_the_usual_shortcuts_and_the_window_comes_back_at_its_size() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("e2e4").await?;
    app.shortcut("ctrl+z")?;
    app.shows("e2, white pawn").await?;
    app.play("d2d4").await?;
    app.reload().await?;
    app.shows("d4, white pawn").await?;
    app.shortcut("ctrl+f")?;
    app.expect("$('[data-square]').dataset.square", "h1").await?;
    app.shortcut("ctrl+2")?;
    app.sees("h1", "Practice").await?;
    app.shortcut("ctrl+n")?;
    app.sees("dialog", "New game").await?;
    app.press("Close").await?;
    app.shortcut("ctrl+h")?;
    app.note("Hint").await?;
    app.shortcut("ctrl+comma")?;
    app.sees("dialog", "Settings").await?;
    app.press("Done").await?;

    app.resize((900, 610)).await?;
    app.shortcut("ctrl+q")?;
    app.until_ended().await?;
    let app = Launch::new().folder(app.kill()).start().await?;
    app.expect("`${innerWidth}x${innerHeight}`", "900x610").await
}

#[tokio::test]
async fn a_second_launch_hands_its_file_and_position_to_the_first_and_a_missing_file_is_named() -> Result<()> {
    let app = Launch::new().start().await?;
    let folder = TempDir::new()?;
    fs::write(folder.path().join("game.pgn"), ANNOTATED)?;
    app.launch_again(folder.path(), &["game.pgn"])?;
    app.sees("h1", "Player B").await?;
    app.launch_again(folder.path(), &["--fen", BACK_RANK])?;
    app.until("$('.play') && all('.board .board-piece').length == 6").await?;

    let missing = Command::new(env::var("OAKBOARD_BINARY")?).arg("nowhere.pgn").output()?;
    assert_eq!(missing.status.code(), Some(1));
    assert!(String::from_utf8(missing.stderr)?.contains("cannot read nowhere.pgn"));
    Ok(())
}

#[tokio::test]
async fn the_page_may_reach_neither_the_store_nor_the_network() -> Result<()> {
    let app = Launch::new().start().await?;
    let refusal = app.eval("__TAURI__.core.invoke('plugin:store|load', { path: 'other.json' }).catch(String)").await?;
    assert!(refusal.as_str().is_some_and(|text| text.contains("not allowed")), "{refusal}");
    // A data address is as foreign to the policy as a host is, and goes nowhere if the policy fails.
    app.expect("fetch('data:text/plain,hello').then(() => 'fetched', () => 'refused')", "refused").await
}
