use std::{fs, path::Path, time::Instant};

use anyhow::Result;
use oakboard_text::Language;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{App, Timings, driver::Driver};

/// Where the first profile is, in the data folder.
pub(crate) const PROFILE: &str = "profiles/1";

/// How to start the app. Unless it is told otherwise, it gets an empty data folder.
#[derive(Default)]
pub struct Launch {
    folder: Option<TempDir>,
    arguments: Vec<String>,
    /// Files for the profile, by name.
    stored: Vec<(&'static str, String)>,
    environment: Vec<(&'static str, &'static str)>,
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
        Self { arguments: vec![format!("--fen={fen}")], ..self }
    }

    pub fn file(mut self, path: &Path) -> Self {
        self.arguments.push(path.display().to_string());
        self
    }

    /// Stores these settings first. The others keep their defaults.
    pub fn settings(self, settings: Value) -> Self {
        let mut file = json!({ "version": 1 });
        file["data"] = settings;
        self.stored("settings.json", file.to_string())
    }

    /// Writes a file into the profile first.
    pub fn stored(mut self, name: &'static str, contents: String) -> Self {
        self.stored.push((name, contents));
        self
    }

    /// Asks for a language other than English.
    pub fn language(self, language: Language) -> Self {
        self.variable("OAKBOARD_LANG", language.tag())
    }

    pub fn variable(mut self, name: &'static str, value: &'static str) -> Self {
        self.environment.push((name, value));
        self
    }

    /// Returns once the board or the list of games is drawn.
    pub async fn start(self) -> Result<App> {
        let app = self.open().await?;
        app.count_calls().await.map(|()| app)
    }

    async fn open(self) -> Result<App> {
        let folder = self.folder.map_or_else(TempDir::new, Ok)?;
        // The last app on this folder may not have finished dying.
        fs::File::create(folder.path().join("lock"))?.lock()?;
        let profile = folder.path().join(PROFILE);
        for (name, contents) in self.stored {
            fs::create_dir_all(&profile)?;
            fs::write(profile.join(name), contents)?;
        }
        let arguments = [self.arguments, vec!["--seed=1".into()]].concat();
        let mut driver =
            Driver::start(folder.path(), [vec![("OAKBOARD_LANG", "en")], self.environment].concat()).await?;
        let launched = Instant::now();
        let app = App { client: driver.open_app(folder.path(), &arguments).await?, driver, folder, launched };
        app.until("all('[data-square]').length == 64 || $('.games, .practice')").await?;
        Ok(app)
    }

    /// Also notes how long it took until the first frame was drawn.
    pub async fn start_timed(self, timings: &mut Timings) -> Result<App> {
        let app = self.open().await?;
        // The second frame waits until the first is on the screen, which takes a new web view some 200 ms.
        app.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))").await?;
        timings.push(app.launched.elapsed().as_secs_f64() * 1000.0);
        app.count_calls().await.map(|()| app)
    }
}
