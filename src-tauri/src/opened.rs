//! Files that a Mac or a phone opens the app with. They come by an event, which may come before the set-up.

use oakboard_core::{
    App,
    systems::{self, System},
};
use tauri::{AppHandle, Manager, Url};

use crate::{in_background, platform::Plugins};

#[derive(Default)]
pub(crate) struct Opened {
    waiting: Vec<Url>,
    #[cfg(target_os = "android")]
    has_had_any: bool,
}

impl Opened {
    /// Imports these and those that came before, as soon as there is an app to take them.
    pub(crate) fn import(&mut self, shell: &AppHandle, addresses: Vec<Url>) {
        self.waiting.extend(addresses);
        if self.waiting.is_empty() || shell.try_state::<App>().is_none() {
            return;
        }
        let (addresses, plugins) = (std::mem::take(&mut self.waiting), Plugins(shell.clone()));
        #[cfg(target_os = "android")]
        let is_first = !std::mem::replace(&mut self.has_had_any, true);
        in_background(shell, move |app| {
            #[cfg(target_os = "android")]
            if is_first && crate::android::is_launch_replayed(&plugins.0) {
                return;
            }
            let mut files = Vec::new();
            for address in addresses {
                match systems::shared_text(address.as_str()) {
                    Some(text) => app.import_text(text),
                    None => {
                        files.push(plugins.open(address.clone().into()));
                        // It is iOS's copy for the app, and is open by now.
                        if let Some(copy) = address.to_file_path().ok().filter(|path| System::THIS.is_own_copy(path)) {
                            let _ = std::fs::remove_file(copy);
                        }
                    }
                }
            }
            app.import(files);
        });
    }
}
