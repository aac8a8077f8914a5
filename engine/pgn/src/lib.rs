//! Reads PGN as people save and type it, and writes it clean.
//!
//! ```
//! use oakboard_pgn::Reader;
//!
//! let mut games = Reader::new("1 e4 e5 2 ♘f3! ½–½\n\n1. e5 *".as_bytes())?;
//! assert!(games.next().unwrap()?.to_string().contains("1. e4 e5 2. Nf3 $1 1/2-1/2"));
//! assert!(games.next().unwrap().unwrap_err().to_string().starts_with("game 2, line 3: 1. e5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod comment;
mod edit;
mod fault;
mod game;
mod lexer;
mod limits;
mod notes;
mod reader;
mod results;
mod signs;
mod spelling;
mod tags;
mod tree;
mod variant;
mod write;

pub use fault::Fault;
pub use game::{PgnGame, Record};
pub use reader::Reader;

/// For the app's analysis board. They may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        comment::{Comment, Remark},
        tree::{Item, Place},
    };
}
