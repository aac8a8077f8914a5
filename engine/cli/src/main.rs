//! Oakboard's engine on the command line. Results go to standard output and messages to standard error.

mod pgn;
mod position;
mod uci;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// Oakboard's chess engine. With no command it speaks UCI on standard input and output.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a fixed search, and print its node count and speed
    Bench,
    /// Print every readable game of a PGN file as clean PGN, and say why any other is left out
    Pgn {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Play moves, and describe the position that they reach as JSON
    Position {
        /// The position to start from, instead of the usual one
        #[arg(long)]
        fen: Option<String>,
        /// Read the FEN's castling rights, and castle, as in Chess960
        #[arg(long)]
        chess960: bool,
        /// Moves in SAN or UCI notation
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => uci::serve(io::stdin().lock()),
        Some(Command::Bench) => print(&bench_line()).map_err(|error| error.to_string()),
        Some(Command::Pgn { file }) => pgn::run(&file),
        Some(Command::Position { fen, chess960, moves }) => position::run(fen.as_deref(), chess960, &moves),
    };
    outcome.map_or_else(
        |message| {
            // With standard error gone too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "oakboard-cli: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn bench_line() -> String {
    let total = oakboard_search::bench();
    format!("{} nodes {} nps", total.nodes, total.nodes_per_second())
}

/// Like `println!`, but a closed pipe is an error and not a panic.
fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}
