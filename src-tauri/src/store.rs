use std::{io, path::Path};

use oakboard_core::{Entries, KeyValueStore};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::StoreExt;

/// The core's key-value store, on tauri-plugin-store.
pub(crate) struct PluginStore(pub(crate) AppHandle);

impl PluginStore {
    /// Opens a file for one use. The plugin rewrites every store that is still open at exit, with no way to report
    /// a failure, and its auto-save drops errors too.
    fn with<T>(
        &self,
        path: &Path,
        act: impl FnOnce(&tauri_plugin_store::Store<Wry>) -> tauri_plugin_store::Result<T>,
    ) -> io::Result<T> {
        let store = self.0.store_builder(path).disable_auto_save().build().map_err(io::Error::other)?;
        let outcome = act(&store);
        store.close_resource();
        outcome.map_err(io::Error::other)
    }
}

impl KeyValueStore for PluginStore {
    fn load(&self, path: &Path) -> io::Result<Entries> {
        self.with(path, |store| Ok(store.entries().into_iter().collect()))
    }

    fn save(&self, path: &Path, entries: Entries) -> io::Result<()> {
        self.with(path, |store| {
            for (key, value) in entries {
                store.set(key, value);
            }
            store.save()
        })
    }
}
