//! Touch and the mouse.

use anyhow::Result;
use oakboard_e2e::Launch;

/// Whether the pawn that starts on e2 is drawn there.
const PAWN_IS_HOME: &str = "$('[data-piece=\"12\"]').parentElement.style.transform == 'translate(400%, 600%)'";

#[tokio::test]
async fn a_cancelled_drag_or_a_drop_off_the_board_puts_the_chip_back_and_quick_taps_make_one_move() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.expect("getComputedStyle($('.surface')).touchAction", "none").await?;
    app.touch(&[("down", 1, "e2"), ("move", 1, "e4")]).await?;
    app.count(".board-piece.dragging", 1).await?;
    app.expect(PAWN_IS_HOME, false).await?;
    app.touch(&[("cancel", 1, "e4")]).await?;
    app.until(PAWN_IS_HOME).await?;
    app.count(".selected, .dragging", 0).await?;

    app.drag_off_the_board("e2").await?;
    app.until(PAWN_IS_HOME).await?;
    app.count(".selected, .dragging", 0).await?;
    app.status("White to move").await?;

    let taps: Vec<_> =
        ["e2", "e4", "e4", "d2", "d4", "d4"].iter().flat_map(|&at| [("down", 1, at), ("up", 1, at)]).collect();
    app.touch(&taps).await?;
    app.press("Moves").await?;
    app.expect("all('.move-table button').map(it => it.textContent).join()", "e4").await?;
    app.expect("text('[data-note]')", "").await
}

#[tokio::test]
async fn a_second_finger_a_lost_release_or_a_chip_on_its_way_to_the_stack_never_blocks_a_move() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.touch(&[
        ("down", 1, "e2"),
        ("down", 2, "d2"),
        ("move", 2, "d4"),
        ("up", 2, "d4"),
        ("move", 1, "e4"),
        ("up", 1, "e4"),
    ])
    .await?;
    app.shows("e4, white pawn").await?;
    app.shows("d2, white pawn").await?;
    app.touch(&[("down", 1, "a7"), ("move", 1, "a5")]).await?;
    app.play("e7e5").await?;
    app.shows("a7, red pawn").await?;

    // So slow that the chip is still over its square for the next move.
    app.eval("document.documentElement.style.setProperty('--long-slide', '1000s')").await?;
    app.play("d2d4 e5d4").await?;
    app.count(".animating", 1).await?;
    app.tap("d1 d4").await?;
    app.shows("d4, white queen").await
}

#[tokio::test]
async fn a_long_press_draws_and_a_tap_rubs_out() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.touch(&[("down", 1, "e7")]).await?;
    app.shapes("[Ring(e7)]").await?;
    app.touch(&[("move", 1, "e5"), ("up", 1, "e5"), ("down", 1, "d4")]).await?;
    app.shapes("[Arrow(e7, e5), Ring(d4)]").await?;
    app.touch(&[("up", 1, "d4"), ("down", 1, "a4"), ("up", 1, "a4")]).await?;
    app.shapes("[]").await
}

#[tokio::test]
async fn the_right_button_draws_a_swipe_costs_no_tap_and_the_king_castles_either_way() -> Result<()> {
    let app = Launch::new().fen("4k3/7p/8/8/8/8/8/R3K2R w KQ - 0 1").start().await?;
    app.press_all(&["More", "Flip board"]).await?;
    app.expect("$('[data-square]').dataset.square", "h1").await?;
    for (from, to) in [("g1", "f3"), ("e4", "e4"), ("d2", "d4"), ("g1", "f3")] {
        app.draw(from, to).await?;
    }
    app.shapes("[Ring(e4), Arrow(d2, d4)]").await?;
    app.tap("a5").await?;
    app.shapes("[]").await?;
    app.press_all(&["More", "Flip board"]).await?;

    for (from, to) in [("a4", "h4"), ("h7", "a3"), ("a1", "h6")].repeat(2) {
        app.drag(from, to).await?;
        app.press_all(&["New game", "Close"]).await?;
    }
    app.count("dialog", 0).await?;

    app.tap("e1 h1").await?;
    app.shows("f1, white rook").await?;
    app.press("Undo").await?;
    app.shows("e1, white king").await?;
    app.drag("e1", "a1").await?;
    app.shows("c1, white king").await?;
    app.shows("d1, white rook").await
}
