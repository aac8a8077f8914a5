//! The messages between Oakboard's back end and its page.
//!
//! The page sends a [`Request`] and draws the [`View`] that comes back. Reasons cross as data, never as sentences.

mod chore;
mod error;
mod library;
mod lifecycle;
mod note;
mod practice;
mod record;
mod request;
mod review;
mod settings;
mod study;
mod trial;
mod view;

pub use chore::{Activity, Chore, Intake, News, Omission, Progress, Report};
pub use error::{Error, Notice, StoredFile};
pub use library::{DatedResult, EntryId, Filter, Listing, Opening, ResultFilter, Selection, Shelf, Source};
pub use lifecycle::{BackStep, Colophon, Cue, Tab, Whereabouts};
pub use note::{Ending, Note, Trap};
pub use practice::{
    About, Clue, Cost, Course, DrillRecord, Effort, ExerciseView, Grade, Overview, Phase, PracticeRequest, Suggestion,
};
pub use record::{GameResult, Mark, RecordView, Total};
pub use request::{Leaving, Request};
pub use review::{Lesson, MarkedMove, ReviewSummary, SideSummary};
pub use settings::{Change, FirstMove, Opponent, Scheme, Settings, Step, Theme, TimeControl};
pub use study::{EngineLine, EngineLines, Script, Stride, StudyRequest, StudyView, Subject, Token};
pub use trial::{Trial, TrialView};
pub use view::{Chip, Clocks, Computer, Editing, GameId, GameView, KeptGame, Played, Scene, Status, View};
