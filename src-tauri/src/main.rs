// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use oakboard_rules::{Names, Position};
use oakboard_shell::Start;
use oakboard_text::{Language, text};

#[derive(Parser)]
#[command(version, about = text!(launch_about), after_help = text!(launch_data_folder))]
struct Arguments {
    #[arg(value_name = "FILE", help = text!(launch_files))]
    files: Vec<PathBuf>,
    #[arg(long, help = text!(launch_fen))]
    fen: Option<String>,
    #[arg(long, help = text!(launch_seed))]
    seed: Option<u64>,
}

fn launch(arguments: Arguments) -> Result<(), String> {
    let position = arguments.fen.map(|fen| Position::from_fen_of_either_variant(&fen)).transpose();
    let mut start = Start::default();
    start.position = position.map_err(|error| text!(cli_bad_fen, error = Names::CLASSIC.fen_error_message(&error)))?;
    start.seed = arguments.seed;
    for path in &arguments.files {
        // Opening a pipe would use it up.
        let is_pipe = |file: fs::Metadata| !file.is_file() && !file.is_dir();
        if !fs::metadata(path).is_ok_and(is_pipe) {
            fs::File::open(path).map_err(|error| {
                text!(cli_cannot_read, name = path.display().to_string(), cause = error.to_string())
            })?;
        }
    }
    start.files = arguments.files;
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().all(|name| std::env::var_os(name).is_none())
    {
        return Err(text!(launch_no_display));
    }
    oakboard_shell::run(start).map_err(|error| error.to_string())
}

fn main() -> ExitCode {
    if let Some(language) = Language::from_environment() {
        language.make_current();
    }
    launch(Arguments::parse()).map_or_else(
        |message| {
            eprintln!("oakboard: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
