//! The first question, a lesson on its board, and the plan for today.

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch, SIZES};
use serde_json::json;

/// Solves the step on the board by its hints, whatever its kind, and leaves it.
pub(crate) async fn follow_the_hints(app: &App) -> Result<()> {
    const HINT: &str = "$('.controls > :first-child')";
    const NEXT: &str = "$('.controls > :last-child')";
    const OPEN_CHOICES: &str = "all('.choices [aria-disabled=false]')";
    while app.eval(&format!("{NEXT}.ariaDisabled")).await? == "true" {
        if app.eval(&format!("{OPEN_CHOICES}.length")).await? != 0 {
            app.click(&format!("{OPEN_CHOICES}[0]")).await?;
        } else {
            app.click(HINT).await?;
            app.settle().await?;
            let squares = app.eval(r"$('.shapes').dataset.shapes.match(/\(([^(]*)\)\]$/)[1].replace(',', '')").await?;
            app.tap(squares.as_str().context("the hint drew nothing")?).await?;
        }
        app.settle().await?;
    }
    app.click(NEXT).await?;
    app.settle().await
}

#[tokio::test]
async fn a_newcomer_moves_a_piece_after_two_taps_finishes_the_lesson_and_sees_the_day_end() -> Result<()> {
    let app = Launch::new().settings(json!({ "daily_minutes": 5 })).start().await?;
    app.resize(SIZES[3]).await?;
    app.press("I am new to chess").await?;
    app.sees("h1", "The rook").await?;
    app.press("Next").await?;
    app.until("$('.shapes').dataset.shapes.includes('Star') && $('.movable')").await?;

    // The plan comes back to the lesson where it was left.
    app.press("Play").await?;
    app.sees(".far", "Beginner").await?;
    app.sees(".today-line", "A lesson: The rook").await?;
    app.click("$('.today-line button')").await?;
    app.sees(".lesson header", "2 of").await?;
    while app.eval("!$('.lesson-end')").await? == true {
        follow_the_hints(&app).await?;
    }
    app.sees(".lesson-end", "What you missed will come back").await?;
    app.press("Go on").await?;
    app.sees(".today", "That is all for today. You learnt “The rook”.").await?;
    app.count(".calendar .done", 1).await?;

    app.press("See the whole course").await?;
    app.count(".path .done", 1).await?;
    app.sees(".path [aria-current]", "The bishop").await
}

#[tokio::test]
async fn the_placement_finds_a_stage_and_the_plan_goes_from_its_puzzles_to_its_end() -> Result<()> {
    let app = Launch::new().settings(json!({ "daily_minutes": 5 })).start().await?;
    app.press("I know the moves").await?;
    for number in 1..=10 {
        app.sees(".lesson header", &format!("{number} of 10")).await?;
        app.press("Skip").await?;
    }
    app.sees("h1", "Start with “Keep your pieces").await?;
    app.click("$('.lesson-end .primary')").await?;
    app.sees(".lesson header", "1 of").await?;
    while app.eval("!$('.lesson-end')").await? == true {
        app.click("$('.skip[aria-disabled=false]') ?? $('.controls .primary')").await?;
        app.settle().await?;
    }
    app.press("Play").await?;
    app.sees(".today [aria-current]", "1 puzzle").await?;
    app.click("$('.today button')").await?;
    app.status("Your move").await?;
    app.press_all(&["Hint", "Skip"]).await?;
    app.sees(".today-page", "That is all for today.").await
}
