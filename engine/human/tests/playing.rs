use oakboard_human::{Character, Evidence, Opponent, Rating, predict};
use oakboard_rules::{Color, Game, Outcome, Position, Role, Variant};
use rand::{SeedableRng, rngs::StdRng};

fn after(moves: &str) -> Game {
    let mut game = Game::default();
    for san in moves.split_whitespace() {
        game.play(game.read_move(san).expect("the test's moves are legal"));
    }
    game
}

fn from_fen(fen: &str) -> Game {
    Game::new(Position::from_fen(fen, Variant::Standard).expect("the test's FEN is good"))
}

fn rated(points: u16) -> Opponent {
    Rating::nearest(points.into()).into()
}

fn chance(game: &Game, points: u16, san: &str) -> f32 {
    let moves = predict(game, Rating::nearest(points.into()));
    moves.iter().find(|it| Ok(it.mv) == game.read_move(san)).expect("the move is legal").chance
}

fn play_out(mut game: Game, [white, black]: [Opponent; 2], rng: &mut StdRng) -> Game {
    while game.outcome().is_none() {
        let mv = game.position().turn().choose(white, black).reply(&game, None, rng).expect("it has a move").mv;
        assert!(game.position().legal_moves().contains(&mv), "{}", game.position().fen());
        game.play(mv);
    }
    game
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up_to_one_in_any_position() {
    for game in [
        Game::default(),
        Game::new(Position::chess960(0)),
        after("e4 f6 Qh5+"),
        after("f3 e5 g4 Qh4#"),
        from_fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"),
        from_fen("qqqqkqqq/qqqqpqqq/8/8/8/8/QQQQPQQQ/QQQQKQQQ w"),
        from_fen("8/P6k/8/3pP3/8/8/8/K7 w - d6 99 300"),
        from_fen("k7/8/8/8/8/8/8/K7 b"),
    ] {
        let moves = predict(&game, Rating::HIGHEST);
        let fen = game.position().fen();
        assert_eq!(moves.len(), game.position().legal_moves().len(), "{fen}");
        assert!(moves.is_empty() || (moves.iter().map(|it| it.chance).sum::<f32>() - 1.0).abs() < 1e-4, "{fen}");
        assert!(moves.is_sorted_by(|first, second| first.chance >= second.chance), "{fen}");
        let reply = rated(400).reply(&game, None, &mut StdRng::seed_from_u64(1));
        assert_eq!(reply.is_some(), !moves.is_empty(), "{fen}");
    }
}

#[test]
fn a_weak_player_falls_for_scholars_mate_and_tries_it_far_more_often_than_a_strong_one() {
    for (moves, san) in [("e4 e5 Bc4 Nc6 Qh5", "Nf6"), ("e4 e5", "Qh5")] {
        let [weak, strong] = [700, 2000].map(|points| chance(&after(moves), points, san));
        assert!(weak > 0.03 && weak > 3.0 * strong, "{san}: {weak} and {strong}");
    }
}

#[test]
fn a_queen_is_taken_back_and_quickly() {
    let game = after("d4 d5 c4 dxc4 e4 e5 dxe5 Nc6 Qxd8+");
    let quiet = after("d4 d5 c4 e6 Nc3 Nf6 Nf3 Be7 Bf4 O-O e3 c6 Bd3 Nbd7 O-O Re8 h3 Nf8");
    let mut rng = StdRng::seed_from_u64(1);
    for points in [850, 1300, 2100] {
        let reply = rated(points).reply(&game, None, &mut rng).unwrap();
        assert_eq!(game.position().captured(reply.mv), Some(Role::Queen));
        assert!(2 * reply.thinking_time < rated(points).reply(&quiet, None, &mut rng).unwrap().thinking_time);
    }
}

#[test]
fn a_pawn_becomes_a_queen_unless_a_lesser_piece_is_better() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut promotions = |points, fen| -> Vec<Role> {
        let game = from_fen(fen);
        (0..60).filter_map(|_| rated(points).reply(&game, None, &mut rng).unwrap().mv.promotion()).collect()
    };
    let plain = promotions(400, "8/2P5/8/6k1/8/8/5K2/8 w");
    assert!(plain.len() > 20 && plain.iter().all(|&role| role == Role::Queen), "{plain:?}");
    assert!(promotions(2000, "8/2q1P1k1/8/8/8/8/PP6/1K6 w").contains(&Role::Knight));
}

#[test]
fn the_stronger_side_wins_at_chess960_too() {
    let mut rng = StdRng::seed_from_u64(1);
    for number in [0, 333, 959] {
        let game = play_out(Game::new(Position::chess960(number)), [rated(1800), rated(400)], &mut rng);
        assert_eq!((game.outcome(), game.position().turn()), (Some(Outcome::Checkmate), Color::Black));
    }
}

#[test]
fn a_club_player_mates_with_queen_or_rook() {
    let mut rng = StdRng::seed_from_u64(1);
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"] {
        assert_eq!(play_out(from_fen(fen), [rated(1700); 2], &mut rng).outcome(), Some(Outcome::Checkmate), "{fen}");
    }
}

#[test]
fn a_character_keeps_mostly_to_its_opening_and_a_plain_rating_varies() {
    let mut rng = StdRng::seed_from_u64(1);
    let game = after("e4");
    let mut replies = |opponent: Opponent| -> Vec<String> {
        (0..40).map(|_| game.position().san(opponent.reply(&game, None, &mut rng).unwrap().mv)).collect()
    };
    let count = |replies: &[String], san: &str| replies.iter().filter(|reply| *reply == san).count();
    assert!(count(&replies(Character::Badger.into()), "c6") > 28);
    let plain = replies(rated(1700));
    assert!(["e5", "c5", "e6"].iter().all(|san| (1..28).contains(&count(&plain, san))), "{plain:?}");
}

#[test]
fn the_moves_of_a_few_games_tell_the_weak_side_from_the_strong() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut evidence = [Evidence::default(); 2];
    for _ in 0..4 {
        let game = play_out(Game::default(), [rated(900), rated(1800)], &mut rng);
        for side in Color::ALL {
            evidence[side.index()] += Evidence::of_game(&game, side, None);
        }
    }
    let [weak, strong] = evidence.map(|evidence| evidence.estimate().unwrap().rating);
    assert!(weak < 1250 && strong > 1450, "{weak} and {strong}");
}
