use oakboard_practice::{Drill, Slip, moves_to_mate};
use oakboard_rules::{Color, Game, Move, Position, Role, Square, Variant};
use oakboard_search::Stop;
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

#[test]
fn best_play_finishes_every_drill_in_the_fewest_moves_with_no_slip() {
    let mut rng = StdRng::seed_from_u64(1);
    for drill in Drill::ALL {
        for _ in 0..if drill == Drill::TwoRooks { 1 } else { 25 } {
            let mut game = Game::new(drill.start(&mut rng));
            let fen = game.start().fen();
            while !drill.is_done(&game) {
                game.play(drill.best_move(&game, &mut rng, &Stop::default()).expect(&fen));
                let slip = drill.slip(&game);
                if game.position().turn() == Color::Black {
                    assert_eq!(slip, None, "{fen}");
                }
            }
            let moves = game.moves().len().div_ceil(2) as u32;
            match drill {
                Drill::TwoRooks => assert!(moves <= 9, "{fen}"),
                Drill::PawnHold => {
                    assert!(moves >= 3 && game.position().board().by_role(Role::Queen).is_empty(), "{fen}");
                }
                _ => assert_eq!(moves_to_mate(game.start()), Some(moves), "{fen}"),
            }
        }
    }
}

#[test]
fn a_move_that_throws_the_result_away_is_told_why() {
    let square = |name| Square::parse(name).unwrap();
    let rook = Role::Rook.of(Color::White).on(square("e5"));
    for (drill, fen, moves, slip) in [
        (Drill::Queen, "7k/4Q3/8/8/8/8/8/4K3 w", "Qf7", Some(Slip::Stalemate)),
        (Drill::Queen, "7k/4Q3/8/8/8/8/8/4K3 w", "Kf2", None),
        (Drill::Rook, "8/8/4k3/R7/8/8/8/4K3 w", "Re5+", Some(Slip::Unguarded(rook))),
        (Drill::Rook, "8/8/4k3/R7/8/8/8/4K3 w - - 90 60", "Ke2", Some(Slip::TooSlow)),
        (Drill::Rook, "8/8/4k3/R7/8/8/8/4K3 w", "Kd1 Kd6 Ke1 Ke6 Kd1 Kd6 Ke1 Ke6", Some(Slip::Repetition)),
        (Drill::TwoRooks, "8/8/4k3/R7/1R6/8/8/4K3 w", "Re5+", Some(Slip::Unguarded(rook))),
        (Drill::TwoRooks, "8/8/4k3/R6R/8/8/8/4K3 w", "Rae5+", None),
        (Drill::PawnWin, "8/8/4k3/8/8/3KP3/8/8 w", "Ke4", None),
        (Drill::PawnWin, "8/8/4k3/8/8/3KP3/8/8 w", "Kd4", Some(Slip::Opposition(square("d6")))),
        (Drill::PawnWin, "8/8/4k3/8/8/3KP3/8/8 w", "e4", Some(Slip::Blockade(square("e5")))),
        (Drill::PawnWin, "8/8/8/P3k3/8/8/8/6K1 w", "Kg2", Some(Slip::PawnIsCaught)),
        (Drill::PawnWin, "8/3k4/1K6/8/P7/8/8/8 w", "a5", Some(Slip::EdgePawn)),
        (Drill::PawnWin, "K7/3k4/P7/8/8/8/8/8 w", "a7", Some(Slip::EdgePawn)),
        (Drill::PawnWin, "8/1P6/8/8/8/8/k7/4K3 w", "b8=N", Some(Slip::TooLittle)),
        (Drill::PawnHold, "8/8/8/8/3k4/4p3/4K3/8 w", "Ke1", None),
        (Drill::PawnHold, "8/8/8/8/3k4/4p3/4K3/8 w", "Kd1", Some(Slip::Squeezed)),
        (Drill::PawnHold, "8/8/4p3/4k3/8/8/4K3/8 w", "Kd3", Some(Slip::KeySquare(square("f4")))),
        (Drill::PawnHold, "7k/8/8/8/p3K3/8/8/8 w", "Kf4", Some(Slip::PawnRuns)),
    ] {
        assert_eq!(drill.slip(&game_after(fen, moves)), slip, "{fen}: {moves}");
    }
}

