//! What the system around the app asks of the page.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    Play,
    Practice,
    Games,
    Learn,
}

/// A choice from the window's menu that is the page's to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Open(Tab),
    NewGame,
    Undo,
    Hint,
    Flip,
    Settings,
    About,
}

/// Where the player is when they press Android's Back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whereabouts {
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

/// For the About dialog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colophon {
    pub version: String,
    pub data_folder: String,
}
