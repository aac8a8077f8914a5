//! Plays many games in one run of the real app, and watches its memory and then its idle processor time.

use std::{env, time::Duration};

use anyhow::{Context, Result, ensure};
use oakboard_e2e::{App, Launch, SIZES};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// In megabytes for each game of the second half, over all processes, beyond what allocators keep in hand.
const LEAK: (f64, f64) = (0.1, 25.0);
/// A web view's caches fill over the first games, by up to 20 MB at a time, so a short run shows only a gross leak.
const SHORT_RUN: usize = 40;
const GROSS_LEAK: f64 = 60.0;
const IDLE_SECONDS_PER_GAME: f64 = 0.3;

/// Taps out up to so many moves in the page, each one of those that the board offers, and then waits for the reply.
fn play_script(moves: usize, seed: u32) -> String {
    format!(
        "(async () => {{
            let state = {seed};
            const any = list => list[(state = state * 16807 % 2147483647) % list.length];
            const frame = () => new Promise(requestAnimationFrame);
            const tap = async cell => {{
                const box = cell.getBoundingClientRect();
                for (const kind of ['pointerdown', 'pointerup']) cell.dispatchEvent(new PointerEvent(kind, {{
                    bubbles: true, pointerType: 'touch', isPrimary: true, clientX: box.x + 9, clientY: box.y + 9,
                }}));
                await frame();
            }};
            const board = () => all('[data-square]').map(it => it.ariaLabel).join();
            let made = 0;
            while (made < {moves} && !named('Play again')) {{
                await tap(any(all(`[aria-label*=', ${{text('[role=status]').startsWith('Red') ? 'red' : 'white'}}']`)));
                const [target, before] = [any(all('[data-square].target')), board()];
                if (!target) continue;
                await tap(target);
                while (board() == before || text('[role=status]').includes('thinking')) await frame();
                made++;
            }}
            return made;
        }})()"
    )
}

async fn play_a_game(app: &App, number: usize, rng: &mut StdRng) -> Result<u64> {
    // The computer takes its natural pause, so most of the moves are made between two people.
    let (opponent, moves) = if number.is_multiple_of(4) { ("Easy", 3) } else { ("Two players", 10) };
    app.press_all(&["New game", opponent, "Start game"]).await?;
    app.until("!$('dialog') && !$('.last')").await?;
    let made = app.eval(&play_script(moves, rng.random_range(1..1 << 30))).await?.as_u64().context("no count")?;
    if app.eval("!named('Play again')").await? == true {
        app.press_all(&["More", "Resign", if opponent == "Easy" { "Resign" } else { "White resigns" }]).await?;
    }
    if number.is_multiple_of(10) {
        app.press_all(&["Games", "Practice", "Any puzzle", "Learn", "Play"]).await?;
    }
    app.until("named('Play again')").await.map(|()| made)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let games: usize = env::args().nth(1).context("say how many games")?.parse()?;
    let app =
        Launch::new().settings(serde_json::json!({ "always_queen": true, "offered_to_stop": true })).start().await?;
    // Without a graphics card, a small window is drawn several times as fast.
    app.resize(SIZES[3]).await?;
    let mut rng = StdRng::seed_from_u64(1);
    let mut totals = Vec::new();
    let mut moves = 0;
    for number in 0..games {
        moves += play_a_game(&app, number, &mut rng).await.with_context(|| format!("in game {number}"))?;
        let memory = app.memory()?;
        totals.push(memory.iter().map(|it| it.own).sum::<f64>());
        if (number + 1).is_multiple_of(games.div_ceil(10)) {
            let parts: Vec<_> = memory.iter().map(|it| format!("{} {:.1}", it.process, it.own)).collect();
            let all: f64 = memory.iter().map(|it| it.proportional).sum();
            let played = number + 1;
            let own = totals[number];
            println!("After {played} games: {own:.0} MB allocated ({}), {all:.0} MB with libraries", parts.join(", "));
        }
    }
    let mean = |part: &[f64]| part.iter().sum::<f64>() / part.len() as f64;
    let tenth = games.div_ceil(10);
    let half = games / 2;
    let growth = mean(&totals[games - tenth..]) - mean(&totals[half.saturating_sub(tenth)..half.max(1)]);
    println!("{moves} moves were tapped out. Over the second half, the allocated memory changed by {growth:+.1} MB");
    let allowed = if games < SHORT_RUN { GROSS_LEAK } else { LEAK.0 * half as f64 + LEAK.1 };
    ensure!(growth < allowed, "the memory is not flat");

    // A web view without a graphics card goes on drawing for several seconds after the last tap.
    tokio::time::sleep(Duration::from_secs(15)).await;
    let before = app.processor_time()?;
    let idle = IDLE_SECONDS_PER_GAME * games as f64;
    tokio::time::sleep(Duration::from_secs_f64(idle)).await;
    println!("Idle for {idle:.0} s, it used {:.2}% of a core", 100.0 * (app.processor_time()? - before) / idle);
    Ok(())
}
