//! The system around the app: its menu, Back button, clipboard and log.

use serde::{Deserialize, Serialize};

/// Gives the address of the page that is open, to reopen on if a phone kills the app in its sleep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetPage(pub String);

/// Decides what Android's Back does. If that is to leave the app, it does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoBack(pub Location);

/// Says that the player has touched the page, which resumes a core that still takes the app to be suspended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetAbout;

/// Copies the log to a file that the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveLog;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CopyText(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasteText;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    Play,
    Practice,
    Games,
    Learn,
    Progress,
}

/// A choice from the window's menu that is the page's to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MenuAction {
    Open(Tab),
    Import,
    Quit,
    NewGame,
    Undo,
    Hint,
    Flip,
    Settings,
    Profiles,
    Help,
    About,
}

/// Where the player is when they press Android's Back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// A dialog, a menu or the choice of a promotion.
    pub has_overlay: bool,
    pub tab: Tab,
    /// There is no earlier page after the app has reopened on this one.
    pub has_earlier_page: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BackStep {
    CloseOverlay,
    ToEarlierPage,
    ToPlay,
    LeaveApp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub version: String,
    pub data_folder: String,
    /// It can vibrate, and share a game with other apps.
    pub is_phone: bool,
}
