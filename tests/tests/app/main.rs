//! The real app, driven as a player drives it.
//!
//! A test belongs here if only a real window can show it, or if it is the one path that shows a page to be wired up.
//! Sentences are tested in the page's `words`, and rules in the core. A launch is slow, so a test covers several things.
//! `scripts/test` says which modules run in Chromium.

mod access;
mod analysis;
mod board;
mod course;
mod desktop;
mod games;
mod keyboard;
mod language;
mod layout;
mod learn;
mod openings;
mod pages;
mod phone;
mod play;
mod pointer;
mod practice;
mod profiles;
mod progress;
mod record;
mod settings;
mod system;
mod tour;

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

/// Returns the path of data that a released version wrote.
fn released(name: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/core/tests/formats").join(name)
}
