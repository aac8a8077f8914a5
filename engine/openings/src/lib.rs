//! The names of openings, what people play in them, and repertoires.
//!
//! ```
//! use oakboard_openings::{Band, Opening, People};
//! use oakboard_rules::Game;
//!
//! let mut game = Game::default();
//! for san in ["Nf3", "Nc6", "e4", "e5", "Bb5"] {
//!     game.play(game.read_move(san)?);
//! }
//! let opening = Opening::of(&game).unwrap();
//! assert_eq!((opening.eco, opening.name), ("C60", "Ruy Lopez"));
//!
//! let played = People::built_in().played(game.position(), Some(Band::High));
//! assert_eq!(game.position().san(played.moves[0].0), "a6");
//! # Ok::<(), oakboard_rules::Refusal>(())
//! ```

#![deny(missing_docs)]

mod band;
mod starter;
mod tally;

#[cfg(feature = "engine")]
mod names;
#[cfg(feature = "engine")]
mod people;
#[cfg(feature = "engine")]
mod repertoire;

pub use band::Band;
#[cfg(feature = "engine")]
pub use names::Opening;
#[cfg(feature = "engine")]
pub use people::{People, Played};
#[cfg(feature = "engine")]
pub use repertoire::{CardKey, Coverage, Departure, Gap, Repertoire};
pub use starter::Starter;
pub use tally::Tally;
