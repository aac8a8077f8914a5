//! The game in play: its session and thread, the computer's searches, the settings, the record and the played games.

mod clock;
mod game;
mod job;
mod notes;
mod record;
mod session;
mod storage;

use clock::GameClock;
pub(crate) use game::{Declared, Play, opening, replay};
#[cfg(test)]
pub(crate) use job::Finding;
pub(crate) use record::ResultRecord;
pub(crate) use session::{Session, SessionHandle};
pub(crate) use storage::{Deletion, GameRow, Stamp, Storage};
