//! The whole table of results between levels.

mod ratings;

use std::ops::ControlFlow;

use anyhow::Result;
use oakboard_search::{Horizon, Level};
use serde_json::{Value, json};

use crate::{
    matches::{Match, MatchScore, Referee},
    parallel::Pool,
    player::PlayerSpec,
    results::ResultsFile,
};

/// A pairing costs no more than `--games` games at this many nodes a move, down to a tenth of the games.
const AFFORDABLE_NODES: u64 = 10_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games for each pairing. The slowest get fewer
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// Leave out the steps above this one
    #[arg(long, default_value_t = Level::EXPERT.step())]
    top: u8,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let levels: Vec<Level> = Level::all().filter(|level| level.step() <= options.top).collect();
    let named: Vec<Level> = levels.iter().copied().filter(|level| level.name().is_some()).collect();
    let novice = PlayerSpec::Novice;
    let beginner = PlayerSpec::Level(Level::BEGINNER);
    let novice_row = play(options, [&novice, &beginner], options.games, false)?.to_json(&novice, &beginner);

    let mut pairings = Vec::new();
    let mut each_against_the_last = |levels: &[Level], games: fn(usize, Level) -> usize| -> Result<Vec<Value>> {
        let row = |pair: &[Level]| {
            let lower = PlayerSpec::Level(pair[0]);
            let upper = PlayerSpec::Level(pair[1]);
            // A level with blind spots may yet throw a won game away, so its games are played to the end.
            let adjudicate = pair[1] > Level::HARD && (pair[0] > Level::HARD || pair[1] == Level::EXPERT);
            let tally = play(options, [&upper, &lower], games(options.games, pair[1]), adjudicate)?;
            pairings.push(([pair[1], pair[0]].map(|level| usize::from(level.step()) - 1), tally));
            Ok(tally.to_json(&upper, &lower))
        };
        levels.windows(2).map(row).collect()
    };
    let steps = each_against_the_last(&levels, games_between_steps)?;
    let named = each_against_the_last(&named, |games, upper| if upper == Level::EXPERT { games / 5 } else { games })?;

    let mut ratings = Vec::new();
    for (level, (elo, error)) in levels.iter().zip(ratings::fit(levels.len(), &pairings)) {
        println!("{:>8} {elo:5.0} ± {error:.0}", level.to_string());
        ratings.push(json!({ "level": level.to_string(), "elo": elo.round() as i32, "error": error.round() as i32 }));
    }
    let table =
        json!({ "seed": options.pool.seed, "novice": novice_row, "steps": steps, "named": named, "ratings": ratings });
    options.record.save(&["ladder"], table)
}

fn games_between_steps(games: usize, upper: Level) -> usize {
    match upper.style().horizon {
        Horizon::Plies(_) => games,
        Horizon::Nodes(nodes) => (games * AFFORDABLE_NODES as usize / nodes as usize).clamp(games / 10, games),
        Horizon::Time { .. } => games / 20,
    }
}

fn play(options: &Options, players: [&PlayerSpec; 2], games: usize, adjudicate: bool) -> Result<MatchScore> {
    let from_start = players[0] == &PlayerSpec::Novice;
    let contest = Match { players, games: games.max(2), from_start, referee: Referee::untimed(adjudicate) };
    let tally = contest.play(options.pool, |_, _| Ok(ControlFlow::Continue(())))?;
    println!("{} against {}: {tally}", players[0], players[1]);
    Ok(tally)
}
