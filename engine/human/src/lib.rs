//! What a player of a given rating would do, and the opponents who play so.
//!
//! ```
//! use oakboard_human::{Rating, predict};
//! use oakboard_rules::Game;
//!
//! let mut game = Game::default();
//! for san in ["e4", "d5", "exd5"] {
//!     game.play(game.read_move(san)?);
//! }
//! let moves = predict(&game, Rating::nearest(1300.0));
//! assert_eq!(game.position().san(moves[0].mv), "Qxd5");
//! # Ok::<(), oakboard_rules::Refusal>(())
//! ```

#![deny(missing_docs)]

mod character;
mod rating;

#[cfg(feature = "engine")]
mod estimate;
#[cfg(feature = "engine")]
mod features;
#[cfg(feature = "engine")]
mod model;
#[cfg(feature = "engine")]
mod network;
#[cfg(feature = "engine")]
mod opponent;
#[cfg(feature = "engine")]
mod player_rating;
#[cfg(feature = "engine")]
mod shortlist;

pub use character::Character;
#[cfg(feature = "engine")]
pub use estimate::Evidence;
#[cfg(feature = "engine")]
pub use model::{MoveChance, predict, predict_at_a_glance};
#[cfg(feature = "engine")]
pub use opponent::{Opponent, Reply};
#[cfg(feature = "engine")]
pub use player_rating::PlayerRating;
pub use rating::{Estimate, Rating, rating_of_step};

/// The model's insides, for the lab.
#[cfg(feature = "engine")]
pub mod internals {
    pub use crate::{
        features::{Features, History, Player},
        model::Model,
        network::{
            HIDDEN, Input, MoveActivations, POSITION, Policy, PositionActivations, Reranker, Row, SecondLook, Table,
            WIDTH, dot, pack, softmax, unpack,
        },
        opponent::{Calibration, Choice},
        shortlist::{Entry, Shortlist},
    };
}
