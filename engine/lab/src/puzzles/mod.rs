//! Makes the puzzles that ship: mines them, has another engine check them, and estimates how hard they are.

mod check;
mod difficulty;
mod mine;

use std::{fs::File, path::Path};

use anyhow::{Context, Result};
use oakboard_practice::{Pattern, Puzzle, Reader};
use oakboard_rules::{Move, Position};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find puzzles in games between the levels
    Mine(mine::Options),
    /// Have another engine look at every move of every solution, and drop the puzzles that it doubts
    Check(check::Options),
    /// Fit difficulty to Lichess's ratings, and rate puzzles by it
    Rate(difficulty::Options),
}

pub(crate) fn run(command: &Command) -> Result<()> {
    match command {
        Command::Mine(options) => mine::run(options),
        Command::Check(options) => check::run(options),
        Command::Rate(options) => difficulty::run(options),
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let all = || Reader::new(File::open(path)?)?.map(|row| Ok(row??)).collect::<Result<_>>();
    all().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes the puzzles to a file, and prints how many there are of each pattern.
fn write(puzzles: &[Puzzle], path: &Path) -> Result<()> {
    let written = File::create(path).and_then(|file| Puzzle::write_all(puzzles, file));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    println!("{} puzzles", puzzles.len());
    for pattern in Pattern::ALL {
        let count = puzzles.iter().filter(|puzzle| puzzle.has(pattern)).count();
        println!("{count:6} {}", pattern.themes().join(", "));
    }
    Ok(())
}

/// Returns the moves that a solver must not be able to win with.
fn alternatives(position: &Position, solution: Move) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| mv != solution && !position.after(mv).is_checkmate()).collect()
}
