//! Cards, puzzles and drills.

use std::fs;

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch};
use oakboard_practice::{Drill, Puzzle};
use oakboard_rules::{Game, Move};
use tempfile::TempDir;

use crate::QUEEN_ATTACKED;

async fn make(app: &App, mv: Move) -> Result<()> {
    app.tap(&format!("{} {}", mv.from(), mv.landing())).await?;
    match mv.promotion() {
        Some(role) => app.press(&(role.name()[..1].to_uppercase() + &role.name()[1..])).await,
        None => Ok(()),
    }
}

/// The one on the board, once its first move is made.
async fn puzzle(app: &App) -> Result<&'static Puzzle> {
    app.until("$('.last') && text('[role=status]') == 'Your move'").await?;
    let board = app.position().await?;
    Puzzle::built_in()
        .iter()
        .find(|it| it.line.positions()[1].board() == board.board())
        .context("it is not one of ours")
}

async fn solve(app: &App, puzzle: &Puzzle) -> Result<()> {
    for (position, mv) in puzzle.solution() {
        app.until_position(position).await?;
        make(app, mv).await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_mistake_goes_from_a_played_game_to_a_solved_card() -> Result<()> {
    let app = Launch::new().fen(QUEEN_ATTACKED).start().await?;
    app.play("a2a3").await?;
    app.press_all(&["More", "Resign", "Resign", "Practice"]).await?;
    app.sees(".next", "Review your last game").await?;
    app.press("Start").await?;
    app.press("Next moment").await?;
    app.sees(".feedback-card", "a3 Blunder").await?;

    app.press("Practice").await?;
    app.sees(".next", "Put 1 mistake right").await?;
    app.press("Learn: Hanging piece").await?;
    app.sees("h1", "Before you move").await?;
    app.press_all(&["Practice", "Start"]).await?;
    app.note("In the game you played pawn from a2 to a3").await?;
    app.play("h2h3").await?;
    app.status("Not that one").await?;
    app.note("queen on d4").await?;
    app.press("Try again").await?;
    app.shows("h2, white pawn").await?;
    app.play("d4e3").await?;
    app.note("This card comes back in 10 minutes").await?;
    app.press("Finish").await?;
    app.sees(".mistakes", "Nothing is due").await?;
    app.eval("location.hash = '#/practice/mistakes'").await?;
    app.sees(".next", "The next card comes back").await?;
    app.press("Go through them again").await?;
    app.note("In the game you played pawn from a2 to a3").await?;
    app.press("Play").await?;
    app.status("You lost").await?;
    app.shows("a3, white pawn").await
}

#[tokio::test]
async fn one_puzzle_is_solved_and_one_failed_and_more_are_imported() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Practice", "Fork"]).await?;
    solve(&app, puzzle(&app).await?).await?;
    app.status("Solved").await?;
    app.note("Estimated difficulty").await?;
    app.sees(".exercise header", "(+").await?;

    app.press("Learn more").await?;
    app.sees("h1", "The fork").await?;
    app.press("Back to the exercise").await?;
    app.status("Solved").await?;

    app.double_click("named('Next')").await?;
    let second = puzzle(&app).await?;
    let (position, right) = second.solution().next().context("no solution")?;
    make(&app, position.legal_moves().into_iter().find(|&mv| !second.accepts(1, mv)).context("no wrong move")?).await?;
    app.status("Not that one").await?;
    app.sees(".exercise header", "(−").await?;
    app.press_all(&["Try again", "Hint"]).await?;
    app.note("this one is about a").await?;
    app.press("Show the piece").await?;
    app.shapes(&format!("[Ring({})]", right.from())).await?;
    app.press("Show the move").await?;
    app.shapes(&format!("[Arrow({}, {})]", right.from(), right.landing())).await?;
    solve(&app, second).await?;
    app.status("That is the one").await?;

    app.press("Practice").await?;
    app.sees(".tactics", "You have solved 1 of 2 without help").await?;

    let folder = TempDir::new()?;
    let file = folder.path().join("puzzles.csv");
    fs::write(&file, "8;4k3/8/8/3N4/8/8/r6P/4K3 b - - 0 1;a2a8 d5c7 e8d7 c7a8;800;;;;fork\r\n<b>;x;y;1\r\n")?;
    app.press_all(&["More", "Import Lichess puzzles"]).await?;
    app.choose_file("Open", &file).await?;
    app.sees(".task-bar", "Added 1 puzzle. 1 puzzle could not be read").await?;
    app.sees(".tactics", "and 1 that you imported").await?;
    app.press("See why").await?;
    app.sees("dialog", "Line 2: its FEN is wrong").await?;
    app.press_all(&["Close", "Imported puzzles"]).await?;
    app.shows("d5, white knight").await?;
    app.press_all(&["Back to Practice", "More", "Remove imported puzzles", "Remove"]).await?;
    app.sees(".task-bar", "Removed 1 puzzle").await
}

#[tokio::test]
async fn a_slip_in_a_drill_is_explained_and_taken_back() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press("Practice").await?;
    app.click("all('.drills a').find(link => link.textContent.includes('Hold against'))").await?;
    app.status("Your move").await?;
    let start = app.position().await?;
    let slips = |&mv: &Move| Drill::PawnHold.slip(&Game::new(start.after(mv))).is_some();
    make(&app, start.legal_moves().into_iter().find(slips).context("every move holds")?).await?;
    app.status("That loses the draw").await?;
    app.note("was right").await?;
    app.press("Take it back").await?;
    app.until_position(&start).await?;
    app.press("Back to Practice").await?;
    app.sees(".drills", "Not done without help yet").await
}
