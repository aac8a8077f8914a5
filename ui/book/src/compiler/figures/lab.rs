//! Figures that the lab measured.

use std::collections::HashMap;

use oakboard_search::Level;
use serde::Deserialize;

use super::{Fault, engine, table};
use crate::Block;

/// Each rival's program, as the lab calls it, and its name for the reader.
const RIVALS: [(&str, &str); 2] = [("ethereal-chess", "Ethereal 12"), ("stockfish", "Stockfish 15.1")];

#[derive(Deserialize)]
pub(super) struct Results {
    pub(super) speed: Speed,
    /// The matches by name, left unparsed since the book needs only a few.
    matches: HashMap<String, serde_json::Value>,
    ladder: Ladder,
}

#[derive(Deserialize)]
pub(super) struct Speed {
    pub(super) processor: String,
    pub(super) depth_start: u8,
    pub(super) depth_middlegame: u8,
    pub(super) depth_endgame: u8,
}

#[derive(Deserialize)]
struct Ladder {
    novice: Match,
    steps: Vec<Match>,
    named: Vec<Match>,
}

/// The result of a match, from the side of `player`.
#[derive(Deserialize)]
struct Match {
    player: String,
    opponent: String,
    wins: u32,
    draws: u32,
    losses: u32,
    percent: f64,
}

impl Match {
    fn score(&self) -> String {
        format!("{:.0}%", self.percent)
    }
}

impl Results {
    pub(super) fn novice_score(&self) -> String {
        self.ladder.novice.score()
    }

    pub(super) fn named_table(&self) -> Result<Block, Fault> {
        neighbours_table("ladder.named", &self.ladder.named, Level::NAMED.len())
    }

    pub(super) fn ladder_table(&self) -> Result<Block, Fault> {
        neighbours_table("ladder.steps", &self.ladder.steps, engine::steps())
    }

    pub(super) fn rivals_table(&self) -> Result<Block, Fault> {
        let mut rows = Vec::new();
        for (program, name) in RIVALS {
            let key = format!("Oakboard against {program}");
            let played = Match::deserialize(self.matches.get(&key).ok_or(Fault::MissingFigure(key))?)?;
            let [wins, draws, losses] = [played.wins, played.draws, played.losses].map(|games| games.to_string());
            rows.push([name.into(), wins, draws, losses, played.score()]);
        }
        Ok(table(["Against", "Won", "Drawn", "Lost", "Score"], rows))
    }
}

/// Returns the table of each level against the one below it. There must be a match for every such pair.
fn neighbours_table(key: &str, matches: &[Match], levels: usize) -> Result<Block, Fault> {
    let pairs = levels - 1;
    if matches.len() != pairs {
        return Err(Fault::MissingFigure(format!("{key} needs {pairs} rows and has {}", matches.len())));
    }
    let rows = matches.iter().map(|played| {
        let games = played.wins + played.draws + played.losses;
        [played.player.clone(), played.opponent.clone(), games.to_string(), played.score()]
    });
    Ok(table(["Level", "Against", "Games", "Score"], rows))
}
