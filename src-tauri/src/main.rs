// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::{fs, path::PathBuf, process::ExitCode};

use clap::Parser;
use oakboard_rules::{Names, Position};
use oakboard_shell::Start;
use oakboard_text::text;

#[derive(Parser)]
#[command(version, about = text!(launch_about), after_help = text!(launch_data_folder))]
struct Arguments {
    #[arg(value_name = "FILE", help = text!(launch_files))]
    files: Vec<PathBuf>,
    #[arg(long, help = text!(launch_fen))]
    fen: Option<String>,
    #[arg(long, help = text!(launch_seed))]
    seed: Option<u64>,
    #[arg(long, exclusive = true, help = text!(launch_self_test))]
    self_test: bool,
}

fn launch(arguments: Arguments) -> Result<(), String> {
    let position = arguments.fen.map(|fen| Position::from_fen_of_either_variant(&fen)).transpose();
    let mut start = Start::default();
    start.position = position.map_err(|error| text!(cli_bad_fen, error = Names::CLASSIC.fen_error_message(&error)))?;
    start.seed = arguments.seed;
    start.tests_itself = arguments.self_test;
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

/// Gives the program the console that it was started from, if any, which Windows does not do for one with a window.
#[cfg(windows)]
fn attach_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[expect(unsafe_code, reason = "it takes a number, and fails harmlessly")]
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}

fn main() -> ExitCode {
    // Closing an attached console ends the app, so only a launch that may print something has one.
    #[cfg(windows)]
    if std::env::args_os().any(|argument| argument.to_string_lossy().starts_with('-')) {
        attach_console();
    }
    let of_the_system = || sys_locale::get_locales().find_map(|tag| oakboard_languages::find(&tag));
    if let Some(language) = oakboard_languages::from_environment().or_else(of_the_system) {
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
