//! The game in play.

use anyhow::{Context, Result};
use oakboard_e2e::{App, Key, Launch};
use oakboard_rules::Game;
use oakboard_search::{Engine, Limits, Stop};
use serde_json::json;

use crate::{OUT_OF_BOOK, QUEEN_ATTACKED};

async fn game_in_the_list(app: &App) -> Result<Game> {
    let mut game = Game::default();
    for san in
        serde_json::from_value::<Vec<String>>(app.eval("all('.move-table button').map(it => it.textContent)").await?)?
    {
        game.play(game.read_move(&san)?);
    }
    Ok(game)
}

/// `scripts/test-package` runs this by its name.
#[tokio::test]
async fn a_whole_game_enters_the_record() -> Result<()> {
    let app = Launch::new().start().await?;
    app.sees(".far", "Easy").await?;
    app.sees(".record", "No finished games yet").await?;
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
            "all('.move-table button').length > {} && !text('[role=status]').includes('thinking')",
            game.moves().len()
        ))
        .await?;
    }
    app.status("Checkmate. You won").await?;
    app.note("Your first win against Easy!").await?;
    app.expect("text('.marks .won')", "W").await?;
    app.expect("all('.record tbody :is(th, td)').map(it => it.textContent)", json!(["Easy", "1", "0", "0"])).await?;
    app.expect("all('.marks .mark').map(it => it.ariaLabel)", json!(["Won against Easy"])).await
}

#[tokio::test]
async fn a_refusal_a_hint_and_the_end_have_words_and_shapes_and_the_rule_is_a_link_away() -> Result<()> {
    let app = Launch::new().fen("6k1/5ppp/8/8/2b5/8/8/R3K2R w K - 0 1").start().await?;
    let bounds = "JSON.stringify($('.surface').getBoundingClientRect())";
    let board = app.eval(bounds).await?;
    app.drag("e1", "g1").await?;
    app.note("Your king would cross f1, which the bishop on c4 attacks.").await?;
    app.expect(bounds, board).await?;
    app.press("Learn more").await?;
    app.sees("h1", "Castling").await?;
    app.expect("document.activeElement.textContent", "The four conditions").await?;
    app.until("document.activeElement.getBoundingClientRect().top < 200").await?;
    app.back().await?;
    app.note("would cross f1").await?;
    app.shapes("[Ring(c4), Arrow(c4, f1)]").await?;

    app.press("Hint").await?;
    app.note("Look for checkmate on the back row").await?;
    app.press("Hint").await?;
    app.shapes("[Ring(a1)]").await?;
    app.press("Hint").await?;
    app.note("Hint: rook from a1 to a8. It is checkmate.").await?;
    app.shapes("[Arrow(a1, a8)]").await?;
    app.sees(".record", "1 hint used").await?;
    app.play("a1a8").await?;
    app.sees(".celebration", "You won").await?;
    app.status("Checkmate. You won").await?;
    app.note("The red king is attacked by the rook on a8").await?;
    app.shapes("[Cross(h8), Arrow(a8, g8)]").await?;
    app.press("Play again").await?;
    app.shows("a1, white rook").await?;
    app.shows("d1, empty").await
}

#[tokio::test]
async fn undo_stops_expert_in_mid_thought_and_a_premove_waits_for_its_reply() -> Result<()> {
    let app = Launch::new().fen(OUT_OF_BOOK).settings(json!({ "level": 20 })).start().await?;
    app.play("e2e4").await?;
    app.status("Expert is thinking…").await?;
    assert!(app.is_searching()?);
    app.press("Undo").await?;
    app.shows("e2, white pawn").await?;
    app.status("Your move").await?;
    app.until_search_ends().await?;

    app.play("b1c3").await?;
    app.touch(&[("down", 1, "g1"), ("move", 1, "f3"), ("up", 1, "f3")]).await?;
    app.note("Queued: g1 to f3").await?;
    app.shows("f3, white knight").await
}

