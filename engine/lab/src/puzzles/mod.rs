//! Makes the puzzles that ship: mines them, has another engine check them, and estimates how hard they are.

mod boosting;
mod check;
mod difficulty;
mod features;
mod finder;
mod mine;

use std::{fs::File, path::Path};

use anyhow::{Context, Result};
use oakboard_practice::{Pattern, Puzzle, Reader};
use oakboard_rules::{Move, Position};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find puzzles in games between the rated opponents
    Mine(mine::Options),
    /// Have another engine look at every move of every solution, and add the puzzles that it agrees with to a file
    Check(check::Options),
    /// Count the puzzles of a random sample that another engine confirms with a long search
    Confirm(check::Sample),
    /// Fit difficulty to Lichess's ratings, and rate puzzles by it
    Rate(difficulty::Options),
}

pub(crate) fn run(command: &Command) -> Result<()> {
    match command {
        Command::Mine(options) => mine::run(options),
        Command::Check(options) => check::run(options),
        Command::Confirm(sample) => check::confirm(sample),
        Command::Rate(options) => difficulty::run(options),
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let all = || Reader::new(File::open(path)?)?.map(|row| Ok(row??)).collect::<Result<_>>();
    all().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a file that puzzles are to be added to, and that need not exist yet.
fn read_so_far(path: &Path) -> Result<Vec<Puzzle>> {
    if path.exists() { read(path) } else { Ok(Vec::new()) }
}

/// Two puzzles are the same if the solver begins in the same position.
fn identity(puzzle: &Puzzle) -> u64 {
    puzzle.line.positions()[1].key()
}

/// Gives a puzzle the next id, and adds it.
fn append(puzzles: &mut Vec<Puzzle>, puzzle: Puzzle) {
    // The numbers may have gaps, and players' records name puzzles by them.
    let last = puzzles.last().and_then(|last| last.id.strip_prefix("oak")?.parse().ok()).unwrap_or(0_u32);
    puzzles.push(Puzzle { id: format!("oak{:04}", last + 1), ..puzzle });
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

/// Returns the moves that must not do as well as the solution.
fn alternatives(position: &Position, solution: Move) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| mv != solution && !position.after(mv).is_checkmate()).collect()
}
