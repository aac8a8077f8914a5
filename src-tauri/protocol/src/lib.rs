//! The messages between Oakboard's core and its page.
//!
//! The page sends a [`Command`] and gets its output, and hears of everything else by an [`Event`]. Each feature's types
//! are in the module of its name, and `command.rs` has the table. Reasons cross as data, never as sentences.

mod analysis;
mod backup;
mod board;
mod command;
mod course;
mod error;
mod event;
mod explorer;
mod games;
mod habits;
mod import;
mod language;
mod learn;
mod note;
mod notice;
mod opponent;
mod play;
mod practice;
mod profiles;
mod progress;
mod record;
mod repertoire;
mod review;
mod settings;
mod shortcuts;
mod system;
mod task;
mod today;

pub use analysis::*;
pub use backup::*;
pub use board::*;
pub use command::*;
pub use course::*;
pub use error::*;
pub use event::*;
pub use explorer::*;
pub use games::*;
pub use habits::*;
pub use import::*;
pub use language::*;
pub use learn::*;
pub use note::*;
pub use notice::*;
pub use opponent::*;
pub use play::*;
pub use practice::*;
pub use profiles::*;
pub use progress::*;
pub use record::*;
pub use repertoire::*;
pub use review::*;
pub use settings::*;
pub use shortcuts::*;
pub use system::*;
pub use task::*;
pub use today::*;
