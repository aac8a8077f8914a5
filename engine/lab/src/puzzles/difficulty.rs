//! Estimates a puzzle's rating from what can be measured of it, by a fit to Lichess's ratings.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use oakboard_practice::{Pattern, Puzzle};
use serde_json::json;

use super::{
    boosting::{Forest, Sample},
    features::features,
};
use crate::{parallel::Pool, results::ResultsFile};

/// What is taken off the estimate of a puzzle that wins material in one move. Lichess has next to none of those, and
/// only hard ones, so the fit takes a free piece for a feat. This puts them about level with the mates in one.
const ONE_MOVE_EXCESS: u16 = 600;
const LOWEST_RATING: u16 = 400;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Puzzles with real ratings. The first row, the third and so on are fitted to, and the others are held out
    rated: PathBuf,
    /// Give the puzzles in this file their estimates
    #[arg(long, value_name = "FILE")]
    apply: Option<PathBuf>,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let rated = super::read(&options.rated)?;
    ensure!(rated.len() >= 2, "{} has too few puzzles to fit to", options.rated.display());
    let measure = |puzzles: &[Puzzle]| options.pool.map(puzzles, |puzzle, _| Ok(features(puzzle)));
    let samples: Vec<_> = measure(&rated)?.into_iter().zip(rated.iter().map(|it| f64::from(it.rating))).collect();
    let [fitted, held_out] = [0, 1].map(|half| samples.iter().skip(half).step_by(2).collect::<Vec<_>>());
    let forest = Forest::fit(&fitted, options.pool.seed);
    let estimate = |features: &[f64]| forest.predict(features).clamp(LOWEST_RATING.into(), 2800.0);

    let mean = |values: &dyn Fn(&Sample) -> f64, half: &[&Sample]| {
        half.iter().map(|sample| values(sample)).sum::<f64>() / half.len() as f64
    };
    let average = mean(&|(_, rating)| *rating, &fitted);
    let error = mean(&|(features, rating)| (estimate(features) - rating).abs(), &held_out).round();
    let root_mean_square = mean(&|(features, rating)| (estimate(features) - rating).powi(2), &held_out).sqrt().round();
    let guessing = mean(&|(_, rating)| (average - rating).abs(), &held_out).round();
    println!(
        "On {} held-out puzzles the mean error is {error} and its root mean square {root_mean_square}. \
         Always guessing the average is {guessing} off.",
        held_out.len()
    );
    if let Some(path) = &options.apply {
        let mut puzzles = super::read(path)?;
        let all = measure(&puzzles)?;
        for (features, puzzle) in all.iter().zip(&mut puzzles) {
            puzzle.rating = (estimate(features) / 10.0).round() as u16 * 10;
            if puzzle.solution().count() == 1 && !puzzle.is_mate() && !puzzle.has(Pattern::Defence) {
                puzzle.rating = puzzle.rating.saturating_sub(ONE_MOVE_EXCESS).max(LOWEST_RATING);
            }
        }
        super::write(&puzzles, path)?;
    }
    let [error, root_mean_square, guessing] = [error, root_mean_square, guessing].map(|figure| figure as u32);
    let figures = json!({ "held_out": held_out.len(), "error": error, "rms": root_mean_square, "guessing": guessing });
    options.record.save(&["difficulty"], figures)
}
