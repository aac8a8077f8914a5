//! Puzzles and endgame drills, with no knowledge of who practises or of what is stored.

mod drill;
mod pattern;

#[cfg(feature = "engine")]
mod endgame;
#[cfg(feature = "engine")]
mod puzzle;
#[cfg(feature = "engine")]
mod reader;

pub use drill::{Drill, Slip};
#[cfg(feature = "engine")]
pub use endgame::moves_to_mate;
pub use pattern::Pattern;
#[cfg(feature = "engine")]
pub use puzzle::{Flaw, Puzzle, is_checkmate};
#[cfg(feature = "engine")]
pub use reader::{BadRow, Reader};
