//! What the core tells the page, and its features each other, without being asked.

use serde::{Deserialize, Serialize};

use crate::{
    EngineLines, GameId, MenuAction, Notice, PlayView, ProfilesView, Progress, RecordView, Report, Settings,
    StoredGameId, TaskId,
};

/// Waits until there are events with a higher number than this, and answers with them in order.
///
/// Asked with 0, it answers at once, and has the game in play, the settings and the record among the events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventsAfter(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    PlayChanged(Box<PlayView>),
    SettingsChanged(Settings),
    RecordChanged(RecordView),
    NoticesChanged(Vec<Notice>),
    /// If another has become the current one, the page starts afresh.
    ProfilesChanged(ProfilesView),
    /// The name of a backup that waits for `PlaceBackup`, or that none does any more.
    BackupWaits(Option<String>),
    SuspendedChanged(bool),
    /// The self-test wants the page to play this move.
    TestMove(String),
    /// The app was killed while it was suspended, on the page with this address.
    Reopened(String),
    /// The list of games has changed, other than by a move in play.
    GamesChanged,
    PlayedGamesDeleted(Vec<GameId>),
    ReviewStored(StoredGameId),
    /// The review on the analysis board has ended, and the next request gets it.
    ReviewEnded,
    /// One more of the player's games has had its brief review.
    InsightsChanged,
    /// The index of the library's positions has come further, or is up to date.
    PositionsIndexed,
    /// A chapter has come, changed or gone.
    RepertoireChanged,
    /// The engine has found more on the analysis board, or has stopped.
    EngineLines(Option<EngineLines>),
    TaskProgress(Progress),
    /// A task that had shown its progress is over, however it went.
    TaskEnded(TaskId),
    Report(Report),
    Menu(MenuAction),
}

impl Event {
    /// Returns whether it holds a whole state, so that only the last of its kind matters, however old that is.
    pub fn is_state(&self) -> bool {
        matches!(
            self,
            Self::PlayChanged(_)
                | Self::SettingsChanged(_)
                | Self::RecordChanged(_)
                | Self::NoticesChanged(_)
                | Self::ProfilesChanged(_)
                | Self::BackupWaits(_)
                | Self::SuspendedChanged(_)
                | Self::EngineLines(_)
        )
    }

    /// Returns whether somebody who hears this has no use for `earlier`.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::TaskProgress(Progress { task, .. }) | Self::TaskEnded(task), Self::TaskProgress(earlier)) => {
                *task == earlier.task
            }
            (Self::GamesChanged | Self::InsightsChanged | Self::PositionsIndexed | Self::RepertoireChanged, _) => {
                self == earlier
            }
            _ => self.is_state() && std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }
}
