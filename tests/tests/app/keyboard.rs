//! Keys and the focus.

use anyhow::Result;
use oakboard_e2e::{App, Key, Launch};
use oakboard_protocol::Change;
use serde_json::json;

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
    app.status("Checkmate. Red won").await?;
    app.eval("named('Play again').focus()").await?;
    app.keys(&Key::Enter).await?;
    app.until("text('[role=status]') == 'White to move' && document.activeElement.dataset.square").await?;

    app.invoke(Change::ConfirmMoves(true)).await?;
    enter(&app, "e2 e4").await?;
    app.expect("document.activeElement.textContent", "Confirm").await?;
    app.keys(&Key::Enter).await?;
    app.status("Red to move").await?;
    app.expect("document.activeElement.dataset.square", "e4").await
}

#[tokio::test]
async fn after_a_typed_move_enter_confirms_it_and_the_other_keys_work() -> Result<()> {
    let settings = json!({ "opponent": "friend", "confirm_moves": true });
    let app = Launch::new().settings(settings).start().await?;
    app.keys("b").await?;
    app.until("document.activeElement.value == 'b'").await?;
    app.keys(&Key::Escape).await?;
    app.keys(&format!("Nf3{}", Key::Enter)).await?;
    app.until("named('Confirm')").await?;
    app.keys(&Key::Enter).await?;
    app.status("Red to move").await?;
    app.keys(&Key::Left).await?;
    app.shows("g1, white knight").await?;
    app.keys(&Key::End).await?;
    app.shows("f3, white knight").await?;
    app.shortcut("ctrl+z")?;
    app.status("White to move").await
}

#[tokio::test]
async fn moves_can_be_typed_and_a_dialog_traps_the_focus_and_gives_it_back() -> Result<()> {
    let app = Launch::new().fen("7k/P7/8/8/8/8/7P/K7 w").start().await?;
    app.keys(&format!("Kc3{}", Key::Enter)).await?;
    app.sees("[aria-live][data-note]", "A king moves one square at a time").await?;
    app.keys(&format!("a8{}", Key::Enter)).await?;
    app.expect("document.activeElement.ariaLabel", "Queen").await?;
    app.keys(&(Key::Down + &Key::Enter)).await?;
    app.shows("a8, white rook").await?;
    app.expect("document.activeElement.ariaLabel", "Type a move").await?;
    app.status("Your move").await?;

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

#[tokio::test]
async fn the_page_hears_the_menus_keys_where_the_menu_does_not_and_keeps_the_browsers_from_it() -> Result<()> {
    let app = Launch::two_players().start().await?;
    let is_taken = |keys: &str| {
        format!(
            "!document.body.dispatchEvent(new KeyboardEvent('keydown', {{ {keys}, bubbles: true, cancelable: true }}))"
        )
    };
    app.play("e2e4").await?;
    assert_eq!(app.eval(&is_taken("key: 'я', code: 'KeyZ', ctrlKey: true")).await?, true);
    app.shows("e2, white pawn").await?;
    assert_eq!(app.eval(&is_taken("key: 'F5', code: 'F5'")).await?, true);
    assert_eq!(app.eval(&is_taken("key: 'c', code: 'KeyC', ctrlKey: true")).await?, false);
    assert_eq!(app.eval(&is_taken("key: '3', code: 'Digit3', ctrlKey: true")).await?, true);
    app.sees("h1", "Games").await
}
