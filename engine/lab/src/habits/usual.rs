//! Fits each habit's rate to people's games.

use std::{fmt::Write, fs, path::PathBuf};

use anyhow::Result;
use oakboard_insights::{BriefReview, Habit, Usual};
use oakboard_pgn::PgnGame;
use oakboard_rules::Color;
use oakboard_search::Stop;

use crate::{
    human::games::{GamesFile, Part, RatedGame},
    parallel::Pool,
};

/// The lower ends of the bands of 200 points, from each of which as many games are taken.
const BANDS: [u16; 7] = [700, 900, 1100, 1300, 1500, 1700, 1900];

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    file: GamesFile,
    /// Where to write the rates
    #[arg(long, default_value = "engine/insights/src/usual.txt")]
    output: PathBuf,
    /// How many games from each band of 200 points
    #[arg(long, default_value_t = 150)]
    games_per_band: usize,
    #[command(flatten)]
    pool: Pool,
}

/// One player's game: the rating, the exposure and the count.
type Sample = (f64, f64, f64);

pub(crate) fn run(options: &Options) -> Result<()> {
    let all = options.file.read_without_bullet(Part::Training)?;
    let mut games = Vec::new();
    for lowest in BANDS {
        let is_in_band = |rating: &u16| (lowest..lowest + 200).contains(rating);
        let band: Vec<_> = all.iter().filter(|game| game.ratings.iter().all(is_in_band)).collect();
        // Spread over the file, whose games are in order of time.
        games.extend(band.iter().step_by((band.len() / options.games_per_band).max(1)).take(options.games_per_band));
    }
    let summaries = options.pool.map(&games, |game: &&RatedGame, _| {
        Ok(BriefReview::of_sides(&PgnGame::new(&game.replay()?, []), Color::ALL, 0, &Stop::default()))
    })?;
    let players: Vec<_> =
        games.iter().zip(&summaries).flat_map(|(game, sides)| game.ratings.iter().zip(sides)).collect();
    let mut text = format!(
        "# The rate at 1500, and its factor for every 200 points, from {} games of Lichess's open database (CC0).\n",
        games.len()
    );
    for habit in Habit::ALL {
        let sample = |&(&rating, game): &(&u16, &BriefReview)| {
            (f64::from(rating), game.exposure(habit), game.count(habit) as f64)
        };
        let Usual { rate, factor } = fit(&players.iter().map(sample).collect::<Vec<_>>());
        writeln!(text, "{} {rate:.4} {factor:.3}", habit.id())?;
    }
    print!("{text}");
    Ok(fs::write(&options.output, text)?)
}

/// Returns the curve under which the counts are likeliest, if they are Poisson's.
fn fit(samples: &[Sample]) -> Usual {
    let count: f64 = samples.iter().map(|&(.., count)| count).sum();
    let with_factor = |factor: f64| {
        let shape = Usual { rate: 1.0, factor };
        Usual {
            rate: count / samples.iter().map(|&(rating, exposure, _)| exposure * shape.at(rating)).sum::<f64>(),
            factor,
        }
    };
    let likelihood =
        |usual: &Usual| samples.iter().map(|&(rating, _, count)| count * usual.at(rating).ln()).sum::<f64>();
    let curves = (500..=1500).map(|thousandths| with_factor(f64::from(thousandths) / 1000.0));
    curves.max_by(|one, other| likelihood(one).total_cmp(&likelihood(other))).unwrap_or(with_factor(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_that_halve_every_200_points_give_that_curve() {
        let Usual { rate, factor } = fit(&[(1300.0, 10.0, 16.0), (1500.0, 5.0, 4.0), (1700.0, 10.0, 4.0)]);
        assert!((rate - 0.8).abs() < 1e-9 && factor == 0.5, "{rate} {factor}");
    }
}
