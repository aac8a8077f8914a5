//! Boards written as `key: value` lines, as Learn pages and lessons have them. They are replayed through the rules, so
//! that neither can show what is not so.

mod arrow;
mod fields;
pub mod phrases;
mod setup;

pub use arrow::arrows;
pub use fields::Fields;
use oakboard_rules::{FenError, Refusal, Square};
pub use setup::{Setup, free_moves, legal_move, set_up, side};
use thiserror::Error;

/// What can be wrong with a block.
#[derive(Debug, Error)]
pub enum BlockFault {
    #[error("`{0}` is not a `key: value` line")]
    NotAField(String),
    #[error("the key `{0}` is unknown")]
    UnknownKey(String),
    #[error("the key `{0}` is repeated")]
    RepeatedKey(&'static str),
    #[error("the key `{0}` is missing")]
    MissingKey(&'static str),
    #[error("`{value}` is not a value for `{key}`")]
    Value { key: &'static str, value: String },

    #[error("the position is not legal: {0}")]
    Fen(#[from] FenError),
    #[error("{san} cannot be played: {refusal}")]
    IllegalMove { san: String, refusal: Refusal },
    #[error("the arrow {from}{to} is not {meaning}")]
    FalseArrow { from: Square, to: Square, meaning: &'static str },
    #[error("nothing on {0} has a move to show")]
    NoReach(Square),
    #[error("the text speaks of a {piece} on {square}, and there is none")]
    FalsePhrase { piece: String, square: Square },
}

/// Returns whether a slug or an anchor can stand in a link without escapes.
pub fn fits_a_link(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
}
