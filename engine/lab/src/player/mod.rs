//! The players that a match can have: a level, a rated opponent, the full engine, a stand-in novice or a UCI program.

mod engine;
mod novice;
mod uci;

use std::{fmt, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result};
pub(crate) use engine::EngineSpec;
use oakboard_human::{Character, Opponent, Rating};
use oakboard_rules::{Game, Move};
use oakboard_search::{Clock, Engine, Level, Limits, Report, SearchOptions, Stop, choose_move};
use rand::rngs::StdRng;
pub(crate) use uci::UciEngine;

const HASH_MEGABYTES: usize = 16;

/// What a player that is not a level may spend on a move.
#[derive(Clone, Copy)]
pub(crate) enum MoveLimit {
    Nodes(u64),
    /// White's and black's remaining time.
    Clocks {
        remaining: [Duration; 2],
        increment: Duration,
    },
}

pub(crate) struct Reply {
    pub(crate) mv: Move,
    /// The mover's score in centipawns, if it gave one.
    pub(crate) score: Option<i32>,
}

pub(crate) trait Player {
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    fn obeys_the_clock(&self) -> bool {
        true
    }

    /// Returns the player's move. An error is an illegal move or a crash, and forfeits the game.
    fn reply(&mut self, game: &Game, limit: MoveLimit, rng: &mut StdRng) -> Result<Reply>;
}

/// A player as the command line names it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayerSpec {
    Level(Level),
    Rated(Rating),
    Character(Character),
    Novice,
    Engine(EngineSpec),
    UciEngine(PathBuf),
}

impl PlayerSpec {
    pub(crate) fn create(&self) -> Result<Box<dyn Player>> {
        Ok(match self {
            Self::Level(level) => Box::new(*level),
            Self::Rated(rating) => Box::new(Opponent::from(*rating)),
            Self::Character(character) => Box::new(Opponent::from(*character)),
            Self::Novice => Box::new(novice::Novice),
            Self::UciEngine(path) => Box::new(uci::UciEngine::start(path)?),
            Self::Engine(spec) => Box::new(spec.create(HASH_MEGABYTES)?),
        })
    }
}

impl FromStr for PlayerSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(path) = text.strip_prefix("uci:") {
            return Ok(Self::UciEngine(path.into()));
        }
        if EngineSpec::is_meant_by(text) {
            return text.parse().map(Self::Engine);
        }
        let player = if text == "novice" { Some(Self::Novice) } else { Level::parse(text).map(Self::Level) };
        let player = player.or(text.parse().ok().map(Self::Rated)).or(Character::with_id(text).map(Self::Character));
        player.context(
            "a player is a level's name or step, a rating, a character, novice, full, calibrated or uci:PROGRAM",
        )
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Rated(rating) => rating.fmt(f),
            Self::Character(character) => f.write_str(character.id()),
            Self::Novice => f.write_str("Novice"),
            Self::UciEngine(path) => path.file_name().unwrap_or_default().display().fmt(f),
            Self::Engine(spec) => spec.fmt(f),
        }
    }
}

fn reply_from(report: &Report) -> Result<Reply> {
    let best = report.best().context("no move")?;
    Ok(Reply { mv: best.first, score: (report.depth > 0).then(|| best.score.centipawns()) })
}

impl Player for Level {
    fn obeys_the_clock(&self) -> bool {
        false
    }

    fn reply(&mut self, game: &Game, _: MoveLimit, rng: &mut StdRng) -> Result<Reply> {
        reply_from(&choose_move(*self, game, &SearchOptions::default(), rng))
    }
}

impl Player for Opponent {
    fn obeys_the_clock(&self) -> bool {
        false
    }

    fn reply(&mut self, game: &Game, _: MoveLimit, rng: &mut StdRng) -> Result<Reply> {
        Ok(Reply { mv: Opponent::reply(self, game, None, rng).context("no move")?.mv, score: None })
    }
}

impl Player for Engine {
    fn new_game(&mut self) -> Result<()> {
        self.clear();
        Ok(())
    }

    fn reply(&mut self, game: &Game, limit: MoveLimit, _: &mut StdRng) -> Result<Reply> {
        let limits = match limit {
            MoveLimit::Nodes(nodes) => Limits::nodes(nodes),
            MoveLimit::Clocks { remaining, increment } => Limits::clock(Clock {
                remaining: remaining[game.position().turn().index()],
                increment,
                moves_to_go: None,
            }),
        };
        reply_from(&self.search(game, &limits, &Stop::default(), |_| {}))
    }
}
