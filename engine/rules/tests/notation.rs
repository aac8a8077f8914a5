use oakboard_rules::{Game, Position, Variant, perft};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(fen, Variant::Standard).expect("the test's FEN is good"));
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).expect("the test's moves are legal"));
    }
    game
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, fault) in [
        ("", "empty"),
        ("8/8/8", "needs 8 rows"),
        ("4k3/8/8/8/8/8/8/4K4", "row 1"),
        ("4k3/7/8/8/8/8/8/4K3", "row 7"),
        ("4k3/8/8/8/8/8/8/4K2X", "'X'"),
        ("4k3/8/8/8/8/8/8/4K3 x", "side-to-move"),
        ("4k3/8/8/8/8/8/8/4K3 w Z", "castling"),
        ("4k3/8/8/8/8/8/8/4K3 w - e4", "en passant"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1", "half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 one", "move number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "7 fields"),
        ("8/8/8/8/8/8/8/4K3", "black has 0 kings"),
        ("4k3/8/8/8/8/8/8/3KK3", "white has 2 kings"),
        ("P3k3/8/8/8/8/8/8/4K3", "pawn on a8"),
        ("4k3/8/8/8/8/8/8/4RK2 w", "black is in check"),
        ("8/8/8/8/8/8/8/3kK3 w", "black is in check"),
    ] {
        let message = Position::from_fen(fen, Variant::Standard).unwrap_err().to_string();
        assert!(message.contains(fault), "{fen}: {message}");
    }
}