#[test]
fn the_best_move_is_never_one_that_repeats_a_won_position_for_the_third_time() {
    let mut game = Game::new(Position::from_fen("7k/8/5K2/8/8/8/8/R7 w", Variant::Standard).unwrap());
    let best = |game: &Game| Drill::Rook.best_move(game, &mut StdRng::seed_from_u64(1), &Stop::default()).unwrap();
    let first = best(&game);
    let there = game.position().uci(first);
    let back = format!("{}{}", first.to(), first.from());
    let reply = game.position().after(first).legal_moves()[0];
    let replies = [format!("{}{}", reply.from(), reply.to()), format!("{}{}", reply.to(), reply.from())];
    for text in [&there, &replies[0], &back, &replies[1]].repeat(2) {
        game.play(game.read_move(text).unwrap());
    }
    assert_ne!(best(&game), first);
}

fn game_after(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(fen, Variant::Standard).expect(fen));
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).expect(text));
    }
    game
}

fn with_move(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv);
    game
}

#[test]
fn the_pawn_is_never_left_to_be_taken_however_the_draw_is_held() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut starts = vec![game_after("8/8/8/2pk4/8/8/1K6/8 w", ""); 10];
    starts.extend((0..20).map(|_| Game::new(Drill::PawnHold.start(&mut rng))));
    for mut game in starts {
        while !Drill::PawnHold.is_done(&game) {
            let mut holding = game.position().legal_moves().to_vec();
            holding.retain(|&mv| Drill::PawnHold.slip(&with_move(&game, mv)).is_none());
            assert!(holding.iter().all(|&mv| game.position().captured(mv).is_none()), "{}", game.position().fen());
            game.play(*holding.choose(&mut rng).unwrap());
            if let Some(reply) = Drill::PawnHold.best_move(&game, &mut rng, &Stop::default()) {
                game.play(reply);
            }
        }
    }
}

#[test]
fn of_the_longest_defences_the_one_that_leaves_fewest_ways_to_win_is_played() {
    let mut rng = StdRng::seed_from_u64(3);
    let mut choices = 0;
    for drill in [Drill::Queen, Drill::Rook, Drill::PawnWin] {
        for _ in 0..20 {
            let mut game = Game::new(drill.start(&mut rng));
            game.play(drill.best_move(&game, &mut rng, &Stop::default()).unwrap());
            let chosen = with_move(&game, drill.best_move(&game, &mut rng, &Stop::default()).unwrap());
            let winning_share = |game: &Game| {
                let moves = game.position().legal_moves();
                1000 * moves.iter().filter(|&&mv| drill.slip(&with_move(game, mv)).is_none()).count() / moves.len()
            };
            for other in game.position().legal_moves().iter().map(|&mv| with_move(&game, mv)) {
                if moves_to_mate(other.position()) == moves_to_mate(chosen.position()) {
                    assert!(winning_share(&chosen) <= winning_share(&other), "{}", game.position().fen());
                    choices += usize::from(winning_share(&chosen) < winning_share(&other));
                }
            }
        }
    }
    assert!(choices >= 10, "{choices}");
}

#[test]
fn the_lone_king_goes_for_a_rook_and_takes_a_draw_by_repetition() {
    let reply = |drill: Drill, game: &Game| {
        with_move(game, drill.best_move(game, &mut StdRng::seed_from_u64(1), &Stop::default()).unwrap())
    };
    let king = reply(Drill::TwoRooks, &game_after("7K/8/8/3k4/8/5R2/8/7R b", "")).position().king(Color::Black);
    assert_eq!(king.to_string(), "e4");
    let repeating = game_after("8/8/4k3/R7/8/8/8/4K3 w", "Kd1 Kf7 Ke1 Ke6 Kd1 Kf7 Ke1");
    assert_eq!(Drill::Rook.slip(&reply(Drill::Rook, &repeating)), Some(Slip::Repetition));
}
