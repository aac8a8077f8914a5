//! The Oakboard app without a window.
//!
//! `app` is what the shell calls. It hands each command to a feature, which has a folder of its own, and every feature
//! works through the `context`. A module uses only those below it in this list, and `tests/layers.rs` holds it to that.

mod app;

mod import;

mod backup;

mod analysis;

mod practice;

mod games;

mod play;

mod context;

mod digest;

mod scene;

#[cfg(test)]
mod testing;

pub use analysis::openings;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use app::hand_over;
pub use app::{App, Launch, back_step};
pub use context::{Entries, Input, Output, Platform, Store, start_log};
pub use practice::try_move;
