//! The Learn pages.

use anyhow::Result;
use oakboard_e2e::{App, Launch};

async fn try_move(app: &App, task: &str, squares: [&str; 2]) -> Result<String> {
    let exercise = format!("$('.try[aria-label^=\"{task}\"]')");
    app.until(&format!("{exercise}.querySelector('.movable')")).await?;
    for square in squares {
        app.click(&format!("{exercise}.querySelector('[data-square={square}]')")).await?;
    }
    Ok(format!("{exercise}.querySelector('.feedback')"))
}

#[tokio::test]
async fn an_exercise_gives_reasons_is_solved_and_leaves_the_game_alone() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("e2e4").await?;
    app.press_all(&["Learn", "Castling"]).await?;
    for (squares, words) in
        [(["a1", "a4"], "cannot jump over the pawn on a2"), (["e1", "g1"], "Not quite. That is the short side")]
    {
        let feedback = try_move(&app, "Castle on the long side", squares).await?;
        app.until(&format!("{feedback}.textContent.includes('{words}')")).await?;
    }
    app.press("Try again").await?;
    let feedback = try_move(&app, "Castle on the long side", ["e1", "c1"]).await?;
    app.until(&format!("{feedback}.textContent.includes('Solved')")).await?;

    app.press("Contents").await?;
    app.until("document.activeElement.matches('.contents h1')").await?;
    app.press("Chess in short").await?;
    app.until("document.activeElement.matches('article h1')").await?;
    app.press("Play a game against Beginner").await?;
    app.sees("dialog", "It will be kept").await?;
    app.press_all(&["Go back", "Back to the game"]).await?;
    app.status("Red to move").await?;
    app.shows("e1, white king").await
}

#[tokio::test]
async fn search_finds_a_passage_and_colour_words_follow_the_pieces() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press("Learn").await?;
    app.click("$('[type=search]')").await?;
    app.keys("deep blue").await?;
    app.sees(".hits", "Deep Blue").await?;
    app.click("$('.hits a')").await?;
    app.sees("article", "Kasparov").await?;
    app.press("Games").await?;
    app.back().await?;
    app.sees("article", "Kasparov").await?;
    app.back().await?;
    app.sees(".hits", "Deep Blue").await?;
    app.press("Show all pages").await?;
    app.click("$('[type=search]')").await?;
    app.keys("<b>zzz yyy").await?;
    app.sees(".contents", "Nothing matches").await?;

    let says = |word| format!("/\\b{word}\\b/i.test(text('article'))");
    app.eval("location.hash = '#/learn/castling'").await?;
    app.until(&format!("{} && !{}", says("red"), says("black"))).await?;
    app.press_all(&["Settings", "Modern", "Done"]).await?;
    app.until(&format!("{} && !{}", says("black"), says("red"))).await
}

#[tokio::test]
async fn a_reader_is_led_through_the_moves_into_a_game_against_beginner() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Learn", "Chess in short"]).await?;
    for title in ["board", "king", "queen", "rook", "bishop", "knight", "pawn"] {
        app.until("document.activeElement.matches('article h1')").await?;
        app.click("$('.neighbours .next')").await?;
        app.sees("h1", title).await?;
    }
    app.press("Contents").await?;
    app.until("document.activeElement.matches('.contents h1')").await?;
    app.press("Checkmate").await?;
    app.until("document.activeElement.textContent == 'Checkmate' && document.activeElement.matches('h1')").await?;
    app.click("$('article button.primary')").await?;
    app.sees(".far", "Beginner").await?;
    app.count(".welcome", 0).await
}