#[tokio::test]
async fn a_blunder_stops_the_game_until_it_is_taken_back_or_played_on() -> Result<()> {
    let app = Launch::new().fen(QUEEN_ATTACKED).settings(json!({ "stop_after_blunder": true })).start().await?;
    app.play("a2a3").await?;
    app.status("A blunder").await?;
    app.note("Your queen on d4 was already under attack, and now the knight on c6 takes it").await?;
    app.shapes("[Ring(d4), Arrow(c6, d4)]").await?;
    app.sees(".record", "1 hint used").await?;
    app.press("Take it back").await?;
    app.shows("a2, white pawn").await?;
    app.play("h2h3").await?;
    app.press("Play on").await?;
    app.status("Your move").await?;
    app.press_all(&["More", "Offer a draw"]).await?;
    app.note("turns down the draw").await
}

#[tokio::test]
async fn new_game_sets_the_next_game_up_and_asks_what_becomes_of_the_one_in_progress() -> Result<()> {
    let app = Launch::new().start().await?;
    app.play("a2a3").await?;
    app.press_all(&["New game", "Hard", "Start game"]).await?;
    app.sees(".far", "Hard").await?;
    app.play("h2h3").await?;
    app.press_all(&["New game", "Resign it", "Start game"]).await?;
    app.expect("all('.marks .mark').map(it => it.ariaLabel)", json!(["Lost against Hard"])).await?;
    app.press("New game").await?;
    app.sees(".kept", "Against Easy, as white").await?;
    app.press("Resume").await?;
    app.shows("a3, white pawn").await?;

    app.press_all(&["New game", "Medium", "Red", "More choices", "Blindfold, with the pieces hidden", "Other"]).await?;
    app.eval("$('.other-clock input').select()").await?;
    app.keys("x").await?;
    app.until("named('Start game').disabled && text('summary').includes('Give the minutes')").await?;
    app.keys(&format!("{}7,5", Key::Backspace)).await?;
    app.eval("$('[type=range]').focus()").await?;
    app.keys(&Key::Right).await?;
    app.sees(".slider", "Step 9 of 20: between Medium and Hard").await?;
    app.press("Start game").await?;
    app.expect("text('.near .clock')", "7:30").await?;
    app.until("$('.blindfold') && text('[data-note]').startsWith('White:')").await?;
    app.press_all(&["More", "Show the pieces"]).await?;
    app.count(".blindfold", 0).await?;
    app.sees(".far", "Step 9").await?;
    app.expect("$('[data-square]').dataset.square", "h1").await?;
    app.count(".move-table button", 1).await?;
    app.expect("named('Undo').ariaDisabled", "true").await
}

#[tokio::test]
async fn two_players_share_a_chess960_game_with_clocks_that_stop_while_they_are_hidden() -> Result<()> {
    let set_hidden = |hidden: bool| {
        format!(
            "(Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }}),
                  document.dispatchEvent(new Event('visibilitychange', {{ bubbles: true }})))"
        )
    };
    let back_row = "all('[data-square$=\"1\"]').map(it => it.ariaLabel.split(' ')[2]).join()";
    let app = Launch::new().start().await?;
    let usual = app.eval(back_row).await?;
    app.press_all(&["New game", "Hard", "Red", "More choices", "Chess960", "5+3", "Go back", "New game"]).await?;
    app.sees("dialog .opponents .chosen", "Easy").await?;
    app.press("Close").await?;
    app.expect(back_row, usual.clone()).await?;
    app.count(".clock", 0).await?;
    app.press_all(&["New game", "Two players", "More choices", "Chess960", "5+3", "Start game"]).await?;
    app.until(&format!("{back_row} != {usual}")).await?;
    app.expect("text('.near .clock')", "5:00").await?;
    app.play("e2e4").await?;
    app.expect("text('.near .clock')", "5:03").await?;
    app.until("text('.far .clock.running').startsWith('4:')").await?;
    app.press_all(&["More", "Flip board"]).await?;
    assert_eq!(app.eval("text('.near .clock.running').startsWith('4:')").await?, true);
    for dialog in ["Settings", "New game"] {
        app.press(dialog).await?;
        app.count(".clock.running", 0).await?;
        app.press("Close").await?;
        app.count(".clock.running", 1).await?;
    }
    app.eval(&set_hidden(true)).await?;
    app.count(".clock.running", 0).await?;
    app.eval(&set_hidden(false)).await?;
    app.count(".clock.running", 1).await?;
    app.status("Red to move").await?;
    app.press_all(&["More", "Offer a draw", "We agree"]).await?;
    app.status("Draw").await?;
    app.press_all(&["Undo", "More", "Resign", "White resigns"]).await?;
    app.status("Red won").await
}
