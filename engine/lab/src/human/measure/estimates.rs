//! How well a rating is told from ten games' moves.

use anyhow::{Context, Result};
use oakboard_human::Evidence;
use oakboard_rules::Color;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;

use crate::{
    human::games::{GamesFile, Part, RatedGame},
    parallel::Pool,
    results::ResultsFile,
};

const GAMES: usize = 10;
/// The file names nobody, so a player is made of games by people who are at most this far from a rating.
const REACH: u16 = 50;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// Which games to use
    #[arg(long, default_value = "test")]
    part: Part,
    /// How many players to make at each hundred from 900 to 2100. Where games are few, they share some
    #[arg(long, default_value_t = 20)]
    players: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let games = options.games.read_without_bullet(options.part)?;
    let mut rng = StdRng::seed_from_u64(options.pool.seed);
    let mut errors = Vec::new();
    for rating in (900..=2100).step_by(100) {
        let sides = games.iter().flat_map(|game| Color::ALL.map(|side| (game, side)));
        let mut near: Vec<_> =
            sides.filter(|(game, side)| game.ratings[side.index()].abs_diff(rating) <= REACH).collect();
        near.shuffle(&mut rng);
        near.truncate(GAMES * options.players);
        let read = |&(game, side): &(&RatedGame, Color), _: &mut _| {
            Ok((game.ratings[side.index()], Evidence::of_game(&game.replay()?, side, None)))
        };
        let mut read = options.pool.map(&near, read)?;

        let mut at_this_rating = Vec::new();
        for player in 0..options.players {
            if read.len() < GAMES * options.players {
                read.shuffle(&mut rng);
            }
            let own = read.iter().cycle().skip(GAMES * player).take(GAMES);
            let mut evidence = Evidence::default();
            let mut truth = 0.0;
            for &(rating, game) in own {
                evidence += game;
                truth += f64::from(rating) / GAMES as f64;
            }
            at_this_rating.push(f64::from(evidence.estimate().context("there are too few games")?.rating) - truth);
        }
        let bias = mean(at_this_rating.iter().copied());
        let error = mean(at_this_rating.iter().map(|error| error.abs()));
        println!("{rating}, from {} games: too high by {bias:.0}, mean error {error:.0}", read.len());
        errors.extend(at_this_rating);
    }
    let row = json!({
        "players": errors.len(),
        "error": mean(errors.iter().map(|error| error.abs())).round() as i32,
        "rms": mean(errors.iter().map(|error| error * error)).sqrt().round() as i32,
    });
    println!("{row}");
    options.record.save(&["human", "estimates"], row)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
