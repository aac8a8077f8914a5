// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use oakboard_rules::Position;
use oakboard_shell::Start;

/// An offline chess app for people who are learning. It resumes the game in play.
#[derive(Parser)]
#[command(version, after_help = "Set OAKBOARD_DATA_DIR to keep everything that is stored in a folder of your choice.")]
struct Arguments {
    /// Games to import and open, puzzles to import or backups to restore, also in .zip, .gz or .zst archives
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Start a game from this position, on the side to move. An unfinished game is kept
    #[arg(long)]
    fen: Option<String>,
    /// Make the opponent's chances the same in every run
    #[arg(long)]
    seed: Option<u64>,
}

fn launch(arguments: Arguments) -> Result<(), String> {
    let position = arguments.fen.map(|fen| Position::from_fen_of_either_variant(&fen)).transpose();
    let mut start = Start::default();
    (start.position, start.seed) = (position.map_err(|error| format!("bad FEN: {error}"))?, arguments.seed);
    for path in &arguments.files {
        // Opening a pipe would use it up.
        let is_pipe = |file: fs::Metadata| !file.is_file() && !file.is_dir();
        if !fs::metadata(path).is_ok_and(is_pipe) {
            fs::File::open(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        }
    }
    start.files = arguments.files;
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().all(|name| std::env::var_os(name).is_none())
    {
        return Err("there is no display to open a window on. Start it from a desktop session".into());
    }
    oakboard_shell::run(start).map_err(|error| error.to_string())
}

fn main() -> ExitCode {
    launch(Arguments::parse()).map_or_else(
        |message| {
            eprintln!("oakboard: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
