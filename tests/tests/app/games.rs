//! The Games page, and games going in and out.

use std::{fs, path::PathBuf, process::Command};

use anyhow::Result;
use oakboard_e2e::Launch;
use serde_json::json;
use tempfile::TempDir;

use crate::{ANNOTATED, released};

const TITLES: &str = "all('.game-list strong').map(title => title.textContent)";

fn file(folder: &TempDir, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.path().join(name);
    fs::write(&path, text)?;
    Ok(path)
}

fn many_games(count: usize) -> String {
    (1..=count).map(|round| format!("[White \"Player {round}\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n")).collect()
}

#[tokio::test]
async fn played_games_are_listed_charted_filtered_resumed_and_merged_with_a_backup() -> Result<()> {
    let app = Launch::new().settings(json!({ "clock": { "seconds": 600, "increment": 5 } })).start().await?;
    app.press("Games").await?;
    app.sees(".empty", "No games yet").await?;
    app.sees(".results", "Finish a game against the computer").await?;
    app.press_all(&["Play", "Hint"]).await?;
    app.note("Hint").await?;
    app.play("d2d4").await?;
    app.press_all(&["More", "Resign", "Resign", "Play again"]).await?;
    app.play("e2e4").await?;
    app.press_all(&["New game", "Two players", "Keep for later", "Start game", "Games"]).await?;
    app.expect(TITLES, json!(["You – Easy", "You – Easy"])).await?;
    app.sees(".game-list", "1 move · 10+5 · 1 hint").await?;
    app.until("$('svg.chart [aria-label=\"Easy: 0 won, 0 drawn, 1 lost\"] rect')").await?;

    app.press("Filter").await?;
    app.select("Result", "You lost").await?;
    app.count(".game-list li", 1).await?;
    app.select("Opponent", "Hard").await?;
    app.sees(".empty", "No game matches").await?;
    app.select("Opponent", "Any opponent").await?;
    app.select("Result", "Unfinished").await?;
    app.press("Resume").await?;
    app.shows("e4, white pawn").await?;
    app.status("Your move").await?;

    let folder = TempDir::new()?;
    app.press_all(&["Games", "More", "Back up everything"]).await?;
    app.choose_file("Save", &folder.path().join("mine.oakboard")).await?;
    app.sees(".task-bar", "Backed up 2 games").await?;

    // It has four games, one loss and the classic theme.
    let backup = folder.path().join("other.oakboard");
    fs::copy(released("1/backup.oakboard"), &backup)?;
    app.press_all(&["More", "Restore a backup"]).await?;
    app.choose_file("Open", &backup).await?;
    app.sees(".task-bar", "Added 4 games.").await?;
    app.press("Play").await?;
    app.count("[data-board=classic] .marks .lost", 2).await
}

#[tokio::test]
async fn games_come_in_from_the_command_line_and_go_in_and_out_through_the_file_dialogs() -> Result<()> {
    let folder = TempDir::new()?;
    let board = file(&folder, "board.pgn", "1. e4 e5 2. Kd4 1-0")?;
    let app = Launch::new().file(&board).file(&file(&folder, "club.cbh", "")?).start().await?;
    app.sees(".task-bar", "board.pgn: Added 1 game. 1 game may not be whole.").await?;
    app.sees(".task-bar", "club.cbh cannot be read: it is a ChessBase file.").await?;
    app.press("See why").await?;
    app.sees("dialog", "board.pgn: Game 1, line 1: 2. Kd4 is refused.").await?;

    app.press_all(&["Close", "Dismiss", "Import"]).await?;
    app.choose_file("Open", &file(&folder, "in.pgn", &(many_games(40) + ANNOTATED))?).await?;
    app.sees(".task-bar", "Added 41 games.").await?;
    app.press("Next page").await?;
    app.count(".game-list li", 12).await?;

    let all = folder.path().join("all.pgn");
    let one = folder.path().join("one.pgn");
    app.press_all(&["More", "Export all games"]).await?;
    app.choose_file("Save", &all).await?;
    app.sees(".task-bar", "Exported 42 games.").await?;
    let judged = Command::new("pgn-extract").args(["-s", "-o/dev/null"]).arg(&all).output()?;
    assert_eq!((judged.status.success(), String::from_utf8(judged.stderr)?), (true, String::new()));

    app.click("$('[type=search]')").await?;
    app.keys("player 17").await?;
    app.expect(TITLES, json!(["Player 17 – Red"])).await?;
    app.click("$('.game-list input')").await?;
    app.press("Export").await?;
    app.choose_file("Save", &one).await?;
    app.sees(".task-bar", "Exported 1 game.").await?;
    assert!(fs::read_to_string(one)?.contains("[White \"Player 17\"]"));
    Ok(())
}

