//! Where the generator's games begin.

use std::path::Path;

use anyhow::{Context, Result};
use oakboard_rules::{Game, Position};
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use crate::human::games::{self, RatedGame};

/// The most half-moves that are taken from a person's game.
const LONGEST_HUMAN_OPENING: usize = 24;

#[derive(Default)]
pub(super) struct Openings {
    /// The first moves of people's games, in SAN.
    human: Vec<String>,
}

impl Openings {
    /// Takes them from a file of rated games.
    pub(super) fn with_human_games(path: &Path) -> Result<Self> {
        let opening =
            |game: RatedGame| game.moves.split_whitespace().take(LONGEST_HUMAN_OPENING).collect::<Vec<_>>().join(" ");
        Ok(Self { human: games::read(path)?.into_iter().map(opening).collect() })
    }

    /// Returns a start: one in ten is Chess960, half are people's if there are any, and the rest are random.
    pub(super) fn choose(&self, rng: &mut StdRng) -> Result<Game> {
        let (mut game, random_moves) = match (rng.random_range(0..10), self.human.choose(rng)) {
            (0, _) => (Game::new(Position::chess960(rng.random_range(0..960))), 2..=5),
            (1..=5, Some(moves)) => (replay(moves, rng.random_range(8..=LONGEST_HUMAN_OPENING))?, 0..=1),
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
