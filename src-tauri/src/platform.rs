use std::io;

use oakboard_core::{Input, Output, Platform, systems::System};
use oakboard_text::{Language, text};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

/// The core's dialogs, files and clipboard, on Tauri's plugins. The page has no permission for any of them.
pub(crate) struct Plugins(pub(crate) AppHandle);

impl Plugins {
    /// Android gives an address that only the plugin can open, and whose last part is no name.
    pub(crate) fn open(&self, file: FilePath) -> Input {
        let name = match file.clone().into_path() {
            Ok(path) if cfg!(desktop) => return Input::at(&path),
            Ok(path) => path.file_name().map(|name| name.display().to_string()),
            Err(_) => self.0.path().file_name(&file.to_string()),
        };
        Input {
            name: name.unwrap_or_else(|| file.to_string()),
            file: self.0.fs().open(file, OpenOptions::new().read(true).clone()),
        }
    }

    /// Without a parent, a dialog can fall behind the window that waits for it.
    fn dialog(&self, title: String) -> FileDialogBuilder<Wry> {
        let dialog = self.0.dialog().file().set_title(title);
        #[cfg(desktop)]
        if let Some(window) = self.0.get_webview_window(crate::window::LABEL) {
            return dialog.set_parent(&window);
        }
        dialog
    }
}

fn with_filter(dialog: FileDialogBuilder<Wry>, (name, extensions): (String, Vec<String>)) -> FileDialogBuilder<Wry> {
    dialog.add_filter(name, &extensions.iter().map(String::as_str).collect::<Vec<_>>())
}

impl Platform for Plugins {
    fn choose_inputs(&self, extensions: &[&str]) -> Vec<Input> {
        let dialog =
            System::THIS.filters_to_open(extensions).into_iter().fold(self.dialog(text!(dialog_open)), with_filter);
        dialog.blocking_pick_files().unwrap_or_default().into_iter().map(|chosen| self.open(chosen)).collect()
    }

    fn choose_output(&self, suggested_name: &str) -> Option<Output> {
        let dialog = self.dialog(text!(dialog_save)).set_file_name(suggested_name);
        let dialog = System::THIS.filter_to_save(suggested_name).into_iter().fold(dialog, with_filter);
        if System::THIS == System::Ios {
            // The plugin exports the file of this name in Documents, and an empty one if there is none.
            return Some(match self.0.path().document_dir() {
                Ok(folder) => {
                    Output::Staged(folder.join(suggested_name), Box::new(|| dialog.blocking_save_file().is_some()))
                }
                Err(error) => Output::Stream(Err(io::Error::other(error))),
            });
        }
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

    fn use_language(&self, language: Language) {
        if Language::current() != language {
            language.make_current();
            #[cfg(desktop)]
            crate::menu::renew(&self.0);
        }
    }

    #[cfg(target_os = "android")]
    fn phone(&self) -> Option<&dyn oakboard_core::Phone> {
        Some(self)
    }
}
