//! The real app, driven as a player drives it.

mod access;
mod analysis;
mod coach;
mod explaining;
mod game;
mod games;
mod hands;
mod learn;
mod options;
mod storage;
mod table;

/// White mates with the rook from a1 to a8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
/// Quiet and out of the book, so that Expert thinks for its whole second.
const OUT_OF_BOOK: &str = "rnbqkbnr/1pppppp1/p6p/8/8/P6P/1PPPPPP1/RNBQKBNR w KQkq - 0 3";
const ANNOTATED: &str = r#"[White "<img src=x>"]
[Black "Player B"]
[Date "2024.03.09"]
1. e4 {[%clk 0:04:58] <b>Best</b> by test} e5 {[%clk 0:04:57]} (1... c5!? 2. Nf3 (2. c3)) 2. Nf3 {[%clk 0:04:55]}
Nc6 3. Bb5 a6 1/2-1/2
"#;
