//! The real app, driven as a player drives it.

mod access;
mod explaining;
mod game;
mod hands;
mod learn;
mod options;
mod storage;
mod table;

/// White mates with the rook from a1 to a8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
/// Quiet and out of the book, so that Expert thinks for its whole second.
const OUT_OF_BOOK: &str = "rnbqkbnr/1pppppp1/p6p/8/8/P6P/1PPPPPP1/RNBQKBNR w KQkq - 0 3";
