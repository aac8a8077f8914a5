//! What only a desktop has: a menu, a window that keeps its size, and second launches.

use std::path::Path;

use oakboard_core::App;
use tauri::{AppHandle, Manager};
use tauri_plugin_window_state::StateFlags;

use crate::menu;

/// Sets all that up. It must come before the window does.
pub(crate) fn install(shell: &AppHandle, app: &App, data_dir: &Path) -> tauri::Result<()> {
    let window_state = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
        .with_filename(data_dir.join("window.json").to_string_lossy());
    shell.plugin(window_state.build())?;
    menu::install(shell)?;

    let handle = shell.clone();
    match app.receive_launches(move || come_forward(&handle)) {
        Ok(watching) => drop(shell.manage(watching)),
        Err(error) => tracing::warn!("later launches cannot be taken over: {error}"),
    }
    Ok(())
}

fn come_forward(shell: &AppHandle) {
    for window in shell.webview_windows().values() {
        if let Err(error) = window.unminimize().and_then(|()| window.show()).and_then(|()| window.set_focus()) {
            tracing::warn!("the window cannot be brought up: {error}");
        }
    }
}
