//! Running the core's self-test, and ending with its outcome.

use std::{
    env,
    io::{self, Write},
    process, thread,
    time::Duration,
};

use tauri::AppHandle;
use tempfile::TempDir;

use crate::in_background;

/// An emulator is slow.
const PATIENCE: Duration = Duration::from_secs(120);

/// Returns how long the window is to stay after the test, if the environment asks for one, as it must on a phone.
pub(crate) fn asked_for() -> Option<Duration> {
    Some(Duration::from_secs(env::var("OAKBOARD_SELF_TEST").ok()?.parse().unwrap_or_default()))
}

/// `folder` is the app's data folder, and goes with it.
pub(crate) fn run(shell: &AppHandle, folder: TempDir, stay: Duration) {
    in_background(shell, move |app| {
        // With no output to write to, the exit status still says it.
        let has_passed = app.test_itself(PATIENCE, |line| _ = writeln!(io::stdout(), "{line}"));
        thread::sleep(stay);
        app.shut_down();
        drop(folder);
        process::exit(i32::from(!has_passed));
    });
}
