//! The Oakboard app without a window.
//!
//! `app` is what the shell calls. It hands each command to a feature, which has a folder of its own, and every feature
//! works through the `context`. A module uses only those below it in this list, and `tests/layers.rs` holds it to that.

mod app;

// The features.
mod import;

mod backup;

mod migration;

mod analysis;

mod explorer;

mod today;

mod course;

mod practice;

mod repertoire;

mod learn;

mod habits;

mod progress;

mod play;

mod games;

mod record;

mod language;

mod settings;

mod system;

// What features share.
mod exercise;

mod roster;

mod played;

mod schedule;

mod context;

mod notation;

mod digest;

mod scene;

pub mod systems;

#[cfg(test)]
mod testing;

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use app::hand_over;
pub use app::{App, Launch};
pub use context::{Entries, Input, KeyValueStore, Output, Phone, Platform, start_log};
pub use language::Locale;