#[tokio::test]
async fn an_offered_name_is_taken_and_the_list_is_as_it_was_left() -> Result<()> {
    let folder = TempDir::new()?;
    let games = "[White \"Ann\"] [Black \"Bob\"] [Date \"2024.03.09\"] 1. e4 1-0\n\n\
                 [White \"Cy\"] [Black \"Ann\"] [Date \"2025.03.09\"] 1. d4 0-1\n\n\
                 [White \"Di\"] [Black \"Ann\"] 1. c4 1-0\n";
    let app = Launch::new().file(&file(&folder, "mine.pgn", games)?).start().await?;
    app.sees(".name-offer", "Are you Ann?").await?;
    app.press_all(&["Dismiss", "That's me", "Filter"]).await?;
    app.select("Result", "You won").await?;
    app.expect(TITLES, json!(["Cy – Ann", "Ann – Bob"])).await?;
    app.select("Sort", "Oldest first").await?;
    app.press_all(&["Play", "Games"]).await?;
    app.expect(TITLES, json!(["Ann – Bob", "Cy – Ann"])).await?;
    app.press_all(&["More", "Your names", "Remove Ann", "Close"]).await?;
    app.sees(".empty", "No game matches").await
}

#[tokio::test]
async fn dropped_games_can_be_deleted_brought_back_and_erased() -> Result<()> {
    let app = Launch::new().start().await?;
    let folder = TempDir::new()?;
    app.drop_file(&file(&folder, "three games.pgn", &many_games(3))?).await?;
    app.expect(TITLES, json!(["Player 1 – Red", "Player 2 – Red", "Player 3 – Red"])).await?;
    for answer in ["Bring back", "Dismiss"] {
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
    app.expect(TITLES, json!(["Player 3 – Red"])).await?;

    app.select("Kind", "All games").await?;
    app.expect(TITLES, json!(["Player 1 – Red"])).await?;
    app.click("$('.game-list input')").await?;
    app.press("Delete").await?;
    app.double_click("named('Bring back')").await?;
    app.until_answered().await?;
    app.expect(TITLES, json!(["Player 1 – Red"])).await
}

#[tokio::test]
async fn an_import_that_is_cancelled_or_killed_can_be_finished_later() -> Result<()> {
    let folder = TempDir::new()?;
    // Through a pipe, the import cannot end before the test has had its turn.
    let pipe = folder.path().join("slow.pgn");
    Command::new("mkfifo").arg(&pipe).status()?;
    let mut data = TempDir::new()?;
    for (count, cancels) in [(2000, true), (4000, false)] {
        let path = file(&folder, "part.pgn", &many_games(count))?;
        let mut writer = Command::new("bash")
            .args(["-c", r#"{ cat "$0"; while echo; do sleep 0.1; done; } >"$1""#])
            .args([&path, &pipe])
            .spawn()?;
        let app = Launch::new().folder(data).file(&pipe).start().await?;
        app.until("/Importing… [1-9]/.test(text('.task-bar'))").await?;
        if cancels {
            app.press("Cancel").await?;
            app.sees(".task-bar", "It stopped early: it was cancelled.").await?;
        }
        data = app.kill();
        writer.wait()?;
    }
    let app = Launch::new().folder(data).file(&file(&folder, "all.pgn", &many_games(5000))?).start().await?;
    app.until(r"text('.task-bar').replaceAll(',', '').match(/(\d+) games were already here/)?.[1] >= 500").await?;
    app.expect("text('.bar p')", "5,000 games").await?;
    app.count("[role=alert]", 0).await
}
