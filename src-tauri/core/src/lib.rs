//! The Oakboard app without a window: the game in play, the thinking jobs, the clocks, the library and what is stored.

mod app;
mod digest;
mod job;
mod library;
mod platform;
mod play;
mod practice;
mod record;
mod scene;
mod session;
mod storage;
mod study;
#[cfg(test)]
mod testing;
mod trial;

pub use app::{App, Launch};
pub use platform::{Input, Output, Platform};
pub use storage::{Entries, Store};
pub use study::openings;
pub use trial::try_move;
