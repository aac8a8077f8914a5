//! Whatever is read or kept from any bytes is written as PGN that reads back the same.

#![no_main]

use oakboard_pgn::{Fault, PgnGame, Reader, internals::Remark};

fn games(bytes: &[u8]) -> Vec<Result<PgnGame, String>> {
    Reader::new(bytes).into_iter().flatten().map(|game| game.map_err(|fault| fault.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let kept = |game: Result<PgnGame, Fault>| game.map_or_else(|fault| fault.kept().cloned(), Some);
    for game in Reader::new(bytes).into_iter().flatten().filter_map(kept) {
        let clean = game.to_string();
        assert_eq!(games(clean.as_bytes()), [Ok(game.clone())], "{clean}");
        let end = game.line_end(&Default::default());
        assert_eq!(*game.game_at(&end).position(), game.final_position());
        assert!(!Remark::of(game.comments(&end)).words.contains('}'));
    }
});
