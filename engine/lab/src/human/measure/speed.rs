//! How long an opponent works on a move, on one core.

use std::time::Instant;

use anyhow::Result;
use oakboard_human::{Opponent, Rating, internals::Model};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::{
    human::{
        games::{GamesFile, Part},
        sample,
    },
    results::{ResultsFile, rounded},
};

const POSITIONS: usize = 500;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let games = sample::replay_all(options.games.read_without_bullet(Part::Test)?)?;
    let mut rng = StdRng::seed_from_u64(1);
    let turns = sample::draw(&games, 0..u16::MAX, POSITIONS, &mut rng);
    let started = Instant::now();
    Model::built_in();
    println!("Unpacking the weights took {:.0?}", started.elapsed());

    let mut rows = Vec::new();
    for rating in [400, 1200, 1600, 2000, 2400] {
        let opponent = Opponent::from(Rating::nearest(rating.into()));
        let mut times = Vec::new();
        for turn in &turns {
            let game = turn.game();
            let started = Instant::now();
            opponent.reply(&game, None, &mut rng);
            times.push(rounded(1000.0 * started.elapsed().as_secs_f64(), 1));
        }
        times.sort_by(f64::total_cmp);
        let at = |percent: usize| times.get(times.len() * percent / 100);
        let row = json!({ "rating": rating, "median": at(50), "p99": at(99) });
        println!("{row}");
        rows.push(row);
    }
    options.record.save(&["human", "speed"], rows.into())
}
