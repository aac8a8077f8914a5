//! The rules of chess, and why a move breaks them.
//!
//! ```
//! use oakboard_rules::{Game, Names, Position};
//!
//! let mut game = Game::new(Position::default());
//! for text in ["d4", "e6", "Nc3", "Bb4"] {
//!     game.play(game.read_move(text)?);
//! }
//! let refusal = game.read_move("Ne4").unwrap_err();
//! assert_eq!(refusal.code(), "pinned");
//! assert_eq!(
//!     Names::CLASSIC.refusal(&refusal),
//!     "Your knight is pinned: moving it there would let the bishop on b4 attack your king."
//! );
//! # Ok::<(), oakboard_rules::Refusal>(())
//! ```

#![deny(missing_docs)]

pub mod attacks;
mod bitboard;
mod board;
mod castling;
mod color;
mod game;
mod moves;
mod notation;
mod outcome;
mod perft;
mod piece;
mod position;
mod refusal;
mod square;
mod words;
mod zobrist;

pub use bitboard::Bitboard;
pub use board::Board;
pub use castling::{CastlingSide, Variant};
pub use color::Color;
pub use game::Game;
pub use moves::{Attempt, Move, MoveFacts, MoveKind, MoveList};
pub use notation::FenError;
pub use outcome::Outcome;
pub use perft::perft;
pub use piece::{Piece, Placed, Role};
pub use position::{Position, Selection, SetupError};
pub use refusal::Refusal;
pub use square::Square;
pub use words::Names;
