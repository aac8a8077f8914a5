//! Where the generator's games begin.

use std::path::Path;

use anyhow::{Context, Result};
use oakboard_rules::{Game, Position};
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use crate::human::games::{self, Part};

/// The fewest half-moves that are taken from a person's game.
const SHORTEST_HUMAN_OPENING: usize = 8;

#[derive(Default)]
pub(super) struct Openings {
    /// The moves of people's games, in SAN.
    human: Vec<String>,
}

impl Openings {
    /// Takes them from a file of rated games, without those that are kept for measuring.
    pub(super) fn with_human_games(path: &Path) -> Result<Self> {
        Ok(Self { human: Part::Training.of_all(games::read(path)?).into_iter().map(|game| game.moves).collect() })
    }

    /// Returns a start: one in ten is Chess960, six are from any point of a person's game if there are any, and the rest are random.
    pub(super) fn choose(&self, rng: &mut StdRng) -> Result<Game> {
        let (mut game, random_moves) = match (rng.random_range(0..10), self.human.choose(rng)) {
            (0, _) => (Game::new(Position::chess960(rng.random_range(0..960))), 2..=5),
            (1..=6, Some(moves)) => {
                let length = moves.split_whitespace().count().max(SHORTEST_HUMAN_OPENING);
                (replay(moves, rng.random_range(SHORTEST_HUMAN_OPENING..=length))?, 0..=1)
            }
            _ => (Game::default(), 6..=9),
        };
        for _ in 0..rng.random_range(random_moves) {
            if let Some(&mv) = game.position().legal_moves().choose(rng) {
                game.play(mv);
            }
        }
        Ok(game)
    }
}

fn replay(moves: &str, plies: usize) -> Result<Game> {
    let mut game = Game::default();
    for san in moves.split_whitespace().take(plies) {
        game.play(game.read_move(san).with_context(|| format!("{san} is refused in {moves}"))?);
    }
    Ok(game)
}
