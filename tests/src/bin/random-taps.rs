//! Taps, double taps, goes back, turns the screen and restarts at random, over all pages of the real app. After each
//! step it looks for a panic, a covered control and figures that disagree.

use std::{collections::BTreeMap, env, fs};

use anyhow::{Context, Result, ensure};
use oakboard_e2e::{App, Launch};
use oakboard_protocol::{Event, EventsAfter, ImportText, ListResults};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;

const SIZES: [(u32, u32); 4] = [(360, 640), (390, 844), (844, 390), (1280, 800)];
const GAMES: &str = r#"[White "Board one"] [Black "Visitor"] [Date "2024.03.09"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. Ng5 {Too soon.} (4. O-O) Nd4 5. Be2 h6 6. Nc3 hxg5 0-1

[White "Visitor"] [Black "Board two"]
1. f3 e5 2. g4 Qh4# 0-1
"#;

/// What the steps and the checks share. A tap goes to whatever is on top, as a finger's does.
const HELPERS: &str = r"
    window.panics = [];
    addEventListener('error', event => event.error && panics.push(event.message));
    addEventListener('unhandledrejection', event => panics.push(String(event.reason)));
    const middle = element => {
        const box = element.getClientRects()[0];
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const isOnTop = element => (element.closest('label') ?? element).contains(document.elementFromPoint(...middle(element)));
    const isFolded = element => !element.matches('summary') && element.closest('details:not([open])');
    window.controls = () => {
        const front = $('.menu:not([hidden])') ?? all('dialog').at(-1) ?? $('.promotion') ?? document.body;
        return [...front.querySelectorAll('a[href], button:enabled, input:enabled, textarea, select, summary')]
            .filter(it => it.getClientRects().length && !isFolded(it) && getComputedStyle(it).visibility == 'visible');
    };
    const reveal = element => isOnTop(element) || (element.scrollIntoView({ block: 'center', inline: 'center' }), isOnTop(element));
    window.covered = () => {
        const isInWindow = element => middle(element).every((at, axis) => at > 0 && at < [innerWidth, innerHeight][axis]);
        const scrolled = all('*').filter(it => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
            .map(it => [it, it.scrollLeft, it.scrollTop]);
        const found = controls().filter(isInWindow).filter(it => !reveal(it)).map(it => it.outerHTML.slice(0, 160));
        for (const [element, left, top] of scrolled) element.scrollTo(left, top);
        return found;
    };
    window.tap = async (element, times) => {
        if (!element?.getClientRects().length) return 'nothing';
        reveal(element);
        const [clientX, clientY] = middle(element);
        const options = { bubbles: true, cancelable: true, detail: 1, isPrimary: true, pointerType: 'touch', clientX, clientY };
        for (let time = 0; time < times; time++) {
            const target = document.elementFromPoint(clientX, clientY);
            if (!target || opensAFileDialog(target.closest('button'))) break;
            for (const kind of ['pointerdown', 'pointerup']) target.dispatchEvent(new PointerEvent(kind, options));
            target.dispatchEvent(new MouseEvent('click', options));
            await new Promise(done => setTimeout(done, times > 1 ? 140 : 0));
        }
        return (element.ariaLabel ?? (element.closest('label') ?? element).textContent).slice(0, 40);
    };
    const opensAFileDialog = button => /^(Import|Export|Back up|Restore|Save the log)/.test(button?.textContent ?? '');
";

/// Compares the figures that the play page shows with each other, and its points with its board.
const DISAGREEMENTS: &str = r"(() => {
    if (!$('.play')) return [];
    const sum = numbers => numbers.reduce((all, one) => all + one, 0);
    const worth = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
    const column = number => sum(all(`.record tbody td:nth-of-type(${number})`).map(it => +it.textContent));
    const pairs = {
        points: [
            sum(all('.points b').map(it => +it.textContent)),
            sum(all('[data-square]').map(it => worth[it.ariaLabel.split(' ')[2]] ?? 0)),
        ],
        wins: [all('.marks .won').length, column(1)],
        draws: [all('.marks .drawn').length, column(2)],
        losses: [all('.marks .lost').length, column(3)],
    };
    return Object.entries(pairs).filter(([, [one, other]]) => one != other);
})()";

async fn start(launch: Launch, size: (u32, u32)) -> Result<App> {
    let app = launch.start().await?;
    app.eval(&format!("(() => {{ {HELPERS} }})()")).await?;
    app.resize(size).await?;
    Ok(app)
}

