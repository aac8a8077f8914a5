//! Times the real app. Run it on an otherwise idle machine.

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch, Timings};
use serde_json::json;

const LAUNCHES: usize = 9;
const CLICKS: usize = 60;

/// From the press on e4 or d4 until the frame that shows its effect has been drawn. A task that is queued from an
/// animation frame runs after that frame's painting.
const STOPWATCH: &str = "(window.times = [], addEventListener('pointerdown', event => {
    const cell = event.target;
    if (!cell.matches('[data-square=e4], [data-square=d4]')) return;
    new MutationObserver((_, observer) => {
        if (!cell.matches('.last, .marked')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - event.timeStamp)));
    }).observe(cell, { attributes: true });
}, true))";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut launches = Timings::default();
    let mut folder = Launch::new().start().await?.kill();
    for _ in 0..LAUNCHES {
        folder = Launch::new().folder(folder).start_timed(&mut launches).await?.kill();
    }
    println!("Launch to a playable board: {launches}");

    let app = Launch::two_players().start().await?;
    app.eval(STOPWATCH).await?;
    for clicks in 1..=CLICKS {
        timed_move(&app, "e2 e4", clicks).await?;
        app.press("Undo").await?;
        app.shows("e4, empty").await?;
    }
    println!("Click to the drawn move: {}", times(&app).await?);
    drop(app);

    // Out of the book, Expert starts to think at the first click, and is still thinking at the queued move.
    let expert = Launch::new().settings(json!({ "level": 20 }));
    let app = expert.fen("rnbqkbnr/1pppppp1/p6p/8/8/P6P/1PPPPPP1/RNBQKBNR w KQkq - 0 3").start().await?;
    app.eval(STOPWATCH).await?;
    for round in 0..CLICKS / 2 {
        timed_move(&app, "e2 e4", 2 * round + 1).await?;
        timed_move(&app, "d2 d4", 2 * round + 2).await?;
        while app.eval("square('e4').ariaLabel").await? != "e4, empty" {
            app.press("Undo").await?;
            app.settle().await?;
        }
    }
    println!("The same, while Expert thinks: {}", times(&app).await?);
    Ok(())
}

async fn timed_move(app: &App, squares: &str, clicks: usize) -> Result<()> {
    app.settle().await?;
    app.tap(squares).await?;
    // Waiting inside the page keeps the driver from competing with it.
    app.eval("new Promise(done => setTimeout(done, 200))").await?;
    app.expect("times.length", clicks).await
}

async fn times(app: &App) -> Result<Timings> {
    let times: Vec<f64> = serde_json::from_value(app.eval("times").await?).context("the stopwatch kept no times")?;
    let mut timings = Timings::default();
    times.into_iter().for_each(|time| timings.push(time));
    Ok(timings)
}
