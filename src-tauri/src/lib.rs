//! The shell: a window, the store plugin, and the commands that join the page to the core.

mod commands;
mod store;

use std::{env, error::Error, path};

use oakboard_core::{App, Launch};
use oakboard_protocol::Request;
use oakboard_rules::Position;
use store::PluginStore;
use tauri::{AppHandle, Manager, RunEvent, WebviewWindowBuilder};

/// Opens the window and runs until it is closed.
pub fn run(position: Option<Position>, seed: Option<u64>) -> tauri::Result<()> {
    let shell = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(tauri::generate_handler![commands::request, commands::view_after, commands::try_move])
        .setup(move |shell| open(shell.handle(), position, seed))
        .build(tauri::generate_context!())?;
    shell.run(|shell, event| match event {
        RunEvent::Exit => put_away(shell),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Suspended, .. } => put_away(shell),
        _ => {}
    });
    Ok(())
}

#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn run_on_a_phone() {
    if let Err(error) = run(None, None) {
        eprintln!("oakboard: {error}");
    }
}

fn open(shell: &AppHandle, position: Option<Position>, seed: Option<u64>) -> Result<(), Box<dyn Error>> {
    let chosen_dir = env::var_os("OAKBOARD_DATA_DIR").filter(|dir| !dir.is_empty()).map(path::absolute).transpose()?;
    let data_dir = chosen_dir.clone().map_or_else(|| shell.path().app_data_dir(), Ok)?;
    let mut launch = Launch::new(data_dir, PluginStore(shell.clone()));
    (launch.position, launch.seed) = (position, seed);
    shell.manage(App::start(launch)?);

    for config in &shell.config().app.windows {
        let mut window = WebviewWindowBuilder::from_config(shell, config)?;
        // The web view's own caches go there too, unless the folder cannot hold them.
        let cache = chosen_dir.as_ref().map(|dir| dir.join("webview"));
        if let Some(cache) = cache.filter(|cache| std::fs::create_dir_all(cache).is_ok()) {
            window = window.data_directory(cache);
        }
        window.build()?;
    }
    Ok(())
}

/// Stops the clocks and saves, before the process ends or sleeps.
fn put_away(shell: &AppHandle) {
    if let Some(app) = shell.try_state::<App>() {
        // There is no page left to tell of a failure, and every move is saved already.
        let _ = tauri::async_runtime::block_on(app.request(Request::Visible(false)));
    }
}
