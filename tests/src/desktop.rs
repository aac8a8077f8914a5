//! What lies outside the page: the menu, the system's file dialogs, and other programs.

use std::{env, path::Path, process::Command, time::Duration};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{CopyText, PasteText};
use serde_json::json;
use tokio::time::sleep;

use crate::{
    App, chromium,
    driver::{app_binary, on_folder},
};

/// The desktop answers at its own pace, and says nothing when it is ready.
const BREATH: Duration = Duration::from_millis(300);

/// Runs xdotool, and returns what it printed.
fn xdotool(arguments: &[&str]) -> Result<String> {
    let output =
        Command::new("timeout").args(["20", "xdotool"]).args(arguments).output().context("cannot run xdotool")?;
    ensure!(output.status.success(), "xdotool {arguments:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

fn window(title: &str) -> Result<String> {
    let found = xdotool(&["search", "--sync", "--onlyvisible", "--name", &format!("^{title}$")])?;
    Ok(found.lines().last().context("there is no such window")?.into())
}

impl App {
    /// Presses keys such as `ctrl+n` through the X server, since the driver's keys never reach the menu.
    pub fn shortcut(&self, keys: &str) -> Result<()> {
        xdotool(&["windowfocus", "--sync", &window("Oakboard")?, "key", keys]).map(drop)
    }

    /// Starts the app again on the same data folder, from `directory`, and waits for that process to end.
    pub fn launch_again(&self, directory: &Path, arguments: &[&str]) -> Result<()> {
        let mut command = on_folder(Command::new("timeout"), self.folder());
        let status = command.args(["20", &app_binary()?]).args(arguments).current_dir(directory).status()?;
        ensure!(status.success(), "the second launch gave {status}");
        Ok(())
    }

    /// Types a path into the file dialog with this title.
    pub async fn choose_file(&self, title: &str, path: &Path) -> Result<()> {
        if chromium::is_on() {
            return self.call("choose", json!(path)).await.map(drop);
        }
        let dialog = window(title)?;
        sleep(BREATH).await;
        xdotool(&["windowfocus", "--sync", &dialog, "key", if title == "Open" { "ctrl+l" } else { "ctrl+a" }])?;
        xdotool(&["type", &path.display().to_string()])?;
        sleep(BREATH).await;
        xdotool(&["key", "Return"]).map(drop)
    }

    /// Drags a file onto the app from the window of another program.
    pub async fn drop_file(&self, path: &Path) -> Result<()> {
        if chromium::is_on() {
            return self.call("drop", json!(path)).await.map(drop);
        }
        let program = env::var("OAKBOARD_DRAG_SOURCE").context("run these tests with scripts/test")?;
        let mut source = Command::new(program).arg(path).env("NO_AT_BRIDGE", "1").spawn()?;
        let drag = async {
            let from = window("drag-source")?;
            let to = window("Oakboard")?;
            sleep(BREATH).await;
            xdotool(&["mousemove", "--window", &from, "20", "20", "mousedown", "1"])?;
            for (window, x) in [(&from, "60"), (&to, "300"), (&to, "320"), (&to, "340")] {
                xdotool(&["mousemove", "--window", window, x, "60"])?;
                sleep(BREATH).await;
            }
            xdotool(&["mouseup", "1"])?;
            sleep(BREATH).await;
            Ok(())
        };
        let outcome = drag.await;
        source.kill().and_then(|()| source.wait())?;
        outcome
    }

    /// Puts text on the clipboard, by way of the app.
    pub async fn copy(&self, text: &str) -> Result<()> {
        self.invoke(CopyText(text.into())).await
    }

    pub async fn clipboard(&self) -> Result<String> {
        self.invoke(PasteText).await
    }
}
