//! Whether the opponents mate a bare king as surely as people do.

use anyhow::Result;
use oakboard_human::{Opponent, Rating};
use oakboard_rules::{Color, Game, Position};
use serde_json::json;

use super::BANDS;
use crate::{
    human::games::{GamesFile, Part, RatedGame},
    matches::Referee,
    parallel::Pool,
    results::{ResultsFile, rounded},
};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    games: GamesFile,
    /// The most endings for each rating
    #[arg(long, default_value_t = 200)]
    endings: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

/// A game at the first turn of a side that has a queen or a rook against a bare king.
struct Ending {
    game: Game,
    person_won: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    // Such endings are rare, and knowing the moves that led to one is no help in it.
    let games = options.games.read_without_bullet(Part::Training)?;
    let mut rows = Vec::new();
    for (rating, band) in BANDS {
        let mut endings = Vec::new();
        for rated in games.iter().filter(|rated| !rated.is_lost_on_time) {
            for side in Color::ALL {
                if endings.len() < options.endings && band.contains(&rated.ratings[side.index()]) {
                    endings.extend(ending(rated, side)?);
                }
            }
        }
        let won = options.pool.map(&endings, |ending, rng| {
            let [mut white, mut black] = [Opponent::from(Rating::nearest(rating.into())); 2];
            let played = Referee::untimed(false).play([&mut white, &mut black], ending.game.clone(), rng)?;
            Ok(played.half_points(ending.game.position().turn()) == 2)
        })?;
        let percent = |count: usize| rounded(100.0 * count as f64 / endings.len() as f64, 1);
        let row = json!({
            "rating": rating,
            "endings": endings.len(),
            "people": percent(endings.iter().filter(|ending| ending.person_won).count()),
            "opponent": percent(won.into_iter().filter(|&won| won).count()),
        });
        println!("{row}");
        rows.push(row);
    }
    options.record.save(&["human", "endings"], rows.into())
}

/// Returns nothing if the game has no such ending, or if it was given up before the mate.
fn ending(rated: &RatedGame, side: Color) -> Result<Option<Ending>> {
    let mut game = rated.replay()?;
    let person_won = rated.winner == Some(side);
    let is_played_out = game.position().is_checkmate() || rated.winner.is_none();
    let is_won = |position: &Position| {
        let board = position.board();
        position.turn() == side && !board.by_color(!side).has_several() && board.straight_sliders().any()
    };
    let ply = game.positions().iter().position(is_won);
    Ok(ply.filter(|_| is_played_out).map(|ply| {
        game.truncate(ply);
        Ending { game, person_won }
    }))
}
