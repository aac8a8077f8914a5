use std::{fs, time::Instant};

use anyhow::Result;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{App, driver::Driver};

/// How to start the app. Unless it is told otherwise, it gets an empty data folder.
#[derive(Default)]
pub struct Launch {
    folder: Option<TempDir>,
    fen: Option<String>,
    settings: Option<Value>,
}

impl Launch {
    pub fn new() -> Self {
        Self::default()
    }

    /// Two people at the board, so that a test can make every move itself.
    pub fn two_players() -> Self {
        Self::new().settings(json!({ "opponent": "friend", "welcomed": true }))
    }

    pub fn folder(self, folder: TempDir) -> Self {
        Self { folder: Some(folder), ..self }
    }

    pub fn fen(self, fen: &str) -> Self {
        Self { fen: Some(fen.into()), ..self }
    }

    /// Stores these settings first. The others keep their defaults.
    pub fn settings(self, settings: Value) -> Self {
        Self { settings: Some(settings), ..self }
    }

    /// Returns once the board is drawn.
    pub async fn start(self) -> Result<App> {
        let folder = self.folder.map_or_else(TempDir::new, Ok)?;
        if let Some(settings) = self.settings {
            fs::write(folder.path().join("settings.json"), json!({ "version": 1, "data": settings }).to_string())?;
        }
        // The last app on this folder may not have finished dying.
        fs::File::create(folder.path().join("lock"))?.lock()?;
        let arguments: Vec<String> =
            self.fen.map(|fen| format!("--fen={fen}")).into_iter().chain(["--seed=1".into()]).collect();
        let driver = Driver::start(folder.path()).await?;
        let launched = Instant::now();
        let app = App { client: driver.open_app(&arguments).await?, driver, folder, launched };
        app.until("document.querySelectorAll('[data-square]').length == 64").await?;
        Ok(app)
    }
}
