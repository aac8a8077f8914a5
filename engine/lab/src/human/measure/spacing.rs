//! Matches between the ratings, and those that place the ladder's steps among them.

use std::ops::ControlFlow;

use anyhow::Result;
use oakboard_human::{Rating, rating_of_step};
use oakboard_search::Level;
use serde_json::json;

use crate::{
    matches::{Match, MatchScore, Referee},
    parallel::Pool,
    player::PlayerSpec,
    results::ResultsFile,
};

/// Steps above this one beat every rated opponent too often for a match to place them.
const HIGHEST_PLACED: u8 = 15;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games for each pairing
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

impl Options {
    fn play(&self, players: [&PlayerSpec; 2]) -> Result<MatchScore> {
        let contest = Match { players, games: self.games, from_start: true, referee: Referee::untimed(false) };
        let tally = contest.play(self.pool, |_, _| Ok(ControlFlow::Continue(())))?;
        println!("{} against {}: {tally}", players[0], players[1]);
        Ok(tally)
    }
}

/// Plays each rating against the one 200 below.
pub(crate) fn run(options: &Options) -> Result<()> {
    let mut rows = Vec::new();
    for lower in (Rating::LOWEST.points()..Rating::HIGHEST.points()).step_by(200) {
        let [upper, lower] = [lower + 200, lower].map(|points| PlayerSpec::Rated(Rating::nearest(points.into())));
        rows.push(options.play([&upper, &lower])?.to_json(&upper, &lower));
    }
    options.record.save(&["human", "spacing"], rows.into())
}

/// Plays each step against the rating that it is said to have.
pub(crate) fn run_steps(options: &Options) -> Result<()> {
    let mut rows = Vec::new();
    for level in Level::all().take(HIGHEST_PLACED.into()) {
        let label = rating_of_step(level.step());
        let step = PlayerSpec::Level(level);
        let rated = PlayerSpec::Rated(Rating::nearest(label.into()));
        let mut row = options.play([&step, &rated])?.to_json(&step, &rated);
        row["rating"] = json!(label);
        rows.push(row);
    }
    options.record.save(&["human", "steps"], rows.into())
}
