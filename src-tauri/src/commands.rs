//! All that the page can call.

use oakboard_core::App;
use oakboard_protocol::{
    BackStep, Chore, Colophon, DatedResult, Error, ExerciseView, Filter, News, Opening, Overview, PracticeRequest,
    Request, Shelf, StudyRequest, StudyView, Trial, TrialView, View, Whereabouts,
};
use tauri::{AppHandle, State, async_runtime::spawn_blocking};

/// Runs a call that may wait for the disk or a dialog on a thread that is there to wait.
async fn blocking<T: Send + 'static>(
    app: &App,
    call: impl FnOnce(App) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let app = app.clone();
    spawn_blocking(move || call(app))
        .await
        .unwrap_or(Err(Error::Stopped))
        .inspect_err(|error| tracing::warn!("{error}"))
}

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

#[tauri::command]
pub(crate) async fn news_after(app: State<'_, App>, input: u64) -> Result<News, Error> {
    app.news_after(input).await
}

#[tauri::command]
pub(crate) async fn shelf(app: State<'_, App>, input: (Filter, usize)) -> Result<Shelf, Error> {
    blocking(&app, move |app| app.shelf(&input.0, input.1)).await
}

#[tauri::command]
pub(crate) async fn results(app: State<'_, App>) -> Result<Vec<DatedResult>, Error> {
    blocking(&app, |app| app.results()).await
}

#[tauri::command]
pub(crate) async fn openings() -> Vec<Opening> {
    oakboard_core::openings()
}

#[tauri::command]
pub(crate) async fn chore(app: State<'_, App>, input: Chore) -> Result<(), Error> {
    blocking(&app, |app| {
        app.chore(input);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(crate) async fn study(app: State<'_, App>, input: StudyRequest) -> Result<StudyView, Error> {
    blocking(&app, |app| app.study(input)).await
}

#[tauri::command]
pub(crate) async fn overview(app: State<'_, App>) -> Result<Overview, Error> {
    blocking(&app, |app| Ok(app.overview())).await
}

#[tauri::command]
pub(crate) async fn practise(app: State<'_, App>, input: PracticeRequest) -> Result<Option<ExerciseView>, Error> {
    blocking(&app, move |app| app.practise(input)).await
}

#[tauri::command]
pub(crate) async fn back(shell: AppHandle, input: Whereabouts) -> BackStep {
    let step = oakboard_core::back_step(input);
    if step == BackStep::LeaveApp {
        shell.exit(0);
    }
    step
}

#[tauri::command]
pub(crate) async fn colophon(app: State<'_, App>) -> Result<Colophon, Error> {
    Ok(app.colophon())
}

#[tauri::command]
pub(crate) async fn copy(app: State<'_, App>, input: String) -> Result<(), Error> {
    blocking(&app, move |app| app.copy(&input)).await
}

#[tauri::command]
pub(crate) async fn paste(app: State<'_, App>) -> Result<String, Error> {
    blocking(&app, |app| app.paste()).await
}
