//! The shell: a window, the plugins, and the one call that joins the page to the core.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(desktop)]
mod menu;
#[cfg(any(target_os = "macos", mobile))]
mod opened;
mod platform;
mod self_test;
mod store;
mod window;

use std::{
    env,
    error::Error,
    path::{self, PathBuf},
};

use oakboard_core::{App, Input, Launch};
use oakboard_rules::Position;
use platform::Plugins;
use serde_json::Value;
use store::PluginStore;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, State, WindowEvent};

/// What the command line asks for.
#[derive(Default)]
#[non_exhaustive]
pub struct Start {
    pub position: Option<Position>,
    pub seed: Option<u64>,
    pub files: Vec<PathBuf>,
    pub tests_itself: bool,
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
    let mut opened = opened::Opened::default();
    shell.run(move |shell, event| match event {
        RunEvent::Exit => change_state(shell, App::shut_down),
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }), .. } => {
            import(shell, paths);
        }
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => opened.import(shell, urls),
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Ready => opened.import(shell, Vec::new()),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => change_state(shell, App::suspend),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Resumed | WindowEvent::Focused(true), .. } => {
            change_state(shell, App::resume);
        }
        // iOS discards the window of an app in the background, and asks for another when the player is back.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } if shell.webview_windows().is_empty() => {
            if let Err(error) = window::open(shell, None) {
                tracing::error!("the window cannot be opened again: {error}");
            }
        }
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

fn open(shell: &AppHandle, Start { position, seed, files, tests_itself }: Start) -> Result<(), Box<dyn Error>> {
    let test = match self_test::asked_for().or(tests_itself.then(Default::default)) {
        // Android has no folder for temporary files but the app's own.
        Some(stay) if cfg!(mobile) => {
            Some((tempfile::tempdir_in(shell.path().app_cache_dir().and_then(created)?)?, stay))
        }
        Some(stay) => Some((tempfile::tempdir()?, stay)),
        None => None,
    };
    let named_dir = env::var_os("OAKBOARD_DATA_DIR").filter(|dir| !dir.is_empty()).map(path::absolute).transpose()?;
    let chosen_dir = test.as_ref().map(|(folder, _)| folder.path().to_owned()).or(named_dir);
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
    launch.locale.fixed = oakboard_languages::from_environment();
    launch.locale.preferred = sys_locale::get_locales().collect();
    let app = App::start(launch)?;
    #[cfg(desktop)]
    desktop::install(shell, &app, &data_dir)?;
    shell.manage(app);
    import(shell, files);

    // The web view's own caches go there too, unless the folder cannot hold them.
    window::open(shell, chosen_dir.and_then(|dir| created(dir.join("webview")).ok()).as_deref())?;
    if let Some((folder, stay)) = test {
        self_test::run(shell, folder, stay);
    }
    Ok(())
}

fn created(folder: PathBuf) -> tauri::Result<PathBuf> {
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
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

/// Changes the app's state and waits for that, since the process may end or be frozen as soon as the event is handled.
fn change_state(shell: &AppHandle, change: fn(&App)) {
    if let Some(app) = shell.try_state::<App>() {
        change(&app);
    }
}
