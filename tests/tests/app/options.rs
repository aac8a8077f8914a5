//! The choices behind New game and Settings.

use anyhow::Result;
use oakboard_e2e::{Key, Launch};
use serde_json::json;

#[tokio::test]
async fn settings_apply_at_once_and_last() -> Result<()> {
    let app = Launch::new().fen("7k/P6p/8/8/8/8/8/K7 w").start().await?;
    app.press_all(&["Settings", "Classic", "Dark", "Coordinates", "Show legal moves"]).await?;
    app.press_all(&["Always promote to a queen", "Confirm each move"]).await?;
    app.shows("h8, black king").await?;
    app.count("dialog [role=switch]:checked", 3).await?;
    app.until_answered().await?;

    let app = Launch::new().folder(app.kill()).start().await?;
    app.expect("document.documentElement.className", "classic dark").await?;
    app.expect("['.files', '.wood'].map(it => getComputedStyle($(it)).display)", json!(["none", "none"])).await?;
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

#[tokio::test]
async fn the_slider_reaches_the_steps_between_the_names() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press("New game").await?;
    app.expect("all('.levels strong').map(it => it.textContent).join()", "Beginner,Easy,Medium,Hard,Expert").await?;
    app.eval("$('[type=range]').focus()").await?;
    app.keys(&Key::Right).await?;
    app.sees(".slider", "Step 5 of 20: between Easy and Medium").await?;
    app.press("Start game").await?;
    app.sees(".far", "Step 5").await
}

#[tokio::test]
async fn a_random_colour_gives_both_sides() -> Result<()> {
    let app = Launch::new().start().await?;
    let mut corners = Vec::new();
    for _ in 0..6 {
        app.press_all(&["New game", "Random", "Start game"]).await?;
        app.until_answered().await?;
        app.status("Your move").await?;
        corners.push(app.eval("$('[data-square]').dataset.square").await?);
    }
    assert!(corners.contains(&json!("a8")) && corners.contains(&json!("h1")), "{corners:?}");
    Ok(())
}

#[tokio::test]
async fn two_players_share_a_chess960_game_that_stays_out_of_the_record() -> Result<()> {
    let back_row = "all('[data-square$=\"1\"]').map(it => it.ariaLabel.split(' ')[2]).join()";
    let app = Launch::new().start().await?;
    let usual = app.eval(back_row).await?;
    app.press_all(&["New game", "Two players", "Chess960", "Start game"]).await?;
    app.until(&format!("{back_row} != {usual}")).await?;
    app.status("White to move").await?;
    app.play("e2e4").await?;
    app.status("Red to move").await?;
    app.press_all(&["More", "Offer a draw", "We agree"]).await?;
    app.status("Draw").await?;
    app.sees(".record", "No finished games yet").await
}

#[tokio::test]
async fn clocks_add_the_increment_and_stop_while_the_app_is_hidden() -> Result<()> {
    let set_hidden = |hidden: bool| {
        format!(
            "(Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }}),
                  document.dispatchEvent(new Event('visibilitychange', {{ bubbles: true }})))"
        )
    };
    let app = Launch::two_players().start().await?;
    app.count(".clock", 0).await?;
    app.press_all(&["New game", "5+3", "Start game"]).await?;
    app.expect("text('.near .clock')", "5:00").await?;
    app.play("e2e4").await?;
    app.expect("text('.near .clock')", "5:03").await?;
    app.until("text('.far .clock.running').startsWith('4:')").await?;
    app.press_all(&["More", "Flip board"]).await?;
    assert_eq!(app.eval("text('.near .clock.running').startsWith('4:')").await?, true);
    app.eval(&set_hidden(true)).await?;
    app.count(".clock.running", 0).await?;
    app.eval(&set_hidden(false)).await?;
    app.count(".clock.running", 1).await
}

#[tokio::test]
async fn running_out_of_time_loses_unless_the_other_side_cannot_mate() -> Result<()> {
    for (fen, status, note) in [
        ("4k3/p7/8/8/8/8/8/R3K3 w", "You lost", "You ran out of time while red still had enough"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "Draw", "red could not possibly have given checkmate"),
    ] {
        let app = Launch::new().fen(fen).settings(json!({ "clock": { "seconds": 2, "increment": 0 } })).start().await?;
        app.play("a1a2").await?;
        app.status(status).await?;
        app.note(note).await?;
    }
    Ok(())
}
