//! Estimates a puzzle's rating from what can be seen in it, by least squares against Lichess's ratings.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::{Result, ensure};
use oakboard_practice::{Pattern, Puzzle};
use oakboard_rules::{Game, Move, Position, Role};
use oakboard_search::{Engine, Level, Limits, Report, SearchOptions, Stop, choose_move, internals::exchange_at_least};
use rand::rngs::StdRng;
use serde_json::json;

use crate::{matrix::invert, parallel::Pool, results::ResultsFile};

/// The steps above this one are slow, and solve next to everything.
const HIGHEST_STEP: u8 = 15;
/// A step solves a puzzle if it does so this many times running, since it may be lucky once.
const TRIES: usize = 3;
/// The depth, in half-moves, to which a plain search looks for the first move.
const DEEPEST: u8 = 6;
/// The ridge penalty, which keeps the fit possible when a feature never varies.
const RIDGE: f64 = 0.01;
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
    let samples: Vec<_> =
        measure(&rated, options.pool)?.into_iter().zip(rated.iter().map(|it| f64::from(it.rating))).collect();
    let [fitted, held_out] = [0, 1].map(|half| samples.iter().skip(half).step_by(2).collect::<Vec<_>>());
    let weights = least_squares(&fitted);
    let estimate = |features: &[f64]| dot(features, &weights).clamp(LOWEST_RATING.into(), 2800.0);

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
        for (features, puzzle) in measure(&puzzles, options.pool)?.iter().zip(&mut puzzles) {
            puzzle.rating = (estimate(features) / 10.0).round() as u16 * 10;
            if puzzle.solution().count() == 1 && !puzzle.is_mate() {
                puzzle.rating = puzzle.rating.saturating_sub(ONE_MOVE_EXCESS).max(LOWEST_RATING);
            }
        }
        super::write(&puzzles, path)?;
    }
    let [error, root_mean_square, guessing] = [error, root_mean_square, guessing].map(|figure| figure as u32);
    let figures = json!({ "held_out": held_out.len(), "error": error, "rms": root_mean_square, "guessing": guessing });
    options.record.save(&["difficulty"], figures)
}

/// A puzzle's features and its rating.
type Sample = (Vec<f64>, f64);

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn least_squares(samples: &[&Sample]) -> Vec<f64> {
    let columns = 0..samples[0].0.len();
    let sum = |term: &dyn Fn(&Sample) -> f64| samples.iter().map(|sample| term(sample)).sum::<f64>();
    let cell = |row, column| sum(&|(features, _)| features[row] * features[column]) + RIDGE * f64::from(row == column);
    let normal = columns.clone().map(|row| columns.clone().map(|column| cell(row, column)).collect()).collect();
    let moments: Vec<_> = columns.map(|column| sum(&|(features, rating)| features[column] * rating)).collect();
    invert(normal).iter().map(|row| dot(row, &moments)).collect()
}

fn measure(puzzles: &[Puzzle], pool: Pool) -> Result<Vec<Vec<f64>>> {
    let mut all = Vec::new();
    let collect = |features, _: &_| {
        all.push(features);
        Ok(ControlFlow::Continue(()))
    };
    pool.run(puzzles.len(), || Ok(()), |(), index, rng| Ok(features(&puzzles[index], rng)), collect)?;
    Ok(all)
}

