//! Touch, mouse and keyboard.

use anyhow::Result;
use oakboard_e2e::{App, Key, Launch};

/// Whether the pawn that starts on e2 is drawn there.
const PAWN_IS_HOME: &str = "$('[data-chip=\"12\"]').parentElement.style.transform == 'translate(400%, 600%)'";

#[tokio::test]
async fn a_cancelled_drag_or_a_drop_off_the_board_puts_the_chip_back() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.expect("getComputedStyle($('.surface')).touchAction", "none").await?;
    app.touch(&[("down", 1, "e2"), ("move", 1, "e4")]).await?;
    app.count(".chip.carried", 1).await?;
    app.expect(PAWN_IS_HOME, false).await?;
    app.touch(&[("cancel", 1, "e4")]).await?;
    app.until(PAWN_IS_HOME).await?;
    app.count(".selected, .carried", 0).await?;

    app.drag_off_the_board("e2").await?;
    app.until(PAWN_IS_HOME).await?;
    app.count(".selected, .carried", 0).await?;
    app.status("White to move").await
}

#[tokio::test]
async fn a_second_finger_or_a_lost_release_never_freezes_the_board() -> Result<()> {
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
    app.shows("a7, red pawn").await
}

#[tokio::test]
async fn a_swipe_over_the_board_does_not_cost_the_next_tap() -> Result<()> {
    let app = Launch::two_players().start().await?;
    for (from, to) in [("a4", "h4"), ("h7", "a3"), ("a1", "h6")].repeat(2) {
        app.drag(from, to).await?;
        app.press_all(&["New game", "Close"]).await?;
    }
    app.count("dialog", 0).await
}

#[tokio::test]
async fn quick_taps_never_make_two_moves() -> Result<()> {
    let app = Launch::two_players().start().await?;
    let taps: Vec<_> =
        ["e2", "e4", "e4", "d2", "d4", "d4"].iter().flat_map(|&at| [("down", 1, at), ("up", 1, at)]).collect();
    app.touch(&taps).await?;
    app.press("Moves").await?;
    app.expect("all('.turns button').map(it => it.textContent).join()", "e4").await?;
    app.expect("text('[data-note]')", "").await
}

/// Walks the focus from square to square with the arrow keys, and presses Enter on each.
async fn enter(app: &App, squares: &str) -> Result<()> {
    for goal in squares.split(' ').map(str::as_bytes) {
        let here = app.eval("document.activeElement.dataset.square").await?;
        let here = here.as_str().unwrap_or("the board has no focus").as_bytes();
        let walk = |axis: usize, more: Key, less: Key| {
            if goal[axis] > here[axis] { more } else { less }.repeat(goal[axis].abs_diff(here[axis]).into())
        };
        app.keys(&(walk(0, Key::Right, Key::Left) + &walk(1, Key::Up, Key::Down) + &Key::Enter)).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_whole_game_can_be_played_with_arrows_and_enter() -> Result<()> {
    let app = Launch::two_players().start().await?;
    let tabs = app.eval("all('nav[aria-label=Pages] > *').length").await?.as_u64().unwrap_or_default();
    app.keys(&Key::Tab.repeat(usize::try_from(tabs)? + 1)).await?;
    app.until("document.activeElement.dataset.square").await?;
    app.count("[role=grid] > [role=row] > [role=gridcell]", 64).await?;
    for (squares, announced) in [
        ("f2 f3", "White: pawn from f2 to f3."),
        ("e7 e5", "Red: pawn from e7 to e5."),
        ("g2 g4", "White: pawn from g2 to g4."),
        ("d8 h4", "Red: queen from d8 to h4. Check."),
    ] {
        enter(&app, squares).await?;
        app.expect("text('[aria-live][data-announcement]')", announced).await?;
    }
    app.status("Checkmate. Red won").await
}

#[tokio::test]
async fn moves_can_be_typed_and_a_promotion_chosen_by_key() -> Result<()> {
    let app = Launch::new().fen("7k/P7/8/8/8/8/7P/K7 w").start().await?;
    app.keys(&format!("Kc3{}", Key::Enter)).await?;
    app.sees("[aria-live][data-note]", "A king moves one square at a time").await?;
    app.keys(&format!("a8{}", Key::Enter)).await?;
    app.expect("document.activeElement.ariaLabel", "Queen").await?;
    app.keys(&(Key::Down + &Key::Enter)).await?;
    app.shows("a8, white rook").await?;
    app.expect("document.activeElement.ariaLabel", "Type a move").await
}

#[tokio::test]
async fn a_dialog_traps_the_focus_and_gives_it_back() -> Result<()> {
    let app = Launch::new().start().await?;
    app.eval("named('New game').focus()").await?;
    app.keys(&Key::Enter).await?;
    for _ in 0..12 {
        app.until("document.activeElement.closest('dialog')").await?;
        app.keys(&Key::Tab).await?;
    }
    app.keys(&Key::Escape).await?;
    app.count("dialog", 0).await?;
    app.expect("document.activeElement.textContent", "New game").await?;
    app.press_all(&["More", "Resign", "Go back"]).await?;
    app.expect("document.activeElement.ariaLabel", "More").await
}
