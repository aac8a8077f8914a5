use oakboard_pgn::Reader;
use oakboard_rules::{Game, Position};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

const ANNOTATED: &str = r#"[Event "A \"club\" night \\ ü"]
[Site "?"]
[Date "2024.03.09"]
[Round "?"]
[White "<b>Player A</b>"]
[Black "?"]
[Result "1-0"]
[ECO "C20"]

{First} 1. e4 $5 $14 {[%clk 0:05:00] [%eval 0.3]} (1. a3 a6 (1... h6 2. -- h5)
2. h3) (1. d4) 1... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0
"#;

/// Each game as clean PGN, or its fault.
fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<String, String>> {
    let games = Reader::new(bytes.as_ref()).expect("memory can be read");
    games.map(|game| game.map(|game| game.to_string()).map_err(|fault| fault.to_string())).collect()
}

#[test]
fn clean_pgn_comes_back_as_it_was() {
    assert_eq!(read(ANNOTATED), [Ok(ANNOTATED.into())]);
}

#[test]
fn other_spellings_read_the_same() {
    for (clean, other) in [
        ("\n", "\r"),
        ("\n", "\r\n"),
        ("\n", " "),
        ("\n", "\n\n\n"),
        ("[Event", "\u{feff}Round 1 (final)\n2024 results\n[notes]\n% escaped\n[event"),
        ("[Site \"?\"]\n", ""),
        ("\"C20\"", "‘C20’"),
        ("\"C20\"", "C20"),
        ("\\\"club\\\"", "\"club\""),
        ("2024.03.09", "2024-3-9"),
        ("2024.03.09", "9.3.2024"),
        ("2024.03.09", "March 9th, 2024"),
        ("$5 $14", "!? +="),
        ("e4 $5 $14", "e4!?$14"),
        ("--", "Z0"),
        ("1... e5", "1…e5"),
        ("1... e5", "1. ... E5"),
        ("2. Nf3 Nc6 3. Bc4 Bc5", "2.nf3 NC6 3.bc4 ♝c5"),
        ("2. Nf3 Nc6", "２．Ｎｆ３ b8c6"),
        ("O-O 1-0", "0–0 1 – 0"),
        ("O-O 1-0", "o-o"),
        ("O-O 1-0\n", "O-O 1:0\nThanks for reading\u{1a}"),
        ("{First} ", "; First\n"),
    ] {
        assert_eq!(read(ANNOTATED.replace(clean, other)), [Ok(ANNOTATED.into())], "{other:?}");
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            read(format!("\u{feff}{ANNOTATED}").encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()),
            [Ok(ANNOTATED.into())]
        );
    }
}

#[test]
fn a_date_that_reads_two_ways_is_left_alone() {
    let game =
        Reader::new(&b"[Date \"01/02/2024\"] [EventDate \"25/02/2024\"] *"[..]).unwrap().next().unwrap().unwrap();
    assert_eq!((game.tag("Date"), game.tag("EventDate")), (Some("01/02/2024"), Some("2024.02.25")));
}

#[test]
fn a_bad_game_is_named_and_never_costs_the_good_ones() {
    let too_deep = format!("1. e4 {}", "(1. d4 ".repeat(200));
    let too_long = "Nf3 Nf6 Ng1 Ng8 ".repeat(25_001);
    let long_comment = format!("1. e4 {{{}}} *", "x".repeat(300_000));
    for (bad, cause) in [
        ("1. e4 e5 2. Ke3 Nc6 (2... d6 *) 0-1", "line 13: 2. Ke3 is refused. A king moves one square"),
        ("1. e4 d5 2. d4 e5 3. Dxe5 *", "3. Dxe5 starts with a piece letter that is not English"),
        ("1. Sf3 *", "not English"),
        ("1. e4 f6 2. Qh5+ -- *", "2... -- passes while"),
        ("1. e4 {never closed", "never closed"),
        ("1. e4 (1. d4 d5 1-0", "never closed"),
        ("1. e4 ) e5 *", ") stands where"),
        ("1. e4 $999 *", "$999"),
        ("[Variant \"Crazyhouse\"]\n1. e4 *", "variant Crazyhouse"),
        ("[FEN \"8/8\"]\n1. e4 *", "needs 8 rows"),
        ("[White \"unfinished\n[Black \"?\"]\n1. e4 *", "not of the form"),
        (&too_deep, "nested more than 100"),
        (&too_long, "more than 100000 half-moves"),
        (&long_comment, "longer than 256 KB"),
    ] {
        let games = read(format!("{ANNOTATED}[Event \"Bad\"]\n{bad}\n{ANNOTATED}"));
        let [Ok(before), Err(fault), Ok(after)] = &games[..] else { panic!("{cause}: {games:.300?}") };
        assert!(before == ANNOTATED && after == ANNOTATED, "{cause}");
        assert!(fault.starts_with("game 2, ") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn games_without_tags_or_results_are_told_apart() {
    let games = read("1. e4 e5 2. Nf3\n\n1. f3 e5 2. g4 Qh4#\n1 d4 *");
    let endings: Vec<_> = games.iter().map(|game| game.as_ref().unwrap().lines().last().unwrap()).collect();
    assert_eq!(endings, ["1. e4 e5 2. Nf3 *", "1. f3 e5 2. g4 Qh4# 0-1", "1. d4 *"]);
}

#[test]
fn random_chess960_games_survive_a_round_trip() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..40 {
        let mut game = Game::new(Position::chess960(rng.random_range(0..960)));
        let mut text = format!("[Variant \"Fischerandom\"][FEN \"{}\"]", game.start().fen());
        while game.outcome().is_none() {
            let position = *game.position();
            let moves = game.position().legal_moves();
            let mv = *moves.choose(&mut rng).unwrap();
            let other = *moves.choose(&mut rng).unwrap();
            text += &format!(" {} ({} {{% [ ; (}})", position.uci(mv), position.san(other));
            game.play(mv);
        }
        let first = Reader::new(text.as_bytes()).unwrap().next().unwrap().unwrap();
        assert_eq!(first.final_position(), *game.position());
        assert!(Reader::new(first.to_string().as_bytes()).unwrap().next().unwrap().unwrap() == first, "{first}");
    }
}

#[test]
fn whatever_is_read_from_mangled_bytes_reads_back_the_same() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut survivors = 0;
    for _ in 0..5000 {
        let mut bytes = ANNOTATED.repeat(2).into_bytes();
        for _ in 0..rng.random_range(1..4) {
            let index = rng.random_range(0..bytes.len());
            bytes[index] = if rng.random() { rng.random() } else { *b"[]{}();\"\\$%\n 1.*".choose(&mut rng).unwrap() };
        }
        for clean in read(&bytes).into_iter().flatten() {
            assert_eq!(read(&clean), [Ok(clean.clone())], "{}", String::from_utf8_lossy(&bytes));
            survivors += 1;
        }
    }
    assert!(survivors > 5000);
}

#[test]
fn a_compressed_file_is_named_as_one() {
    for head in [&b"PK\x03\x04"[..], b"\x1f\x8b\x08\0", b"\x28\xb5\x2f\xfd"] {
        assert!(Reader::new(head).is_err_and(|error| error.to_string().contains("compressed")));
    }
}
