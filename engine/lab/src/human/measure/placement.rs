//! Whether Match me finds a player's strength in ten games. The player is a rated opponent.

use anyhow::Result;
use oakboard_human::{Estimate, Evidence, Opponent, PlayerRating, Rating};
use oakboard_rules::{Color, Game};
use rand::{Rng, rngs::StdRng};
use serde_json::json;

use crate::{
    matches::Referee,
    parallel::Pool,
    player::Player,
    results::{ResultsFile, rounded},
};

const GAMES: usize = 10;
const WEAKEST: f64 = 500.0;
const STRONGEST: f64 = 2100.0;
/// A player who names an online rating is off by up to this much.
const MISJUDGEMENT: f64 = 300.0;
const NEAR: u16 = 150;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many players, spread evenly from 500 to 2100
    #[arg(long, default_value_t = 100)]
    players: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

/// A player's rating after each game, and their half points in it.
type Course = Vec<(u16, usize)>;

pub(crate) fn run(options: &Options) -> Result<()> {
    let strength = |number| WEAKEST + (STRONGEST - WEAKEST) * (number as f64 + 0.5) / options.players as f64;
    let players: Vec<_> = (0..options.players).map(strength).map(Rating::nearest).collect();
    let courses = options.pool.map(&players, |&player, rng| place(player, rng))?;
    let mut rows = Vec::new();
    for games in [2, 4, 6, 8, GAMES] {
        let mut near = 0;
        let mut error = 0.0;
        let mut half_points = 0;
        for (player, course) in players.iter().zip(&courses) {
            let miss = course[games - 1].0.abs_diff(player.points());
            near += usize::from(miss <= NEAR);
            error += f64::from(miss);
            half_points += course[games - 2].1 + course[games - 1].1;
        }
        let count = players.len() as f64;
        let row = json!({
            "games": games,
            "players": players.len(),
            "near": rounded(100.0 * near as f64 / count, 1),
            "error": (error / count).round() as i32,
            "score": rounded(25.0 * half_points as f64 / count, 1),
        });
        println!("{row}");
        rows.push(row);
    }
    options.record.save(&["human", "placement"], rows.into())
}

/// Returns what a player of this strength says to the first question.
fn answer(player: Rating, rng: &mut StdRng) -> Estimate {
    let believed = f64::from(player.points()) + rng.random_range(-MISJUDGEMENT..MISJUDGEMENT);
    match believed {
        ..550.0 => Estimate::NEWCOMER,
        ..1000.0 => Estimate::KNOWS_THE_MOVES,
        _ => Estimate::online(Rating::nearest(believed)),
    }
}

fn place(strength: Rating, rng: &mut StdRng) -> Result<Course> {
    let mut rating = PlayerRating::starting_at(answer(strength, rng));
    let mut course = Vec::new();
    for side in Color::ALL.into_iter().cycle().take(GAMES) {
        let matched = Rating::matched_to(rating.estimate().rating);
        let mut player = Opponent::from(strength);
        let mut opponent = Opponent::from(matched);
        let mut players: [&mut dyn Player; 2] = [&mut player, &mut opponent];
        players.rotate_left(side.index());
        let played = Referee::untimed(false).play(players, Game::default(), rng)?;
        rating.add_game(matched.points(), played.half_points(side), Some(Evidence::of_game(&played.game, side, None)));
        course.push((rating.estimate().rating, played.half_points(side)));
    }
    Ok(course)
}