#[test]
fn rights_that_cannot_be_used_are_dropped() {
    for (fen, variant, written) in [
        ("4k3/8/8/8/8/8/8/R2K3R w KQ", Variant::Standard, "4k3/8/8/8/8/8/8/R2K3R w - - 0 1"),
        ("4k3/8/8/8/8/8/8/R2K3R w KQ", Variant::Chess960, "4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1"),
        ("4k3/8/8/8/8/8/8/RR1K3R w BH", Variant::Chess960, "4k3/8/8/8/8/8/8/RR1K3R w KB - 0 1"),
        ("4k3/8/8/3p4/8/8/8/4K3 w - d6", Variant::Standard, "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1"),
        ("4k3/8/8/3nP3/8/8/8/4K3 w - d6", Variant::Standard, "4k3/8/8/3nP3/8/8/8/4K3 w - - 0 1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", Variant::Standard, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"),
    ] {
        assert_eq!(Position::from_fen(fen, variant).unwrap().fen(), written);
    }
}

#[test]
fn chess960_numbers_follow_the_usual_scheme() {
    assert!(Position::chess960(0).fen().starts_with("bbqnnrkr/"));
    assert!(Position::chess960(959).fen().starts_with("rkrnnqbb/"));
    assert_eq!(Position::default().fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(perft(&Position::default(), 5), 4_865_609);
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = game("4k3/1P6/8/8/8/2n5/1P1B4/R3K1NR w KQ", "");
    for (typed, san) in [
        ("nf3", "Nf3"),
        (" Ng1-f3!? ", "Nf3"),
        ("G1F3", "Nf3"),
        ("bxc3", "bxc3"),
        ("Bxc3", "Bxc3"),
        ("be3", "Be3"),
        ("B4", "b4"),
        ("b8q", "b8=Q+"),
        ("b7b8n", "b8=N"),
        ("b8=B", "b8=B"),
    ] {
        assert_eq!(game.read_move(typed).map(|mv| game.position().san(mv)).as_deref(), Ok(san), "{typed}");
    }
}

#[test]
fn a_written_move_gets_the_reason_of_the_piece_that_was_meant() {
    let start = Position::default().fen();
    for (fen, moves, typed, reason) in [
        (&*start, "d4 e6 Nc3 Bb4", "Ne4", "pinned"),
        (&start, "", "Bc4", "blocked"),
        (&start, "", "Bb3", "wrong_shape"),
        (&start, "", "bb3", "wrong_shape"),
        (&start, "", "0-0", "castle_blocked"),
        (&start, "", "e1h1", "castle_blocked"),
        (&start, "e4 e5", "b1d3", "wrong_shape"),
        (&start, "e4 e5 Nc3 Nc6", "b1c4", "no_piece"),
        (&start, "", "e2e5", "wrong_shape"),
        (&start, "Nf3 e5", "f2f5", "pawn_blocked"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6", "", "exd6", "pinned"),
        (&start, "", "hello", "unreadable"),
        (&start, "", "e4=Q", "unreadable"),
        (&start, "Nf3 a6", "f2f3", "pawn_blocked"),
        (&start, "d4 a6 Nf3 a5", "Nd2", "ambiguous"),
        (&start, "e4 d5 e5 a6", "exd6", "pawn_nothing_to_take"),
        ("4k3/P7/8/8/8/8/8/4K3 w", "", "a8", "promotion_missing"),
        ("4k3/P7/8/8/8/8/8/4K3 w", "", "a8=K", "promotion_missing"),
        ("4k3/P7/8/8/8/8/8/4K3 w", "", "Qd4", "no_piece"),
        ("4k3/2p5/8/KP5r/8/8/8/8 b", "c5", "bxc6", "pinned"),
        ("4k3/8/8/8/8/8/8/r3K3 w", "", "Kf1", "into_check"),
        ("4r1k1/8/8/8/8/8/4N3/r3K3 w", "", "Nc1", "pinned"),
    ] {
        assert_eq!(game(fen, moves).read_move(typed).map_err(|refusal| refusal.code()), Err(reason), "{typed}");
    }
}

#[test]
fn mangled_text_never_panics_and_accepted_positions_play() {
    let mut rng = StdRng::seed_from_u64(6);
    let alphabet: Vec<char> = "KQRBNPkqrbnp12345678/ -wabcdefghxO0=é♞".chars().collect();
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut fen: Vec<char> = "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1".chars().collect();
        let index = rng.random_range(0..fen.len());
        fen[index] = *alphabet.choose(&mut rng).unwrap();
        let variant = if rng.random() { Variant::Standard } else { Variant::Chess960 };
        let Ok(position) = Position::from_fen(&String::from_iter(fen), variant) else { continue };
        accepted += 1;
        let text: String = (0..rng.random_range(0..6)).map(|_| alphabet.choose(&mut rng).unwrap()).collect();
        if let Ok(mv) = Game::new(position).read_move(&text) {
            assert!(position.legal_moves().contains(&mv), "{text} in {}", position.fen());
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn a_fen_is_read_as_people_copy_it() {
    let board = "2k5/pp6/8/8/8/8/5PPP/3R2K1";
    let read = |rest: &str| Position::from_fen(&format!("{board}{rest}"), Variant::Standard).map(|found| found.fen());
    for rest in [
        "_b_-_-_3_30",
        "%20b%20-%20-%203%2030",
        "+b+-+-+3+30",
        " b - - 3 30;",
        " b - - 3 30 ;D1 20 ;D2 400",
        " b - - 3 30 bm Kc7+; id \"own_1\";",
        " b - - bm Kc7; hmvc 3; fmvn 30;",
        " b - - fmvn 30; noop; hmvc 3;\n",
    ] {
        assert_eq!(read(rest), Ok(format!("{board} b - - 3 30")), "{rest}");
    }
    assert_eq!(read(" w - - bm Rd4"), Ok(format!("{board} w - - 0 1")));
    for rest in [" w - - x 1;", " w - - 0 1 moves d1d4", " w - - hmvc x;", &format!(" w - -;\n{board} b - -;")] {
        assert!(read(rest).is_err(), "{rest}");
    }
}

#[test]
fn castling_rights_that_only_chess960_has_mean_chess960() {
    let read = |fen: &str| Position::from_fen_of_either_variant(fen).unwrap();
    for number in 0..960 {
        let start = Position::chess960(number);
        for fen in [start.fen(), start.unambiguous_fen()] {
            assert_eq!(read(&fen).castling_rooks(), start.castling_rooks(), "{fen}");
        }
    }
    for fen in ["6k1/8/8/8/8/8/8/1RK5 w B - 0 1", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w GBgb - 0 1"] {
        assert_eq!((read(fen).variant(), read(fen).unambiguous_fen().as_str()), (Variant::Chess960, fen));
    }
    for left_standing in ["r4rk1/8/8/8/8/8/8/R4RK1", "r4k1r/8/8/8/8/8/8/R4K1R", "1r2k2r/8/8/8/8/8/8/1R2K2R"] {
        assert_eq!(read(&format!("{left_standing} w KQkq")).variant(), Variant::Standard, "{left_standing}");
    }
}
