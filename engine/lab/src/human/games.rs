//! The file of rated games, and its three parts.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use oakboard_human::internals::Player;
use oakboard_rules::{Color, Game};

/// Figures count moves from this half-move on, since the first ones are known by heart.
pub(crate) const FIRST_COUNTED_PLY: usize = 10;

/// A part of the file. No game is in two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Part {
    /// Nine games in ten, which the policy learns from
    Training,
    /// One game in twenty, for the reranker, the calibration and every choice
    Development,
    /// One game in twenty, only for the reported figures
    Test,
}

impl Part {
    fn of(number: usize) -> Self {
        match number % 20 {
            0 => Self::Test,
            1 => Self::Development,
            _ => Self::Training,
        }
    }

    /// Returns this part of a file's games.
    pub(crate) fn of_all(self, games: Vec<RatedGame>) -> Vec<RatedGame> {
        games.into_iter().enumerate().filter(|(number, _)| Self::of(*number) == self).map(|(_, game)| game).collect()
    }
}

pub(crate) struct RatedGame {
    /// White's and black's.
    pub(crate) ratings: [u16; 2],
    pub(crate) is_bullet: bool,
    pub(crate) winner: Option<Color>,
    pub(crate) is_lost_on_time: bool,
    /// In SAN, with spaces between them.
    pub(crate) moves: String,
}

impl RatedGame {
    /// Returns the player who makes a half-move.
    pub(crate) fn player(&self, ply: usize) -> Player {
        Player { rating: self.ratings[ply % 2], is_bullet: self.is_bullet }
    }

    pub(crate) fn replay(&self) -> Result<Game> {
        let mut game = Game::default();
        for san in self.moves.split_whitespace() {
            game.play(game.read_move(san).with_context(|| format!("{san} is refused in {}", self.moves))?);
        }
        Ok(game)
    }
}

#[derive(clap::Args)]
pub(crate) struct GamesFile {
    /// People's games: a .tsv.zst file with the columns white_elo, black_elo, time_control, result, termination and moves
    games: PathBuf,
}

impl GamesFile {
    pub(crate) fn read_all(&self) -> Result<Vec<RatedGame>> {
        read(&self.games).with_context(|| format!("cannot read {}", self.games.display()))
    }

    pub(crate) fn read(&self, part: Part) -> Result<Vec<RatedGame>> {
        Ok(part.of_all(self.read_all()?))
    }

    pub(crate) fn read_without_bullet(&self, part: Part) -> Result<Vec<RatedGame>> {
        let mut games = self.read(part)?;
        games.retain(|game| !game.is_bullet);
        Ok(games)
    }
}

/// Returns every game of a file.
pub(crate) fn read(path: &Path) -> Result<Vec<RatedGame>> {
    let mut lines = BufReader::new(zstd::Decoder::new(File::open(path)?)?).lines();
    let header = lines.next().context("it is empty")??;
    let columns: Vec<&str> = header.split('\t').collect();
    let read_game = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let field = |name: &str| {
            let column = columns.iter().position(|&column| column == name);
            column.and_then(|column| fields.get(column).copied()).with_context(|| format!("there is no {name}"))
        };
        let rating = |name| field(name)?.parse().with_context(|| format!("{name} is no rating"));
        anyhow::Ok(RatedGame {
            ratings: [rating("white_elo")?, rating("black_elo")?],
            is_bullet: Player::is_bullet(field("time_control")?),
            winner: match field("result")? {
                "1-0" => Some(Color::White),
                "0-1" => Some(Color::Black),
                _ => None,
            },
            is_lost_on_time: field("termination")? == "Time forfeit",
            moves: field("moves")?.into(),
        })
    };
    (2..).zip(lines).map(|(number, line)| read_game(&line?).with_context(|| format!("in line {number}"))).collect()
}
