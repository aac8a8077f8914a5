use oakboard_rules::{Game, Outcome, Position, Variant};
use oakboard_search::{Book, Engine, Level, Limits, SearchOptions, Stop, choose_move, internals::exchange_at_least};
use rand::{SeedableRng, rngs::StdRng};

fn game(fen: &str) -> Game {
    Game::new(Position::from_fen(fen, Variant::Standard).expect("the test's FEN is good"))
}

fn play(level: Level, game: &mut Game, rng: &mut StdRng) {
    let mv =
        choose_move(level, game, &SearchOptions::default(), rng).best().expect("a level always finds a move").first;
    assert!(game.position().legal_moves().contains(&mv), "{}", game.position().fen());
    game.play(mv);
}

/// In how many of 400 tries the level plays `san`.
fn times_played(level: Level, fen: &str, san: &str) -> usize {
    let mut rng = StdRng::seed_from_u64(1);
    let game = game(fen);
    let wanted = game.read_move(san).ok();
    let mut times = 0;
    for _ in 0..400 {
        let report = choose_move(level, &game, &SearchOptions::default(), &mut rng);
        if report.best().map(|line| line.first) == wanted {
            times += 1;
        }
    }
    times
}

#[test]
fn the_blindest_levels_play_whole_games_of_legal_moves() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut checks = 0;
    for number in 0..10 {
        let mut game = Game::new(Position::chess960(number * 97));
        while game.outcome().is_none() {
            checks += usize::from(game.position().in_check());
            play(game.position().turn().choose(Level::BEGINNER, Level::EASY), &mut game, &mut rng);
        }
    }
    assert!(checks > 20);
}

#[test]
fn a_forgotten_piece_does_not_take_a_free_queen() {
    // A quarter of the time Beginner forgets all five pieces, and so sees them all.
    let fen = "6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w";
    for (level, expected) in [(Level::BEGINNER, 165..240), (Level::EASY, 270..330), (Level::HARD, 370..401)] {
        let times = times_played(level, fen, "Nxd5");
        assert!(expected.contains(&times), "{level}: {times}");
    }
}

#[test]
fn a_missed_defender_makes_a_bad_capture_look_free() {
    // It takes when it remembers its queen and misses the pawn on c7: 1/4 × 4/5, and 3/4 × 1/3.
    let fen = "6k1/2p2ppp/3n4/8/8/8/3Q1PPP/6K1 w";
    for (level, expected) in [(Level::BEGINNER, 55..110), (Level::EASY, 70..130), (Level::HARD, 5..32)] {
        let times = times_played(level, fen, "Qxd6");
        assert!(expected.contains(&times), "{level}: {times}");
    }
}

#[test]
fn only_beginners_king_makes_for_the_corner_when_it_is_far_behind() {
    let cornering = |level| times_played(level, "8/5k2/8/8/8/8/8/KR6 b", "Kg8");
    assert_eq!((cornering(Level::BEGINNER), cornering(Level::MEDIUM)), (400, 0));
}

#[test]
fn a_level_that_sees_it_will_be_mated_does_not_throw_pieces_away() {
    // Only giving up the rook on h8 puts off the queen's mate on g2.
    let game = game("1R6/5ppk/7p/8/8/5p1q/5P1P/6K1 w");
    let mut rng = StdRng::seed_from_u64(1);
    for level in Level::all().filter(|&level| level >= Level::HARD && level.step() < 17) {
        let report = choose_move(level, &game, &SearchOptions::default(), &mut rng);
        let line = report.best().unwrap();
        assert!(exchange_at_least(game.position(), line.first, 0), "{level}");
    }
}

#[test]
fn levels_mate_a_bare_king_that_defends_perfectly() {
    let mut rng = StdRng::seed_from_u64(1);
    for (level, fen, most_moves) in [
        (Level::MEDIUM, "8/8/8/4k3/8/8/8/KQ6 w", 50),
        (Level::HARD, "8/8/8/4k3/8/8/8/KR6 w", 50),
        (Level::EXPERT, "8/8/8/5k2/8/8/1Q6/K7 w", 10),
        (Level::EXPERT, "8/8/8/8/8/2k5/1R6/K7 w", 16),
    ] {
        let mut game = game(fen);
        while game.outcome().is_none() {
            play(level, &mut game, &mut rng);
            if let Some(defence) = Engine::new(0).search(&game, &Limits::depth(1), &Stop::default(), |_| {}).best() {
                game.play(defence.first);
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Checkmate), "{level}");
        assert!(game.moves().len() < 2 * most_moves, "{level} took {} half-moves", game.moves().len());
    }
}

#[test]
fn the_book_has_a_hundred_lines_of_the_main_openings() {
    let lines = Book::built_in().lines();
    assert!(lines.len() >= 100 && lines.iter().all(|line| (8..=12).contains(&line.moves.len())));
    for family in
        ["Ruy Lopez", "Italian", "Sicilian", "French", "Caro-Kann", "Queen's Gambit", "Indian", "English", "Réti"]
    {
        assert!(lines.iter().any(|line| line.name.contains(family)), "{family}");
    }
}

#[test]
fn the_book_goes_by_position_and_only_the_upper_levels_use_it() {
    let mut transposed = Game::default();
    for san in ["Nf3", "Nc6", "e4", "e5", "Bb5"] {
        transposed.play(transposed.read_move(san).unwrap());
    }
    assert_eq!(Book::built_in().opening(&transposed), Some("Ruy Lopez"));
    let mut rng = StdRng::seed_from_u64(1);
    let mut is_from_book = |level| choose_move(level, &transposed, &SearchOptions::default(), &mut rng).nodes == 0;
    assert_eq!(Level::NAMED.map(|(level, _)| is_from_book(level)), [false, false, true, true, true]);
}
