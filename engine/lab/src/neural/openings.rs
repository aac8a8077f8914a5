//! Where the generator's games begin.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result};
use oakboard_rules::{Game, Position};
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

/// The most half-moves that are taken from a person's game.
const LONGEST_HUMAN_OPENING: usize = 24;

#[derive(Default)]
pub(super) struct Openings {
    /// The first moves of people's games, in SAN.
    human: Vec<String>,
}

impl Openings {
    /// Reads a Zstandard file of tab-separated games, whose header row names a `moves` column.
    pub(super) fn with_human_games(path: &Path) -> Result<Self> {
        let mut rows = BufReader::new(zstd::Decoder::new(File::open(path)?)?).lines();
        let header = rows.next().context("the file is empty")??;
        let column = header.split('\t').position(|name| name == "moves").context("it has no moves column")?;
        let mut human = Vec::new();
        for row in rows {
            let row = row?;
            let moves = row.split('\t').nth(column).with_context(|| format!("this row has no moves: {row}"))?;
            let opening: Vec<&str> = moves.split_whitespace().take(LONGEST_HUMAN_OPENING).collect();
            human.push(opening.join(" "));
        }
        Ok(Self { human })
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
