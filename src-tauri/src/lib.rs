//! The shell: a window, the plugins, and the one call that joins the page to the core.

#[cfg(desktop)]
mod desktop;
#[cfg(desktop)]
mod menu;
mod platform;
mod store;

use std::{
    env,
    error::Error,
    path::{self, PathBuf},
};

use oakboard_core::{App, Input, Launch};
use oakboard_rules::Position;
use oakboard_text::Language;
use platform::Plugins;
use serde_json::Value;
use store::PluginStore;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, State, WebviewWindowBuilder, WindowEvent};

/// What the command line asks for.
#[derive(Default)]
#[non_exhaustive]
pub struct Start {
    pub position: Option<Position>,
    pub seed: Option<u64>,
    pub files: Vec<PathBuf>,
}

/// Carries out any command of the protocol's table, on a thread that may wait for the disk, a dialog or an event.
///
/// The page keeps a call for events waiting, which spares it the permission to listen to Tauri's.
#[tauri::command]
async fn call(app: State<'_, App>, name: String, input: Value) -> Result<Value, oakboard_protocol::Error> {
    let app = app.inner().clone();
    let answer = tauri::async_runtime::spawn_blocking(move || app.call(&name, input)).await;
    answer.unwrap_or(Err(oakboard_protocol::Error::Stopped))
}

/// Opens the window and runs until it is closed.
pub fn run(start: Start) -> tauri::Result<()> {
    let shell = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_clipboard_manager::init())
        .invoke_handler(tauri::generate_handler![call])
        .setup(move |shell| open(shell.handle(), start))
        .build(tauri::generate_context!())?;
    #[cfg(any(target_os = "macos", mobile))]
    let mut opened_early = Vec::new();
    shell.run(move |shell, event| match event {
        RunEvent::Exit => change_state(shell, App::shut_down),
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }), .. } => {
            import(shell, paths);
        }
        // These systems open an associated file by an event, and not by an argument. It may come before the set-up.
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } if shell.try_state::<App>().is_none() => opened_early.extend(urls),
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => import_opened(shell, urls),
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Ready => import_opened(shell, std::mem::take(&mut opened_early)),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => change_state(shell, App::suspend),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Resumed, .. } => change_state(shell, App::resume),
        _ => {}
    });
    Ok(())
}

#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn run_on_a_phone() {
    if let Err(error) = run(Start::default()) {
        eprintln!("oakboard: {error}");
    }
}

fn open(shell: &AppHandle, Start { position, seed, files }: Start) -> Result<(), Box<dyn Error>> {
    let chosen_dir = env::var_os("OAKBOARD_DATA_DIR").filter(|dir| !dir.is_empty()).map(path::absolute).transpose()?;
    let data_dir = chosen_dir.clone().map_or_else(|| shell.path().app_data_dir(), Ok)?;
    let mut launch = Launch::new(data_dir.clone(), PluginStore(shell.clone()), Plugins(shell.clone()));
    #[cfg(desktop)]
    match oakboard_core::hand_over(&data_dir, &files, position.as_ref()).continue_value() {
        Some(lock) => launch.folder_lock = lock,
        None => {
            shell.exit(0);
            return Ok(());
        }
    }
    oakboard_core::start_log(&data_dir);
    launch.position = position;
    launch.seed = seed;
    let app = App::start(launch)?;
    #[cfg(desktop)]
    desktop::install(shell, &app, &data_dir)?;
    shell.manage(app);
    import(shell, files);

    // The page needs its language before its first word, so it does not wait for a call.
    let language = format!("window.OAKBOARD_LANG = {:?};", Language::current().tag());
    for config in &shell.config().app.windows {
        let mut window = WebviewWindowBuilder::from_config(shell, config)?.initialization_script(&language);
        // The web view's own caches go there too, unless the folder cannot hold them.
        let cache = chosen_dir.as_ref().map(|dir| dir.join("webview"));
        if let Some(cache) = cache.filter(|cache| std::fs::create_dir_all(cache).is_ok()) {
            window = window.data_directory(cache);
        }
        window.build()?;
    }
    Ok(())
}

/// Runs what may block, which the window's thread must not.
fn in_background(shell: &AppHandle, work: impl FnOnce(App) + Send + 'static) {
    if let Some(app) = shell.try_state::<App>().map(|app| app.inner().clone()) {
        tauri::async_runtime::spawn_blocking(move || work(app));
    }
}

fn import(shell: &AppHandle, paths: Vec<PathBuf>) {
    in_background(shell, move |app| app.import(paths.iter().map(|path| Input::at(path)).collect()));
}

#[cfg(any(target_os = "macos", mobile))]
fn import_opened(shell: &AppHandle, urls: Vec<tauri::Url>) {
    let plugins = Plugins(shell.clone());
    in_background(shell, move |app| app.import(urls.into_iter().map(|url| plugins.open(url.into())).collect()));
}

/// Changes the app's state and waits for that, since the process may end or be frozen as soon as the event is handled.
fn change_state(shell: &AppHandle, change: fn(&App)) {
    if let Some(app) = shell.try_state::<App>() {
        change(&app);
    }
}
