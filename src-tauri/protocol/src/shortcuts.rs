//! The keys of the window's menu. The page hears them too, since on Windows the menu cannot while the page has the focus.

use crate::{MenuAction, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// With Ctrl, or on a Mac with Cmd.
    pub has_command: bool,
    pub has_shift: bool,
    /// As a browser names it, in capitals.
    pub key: &'static str,
}

impl MenuAction {
    const WITH_SHORTCUT: [(Self, &str); 13] = [
        (Self::Import, "O"),
        (Self::Settings, ","),
        (Self::Quit, "Q"),
        (Self::NewGame, "N"),
        (Self::Undo, "Z"),
        (Self::Hint, "H"),
        (Self::Flip, "F"),
        (Self::Open(Tab::Play), "1"),
        (Self::Open(Tab::Practice), "2"),
        (Self::Open(Tab::Games), "3"),
        (Self::Open(Tab::Learn), "4"),
        (Self::Open(Tab::Progress), "5"),
        (Self::Help, "F1"),
    ];

    pub fn shortcut(self, is_mac: bool) -> Option<Shortcut> {
        let (_, key) = Self::WITH_SHORTCUT.into_iter().find(|&(action, _)| action == self)?;
        // A Mac hides the app on Cmd+H.
        Some(Shortcut { has_command: self != Self::Help, has_shift: is_mac && self == Self::Hint, key })
    }

    /// Returns the action that some keys stand for. Digits need Shift on some keyboards, so it counts only with letters.
    pub fn of_keys(key: &str, has_command: bool, has_shift: bool, is_mac: bool) -> Option<Self> {
        let fits = |shortcut: Shortcut| {
            let is_letter = key.chars().all(char::is_alphabetic);
            shortcut.key.eq_ignore_ascii_case(key)
                && shortcut.has_command == has_command
                && (shortcut.has_shift == has_shift || !is_letter)
        };
        Self::WITH_SHORTCUT
            .into_iter()
            .map(|(action, _)| action)
            .find(|action| action.shortcut(is_mac).is_some_and(fits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shortcut_finds_its_action_on_a_mac_and_elsewhere() {
        for is_mac in [false, true] {
            for (action, _) in MenuAction::WITH_SHORTCUT {
                let Shortcut { has_command, has_shift, key } = action.shortcut(is_mac).unwrap();
                assert_eq!(MenuAction::of_keys(&key.to_lowercase(), has_command, has_shift, is_mac), Some(action));
            }
        }
        assert_eq!(MenuAction::of_keys("h", true, false, true), None);
        assert_eq!(MenuAction::of_keys("z", true, true, false), None);
        assert_eq!(MenuAction::of_keys("n", false, false, false), None);
        assert_eq!(MenuAction::of_keys("1", true, true, false), Some(MenuAction::Open(Tab::Play)));
    }
}
