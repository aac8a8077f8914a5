//! Logistic regression of the weights, by Adam on mini-batches.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use oakboard_search::internals::{TERMS, Weights};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::samples::{SLOPE, Sample, expected_points, read_game};

const BATCH: usize = 2048;
/// The learning rate in centipawns a step, which falls to nothing by the last.
const LEARNING_RATE: f32 = 2.0;
/// One game in this many is kept out of the fit, to judge it by.
const HELD_OUT: usize = 20;

type Values = Vec<[f32; 2]>;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Files written by `selfplay`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// From 0, to fit each position's own search score, to 1, to fit the game's result
    #[arg(long, default_value_t = 0.9)]
    foresight: f32,
    /// How strongly the large tables are held near zero, against learning noise
    #[arg(long, default_value_t = 1.0)]
    restraint: f32,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut training = Vec::new();
    let mut held_out = Vec::new();
    for path in &options.games {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in text.lines().enumerate() {
            let samples =
                read_game(line, options.foresight).with_context(|| format!("{}:{}", path.display(), index + 1))?;
            if index % HELD_OUT == HELD_OUT - 1 {
                held_out.extend(samples);
            } else {
                training.extend(samples);
            }
        }
    }
    ensure!(!training.is_empty(), "the games have no quiet positions to learn from");
    let values = fit(&mut training, options.epochs, options.restraint);
    println!(
        "{} positions: mean squared error {:.6}, and {:.6} on {} held out",
        training.len(),
        error(&values, &training),
        error(&values, &held_out),
        held_out.len()
    );
    let weights = Weights::from_fn(|slot| values[slot].map(|value| value.round() as i16));
    fs::write(&options.out, weights.to_string()).with_context(|| format!("cannot write {}", options.out.display()))
}

/// Returns white's expected points, and the factor by which the weights reach the score.
fn predict(values: &Values, Sample { trace, .. }: &Sample) -> (f32, f32) {
    let [middle, end] = trace.counts.iter().fold([0.0; 2], |[middle, end], &(slot, count)| {
        let [by_middle, by_end] = values[usize::from(slot)];
        [middle + by_middle * f32::from(count), end + by_end * f32::from(count)]
    });
    let total = trace.balance as f32 + middle * trace.middlegame + end * (1.0 - trace.middlegame);
    let factor = trace.winnability[usize::from(total < 0.0)];
    (expected_points(total * factor), factor)
}

fn error(values: &Values, samples: &[Sample]) -> f64 {
    let squares = samples.iter().map(|sample| f64::from(predict(values, sample).0 - sample.target).powi(2));
    squares.sum::<f64>() / samples.len().max(1) as f64
}

/// Returns each weight's pull toward zero, from a prior that expects small values, and smaller in the large tables.
fn weight_decays(restraint: f32, samples: usize) -> Vec<f32> {
    let decay = |entries| if entries > 100 { 0.004 * restraint } else { 0.0002 } / samples as f32;
    TERMS.iter().flat_map(|term| term.slots().map(|_| decay(term.slots().len()))).collect()
}

fn fit(samples: &mut [Sample], epochs: usize, restraint: f32) -> Values {
    let zeros = || vec![[0.0; 2]; Weights::SLOTS];
    let mut values: Values = zeros();
    let mut momentum = zeros();
    let mut second_moment = zeros();
    let weight_decays = weight_decays(restraint, samples.len());
    let mut rng = StdRng::seed_from_u64(1);
    let mut step = 0;
    let steps = epochs * samples.len().div_ceil(BATCH);
    for _ in 0..epochs {
        samples.shuffle(&mut rng);
        for batch in samples.chunks(BATCH) {
            let mut gradient = zeros();
            for sample in batch {
                // The gradient of the cross-entropy.
                let (predicted, factor) = predict(&values, sample);
                let slope = (predicted - sample.target) * SLOPE * factor / batch.len() as f32;
                let shares = [slope * sample.trace.middlegame, slope * (1.0 - sample.trace.middlegame)];
                for &(slot, count) in &sample.trace.counts {
                    let entry = &mut gradient[usize::from(slot)];
                    *entry = [0, 1].map(|phase| entry[phase] + shares[phase] * f32::from(count));
                }
            }
            step += 1;
            let rate = LEARNING_RATE * (1.0 - step as f32 / (steps + 1) as f32);
            for (slot, phase) in (0..Weights::SLOTS).flat_map(|slot| [(slot, 0), (slot, 1)]) {
                let slope = gradient[slot][phase] + weight_decays[slot] * values[slot][phase];
                momentum[slot][phase] += 0.1 * (slope - momentum[slot][phase]);
                second_moment[slot][phase] +=
                    (1.0 / step as f32).max(0.001) * (slope * slope - second_moment[slot][phase]);
                values[slot][phase] -= rate * momentum[slot][phase] / (second_moment[slot][phase].sqrt() + 1e-12);
            }
        }
    }
    values
}

#[cfg(test)]
mod tests {
    use oakboard_search::internals::Trace;

    use super::*;

    #[test]
    fn the_fit_finds_a_planted_weight() {
        let sample = |count: i16| Sample {
            trace: Trace { counts: vec![(0, count)], balance: 0, middlegame: 1.0, winnability: [1.0; 2] },
            target: expected_points(40.0 * f32::from(count)),
        };
        let mut samples: Vec<_> = (0..2000).map(|n| sample(n % 5 - 2)).collect();
        let found = fit(&mut samples, 200, 1.0)[0][0];
        assert!((found - 40.0).abs() < 1.0, "{found}");
    }
}