fn features(puzzle: &Puzzle, rng: &mut StdRng) -> Vec<f64> {
    let line = &puzzle.line;
    let solver = puzzle.solver();
    let start = &line.positions()[1];
    let first = line.moves()[1];
    let facts = start.facts(first);
    let length = line.moves().len() / 2;
    let count = |is: fn(&Position, Move) -> bool| puzzle.solution().filter(|&(at, mv)| is(at, mv)).count().min(3);
    let is_quiet = |at: &Position, mv| at.captured(mv).is_none() && !at.after(mv).in_check();
    let is_sacrifice = |at: &Position, mv| !exchange_at_least(at, mv, 0);
    let moves = start.legal_moves();
    let mates = puzzle.is_mate();
    let step = lowest_step(puzzle, rng);
    let move_pairs = puzzle.solution().zip(puzzle.solution().skip(1));
    let changes_of_piece = move_pairs.filter(|((_, one), (_, next))| next.from() != one.to()).count();
    let defender_turns = line.turns().skip(2).step_by(2);
    let defender_choices: usize = defender_turns.map(|(at, _)| at.legal_moves().len().ilog2() as usize).sum();
    let amounts = [
        length.min(5),
        count(is_quiet),
        count(is_sacrifice),
        count(|at, mv| at.after(mv).in_check()),
        count(|at, mv| at.captured(mv).is_some()),
        step.into(),
        moves.len(),
        moves.iter().filter(|&&mv| start.after(mv).in_check()).count(),
        moves.iter().filter(|&&mv| start.captured(mv).is_some()).count(),
        start.after(first).legal_moves().len().isqrt(),
        start.board().occupied().count() as usize,
        // A capture that seems to win something tempts the solver away from the answer.
        moves.iter().filter(|&&mv| mv != first && exchange_at_least(start, mv, 1)).count().min(3),
        first.from().distance(first.to()).into(),
        changes_of_piece.min(3),
        defender_choices.min(12),
        usize::from(lowest_depth(puzzle)),
    ];
    let marks = [
        true,
        length == 1,
        length == 2,
        mates,
        mates && length == 1,
        is_quiet(start, first),
        is_sacrifice(start, first),
        facts.check,
        facts.captured.is_some(),
        facts.to == line.moves()[0].to(),
        facts.to.relative_to(solver).rank() < facts.from.relative_to(solver).rank(),
        facts.piece.role == Role::Knight,
        facts.piece.role == Role::King,
        start.in_check(),
        step > 8,
        step > HIGHEST_STEP,
    ];
    let marks = marks.into_iter().chain(Pattern::ALL.map(|pattern| puzzle.is_tagged(pattern)));
    amounts.map(|amount| amount as f64).into_iter().chain(marks.map(f64::from)).collect()
}

/// Returns the depth from which on a plain search has the first move.
fn lowest_depth(puzzle: &Puzzle) -> u8 {
    let mut last_miss = 0;
    let note = |report: &Report| {
        if report.best().is_some_and(|best| !puzzle.accepts(1, best.first)) {
            last_miss = report.depth;
        }
    };
    Engine::new(1).search(&Game::new(puzzle.line.positions()[1]), &Limits::depth(DEEPEST), &Stop::default(), note);
    last_miss + 1
}

/// Returns the lowest step that solves the puzzle, or one more than the highest that is tried if none does.
fn lowest_step(puzzle: &Puzzle, rng: &mut StdRng) -> u8 {
    let mut search_options = SearchOptions::default();
    search_options.book = false;
    let mut solves = |level| {
        (1..).step_by(2).zip(puzzle.solution()).all(|(ply, (position, _))| {
            let choice = choose_move(level, &Game::new(*position), &search_options, rng);
            choice.best().is_some_and(|best| puzzle.accepts(ply, best.first))
        })
    };
    let mut levels = Level::all().take(HIGHEST_STEP.into());
    levels.find(|&level| (0..TRIES).all(|_| solves(level))).map_or(HIGHEST_STEP + 1, Level::step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_weights_that_made_the_ratings() {
        let sample = |n: u32| {
            let features = vec![1.0, f64::from(n % 7), f64::from(n % 5)];
            let rating = dot(&features, &[900.0, 120.0, -40.0]);
            (features, rating)
        };
        let samples: Vec<_> = (0..700).map(sample).collect();
        let weights = least_squares(&samples.iter().collect::<Vec<_>>());
        assert_eq!(weights.iter().map(|weight| weight.round()).collect::<Vec<_>>(), [900.0, 120.0, -40.0]);
    }
}
