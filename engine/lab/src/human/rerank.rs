//! Trains the reranker, on games that the policy has not seen.

use std::{array, fs, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_human::internals::{HIDDEN, Policy, Reranker, Shortlist, pack, unpack};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{
    accuracy::Accuracy,
    games::{GamesFile, Part},
    optimiser::Optimiser,
    sample::{self, Turn},
};
use crate::parallel::Pool;

/// Ratings between these are the commonest by far, and get no more positions than those below or above them might.
const BANDS: [u16; 7] = [0, 1200, 1400, 1550, 1700, 1900, u16::MAX];
const PASSES: usize = 4;
const RATE: f32 = 0.015;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// The weights from `train`
    policy: PathBuf,
    /// The file to write the weights to
    out: PathBuf,
    /// The most positions to learn from
    #[arg(long, default_value_t = 270_000)]
    positions: usize,
    #[command(flatten)]
    pool: Pool,
}

/// A shortlist, and the index of the move that was played. One past its end stands for any other move.
struct Example {
    shortlist: Shortlist,
    played: usize,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut policy = Policy::default();
    let file = fs::read(&options.policy).with_context(|| format!("cannot read {}", options.policy.display()))?;
    unpack(&file, policy.rows_mut()).context("the policy has another shape")?;
    let games = sample::replay_all(options.games.read_without_bullet(Part::Development)?)?;
    let mut rng = StdRng::seed_from_u64(options.pool.seed);
    let mut turns = Vec::new();
    for band in BANDS.windows(2) {
        turns.extend(sample::draw(&games, band[0]..band[1], options.positions / (BANDS.len() - 1), &mut rng));
    }

    let mut examples = options.pool.map(&turns, |&turn, _| Ok(example(&policy, turn)))?;
    examples.shuffle(&mut rng);
    let checked = examples.split_off(examples.len() * 19 / 20);

    println!("By the policy alone: {}", check(&Reranker::default(), &checked));
    let mut reranker = train(&mut examples, &mut rng);
    println!("Reranked: {}", check(&reranker, &checked));
    fs::write(&options.out, pack(reranker.rows_mut()))
        .with_context(|| format!("cannot write {}", options.out.display()))
}

fn example(policy: &Policy, turn: Turn) -> Example {
    let shortlist = Shortlist::new(policy, &turn.game(), turn.player());
    let played = shortlist.entries.iter().take_while(|entry| entry.mv != turn.played()).count();
    Example { shortlist, played }
}

fn train(examples: &mut [Example], rng: &mut StdRng) -> Reranker {
    let mut reranker = Reranker::default();
    let mut facts = Optimiser::new(&mut reranker.facts, 0.05, rng);
    let mut output = Optimiser::new(&mut reranker.output, 0.1, rng);
    for pass in 0..PASSES {
        examples.shuffle(rng);
        for (done, Example { shortlist, played }) in examples.iter().enumerate() {
            let rate = RATE * (1.0 - (pass as f32 + done as f32 / examples.len() as f32) / PASSES as f32);
            let mut look = reranker.run(shortlist);
            look.chances[*played] -= 1.0;
            let mut of_output = [0.0; HIDDEN];
            for ((entry, layer), error) in shortlist.entries.iter().zip(&look.layers).zip(&look.chances) {
                let of_layer = array::from_fn(|unit| if layer[unit] > 0.0 { error * look.output[unit] } else { 0.0 });
                facts.step(&mut reranker.facts, &entry.inputs, &of_layer, rate);
                for (slope, unit) in of_output.iter_mut().zip(layer) {
                    *slope += error * unit;
                }
            }
            output.step(&mut reranker.output, &Policy::output_inputs(shortlist.skill), &of_output, rate);
        }
    }
    reranker
}

/// All moves off the shortlist count as one here, so the figures serve only to compare.
fn check(reranker: &Reranker, examples: &[Example]) -> Accuracy {
    let mut accuracy = Accuracy::default();
    for example in examples {
        accuracy.add(&reranker.run(&example.shortlist).chances, example.played);
    }
    accuracy
}
