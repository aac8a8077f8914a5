//! What the shell gives the core, without Tauri.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process,
    sync::{Mutex, PoisonError, mpsc},
};

use oakboard_core::{Entries, Input, KeyValueStore, Launch, Output, Platform};
use oakboard_text::Language;

/// It has tauri-plugin-store's habits: it writes in place, and takes a damaged file for an empty one.
struct CarelessStore;

impl KeyValueStore for CarelessStore {
    fn load(&self, path: &Path) -> io::Result<Entries> {
        Ok(serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default())
    }

    fn save(&self, path: &Path, entries: Entries) -> io::Result<()> {
        fs::write(path, serde_json::to_vec_pretty(&entries)?)
    }
}

/// Each dialog waits for the next path that is sent.
struct Desktop {
    answers: Mutex<mpsc::Receiver<PathBuf>>,
    clipboard: Mutex<Option<String>>,
}

impl Desktop {
    fn answer(&self) -> Option<PathBuf> {
        self.answers.lock().ok()?.recv().ok()
    }
}

impl Platform for Desktop {
    fn choose_inputs(&self, _: &[&str]) -> Vec<Input> {
        self.answer().iter().map(|path| Input::at(path)).collect()
    }

    fn choose_output(&self, _: &str) -> Option<Output> {
        self.answer().map(Output::Path)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        *self.clipboard.lock().unwrap_or_else(PoisonError::into_inner) = Some(text.into());
        Ok(())
    }

    fn paste(&self) -> Option<String> {
        self.clipboard.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn exit(&self) {
        process::exit(0);
    }

    fn use_language(&self, language: Language) {
        language.make_current();
    }
}

/// Returns how the app is to start on a folder, and the way to answer the app's file dialogs.
pub fn launch(folder: &Path, seed: u64) -> (Launch, mpsc::Sender<PathBuf>) {
    let (chooser, answers) = mpsc::channel();
    let mut launch = Launch::new(
        folder.into(),
        CarelessStore,
        Desktop { answers: Mutex::new(answers), clipboard: Mutex::default() },
    );
    launch.seed = Some(seed);
    (launch, chooser)
}
