//! The messages between Oakboard's back end and its page.
//!
//! The page sends a [`Request`] and draws the [`View`] that comes back. Reasons cross as data, never as sentences.

mod error;
mod note;
mod record;
mod request;
mod settings;
mod trial;
mod view;

pub use error::{Error, Notice, StoredFile};
pub use note::{Ending, Note, Trap};
pub use record::{GameResult, Mark, RecordView, Total};
pub use request::{Leaving, Request};
pub use settings::{Change, FirstMove, Opponent, Scheme, Settings, Step, Theme, TimeControl};
pub use trial::{Trial, TrialView};
pub use view::{Chip, Clocks, Computer, GameId, GameView, KeptGame, Played, Scene, Status, View};
