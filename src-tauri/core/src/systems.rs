//! How the five systems differ, as the shell needs to know. It is here so that each can be tested on any of them.

use std::path::Path;

use oakboard_text::text;
use percent_encoding::percent_decode_str;

/// Android's `Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY`.
const LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    Windows,
    Mac,
    Android,
    Ios,
}

/// A name for some kinds of file, and their extensions.
pub type Filter = (String, Vec<String>);

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else if cfg!(target_os = "android") {
        Self::Android
    } else if cfg!(target_os = "ios") {
        Self::Ios
    } else {
        Self::Linux
    };

    /// Returns the filters of the dialog that opens files. Any file must be within reach, since its content decides.
    pub fn filters_to_open(self, extensions: &[&str]) -> Vec<Filter> {
        match self {
            Self::Linux | Self::Windows => vec![filter(extensions), (text!(dialog_all_files), vec!["*".into()])],
            // A Mac makes one list of all filters, in which a star matches nothing. A phone hides the types it doesn't know.
            Self::Mac | Self::Android | Self::Ios => Vec::new(),
        }
    }

    /// Returns whether a file that the app is opened with is a copy which the system has made for it, and never removes.
    pub fn is_own_copy(self, path: &Path) -> bool {
        self == Self::Ios && path.parent().is_some_and(|folder| folder.ends_with("Documents/Inbox"))
    }

    /// Returns the filter of the dialog that saves a file, from which it takes the extension for a name typed without one.
    pub fn filter_to_save(self, name: &str) -> Option<Filter> {
        let (_, extension) = name.rsplit_once('.').filter(|_| matches!(self, Self::Windows | Self::Mac))?;
        Some((filter(&[extension]).0, vec![extension.into()]))
    }
}

/// GTK tells capitals from small letters.
fn filter(extensions: &[&str]) -> Filter {
    let dotted: Vec<_> = extensions.iter().map(|extension| format!(".{extension}")).collect();
    let spellings = extensions.iter().flat_map(|extension| [(*extension).into(), extension.to_uppercase()]);
    (text!(dialog_these_files, extensions = dotted), spellings.collect())
}

/// Returns whether Android has started the app with a file that it was opened with before, as it does from Recents and
/// when it restores an activity that it has killed.
pub fn is_replayed_intent(action: &str, flags: i32, is_restored: bool) -> bool {
    (flags & LAUNCHED_FROM_HISTORY != 0 || is_restored) && action != "android.intent.action.MAIN"
}

/// Returns the text that another app has shared, which arrives as an address of this kind.
pub fn shared_text(address: &str) -> Option<String> {
    Some(percent_decode_str(address.strip_prefix("data:text/plain,")?).decode_utf8_lossy().into())
}

#[cfg(test)]
mod tests {
    use super::{System::*, *};

    #[test]
    fn every_system_can_open_a_file_of_any_name() {
        for system in [Linux, Windows, Mac, Android, Ios] {
            let filters = system.filters_to_open(&["pgn"]);
            let has_star = filters.iter().any(|(_, extensions)| extensions == &["*"]);
            assert!(if matches!(system, Linux | Windows) { has_star } else { filters.is_empty() }, "{system:?}");
        }
        assert_eq!(Linux.filters_to_open(&["pgn"])[0], (".pgn files".into(), vec!["pgn".into(), "PGN".into()]));
    }

    #[test]
    fn a_saved_file_gets_its_extension_where_the_dialog_would_leave_it_off() {
        let extensions =
            |system: System| system.filter_to_save("backup-2026-01-02.oakboard").map(|(_, it)| it.concat());
        assert_eq!([Windows, Android].map(extensions), [Some("oakboard".into()), None]);
    }

    #[test]
    fn a_file_is_imported_when_it_is_opened_and_not_again_from_recents() {
        let (view, main, new_task) = ("android.intent.action.VIEW", "android.intent.action.MAIN", 0x1000_0000);
        let from_recents = new_task | LAUNCHED_FROM_HISTORY;
        let intents = [(view, new_task), (view, from_recents), (main, from_recents)];
        assert_eq!(intents.map(|(action, flags)| is_replayed_intent(action, flags, false)), [false, true, false]);
        assert_eq!([view, main].map(|action| is_replayed_intent(action, new_task, true)), [true, false]);
    }

    #[test]
    fn only_the_copy_that_ios_makes_is_the_apps_to_remove() {
        let inbox = Path::new("/app/Documents/Inbox/game.pgn");
        assert_eq!(
            [Ios.is_own_copy(inbox), Mac.is_own_copy(inbox), Ios.is_own_copy(Path::new("/Inbox/a"))],
            [true, false, false]
        );
    }

    #[test]
    fn shared_text_is_told_from_a_file() {
        assert_eq!(shared_text("data:text/plain,1.%20e4%20%7BR%C3%A9ti%7D").unwrap(), "1. e4 {Réti}");
        assert_eq!(shared_text("content://downloads/17"), None);
    }
}
