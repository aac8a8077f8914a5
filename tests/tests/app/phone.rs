//! What a phone does to the app. The bridge passes it on to the core, as the shell does there.

use std::fs;

use anyhow::Result;
use oakboard_e2e::{App, Launch, SIZES};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    ANNOTATED, OUT_OF_BOOK,
    layout::{learn_links, open_learn_page},
};

async fn press_back(app: &App) -> Result<()> {
    app.until_answered().await?;
    app.eval("pressBack()").await.map(drop)
}

#[tokio::test]
async fn back_closes_a_dialog_then_leaves_a_page_then_the_app() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Practice", "Any puzzle", "Settings"]).await?;
    app.count("dialog", 1).await?;
    press_back(&app).await?;
    app.until("!$('dialog') && $('.exercise')").await?;
    press_back(&app).await?;
    app.press("More").await?;
    app.until("named('Import Lichess puzzles')").await?;
    press_back(&app).await?;
    app.until("!named('Import Lichess puzzles') && $('.practice')").await?;
    press_back(&app).await?;
    app.count(".play", 1).await?;
    assert!(app.is_running());
    press_back(&app).await?;
    app.until_ended().await
}

#[tokio::test]
async fn suspending_stops_the_search_and_the_clocks_and_resuming_carries_on() -> Result<()> {
    let settings = json!({ "level": 20, "clock": { "seconds": 600, "increment": 0 } });
    let app = Launch::new().fen(OUT_OF_BOOK).settings(settings).start().await?;
    app.play("b1c3").await?;
    app.suspend().await?;
    app.eval("new Promise(done => setTimeout(done, 200))").await?;
    app.until_search_ends().await?;
    let asleep = app.eval("text('.far') + text('[role=status]')").await?;
    app.eval("new Promise(done => setTimeout(done, 1500))").await?;
    assert_eq!(app.eval("text('.far') + text('[role=status]')").await?, asleep);
    app.resume().await?;
    app.status("Your move").await
}

#[tokio::test]
async fn an_app_that_is_killed_in_its_sleep_reopens_on_the_same_page() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Games", "Analysis board"]).await?;
    app.sees("h1", "Analysis").await?;
    app.play("d2d4").await?;
    app.sees(".analysis header", "Kept in your games").await?;
    app.suspend().await?;
    let app = Launch::new().folder(app.kill()).start().await?;
    app.sees(".move-text", "d4").await
}

#[tokio::test]
async fn rotation_loses_nothing() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.tap("g1").await?;
    app.resize(SIZES[4]).await?;
    app.tap("f3").await?;
    app.shows("f3, white knight").await?;
    app.press_all(&["Games", "Analysis board", "Comment"]).await?;
    app.click("$('textarea')").await?;
    app.keys("half a thought").await?;
    app.resize(SIZES[3]).await?;
    app.expect("$('textarea').value", "half a thought").await
}

#[tokio::test]
async fn a_file_can_be_chosen_or_handed_over_and_every_learn_page_fits() -> Result<()> {
    let app = Launch::new().start().await?;
    let folder = TempDir::new()?;
    let path = folder.path().join("games.pgn");
    fs::write(&path, "1. e4 *\n\n1. d4 *")?;
    app.press_all(&["Games", "Import"]).await?;
    app.choose_file("Open", &path).await?;
    app.sees(".task-bar", "Added 2 games.").await?;
    fs::write(&path, ANNOTATED)?;
    app.drop_file(&path).await?;
    app.sees("h1", "Player B").await?;

    for link in learn_links(&app).await? {
        open_learn_page(&app, &link).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_touch_wakes_the_app_and_no_field_is_small_enough_to_zoom() -> Result<()> {
    let app = Launch::new().start().await?;
    app.suspend().await?;
    app.eval("new Promise(done => setTimeout(done, 100))").await?;
    app.play("e2e4").await?;
    app.count(".move-table button", 2).await?;
    for presses in [&["New game", "More choices", "Other"][..], &["Go back", "Games", "Filter"], &["Settings"]] {
        app.press_all(presses).await?;
        app.until("all('input[type=text], input[type=search], select, textarea').every(it => parseFloat(getComputedStyle(it).fontSize) >= 16)").await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_tablet_turns_the_far_pieces_round_and_a_phone_does_not() -> Result<()> {
    let app = Launch::two_players().start().await?;
    let turned =
        "['.board .second', '.board .first', '.far .name'].map(it => getComputedStyle($(it)).transform != 'none')";
    app.expect(turned, json!([false, false, false])).await?;
    app.resize(SIZES[2]).await?;
    app.expect(turned, json!([true, false, true])).await
}

#[tokio::test]
async fn a_lesson_is_read_by_a_voice_on_the_device_and_an_old_web_view_gets_a_sentence() -> Result<()> {
    let app = Launch::new().start().await?;
    let voices = "window.spoken = [];
        window.SpeechSynthesisUtterance = function (text) { this.text = text; };
        Object.defineProperty(window, 'speechSynthesis', { value: {
            getVoices: () => [{ lang: 'en', name: 'remote' }, { lang: 'de-DE', localService: true }, { lang: 'en-GB', name: 'local', localService: true }],
            speak: ({ voice, text }) => spoken.push(`${voice.name}: ${text}`),
            cancel() {},
        } });";
    app.reload_with(voices).await?;
    app.until_restarted().await?;
    app.eval("location.hash = '#/lesson/rook'").await?;
    app.press("Read lessons and the coach aloud").await?;
    app.until("spoken.length == 1 && spoken[0] == 'local: ' + text('.task')").await?;
    app.press("Next").await?;
    app.until("spoken.length == 2 && spoken[1] == 'local: ' + text('.task')").await?;

    let says_too_old = "$('#too-old').checkVisibility({ visibilityProperty: true })";
    app.expect(says_too_old, false).await?;
    app.reload_with("CSS.supports = () => false").await?;
    app.until(&format!("{says_too_old} && !$('main')")).await
}
