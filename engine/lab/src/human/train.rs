//! Trains the policy on people's games.

use std::{fs, path::PathBuf, sync::mpsc, thread, time::Instant};

use anyhow::{Context, Result};
use oakboard_human::internals::{Features, History, Policy, pack, softmax};
use oakboard_rules::Game;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{
    accuracy::Accuracy,
    games::{FIRST_COUNTED_PLY, GamesFile, Part, RatedGame},
    learner::{Example, Learner},
    optimiser::FIRST_SQUARES,
};
use crate::checkpoint;

/// The positions of this many games are shuffled together, and a checkpoint follows them.
const BATCH: usize = 5000;
/// This many examples at a time go from the thread that describes them to the one that learns.
const PARCEL: usize = 16;
/// The share of each game's first moves that is learnt from. The same few positions would otherwise take much of the time.
const OPENING_SHARE: f64 = 0.4;
/// The last half-moves of a bullet game that is lost on time are a scramble, and left out.
const SCRAMBLE: usize = 16;
/// The most bytes that the file of weights may have.
const LARGEST_FILE: usize = 1_960_000;
const CHECKED_GAMES: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// The file that holds the training's state. If it is there, training goes on from it
    checkpoint: PathBuf,
    /// The file to write the finished weights to
    out: PathBuf,
    /// How many times to go through the games
    #[arg(long, default_value_t = 2.0)]
    passes: f64,
    /// The learning rate at the start. It falls in a straight line to zero
    #[arg(long, default_value_t = 0.02)]
    rate: f32,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let games = options.games.read(Part::Training)?;
    let mut checked = options.games.read_without_bullet(Part::Development)?;
    checked.truncate(CHECKED_GAMES);
    let mut learner = Learner::new(&mut StdRng::seed_from_u64(0));
    let finished = checkpoint::load(&options.checkpoint, &mut learner)?;

    let schedule = schedule(&games, options.passes);
    let batches = schedule.len().div_ceil(BATCH) as f32;
    for (number, batch) in (0..).zip(schedule.chunks(BATCH)).skip(finished as usize) {
        let started = Instant::now();
        let rate = |progress: f32| options.rate * (1.0 - (number as f32 + progress) / batches);
        let accuracy = learn_batch(&mut learner, batch, rate, number.into())?;
        checkpoint::save(&options.checkpoint, &mut learner, number + 1)?;
        eprintln!("Batch {} of {batches}, in {:.0?}: {accuracy}", number + 1, started.elapsed());
    }
    drop_least_used(&mut learner);
    println!("On games that it has not seen: {}", check(&learner.policy, &checked)?);
    let file = pack(learner.policy.rows_mut());
    fs::write(&options.out, file).with_context(|| format!("cannot write {}", options.out.display()))
}

/// Empties the rows that have had the least gradient, until the rest fit in the file. Most stand for facts that cannot be.
fn drop_least_used(learner: &mut Learner) {
    let squares = learner.optimisers.iter().flat_map(|optimiser| &optimiser.squares);
    let mut rows: Vec<_> = squares.zip(learner.policy.rows_mut()).collect();
    rows.sort_by(|first, second| second.0.total_cmp(first.0));
    let mut bytes = rows.len();
    for (&squares, row) in rows {
        bytes += row.len();
        if bytes > LARGEST_FILE || squares == FIRST_SQUARES {
            row.fill(0.0);
        }
    }
}

/// Returns the games in the order in which they are learnt. Bullet is less like the play that is wanted, so it is in
/// the first pass only.
fn schedule(games: &[RatedGame], passes: f64) -> Vec<&RatedGame> {
    let mut rng = StdRng::seed_from_u64(0);
    let mut schedule = Vec::new();
    for pass in 0..passes.ceil() as u32 {
        let mut order: Vec<_> = games.iter().filter(|game| pass == 0 || !game.is_bullet).collect();
        order.shuffle(&mut rng);
        order.truncate((order.len() as f64 * (passes - f64::from(pass))) as usize);
        schedule.extend(order);
    }
    schedule
}

fn learn_batch(learner: &mut Learner, batch: &[&RatedGame], rate: impl Fn(f32) -> f32, seed: u64) -> Result<Accuracy> {
    let mut rng = StdRng::seed_from_u64(seed);
    let replayed = batch.iter().map(|game| game.replay()).collect::<Result<Vec<_>>>()?;
    let mut turns = Vec::new();
    for (&rated, game) in batch.iter().zip(&replayed) {
        let left_out = if rated.is_bullet && rated.is_lost_on_time { SCRAMBLE } else { 0 };
        for ply in 0..game.moves().len().saturating_sub(left_out) {
            if ply >= FIRST_COUNTED_PLY || rng.random_bool(OPENING_SHARE) {
                turns.push((rated, game, ply));
            }
        }
    }
    turns.shuffle(&mut rng);

    let mut accuracy = Accuracy::default();
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::scope(|scope| {
        let turns = &turns;
        scope.spawn(move || {
            for parcel in turns.chunks(PARCEL) {
                let examples: Vec<_> = parcel.iter().map(|&(rated, game, ply)| example(rated, game, ply)).collect();
                if sender.send(examples).is_err() {
                    break;
                }
            }
        });
        for (done, example) in receiver.into_iter().flatten().enumerate() {
            learner.learn(&example, rate(done as f32 / turns.len() as f32), &mut accuracy, &mut rng);
        }
    });
    Ok(accuracy)
}

fn example(rated: &RatedGame, game: &Game, ply: usize) -> Example {
    let history = History::until(game, ply);
    let moves = history.position().legal_moves();
    let played = moves.iter().position(|&mv| mv == game.moves()[ply]).expect("the game was replayed by the rules");
    Example { features: Features::new(history, &moves, rated.player(ply)), played }
}

fn check(policy: &Policy, games: &[RatedGame]) -> Result<Accuracy> {
    let mut accuracy = Accuracy::default();
    for rated in games {
        let game = rated.replay()?;
        for ply in FIRST_COUNTED_PLY..game.moves().len() {
            let Example { features, played } = example(rated, &game, ply);
            let mut chances: Vec<f32> = policy.run(&features).1.iter().map(|it| it.score).collect();
            softmax(&mut chances);
            accuracy.add(&chances, played);
        }
    }
    Ok(accuracy)
}
