//! Kills the first start at random moments. The start after that must have everything, once.

use std::{
    env,
    io::{self, BufRead, BufReader, Lines},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{finish, left_behind, sample, shown};
use crate::{Run, folders::copy_of, player::Player};

/// A start that finishes the work of one that was killed may be killed too.
const MOST_KILLS_IN_A_ROW: u64 = 3;

pub(crate) fn run(Run { count, seed }: Run) -> Result<()> {
    let whole = shown("shown.json")?;
    let start_takes = time_a_start()?;
    let mut rng = StdRng::seed_from_u64(seed);
    let mut kills = 0;
    let mut halfway = 0;
    while kills < count {
        let folder = copy_of(&sample("folder"))?;
        for _ in 0..rng.random_range(1..=MOST_KILLS_IN_A_ROW).min(count - kills) {
            let victim = Victim::start(folder.path())?;
            thread::sleep(start_takes.mul_f64(rng.random()));
            victim.kill()?;
            kills += 1;
            if left_behind(folder.path()).is_empty() {
                break;
            }
            halfway += usize::from(folder.path().join("profiles").exists());
        }
        let outcome = finish(folder.path(), &whole);
        if outcome.is_err() {
            return outcome.context(format!("after kill {kills}, in {}", folder.keep().display()));
        }
    }
    ensure!(halfway > 0, "no kill came while the migration was under way");
    println!(
        "{count} kills of the first start, {halfway} of them halfway through its migration, lost nothing and doubled nothing"
    );
    Ok(())
}

/// Returns the shortest of a few, since a busy moment would have most kills come too late.
fn time_a_start() -> Result<Duration> {
    let mut shortest = Duration::MAX;
    for _ in 0..3 {
        let folder = copy_of(&sample("folder"))?;
        let mut victim = Victim::start(folder.path())?;
        let started = Instant::now();
        victim.wait_for_line()?;
        shortest = shortest.min(started.elapsed());
        victim.kill()?;
    }
    Ok(shortest)
}

/// Starts the app and has it make its first good copies, with a line before and a line after.
pub(crate) fn be_killed(folder: &Path) -> Result<()> {
    println!("starting");
    let player = Player::open(folder, 1)?;
    player.overview()?;
    player.suspend();
    println!("started");
    // This ends only if the trial does.
    io::stdin().read_line(&mut String::new())?;
    Ok(())
}

struct Victim {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Victim {
    /// Returns when it is about to start the app.
    fn start(folder: &Path) -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("migration-victim").arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn()?;
        let lines = BufReader::new(process.stdout.take().context("it has no output")?).lines();
        let mut victim = Self { process, lines };
        victim.wait_for_line()?;
        Ok(victim)
    }

    fn wait_for_line(&mut self) -> Result<()> {
        self.lines.next().context("it ended by itself")??;
        Ok(())
    }

    fn kill(mut self) -> Result<()> {
        ensure!(self.process.try_wait()?.is_none(), "it ended by itself");
        self.process.kill()?;
        self.process.wait()?;
        Ok(())
    }
}
