//! A position that is read from any text is written as a FEN that reads back the same, and can be played in.

#![no_main]

use oakboard_rules::{Game, Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = Position::from_fen_of_either_variant(text) {
        let again = Position::from_fen_of_either_variant(&position.unambiguous_fen());
        assert_eq!(again, Ok(position), "{text}");
    }
    for variant in [Variant::Standard, Variant::Chess960] {
        let Ok(position) = Position::from_fen(text, variant) else { continue };
        assert_eq!(Position::from_fen(&position.fen(), variant), Ok(position));
        let game = Game::new(position);
        for mv in position.legal_moves() {
            assert_eq!([position.san(mv), position.uci(mv)].map(|text| game.read_move(&text)), [Ok(mv); 2], "{text}");
            let next = position.after(mv);
            assert_eq!(Position::from_fen(&next.fen(), variant), Ok(next), "{text}");
        }
    }
});
