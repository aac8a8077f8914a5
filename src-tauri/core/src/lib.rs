//! The Oakboard app without a window: the game in play, the thinking jobs, the clocks, the library and what is stored.

mod app;
mod digest;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod handover;
mod job;
mod library;
mod lifecycle;
mod log;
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
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use handover::hand_over;
pub use lifecycle::back_step;
pub use log::start_log;
pub use platform::{Input, Output, Platform};
pub use storage::{Entries, Store};
pub use study::openings;
pub use trial::try_move;
