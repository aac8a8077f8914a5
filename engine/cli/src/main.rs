//! Oakboard's engine on the command line. Results go to standard output and messages to standard error.

mod coach;
mod pgn;
mod position;
mod uci;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};
use oakboard_cli::dialogue::variant;
use oakboard_practice::Puzzle;
use oakboard_rules::{Game, Position};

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
        /// The file, which may be a .zip, .gz or .zst archive, or - for standard input
        file: PathBuf,
    },
    /// Play moves, and describe the position that they reach as JSON
    Position {
        #[command(flatten)]
        start: Start,
        /// Moves in SAN or UCI notation
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Judge one move, and say what is wrong with it
    Explain {
        #[command(flatten)]
        start: Start,
        /// In SAN or UCI notation
        #[arg(value_name = "MOVE")]
        mv: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Review every game of a PGN file, and print it as annotated PGN
    Review {
        /// The file, which may be a .zip, .gz or .zst archive, or - for standard input
        file: PathBuf,
        /// Print a JSON array instead
        #[arg(long)]
        json: bool,
    },
    /// The puzzles that come with the app
    #[command(subcommand)]
    Puzzles(Puzzles),
}

#[derive(Subcommand)]
enum Puzzles {
    /// Print them as CSV in Lichess's columns, with the opponent's move first
    Export,
}

#[derive(Args)]
struct Start {
    /// The position to start from, instead of the usual one
    #[arg(long)]
    fen: Option<String>,
    /// Read the FEN's castling rights, and castle, as in Chess960
    #[arg(long)]
    chess960: bool,
}

impl Start {
    fn game(self) -> Result<Game, String> {
        let fen = self.fen.unwrap_or_else(|| Position::default().fen());
        Position::from_fen(&fen, variant(self.chess960)).map(Game::new).map_err(|error| format!("bad FEN: {error}"))
    }
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => uci::serve(),
        Some(Command::Bench) => print(&bench_line()).map_err(|error| error.to_string()),
        Some(Command::Pgn { file }) => pgn::run(&file),
        Some(Command::Position { start, moves }) => start.game().and_then(|game| position::run(game, &moves)),
        Some(Command::Explain { start, mv, json }) => start.game().and_then(|game| coach::explain(game, &mv, json)),
        Some(Command::Review { file, json }) => coach::review(&file, json),
        Some(Command::Puzzles(Puzzles::Export)) => {
            Puzzle::write_all(Puzzle::built_in(), io::stdout().lock()).map_err(|error| error.to_string())
        }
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
