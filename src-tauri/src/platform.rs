use std::io;

use oakboard_core::{Input, Output, Platform};
use oakboard_text::text;
use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::{DialogExt, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

/// The core's dialogs, files and clipboard, on Tauri's plugins. The page has no permission for any of them.
pub(crate) struct Plugins(pub(crate) AppHandle);

impl Plugins {
    /// Android gives an address that only the plugin can open.
    pub(crate) fn open(&self, file: FilePath) -> Input {
        match file.clone().into_path() {
            Ok(path) if cfg!(desktop) => Input::at(&path),
            _ => {
                let name = file.to_string().rsplit('/').next().unwrap_or_default().into();
                Input { name, file: self.0.fs().open(file, OpenOptions::new().read(true).clone()) }
            }
        }
    }
}

impl Platform for Plugins {
    fn choose_inputs(&self, extensions: &[&str]) -> Vec<Input> {
        let mut dialog = self.0.dialog().file().set_title(text!(dialog_open));
        // Android hides every file whose extension has no MIME type that it knows.
        if cfg!(desktop) {
            let capitals: Vec<_> = extensions.iter().map(|extension| extension.to_uppercase()).collect();
            let spellings: Vec<_> = extensions.iter().copied().chain(capitals.iter().map(String::as_str)).collect();
            let dotted: Vec<_> = extensions.iter().map(|extension| format!(".{extension}")).collect();
            dialog = dialog
                .add_filter(text!(dialog_these_files, extensions = dotted), &spellings)
                .add_filter(text!(dialog_all_files), &["*"]);
        }
        dialog.blocking_pick_files().unwrap_or_default().into_iter().map(|chosen| self.open(chosen)).collect()
    }

    fn choose_output(&self, suggested_name: &str) -> Option<Output> {
        let dialog = self.0.dialog().file().set_title(text!(dialog_save)).set_file_name(suggested_name);
        Some(match dialog.blocking_save_file()? {
            FilePath::Path(path) => Output::Path(path),
            address => {
                let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
                Output::Stream(self.0.fs().open(address, options))
            }
        })
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.0.clipboard().write_text(text).map_err(io::Error::other)
    }

    fn paste(&self) -> Option<String> {
        // The plugin has one error for an empty clipboard and for one that holds a picture.
        self.0.clipboard().read_text().ok()
    }

    fn exit(&self) {
        self.0.exit(0);
    }
}
