//! The real app, driven as a player drives it.

mod access;
mod analysis;
mod coach;
mod desktop;
mod explaining;
mod game;
mod games;
mod hands;
mod language;
mod learn;
mod options;
mod phone;
mod practice;
mod storage;
mod table;

/// White mates with the rook from a1 to a8.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
/// Quiet and out of the book, so that Expert thinks for its whole second.
const OUT_OF_BOOK: &str = "rnbqkbnr/1pppppp1/p6p/8/8/P6P/1PPPPPP1/RNBQKBNR w KQkq - 0 3";
/// The queen on d4 is attacked by the knight on c6.
const QUEEN_ATTACKED: &str = "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4";
const ANNOTATED: &str = r#"[White "<img src=x>"]
[Black "Player B"]
[Date "2024.03.09"]
1. e4 {[%clk 0:04:58] <b>Best</b> by test} e5 {[%clk 0:04:57]} (1... c5!? 2. Nf3 (2. c3)) 2. Nf3 {[%clk 0:04:55]}
Nc6 3. Bb5 a6 1/2-1/2
"#;
