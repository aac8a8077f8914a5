//! The Oakboard app without a window: the game in play, the thinking jobs, the clocks and what is stored.

mod app;
mod job;
mod play;
mod record;
mod scene;
mod session;
mod storage;
#[cfg(test)]
mod testing;
mod trial;

pub use app::{App, Launch};
pub use storage::{Entries, Store};
pub use trial::try_move;