/// Taps one of the elements that a JavaScript expression gives, and returns its name.
async fn tap(app: &App, among: &str, times: u8, rng: &mut StdRng) -> Result<String> {
    let choice: u32 = rng.random();
    Ok(app.eval(&format!("(list => tap(list[{choice} % list.length], {times}))({among})")).await?.to_string())
}

async fn make_a_move(app: &App, rng: &mut StdRng) -> Result<String> {
    for _ in 0..4 {
        let from = tap(app, "$('dialog') ? [] : all('.playable .movable')", 1, rng).await?;
        if app.eval("!!$('.target')").await? == true {
            return Ok(format!("move {from} to {}", tap(app, "all('.target')", 1, rng).await?));
        }
    }
    Ok("no move".into())
}

/// Returns how many results the record has, and how many the chart.
async fn results(app: &App) -> Result<[usize; 2]> {
    let mut recorded = 0;
    for (_, event) in app.invoke(EventsAfter(0)).await? {
        if let Event::RecordChanged(record) = event {
            recorded = record.totals.iter().map(|total| total.won + total.drawn + total.lost).sum();
        }
    }
    Ok([recorded, app.invoke(ListResults).await?.len()])
}

async fn check(app: &App) -> Result<()> {
    app.until_answered().await?;
    app.expect("panics", json!([])).await?;
    let log = fs::read_to_string(app.folder().join("oakboard.log")).context("there is no log")?;
    ensure!(!log.contains("panicked"), "the core has panicked: {log}");
    app.expect("covered()", json!([])).await?;
    app.expect("document.documentElement.scrollWidth <= innerWidth", true).await?;
    app.expect(DISAGREEMENTS, json!([])).await?;
    // A game can end between the two questions, so they are asked again.
    let [recorded, charted] = match results(app).await? {
        [one, other] if one != other => results(app).await?,
        same => same,
    };
    ensure!(recorded == charted, "the record has {recorded} results, and the chart {charted}");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let steps: usize = env::args().nth(1).context("say how many steps")?.parse()?;
    let seed = env::args().nth(2).map_or(Ok(1), |seed| seed.parse())?;
    let mut rng = StdRng::seed_from_u64(seed);
    let mut size = SIZES[0];
    let mut app = start(Launch::new(), size).await?;
    // The check must be able to fail.
    app.eval("document.body.appendChild(document.createElement('hr')).style.cssText = 'position: fixed; inset: 0; height: 100%'").await?;
    app.until("covered().length > 0").await?;
    app.eval("$('body > hr').remove()").await?;
    app.invoke(ImportText(GAMES.into())).await?;
    let mut history = Vec::new();
    let mut visits = BTreeMap::<String, usize>::new();
    for _ in 0..steps {
        let step = match rng.random_range(0..100) {
            0 => {
                app = start(Launch::new().folder(app.kill()), size).await?;
                "restart".into()
            }
            1..4 => {
                size = *SIZES.choose(&mut rng).context("no sizes")?;
                app.resize(size).await?;
                format!("resize to {size:?}")
            }
            // Back from the first page would leave the app.
            4..9 => app.eval("(location.hash && history.back(), 'back')").await?.to_string(),
            9..14 => format!("tab {}", tap(&app, "$('dialog') ? [] : all('.masthead a')", 1, &mut rng).await?),
            14..34 => make_a_move(&app, &mut rng).await?,
            34..48 => format!("double tap {}", tap(&app, "controls()", 2, &mut rng).await?),
            // A dialog is left sooner than its many choices would have it, and the tabs are left alone.
            48..58 => format!("tap {}", tap(&app, "all('dialog footer button:enabled')", 1, &mut rng).await?),
            _ => {
                format!("tap {}", tap(&app, "controls().filter(it => !it.closest('.masthead a'))", 1, &mut rng).await?)
            }
        };
        history.push(step);
        let latest = || history[history.len().saturating_sub(12)..].join(", ");
        check(&app).await.with_context(|| format!("at step {}, at {size:?}, after {}", history.len(), latest()))?;
        let page = app
            .eval("$('dialog') ? 'dialog' : $('main')?.classList.value.replace('board-page', '').trim().split(' ')[0]")
            .await?;
        *visits.entry(page.as_str().unwrap_or("none").into()).or_default() += 1;
    }
    println!("{steps} steps found nothing. They ended on these pages: {visits:?}");
    Ok(())
}
