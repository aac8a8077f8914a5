//! The one window.

use std::path::Path;

use oakboard_text::text;
use serde_json::Value;
use tauri::{AppHandle, WebviewWindowBuilder};

/// What `tauri.conf.json` calls it.
#[cfg(not(target_os = "ios"))]
pub(crate) const LABEL: &str = "main";

/// `cache` is for the web view, in the place of the system's folder.
pub(crate) fn open(shell: &AppHandle, cache: Option<&Path>) -> tauri::Result<()> {
    // A web view that is too old for the page cannot ask for this sentence, so it is told beforehand.
    let sentence = Value::from(text!(launch_old_web_view));
    let too_old = format!(
        "addEventListener('DOMContentLoaded', function () {{ document.getElementById('too-old').textContent = {sentence} }});"
    );
    for config in &shell.config().app.windows {
        let mut window = WebviewWindowBuilder::from_config(shell, config)?.initialization_script(&too_old);
        if let Some(cache) = cache {
            window = window.data_directory(cache.into());
        }
        window.build()?;
    }
    #[cfg(target_os = "android")]
    crate::android::keep_clear_of_the_bars(shell);
    Ok(())
}
