//! Whether the levels finish won games.

use std::ops::ControlFlow;

use anyhow::Result;
use oakboard_rules::{Color, Game, Position, Variant};
use oakboard_search::{Engine, Level, Limits, Stop};
use rand::{Rng, rngs::StdRng};
use serde_json::json;

use crate::{
    matches::{Referee, TimeControl},
    parallel::Pool,
    player::PlayerSpec,
    results::ResultsFile,
};

/// Against a queen or a rook the defender plays from the exact tables, and otherwise searches this many nodes.
const DEFENDER_NODES: u64 = 100_000;

/// A level, the letters of its pieces, their name, and the share of `--games` that it plays.
const ENDINGS: [(Level, &str, &str, usize); 5] = [
    (Level::MEDIUM, "Q", "queen", 1),
    (Level::HARD, "R", "rook", 1),
    (Level::EXPERT, "Q", "queen", 1),
    (Level::EXPERT, "R", "rook", 1),
    (Level::EXPERT, "BN", "bishop and knight", 20),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games for each ending. The slow one, bishop and knight, gets a twentieth of them
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[command(flatten)]
    pool: Pool,
    #[command(flatten)]
    record: ResultsFile,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut rows = Vec::new();
    for (level, letters, pieces, divisor) in ENDINGS {
        let games = options.games.div_ceil(divisor);
        let mut lengths = Vec::new();
        let referee = Referee { pace: TimeControl::Nodes(DEFENDER_NODES), adjudicate: false };
        options.pool.run(
            games,
            || Ok((PlayerSpec::Level(level).create()?, Engine::new(4))),
            |(attacker, defender), _, rng| referee.play([attacker.as_mut(), defender], won_position(letters, rng), rng),
            |played, _| {
                if played.half_points(Color::White) == 2 {
                    lengths.push(played.length().div_ceil(2));
                }
                Ok(ControlFlow::Continue(()))
            },
        )?;
        let mates = lengths.len();
        let longest = lengths.iter().max().copied().unwrap_or(0);
        println!("{level} with {pieces}: {mates} mates in {games} games, the longest in {longest} moves");
        rows.push(
            json!({ "level": level.to_string(), "pieces": pieces, "games": games, "mates": mates, "longest": longest }),
        );
    }
    options.record.save(&["endings"], rows.into())
}

/// Returns a random position with white to move, in which white keeps its pieces.
fn won_position(letters: &str, rng: &mut StdRng) -> Game {
    loop {
        let mut cells = ['1'; 64];
        for letter in "Kk".chars().chain(letters.chars()) {
            cells[rng.random_range(0..64)] = letter;
        }
        let rows: Vec<String> = cells.chunks(8).map(String::from_iter).collect();
        let Ok(position) = Position::from_fen(&rows.join("/"), Variant::Standard) else { continue };
        let game = Game::new(position);
        let report = Engine::new(1).search(&game, &Limits::depth(6), &Stop::default(), |_| {});
        let complete = position.board().occupied().count() as usize == 2 + letters.len();
        if complete && report.best().is_some_and(|line| line.score.centipawns() > 1000) {
            return game;
        }
    }
}
