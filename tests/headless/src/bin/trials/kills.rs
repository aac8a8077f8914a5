//! Kills the app at random moments, and compares what it has afterwards with what it had acknowledged.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use rand::{Rng, SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use crate::{
    Run,
    ledger::{Ack, Ledger, Totals},
    player::Player,
    workload::Sideline,
};

/// Then a new folder is begun, so that first starts are killed too and the checks stay quick.
const KILLS_PER_FOLDER: usize = 20;
/// In microseconds.
const LONGEST_LIFE: u64 = 300_000;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
struct Moment {
    /// Whether `life` counts from the first acknowledgement of the work beside the play, or from the start.
    after_sideline: bool,
    life: Duration,
}

pub(crate) fn run(Run { count, seed }: Run) -> Result<()> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut totals = Totals::default();
    let rounds: Vec<_> = (0..count).map(|index| seed * 1_000_000 + index).collect();
    for rounds in rounds.chunks(KILLS_PER_FOLDER) {
        let folder = TempDir::new()?;
        let mut ledger = Ledger::new();
        for &round in rounds {
            let sideline = Sideline::of(round);
            let life = Duration::from_micros(rng.random_range(0..LONGEST_LIFE));
            // However slow the machine, half of the kills come after the work beside the play has begun to count.
            let moment = Moment { after_sideline: sideline != Sideline::Nothing && rng.random(), life };
            // Unchecked, the folder is left for the next start to mend, which may be killed in its turn.
            let is_checked = rng.random_ratio(1, 3) || Some(&round) == rounds.last();
            let outcome = kill(folder.path(), round, moment, &mut ledger).and_then(|()| {
                if !is_checked {
                    return Ok(());
                }
                let player = Player::open(folder.path(), round)?;
                ledger.check(&player)?;
                player.close()
            });
            if outcome.is_err() {
                return outcome.context(format!("after round {round} ({sideline:?}), in {}", folder.keep().display()));
            }
        }
        ledger.add_to(&mut totals);
    }
    let Totals { moves, games, results, imported, reviews, tries } = totals;
    ensure!(moves > 0, "the app was always killed before it did anything");
    println!(
        "{count} kills lost none of {moves} moves, {games} games, {results} results, {imported} imported games, \
         {reviews} reviews and {tries} tries, and counted none twice"
    );
    Ok(())
}

fn kill(folder: &Path, round: u64, moment: Moment, ledger: &mut Ledger) -> Result<()> {
    let mut command = Command::new(env::current_exe()?);
    let mut victim = command.arg("victim").arg(folder).arg(round.to_string()).stdout(Stdio::piped()).spawn()?;
    let output = victim.stdout.take().context("it has no output")?;
    let (begun, has_begun) = mpsc::channel();
    let listener = thread::spawn(move || {
        let mut acks = Vec::new();
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            // The kill may cut the last line short.
            let Ok(ack) = serde_json::from_str(&line) else { break };
            if matches!(ack, Ack::Comment(..) | Ack::Imported(_, 1..) | Ack::Reviewed(_) | Ack::PuzzleTried) {
                let _ = begun.send(());
            }
            acks.push(ack);
        }
        acks
    });
    let has_hung = moment.after_sideline && has_begun.recv_timeout(PATIENCE).is_err();
    thread::sleep(moment.life);
    let has_ended = victim.try_wait()?.is_some();
    victim.kill()?;
    victim.wait()?;
    ensure!(!has_ended && !has_hung, "it hung, or ended by itself");
    ledger.kills_in_practice += usize::from(Sideline::of(round) == Sideline::Practice);
    for ack in listener.join().ok().context("its output is lost")? {
        ledger.enter(ack)?;
    }
    Ok(())
}
