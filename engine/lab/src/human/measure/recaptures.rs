//! How often a queen that has just taken a queen is left standing.

use anyhow::Result;
use oakboard_human::{Opponent, Rating};
use oakboard_rules::{Position, Role};
use oakboard_search::{Engine, Limits, Stop};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;

use super::BANDS;
use crate::{
    human::{
        games::{GamesFile, Part},
        sample::{self, Turn},
    },
    parallel::Pool,
    results::{ResultsFile, rounded},
};

/// A position counts if every other move is worse by this many centipawns, so that no move in between is a reason to wait.
const CLEARLY: i32 = 400;
const DEPTH: u8 = 6;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// The most positions for each rating
    #[arg(long, default_value_t = 600)]
    positions: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut games = options.games.read_without_bullet(Part::Development)?;
    games.extend(options.games.read_without_bullet(Part::Test)?);
    let games = sample::replay_all(games)?;
    let mut rows = Vec::new();
    for (rating, band) in BANDS {
        let is_wanted = |turn: &Turn| band.contains(&turn.player().rating) && has_just_lost_the_queen(*turn);
        let mut turns: Vec<_> = sample::turns(&games).filter(is_wanted).collect();
        turns.shuffle(&mut StdRng::seed_from_u64(options.pool.seed));
        turns.truncate(options.positions);
        let opponent = Opponent::from(Rating::nearest(rating.into()));
        let cases = options.pool.map(&turns, |&turn, _| Ok(forgetting(turn, &opponent)))?;
        let cases: Vec<_> = cases.into_iter().flatten().collect();
        let row = json!({
            "rating": rating,
            "positions": cases.len(),
            "people": cases.iter().filter(|case| case.0).count(),
            "opponent": rounded(cases.iter().map(|case| f64::from(case.1)).sum::<f64>() + 0.0, 1),
        });
        println!("{row}");
        rows.push(row);
    }
    options.record.save(&["human", "recaptures"], rows.into())
}

fn has_just_lost_the_queen(Turn { of, ply }: Turn) -> bool {
    let before: &Position = &of.game.positions()[ply - 1];
    let last = of.game.moves()[ply - 1];
    before.moved(last) == Role::Queen && before.captured(last) == Some(Role::Queen)
}

/// Returns whether the person did not take back, and the chance that the opponent would not, if it is plainly right to.
fn forgetting(turn: Turn, opponent: &Opponent) -> Option<(bool, f32)> {
    let game = turn.game();
    let square = game.moves().last()?.to();
    let (takes, others): (Vec<_>, _) = game.position().legal_moves().into_iter().partition(|mv| mv.to() == square);
    let score = |moves: Vec<_>| {
        let mut limits = Limits::depth(DEPTH);
        limits.only = Some(moves).filter(|moves| !moves.is_empty())?;
        Some(Engine::calibrated(1 << 20).search(&game, &limits, &Stop::default(), |_| {}).best()?.score.centipawns())
    };
    if score(takes)? < score(others)? + CLEARLY {
        return None;
    }
    let chances = opponent.weigh(game.position(), &opponent.choices(&game));
    Some((turn.played().to() != square, chances.iter().filter(|it| it.mv.to() != square).map(|it| it.chance).sum()))
}
