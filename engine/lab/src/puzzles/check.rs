//! A second opinion on every move of every solution.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::Result;
use oakboard_practice::Puzzle;

use super::alternatives;
use crate::{parallel::Pool, player::UciEngine};

/// The centipawns that a solution must reach. A move wins above 150, and this leaves a margin.
const WINNING: i32 = 280;
/// The centipawns that no other move may pass, with a margin on the other side.
const NOT_WINNING: i32 = 120;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzles
    file: PathBuf,
    /// Where to write those that pass
    #[arg(long)]
    out: PathBuf,
    /// A UCI engine
    #[arg(long, default_value = "stockfish")]
    judge: PathBuf,
    /// For the other moves of a position. The solution's move gets half as many
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    #[command(flatten)]
    pool: Pool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let puzzles = super::read(&options.file)?;
    let mut sound = Vec::new();
    options.pool.run(
        puzzles.len(),
        || UciEngine::start(&options.judge),
        |judge, index, _| Ok(is_sound(&puzzles[index], judge, options.nodes)?.then_some(index)),
        |index, _| {
            if let Some(index) = index {
                sound.push(puzzles[index].clone());
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    println!("{} of {} were dropped", puzzles.len() - sound.len(), puzzles.len());
    super::write(&sound, &options.out)
}

fn is_sound(puzzle: &Puzzle, judge: &mut UciEngine, nodes: u64) -> Result<bool> {
    let needed = if puzzle.is_mate() { UciEngine::MATE } else { WINNING };
    for (position, mv) in puzzle.solution() {
        let alternatives = alternatives(position, mv);
        if !alternatives.is_empty() && judge.score_among(position, &alternatives, nodes)? > NOT_WINNING {
            return Ok(false);
        }
        if !position.after(mv).is_checkmate() && judge.score_among(position, &[mv], nodes / 2)? < needed {
            return Ok(false);
        }
    }
    Ok(true)
}
