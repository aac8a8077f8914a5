//! Puzzles and endgame drills, with no knowledge of who practises or of what is stored.

mod drill;
mod pattern;

#[cfg(feature = "engine")]
mod best_move;
#[cfg(feature = "engine")]
mod endgame;
#[cfg(feature = "engine")]
mod other_mate;
#[cfg(feature = "engine")]
mod play_out;
#[cfg(feature = "engine")]
mod puzzle;
#[cfg(feature = "engine")]
mod reader;
#[cfg(feature = "engine")]
mod slip;

pub use drill::{Drill, Slip};
#[cfg(feature = "engine")]
pub use endgame::moves_to_mate;
pub use pattern::Pattern;
#[cfg(feature = "engine")]
pub use play_out::{Aim, PlayOut, Standing};
#[cfg(feature = "engine")]
pub use puzzle::{Flaw, Puzzle};
#[cfg(feature = "engine")]
pub use reader::{BadRow, Reader};
