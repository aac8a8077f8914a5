//! The Games page, and games going in and out.

use std::{fs, path::PathBuf, process::Command};

use anyhow::Result;
use oakboard_e2e::{App, Launch};
use serde_json::json;
use tempfile::TempDir;

use crate::ANNOTATED;

const TITLES: &str = "all('.game-list strong').map(title => title.textContent)";

fn file(folder: &TempDir, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.path().join(name);
    fs::write(&path, text)?;
    Ok(path)
}

fn many_games(count: usize) -> String {
    (1..=count).map(|round| format!("[White \"Player {round}\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n")).collect()
}

async fn listed(app: &App) -> Result<usize> {
    app.until("$('.game-list li')").await?;
    Ok(app.eval("text('.bar p').replace(/\\D/g, '')").await?.as_str().unwrap_or_default().parse()?)
}

#[tokio::test]
async fn played_games_are_listed_charted_filtered_and_resumed() -> Result<()> {
    let app = Launch::new().settings(json!({ "clock": { "seconds": 600, "increment": 5 } })).start().await?;
    app.press("Games").await?;
    app.sees(".empty", "No games yet").await?;
    app.sees(".results", "Finish a game against the computer").await?;
    app.press_all(&["Play", "Hint"]).await?;
    app.note("Hint").await?;
    app.press_all(&["More", "Resign", "Resign", "Play again"]).await?;
    app.play("e2e4").await?;
    app.press_all(&["New game", "Two players", "Keep for later", "Games"]).await?;
    app.expect(TITLES, json!(["You – Easy", "You – Easy"])).await?;
    app.sees(".game-list", "0 moves · 10+5 · 1 hint").await?;
    app.until("$('svg.chart [aria-label=\"Easy: 0 won, 0 drawn, 1 lost\"] rect')").await?;

    app.press("Filter").await?;
    app.select("Result", "You lost").await?;
    app.count(".game-list li", 1).await?;
    app.select("Level", "Hard").await?;
    app.sees(".empty", "No game matches").await?;
    app.select("Level", "Any level").await?;
    app.select("Result", "Unfinished").await?;
    app.press("Resume").await?;
    app.shows("e4, white pawn").await?;
    app.status("Your move").await
}

#[tokio::test]
async fn a_file_from_the_command_line_opens_and_its_text_stays_text() -> Result<()> {
    let folder = TempDir::new()?;
    let app = Launch::new().file(&file(&folder, "one.pgn", ANNOTATED)?).start().await?;
    app.expect("text('h1')", "<img src=x> – Player B").await?;
    app.expect("text('.script q')", "<b>Best</b> by test").await?;
    app.press_all(&["More", "Game details"]).await?;
    app.sees("dialog", "<img src=x>").await?;
    app.count("main img, .script b", 0).await?;

    let app = Launch::new()
        .folder(app.kill())
        .file(&file(&folder, "two.pgn", &format!("{ANNOTATED}1. e5 *"))?)
        .start()
        .await?;
    app.sees(".work", "Nothing new. 1 game was already here. 1 game could not be read.").await?;
    app.press("See why").await?;
    app.sees("dialog", "Game 2, line 6: 1. e5 is refused. A pawn steps").await?;

    let missing = Command::new(std::env::var("OAKBOARD_BINARY")?).arg("nowhere.pgn").output()?;
    assert_eq!(missing.status.code(), Some(1));
    assert!(String::from_utf8(missing.stderr)?.contains("cannot read nowhere.pgn"));
    Ok(())
}

#[tokio::test]
async fn each_of_several_files_has_its_report() -> Result<()> {
    let folder = TempDir::new()?;
    let board = file(&folder, "board.pgn", "1. e4 e5 2. Kd4 1-0")?;
    let app = Launch::new().file(&board).file(&file(&folder, "club.cbh", "")?).start().await?;
    app.sees(".work", "board.pgn: Added 1 game. 1 game may not be whole.").await?;
    app.sees(".work", "club.cbh cannot be read: it is a ChessBase file.").await?;
    app.press("See why").await?;
    app.sees("dialog", "board.pgn: Game 1, line 1: 2. Kd4 is refused.").await
}

