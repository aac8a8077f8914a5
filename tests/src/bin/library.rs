//! Measures the PGN reader against pgn-extract, and the real app with a very large library.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use oakboard_e2e::{App, Launch, Timings};
use oakboard_pgn::Reader;
use serde_json::json;
use tempfile::TempDir;

const COPIES: usize = 10;
const RUNS: usize = 7;
/// Each must change the list, which is what the stopwatch waits for.
const SEARCHES: [&str; 8] =
    ["q", "sicilian", "copy 7 french", "nobody", "gambit accepted", "french defence", "jan", ""];

/// The milliseconds from doing something until a frame shows a list of games that is not the one before.
const STOPWATCH: &str = "window.timed = act => new Promise(done => {
    const list = () => [text('.bar p'), $('.game-list a')?.hash, text('.empty')].join();
    const [before, start] = [list(), performance.now()];
    new MutationObserver((_, observer) => {
        if (list() == before || !$('.game-list li, .empty')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    act();
})";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let source = PathBuf::from(env::args_os().nth(1).context("name a large PGN file")?);
    let scratch = TempDir::new()?;
    let text = fs::read_to_string(&source)?;
    let tenfold = scratch.path().join("tenfold.pgn");
    fs::write(
        &tenfold,
        (0..COPIES).map(|copy| text.replace("[Event \"", &format!("[Event \"Copy {copy} "))).collect::<String>(),
    )?;

    compare_final_positions(&source)?;
    time_readers(&source, &tenfold)?;
    time_app(&tenfold).await
}

fn compare_final_positions(source: &Path) -> Result<()> {
    let theirs = Command::new("pgn-extract").args(["-s", "-F", "--nofauxep", "-w100000"]).arg(source).output()?;
    let theirs = String::from_utf8(theirs.stdout)?;
    let theirs: Vec<_> = theirs.split("{ \"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let ours =
        Reader::new(File::open(source)?)?.map(|game| Ok(game?.final_position().fen())).collect::<Result<Vec<_>>>()?;
    ensure!(
        ours == theirs,
        "the first to differ is {:?}",
        ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs)
    );
    println!("All {} games end on the position that pgn-extract gives", ours.len());
    Ok(())
}

/// Milliseconds, and the peak of memory in megabytes.
fn measure(program: &Path, option: &str, file: &Path) -> Result<(f64, f64)> {
    let started = Instant::now();
    let run =
        Command::new("time").args(["-f", "%M"]).arg(program).arg(option).arg(file).stdout(Stdio::null()).output()?;
    let elapsed = started.elapsed();
    let said = String::from_utf8(run.stderr)?;
    ensure!(run.status.success(), "{} failed: {said}", program.display());
    // The program's own messages come first.
    let kilobytes = said.split_whitespace().last().context("time gave no figure")?.parse::<f64>()?;
    Ok((elapsed.as_secs_f64() * 1000.0, kilobytes / 1024.0))
}

fn time_readers(source: &Path, tenfold: &Path) -> Result<()> {
    let cli = PathBuf::from(env::var("OAKBOARD_BINARY")?).with_file_name("oakboard-cli");
    let mut ours = Timings::default();
    let mut theirs = Timings::default();
    for _ in 0..RUNS {
        ours.push(measure(&cli, "pgn", source)?.0);
        theirs.push(measure(Path::new("pgn-extract"), "-s", source)?.0);
    }
    println!(
        "oakboard-cli pgn: {ours}\npgn-extract: {theirs}\nOurs takes {:.2} of its time",
        ours.median() / theirs.median()
    );
    let (milliseconds, megabytes) = measure(&cli, "pgn", tenfold)?;
    println!("{COPIES} times the games take {:.1} times as long, in {megabytes:.1} MB", milliseconds / ours.median());
    Ok(())
}

async fn timed(app: &App, act: &str) -> Result<f64> {
    app.settle().await?;
    app.eval(&format!("timed(() => {{ {act} }})")).await?.as_f64().context("the stopwatch gave no time")
}

async fn time_opening(app: &App) -> Result<f64> {
    app.eval(&format!("void ({STOPWATCH})")).await?;
    // The app builds its endgame tables just after it starts.
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    timed(app, "location.hash = '#/games'").await
}

async fn time_app(tenfold: &Path) -> Result<()> {
    let app = Launch::new().file(tenfold).start().await?;
    while app.eval("text('.task-bar section')").await? == "" {
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    }
    println!(
        "Import, in {:.0} s: {}",
        app.launched.elapsed().as_secs_f64(),
        app.eval("text('.task-bar section')").await?
    );
    while !app.profile().join("games.last-good.sqlite").exists() {
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }

    let mut full = app.kill();
    let mut empty = TempDir::new()?;
    let [mut with_none, mut with_all, mut searching, mut filtering] = <[Timings; 4]>::default();
    let [mut opening_empty, mut opening, mut reopening] = <[Timings; 3]>::default();
    for _ in 0..RUNS {
        let app = Launch::new().folder(empty).start_timed(&mut with_none).await?;
        opening_empty.push(time_opening(&app).await?);
        empty = app.kill();
        let app = Launch::new().folder(full).start_timed(&mut with_all).await?;
        opening.push(time_opening(&app).await?);
        app.press("Play").await?;
        reopening.push(time_opening(&app).await?);
        let set = |selector: &str, value: &str, event: &str| {
            format!(
                "const it = $({}); it.value = {}; it.dispatchEvent(new Event('{event}', {{ bubbles: true }}))",
                json!(selector),
                json!(value)
            )
        };
        for words in SEARCHES {
            searching.push(timed(&app, &set("[type=search]", words, "input")).await?);
        }
        for option in ["3", "1", "5", "0"] {
            filtering.push(timed(&app, &set("[aria-label=Result]", option, "change")).await?);
        }
        full = app.kill();
    }
    println!("Launch with no games: {with_none}\nLaunch with all: {with_all}");
    println!("Opening the list with no games: {opening_empty}\nWith all: {opening}\nAnd again: {reopening}");
    println!("Searching: {searching}\nFiltering: {filtering}");
    Ok(())
}
