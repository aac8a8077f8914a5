//! All that the page can call.

use oakboard_core::App;
use oakboard_protocol::{Error, Request, Trial, TrialView, View};
use tauri::State;

#[tauri::command]
pub(crate) async fn request(app: State<'_, App>, input: Request) -> Result<View, Error> {
    app.request(input).await
}

/// The page keeps one of these waiting, which spares it the permission to listen to events.
#[tauri::command]
pub(crate) async fn view_after(app: State<'_, App>, input: u64) -> Result<View, Error> {
    app.view_after(input).await
}

#[tauri::command]
pub(crate) async fn try_move(input: Trial) -> Result<TrialView, Error> {
    oakboard_core::try_move(&input)
}
