//! Times the real app. Run it on an otherwise idle machine.

use std::{fs, time::Duration};

use anyhow::{Context, Result};
use oakboard_e2e::{App, Key, Launch, Timings};
use oakboard_rules::{Move, Position};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;
use tempfile::TempDir;

const LAUNCHES: usize = 9;
const CLICKS: usize = 60;

/// The half-moves of the ordinary game, which is also the repertoire's main line.
const MAIN_LINE: usize = 80;
/// The repertoire has this many variations at each half-move of its main line, of this length.
const VARIATIONS: usize = 5;
const VARIATION_LENGTH: usize = 32;
/// Each variation has another inside it, of this length.
const INNER_LENGTH: usize = 20;
/// The steps that are timed, around the middle of the main line, and how often they are gone through.
const STEPS: usize = 20;
const PASSES: usize = 3;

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

/// From the next press of a key until a frame has been drawn with the move on the board and marked in the text.
const STEP_STOPWATCH: &str = "(() => {
    const squares = all('[data-square]');
    const board = () => squares.map(it => it.ariaLabel).join();
    const marked = () => text('.move-text [aria-current]');
    const before = { board: board(), marked: marked() };
    const watch = pressed => requestAnimationFrame(() => {
        const hasMoved = board() != before.board;
        setTimeout(() => {
            const elapsed = performance.now() - pressed;
            if (hasMoved && marked() != before.marked) times.push(elapsed);
            else watch(pressed);
        });
    });
    addEventListener('keydown', event => watch(event.timeStamp), { capture: true, once: true });
})()";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    // Russian has the most text to load.
    let mut launches = ["en", "ru"].map(|tag| (tag, Timings::default()));
    let mut folder = Launch::new().start().await?.kill();
    for _ in 0..LAUNCHES {
        for (tag, timings) in &mut launches {
            folder = Launch::new().variable("OAKBOARD_LANG", tag).folder(folder).start_timed(timings).await?.kill();
        }
    }
    for (tag, timings) in launches {
        println!("Launch to a playable board, in {tag}: {timings}");
    }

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
    drop(app);

    compare_steps().await
}

async fn compare_steps() -> Result<()> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut main_line = Vec::new();
    while main_line.len() < MAIN_LINE {
        main_line = random_line(Position::default(), MAIN_LINE, &mut rng);
    }
    let game: Vec<String> = main_line.iter().map(|(position, mv)| position.san(*mv)).collect();
    let repertoire = repertoire(&main_line, &mut rng);
    let half_moves = repertoire.iter().filter(|token| !["(", ")"].contains(&token.as_str())).count();

    let ordinary = time_steps(&game).await?.median();
    let large = time_steps(&repertoire).await?.median();
    println!("A step on the analysis board, in a game of {MAIN_LINE} half-moves: median {ordinary:.1} ms");
    println!("In one of {half_moves}: median {large:.1} ms, which is {:.2} times as long", large / ordinary);
    Ok(())
}

/// Returns random moves, each with the position before it. A mate or a stalemate cuts them short.
fn random_line(mut position: Position, length: usize, rng: &mut StdRng) -> Vec<(Position, Move)> {
    let mut line = Vec::new();
    while line.len() < length
        && let Some(&mv) = position.legal_moves().choose(rng)
    {
        line.push((position, mv));
        position = position.after(mv);
    }
    line
}

/// Returns up to `count` lines that each begin with a different move from `played`, and from each other.
fn alternatives(
    position: &Position,
    played: Move,
    count: usize,
    length: usize,
    rng: &mut StdRng,
) -> Vec<Vec<(Position, Move)>> {
    let others: Vec<Move> = position.legal_moves().into_iter().filter(|&mv| mv != played).collect();
    let mut lines = Vec::new();
    for &first in others.choose_multiple(rng, count) {
        let mut line = vec![(*position, first)];
        line.extend(random_line(position.after(first), length - 1, rng));
        lines.push(line);
    }
    lines
}

/// Returns moves and brackets. The variations are spread evenly, so the middle of the main line is that of the text.
fn repertoire(main_line: &[(Position, Move)], rng: &mut StdRng) -> Vec<String> {
    let mut tokens = Vec::new();
    for (position, mv) in main_line {
        tokens.push(position.san(*mv));
        for variation in alternatives(position, *mv, VARIATIONS, VARIATION_LENGTH, rng) {
            tokens.push("(".into());
            for (index, (position, mv)) in variation.iter().enumerate() {
                tokens.push(position.san(*mv));
                let inner_count = usize::from(index == VARIATION_LENGTH / 2);
                for inner in alternatives(position, *mv, inner_count, INNER_LENGTH, rng) {
                    tokens.push("(".into());
                    tokens.extend(inner.iter().map(|(position, mv)| position.san(*mv)));
                    tokens.push(")".into());
                }
            }
            tokens.push(")".into());
        }
    }
    tokens
}

async fn time_steps(tokens: &[String]) -> Result<Timings> {
    let folder = TempDir::new()?;
    let path = folder.path().join("game.pgn");
    fs::write(&path, format!("[White \"Timed\"]\n\n1. {} *\n", tokens.join(" ")))?;
    let app = Launch::new().file(&path).start().await?;
    app.sees("h1", "Timed").await?;
    app.eval("window.times = []").await?;
    // The app builds its endgame tables just after it starts.
    tokio::time::sleep(Duration::from_secs(1)).await;
    app.keys(&Key::Right.repeat((MAIN_LINE - STEPS) / 2)).await?;
    for pass in 0..PASSES {
        for step in 1..=STEPS {
            app.settle().await?;
            app.eval(STEP_STOPWATCH).await?;
            app.keys(&Key::Right).await?;
            until_timed(&app, pass * STEPS + step).await?;
        }
        app.keys(&Key::Left.repeat(STEPS)).await?;
    }
    times(&app).await
}

async fn timed_move(app: &App, squares: &str, clicks: usize) -> Result<()> {
    app.settle().await?;
    app.tap(squares).await?;
    until_timed(app, clicks).await
}

async fn until_timed(app: &App, count: usize) -> Result<()> {
    // Waiting inside the page keeps the driver from competing with it.
    app.eval("new Promise(done => setTimeout(done, 200))").await?;
    app.expect("times.length", count).await
}

async fn times(app: &App) -> Result<Timings> {
    let times: Vec<f64> = serde_json::from_value(app.eval("times").await?).context("the stopwatch kept no times")?;
    let mut timings = Timings::default();
    for time in times {
        timings.push(time);
    }
    Ok(timings)
}
