//! Files that a Mac or a phone opens the app with. They come by an event, which may come before the set-up.

use oakboard_core::{App, systems};
use oakboard_protocol::ImportText;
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
                    // It ends in a report, whatever comes of it.
                    Some(text) => _ = app.run(ImportText(text)),
                    None => files.push(plugins.open(address.into())),
                }
            }
            app.import(files);
        });
    }
}
