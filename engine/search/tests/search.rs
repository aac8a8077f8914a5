use oakboard_rules::{Game, Position, Variant};
use oakboard_search::{
    Engine, Limits, Line, Stop, bench,
    internals::{ENDGAMES, MIDDLEGAMES},
};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(fen, Variant::Standard).expect("the test's FEN is good"));
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).expect("the test's moves are legal"));
    }
    game
}

fn best(game: &Game, limits: &Limits) -> (String, Line) {
    let line = Engine::new(1).search(game, limits, &Stop::default(), |_| {}).best().expect("there is a move").clone();
    (game.position().san(line.first), line)
}

/// It changes with any change to the search or the weights, and must not change with anything else.
#[test]
fn the_bench_has_its_signature() {
    assert_eq!(bench().nodes, 161_933);
}

/// The steps, the rated opponents and the habits were measured on this engine, so its signature never changes.
#[test]
fn the_calibrated_engine_searches_as_it_always_has() {
    let nodes = |fen: &&str| {
        Engine::calibrated(16 << 20).search(&game(fen, ""), &Limits::depth(11), &Stop::default(), |_| {}).nodes
    };
    assert_eq!(MIDDLEGAMES.iter().chain(&ENDGAMES).map(nodes).sum::<u64>(), 483_345);
}

#[test]
fn quiet_mates_are_found_at_their_true_length() {
    for (fen, moves) in [
        ("7k/8/8/8/8/8/R7/1R2K3 w", 2),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", 2),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 2),
        ("2r3k1/5Npp/8/3Q4/8/8/5PPP/6K1 w", 3),
    ] {
        let mut exhaustive = Limits::default();
        exhaustive.mate = Some(moves);
        for limits in [exhaustive, Limits::nodes(30_000)] {
            assert_eq!(best(&game(fen, ""), &limits).1.score.mate_in(), Some(moves.into()), "{fen}");
        }
    }
}

#[test]
fn a_mate_search_ends_when_there_is_none() {
    let mut limits = Limits::default();
    limits.mate = Some(2);
    assert_eq!(best(&Game::default(), &limits).1.score.mate_in(), None);
}

#[test]
fn the_games_repetitions_count() {
    let fen = "7k/p7/8/8/8/8/q7/4K1N1 w";
    let there_and_back = "Nf3 Kg8 Ng1 Kh8";
    let (_, once) = best(&game(fen, there_and_back), &Limits::depth(6));
    assert!(once.score.centipawns() < -500);
    let (san, twice) = best(&game(fen, &format!("{there_and_back} {there_and_back}")), &Limits::depth(6));
    assert_eq!((san.as_str(), twice.score.centipawns()), ("Nf3", 0));
}

#[test]
fn the_fifty_move_count_counts_but_mate_comes_first() {
    assert_eq!(best(&game("k7/8/8/8/8/8/8/1RR4K w - - 99 80", ""), &Limits::depth(4)).1.score.centipawns(), 0);
    assert_eq!(best(&game("k7/8/1K6/8/8/8/8/7R w - - 99 80", ""), &Limits::depth(4)).0, "Rh8#");
}

#[test]
fn the_tables_tell_a_won_pawn_ending_from_a_drawn_one() {
    assert_eq!(best(&game("8/4k3/8/4K3/4P3/8/8/8 w", ""), &Limits::depth(1)).1.score.centipawns(), 0);
    assert!(
        best(&game("8/4k3/8/4K3/4P3/8/8/8 b", ""), &Limits::depth(1)).1.score.mate_in().is_some_and(|moves| moves < 0)
    );
}

#[test]
fn a_promotion_that_the_bare_king_takes_does_not_win_with_the_wrong_bishop() {
    for fen in
        ["7k/8/8/7P/8/8/4B3/4K3 w", "7k/8/5K1P/8/8/8/8/5B2 w", "2b5/8/8/p7/p7/2k5/8/1K6 b", "7N/6k1/8/7P/8/8/4B3/4K3 b"]
    {
        let score = best(&game(fen, ""), &Limits::nodes(100_000)).1.score.centipawns();
        assert!(score.abs() < 50, "{fen}: {score}");
    }
}

#[test]
fn a_stopped_search_still_has_a_legal_move_even_among_thirty_queens() {
    let stop = Stop::default();
    stop.raise();
    let mut engine = Engine::new(1);
    engine.set_threads(2);
    for fen in [&Position::default().fen(), "knqqqqqq/nnqqqqqq/qqqq4/8/8/4QQQQ/QQQQQQNN/QQQQQQNK w"] {
        let game = game(fen, "");
        let report = engine.search(&game, &Limits::default(), &stop, |_| {});
        assert!(game.position().legal_moves().contains(&report.best().unwrap().first));
        assert!(report.nodes < 100_000, "{}", report.nodes);
    }
}

#[test]
fn a_node_limit_is_kept_and_every_line_is_playable() {
    let mut engine = Engine::new(1);
    engine.set_lines(4);
    let report = engine.search(&Game::default(), &Limits::nodes(20_000), &Stop::default(), |report| {
        assert!(report.lines.len() == 4 && report.lines.is_sorted_by(|a, b| a.score >= b.score));
        for line in &report.lines {
            line.continuation.iter().fold(Position::default().after(line.first), |position, mv| {
                assert!(position.legal_moves().contains(mv));
                position.after(*mv)
            });
        }
    });
    assert!((20_000..20_050).contains(&report.nodes), "{}", report.nodes);
}

#[test]
fn a_bare_king_is_hunted_as_by_the_calibrated_engine() {
    let game = game("8/8/8/4k3/8/8/8/4KBN1 w", "");
    let [full, calibrated] = [Engine::new(1), Engine::calibrated(1 << 20)]
        .map(|mut engine| engine.search(&game, &Limits::depth(7), &Stop::default(), |_| {}));
    assert_eq!((full.nodes, full.lines), (calibrated.nodes, calibrated.lines));
}
