//! Playing against the computer.

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch};
use oakboard_rules::Game;
use oakboard_search::{Engine, Limits, Stop};
use serde_json::json;

use crate::{BACK_RANK, OUT_OF_BOOK};

async fn game_in_the_list(app: &App) -> Result<Game> {
    let mut game = Game::default();
    for san in serde_json::from_value::<Vec<String>>(app.eval("all('.turns button').map(it => it.textContent)").await?)?
    {
        game.play(game.read_move(&san)?);
    }
    Ok(game)
}

#[tokio::test]
async fn a_whole_game_enters_the_record_once() -> Result<()> {
    let app = Launch::new().start().await?;
    app.sees(".far", "Easy").await?;
    app.sees(".record", "No finished games yet").await?;
    app.press("Moves").await?;
    let mut engine = Engine::new(4);
    while let game = game_in_the_list(&app).await?
        && game.outcome().is_none()
    {
        let best = engine.search(&game, &Limits::depth(8), &Stop::default(), |_| {}).best().context("no move")?.first;
        app.tap(&format!("{} {}", best.from(), best.landing())).await?;
        if best.promotion().is_some() {
            app.press("Queen").await?;
        }
        app.until(&format!(
            "all('.turns button').length > {} && !text('[role=status]').includes('thinking')",
            game.moves().len()
        ))
        .await?;
    }
    app.status("Checkmate. You won").await?;
    app.count(".marks .won", 1).await?;
    app.expect("all('.record tbody :is(th, td)').map(it => it.textContent)", json!(["Easy", "1", "0", "0"])).await?;

    app.press_all(&["Undo", "More", "Resign", "Resign"]).await?;
    app.status("You lost").await?;
    app.expect("all('.marks .mark').map(it => it.ariaLabel)", json!(["Won against Easy"])).await
}

#[tokio::test]
async fn as_red_the_board_turns_and_the_computer_opens_from_its_book() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["New game", "Medium", "Computer", "Start game", "Moves"]).await?;
    app.expect("$('[data-square]').dataset.square", "h1").await?;
    app.count(".turns button", 1).await?;
    app.until("text('.opening').length > 5").await?;
    app.play("e7e6").await?;
    app.shows("e6, red pawn").await?;
    app.count(".turns button", 3).await?;
    app.press("Undo").await?;
    app.count(".turns button", 1).await?;
    app.expect("named('Undo').ariaDisabled", "true").await
}

#[tokio::test]
async fn a_hint_is_an_arrow_and_a_sentence_and_is_counted() -> Result<()> {
    let app = Launch::new().fen(BACK_RANK).start().await?;
    app.press("Hint").await?;
    app.note("Hint: rook from a1 to a8.").await?;
    app.chalk("[Arrow(a1, a8)]").await?;
    app.sees(".record", "1 hint used").await
}

#[tokio::test]
async fn undo_stops_expert_in_mid_thought() -> Result<()> {
    let app = Launch::new().fen(OUT_OF_BOOK).settings(json!({ "level": 20 })).start().await?;
    app.press("Moves").await?;
    app.play("e2e4").await?;
    app.status("Expert is thinking…").await?;
    assert!(app.is_searching()?);
    app.press("Undo").await?;
    app.shows("e2, white pawn").await?;
    app.status("Your move").await?;
    assert!(!app.is_searching()?);
    // A hint takes as long as the abandoned reply would have, so that reply has had its chance to arrive.
    app.press("Hint").await?;
    app.note("Hint").await?;
    app.count(".turns button", 0).await
}

#[tokio::test]
async fn a_premove_is_played_after_the_reply() -> Result<()> {
    let app = Launch::new().fen(OUT_OF_BOOK).settings(json!({ "level": 20 })).start().await?;
    app.play("b1c3").await?;
    app.touch(&[("down", 1, "g1"), ("move", 1, "f3"), ("up", 1, "f3")]).await?;
    app.note("Queued: g1 to f3").await?;
    app.shows("f3, white knight").await
}

#[tokio::test]
async fn new_game_asks_what_becomes_of_the_one_in_progress() -> Result<()> {
    let app = Launch::new().start().await?;
    app.play("a2a3").await?;
    app.press_all(&["Settings", "Hard"]).await?;
    app.sees("dialog footer", "apply to the next game").await?;
    app.press_all(&["Done", "New game"]).await?;
    app.sees("dialog .levels .chosen", "Hard").await?;
    app.press("Go back").await?;
    app.sees(".far", "Easy").await?;

    app.press_all(&["New game", "Keep for later"]).await?;
    app.sees(".far", "Hard").await?;
    app.play("h2h3").await?;
    app.press_all(&["New game", "Resign it"]).await?;
    app.expect("all('.marks .mark').map(it => it.ariaLabel)", json!(["Lost against Hard"])).await?;
    app.press_all(&["New game", "Resume"]).await?;
    app.shows("a3, white pawn").await
}

#[tokio::test]
async fn the_computer_takes_a_draw_only_when_it_stands_no_better() -> Result<()> {
    let app = Launch::new().fen("r3k3/pp6/8/8/8/8/PP6/4K3 w").start().await?;
    app.press_all(&["More", "Offer a draw"]).await?;
    app.note("turns down the draw").await?;
    drop(app);

    let app = Launch::new().fen(BACK_RANK).start().await?;
    app.press_all(&["More", "Offer a draw"]).await?;
    app.status("Draw").await?;
    app.note("agreed to a draw").await?;
    app.sees(".record", "No finished games yet").await
}

#[tokio::test]
async fn three_losses_suggest_a_step_down_and_the_record_can_be_cleared() -> Result<()> {
    let app = Launch::new().start().await?;
    for losses in 1..=3 {
        app.press_all(&["More", "Resign", "Resign", "Play again"]).await?;
        app.count(".marks .lost", losses).await?;
    }
    app.press("Try Step 3").await?;
    app.sees(".far", "Step 3").await?;
    app.press_all(&["Clear record", "Go back"]).await?;
    app.count(".marks .lost", 3).await?;
    app.press_all(&["Clear record", "Clear it"]).await?;
    app.sees(".record", "No finished games yet").await
}