#[tokio::test]
async fn games_go_in_and_out_through_the_file_dialogs() -> Result<()> {
    let (app, folder) = (Launch::two_players().start().await?, TempDir::new()?);
    app.play("e2e4").await?;
    app.press_all(&["Games", "Import"]).await?;
    app.choose_file("Open", &file(&folder, "in.pgn", &(many_games(40) + ANNOTATED))?).await?;
    app.sees(".work", "Added 41 games.").await?;
    app.press("Next page").await?;
    app.count(".game-list li", 12).await?;

    let (all, one) = (folder.path().join("all.pgn"), folder.path().join("one.pgn"));
    app.press_all(&["More", "Export all games"]).await?;
    app.choose_file("Save", &all).await?;
    app.sees(".work", "Exported 42 games.").await?;
    let judged = Command::new("pgn-extract").args(["-s", "-o/dev/null"]).arg(&all).output()?;
    assert_eq!((judged.status.success(), String::from_utf8(judged.stderr)?), (true, String::new()));

    app.click("$('[type=search]')").await?;
    app.keys("player 17").await?;
    app.expect(TITLES, json!(["Player 17 – Red"])).await?;
    app.click("$('.game-list input')").await?;
    app.press("Export").await?;
    app.choose_file("Save", &one).await?;
    app.sees(".work", "Exported 1 game.").await?;
    assert!(fs::read_to_string(one)?.contains("[White \"Player 17\"]"));
    Ok(())
}

#[tokio::test]
async fn a_dropped_file_is_imported() -> Result<()> {
    let (app, folder) = (Launch::new().start().await?, TempDir::new()?);
    app.drop_file(env!("CARGO_BIN_EXE_drag-source"), &file(&folder, "two games.pgn", &many_games(2))?).await?;
    app.expect(TITLES, json!(["Player 1 – Red", "Player 2 – Red"])).await
}

#[tokio::test]
async fn pasted_games_can_be_deleted_brought_back_and_erased() -> Result<()> {
    let app = Launch::new().start().await?;
    app.copy(&many_games(3)).await?;
    app.press_all(&["Games", "Paste"]).await?;
    app.count(".game-list li", 3).await?;
    for answer in ["Undo", "Dismiss"] {
        app.count(".game-list li", 3).await?;
        app.click("$('[aria-label=\"Select all\"]')").await?;
        app.click("$('.game-list input')").await?;
        app.press("Delete").await?;
        app.expect(TITLES, json!(["Player 1 – Red"])).await?;
        app.press(answer).await?;
    }
    app.press("Filter").await?;
    app.select("Kind", "Deleted").await?;
    app.count(".game-list li", 2).await?;
    app.click("$('.game-list input')").await?;
    app.press_all(&["Erase", "Erase"]).await?;
    app.expect(TITLES, json!(["Player 3 – Red"])).await
}

#[tokio::test]
async fn an_import_that_is_cancelled_or_killed_can_be_finished_later() -> Result<()> {
    const GAMES: usize = 15_000;
    let folder = TempDir::new()?;
    let path = file(&folder, "many.pgn", &many_games(GAMES))?;
    // Through a pipe, the import cannot end before the test has had its turn.
    let pipe = folder.path().join("slow.pgn");
    Command::new("mkfifo").arg(&pipe).status()?;
    let mut data = TempDir::new()?;
    for cancels in [true, false] {
        let mut writer = Command::new("bash")
            .args(["-c", r#"{ cat "$0"; while echo; do sleep 0.1; done; } >"$1""#])
            .args([&path, &pipe])
            .spawn()?;
        let app = Launch::new().folder(data).file(&pipe).start().await?;
        app.until("/Importing… [1-9]/.test(text('.work'))").await?;
        if cancels {
            app.press("Cancel").await?;
            app.sees(".work", "It stopped early: it was cancelled.").await?;
        }
        data = app.kill();
        writer.wait()?;
    }
    let app = Launch::new().folder(data).start().await?;
    app.press("Games").await?;
    assert!((500..=GAMES).contains(&listed(&app).await?));
    let app = Launch::new().folder(app.kill()).file(&path).start().await?;
    app.sees(".work", "were already here").await?;
    app.expect("text('.bar p')", json!(format!("{},000 games", GAMES / 1000))).await?;
    app.count("[role=alert]", 0).await
}

#[tokio::test]
async fn a_backup_merges_into_another_device() -> Result<()> {
    let (app, folder) = (Launch::new().settings(json!({ "theme": "classic" })).start().await?, TempDir::new()?);
    let backup = folder.path().join("mine.oakboard");
    app.press_all(&["More", "Resign", "Resign", "Games", "More", "Back up everything"]).await?;
    app.choose_file("Save", &backup).await?;
    app.sees(".work", "Backed up 1 game").await?;
    drop(app);

    let app = Launch::new().settings(json!({ "level": 12 })).start().await?;
    app.press_all(&["More", "Resign", "Resign", "Games", "More", "Restore a backup"]).await?;
    app.choose_file("Open", &backup).await?;
    app.expect(&format!("{TITLES}.sort()"), json!(["You – Easy", "You – Hard"])).await?;
    app.press("Play").await?;
    app.count(".classic .marks .lost", 2).await
}
