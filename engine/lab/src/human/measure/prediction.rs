//! How often the likeliest move is the person's.

use anyhow::{Context, Result};
use oakboard_human::internals::Model;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::{
    human::{
        accuracy::Accuracy,
        games::{GamesFile, Part},
        sample,
    },
    parallel::Pool,
    results::{ResultsFile, rounded},
};

/// The lowest rating of each row, and its name.
const ROWS: [(u16, &str); 4] =
    [(0, "Under 1300"), (1300, "1300 to 1599"), (1600, "1600 to 1899"), (1900, "1900 and over")];

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// How many positions to draw
    #[arg(long, default_value_t = 50_000)]
    positions: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let games = sample::replay_all(options.games.read_without_bullet(Part::Test)?)?;
    let turns = sample::draw(&games, 0..u16::MAX, options.positions, &mut StdRng::seed_from_u64(options.pool.seed));
    let predictions = options.pool.map(&turns, |turn, _| Ok(Model::built_in().predict(&turn.game(), turn.player())))?;

    let mut all = Accuracy::default();
    let mut by_rating = ROWS.map(|_| Accuracy::default());
    for (turn, moves) in turns.iter().zip(predictions) {
        let played = moves.iter().position(|it| it.mv == turn.played()).context("a legal move has no chance")?;
        let chances: Vec<f32> = moves.iter().map(|it| it.chance).collect();
        all.add(&chances, played);
        by_rating[ROWS.partition_point(|row| row.0 <= turn.player().rating) - 1].add(&chances, played);
    }
    let mut rows = Vec::new();
    for (players, accuracy) in [("All", all)].into_iter().chain(ROWS.map(|row| row.1).into_iter().zip(by_rating)) {
        println!("{players}: {accuracy}");
        rows.push(json!({
            "players": players,
            "positions": accuracy.positions,
            "percent": rounded(accuracy.percent(), 1),
            "cross_entropy": rounded(accuracy.cross_entropy(), 3),
        }));
    }
    options.record.save(&["human", "prediction"], rows.into())
}
