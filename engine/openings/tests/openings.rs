use oakboard_human::Rating;
use oakboard_openings::{Band, CardKey, Departure, Opening, People, Repertoire, Starter, Tally};
use oakboard_pgn::{
    PgnGame, Reader,
    internals::{Item, Remark},
};
use oakboard_rules::{Color, Game, Position, Variant};
use rand::{SeedableRng, rngs::StdRng};

const RATING: Rating = Rating::LOWEST;

fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for san in moves.split_whitespace() {
        game.play(game.read_move(san).expect("it is legal"));
    }
    game
}

fn sans(game: &Game) -> String {
    game.turns().map(|(position, mv)| position.san(mv)).collect::<Vec<_>>().join(" ")
}

fn repertoire(side: Color, pgn: &str) -> Repertoire {
    let chapters: Vec<PgnGame> = Reader::of_text(pgn).map(|chapter| chapter.expect("it reads")).collect();
    Repertoire::new(side, &chapters)
}

fn moves_after(repertoire: &Repertoire, moves: &str) -> String {
    let position = *game(moves).position();
    repertoire.moves(&position).into_iter().map(|mv| position.san(mv)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_has_the_name_of_its_last_named_position_however_it_came_there() {
    let name = |moves| Opening::of(&game(moves)).map(|opening| (opening.eco, opening.family()));
    assert_eq!(name(""), None);
    assert_eq!(name("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Ke2 Kd7"), Some(("B90", "Sicilian Defense")));
    assert_eq!(name("c4 e6 Nc3 Nf6 d4 Bb4"), Some(("E20", "Nimzo-Indian Defense")));
    assert_eq!(Opening::named("French Defense").map(|opening| sans(&opening.game())), Some("e4 e6".into()));

    let fen = game("e4 c5").position().fen();
    let set_up = |variant| Opening::of(&Game::new(Position::from_fen(&fen, variant).unwrap())).is_some();
    assert_eq!([Variant::Standard, Variant::Chess960].map(set_up), [true, false]);
}

#[test]
fn a_rating_on_a_bound_is_in_the_higher_band() {
    assert_eq!([1399, 1400, 1699, 1700].map(Band::of), [Band::Low, Band::Middle, Band::Middle, Band::High]);
}

#[test]
fn a_move_with_few_games_in_a_band_is_hidden_there_and_a_game_counts_once() {
    let mut people = People::default();
    let mut add = |moves, band, winner, times| {
        for _ in 0..times {
            people.add(&game(moves), band, Tally::of_game(winner));
        }
    };
    add("Nf3 Nf6 Ng1 Ng8 Nf3", Band::Low, Some(Color::White), 10);
    add("e4", Band::Low, None, 9);
    add("e4", Band::High, Some(Color::Black), 2);
    let start = Position::default();
    let shown = |band| {
        let played = people.played(&start, band);
        (
            played.all.games(),
            played.moves.iter().map(|&(mv, it)| (start.san(mv), it.wins, it.draws)).collect::<Vec<_>>(),
        )
    };
    assert_eq!(shown(Some(Band::Low)), (19, vec![("Nf3".into(), [10, 0], 0)]));
    assert_eq!(shown(Some(Band::High)), (0, vec![]));
    assert_eq!(shown(None), (21, vec![("e4".into(), [0, 2], 9), ("Nf3".into(), [10, 0], 0)]));
}

#[test]
fn the_counts_are_small_and_every_reply_has_a_chance_with_or_without_them() {
    assert!(include_bytes!("../people.bin").len() <= 1_000_000);
    for moves in ["e4", "a3 h6 Ra2 Rh7 h3"] {
        let game = game(moves);
        let replies = People::built_in().replies(&game, RATING);
        assert_eq!(replies.len(), game.position().legal_moves().len());
        assert!(replies.iter().all(|reply| reply.chance > 0.0));
        assert!((replies.iter().map(|reply| reply.chance).sum::<f32>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn chapters_join_where_they_transpose_and_the_first_comment_stands() {
    let both = repertoire(
        Color::White,
        "1. d4 d5 2. c4 e6 3. Nc3 {First} (3. Nf3 {Aside}) {After} *\n\n1. d4 e6 2. c4 d5 3. Nc3 {Second} Nf6 4. Bg5 *",
    );
    assert_eq!(moves_after(&both, "d4 e6 c4 d5"), "Nc3 Nf3");
    assert_eq!(moves_after(&both, "d4 d5 c4 e6 Nc3 Nf6"), "Bg5");
    assert_eq!(both.cards().count(), 5);
    let line = game("d4 e6 c4 d5 Nc3");
    assert_eq!(both.comments(&line.positions()[4], line.moves()[4]), ["First", "After"]);
}

#[test]
fn the_main_line_gives_the_main_move_even_if_a_variation_comes_there_first() {
    let white = repertoire(Color::White, "1. d4 d5 (1... Nf6 2. Nf3 d5 3. Bg5) 2. Nf3 Nf6 3. Bf4 *");
    assert_eq!(moves_after(&white, "d4 d5 Nf3 Nf6"), "Bf4 Bg5");
}

#[test]
fn a_move_of_ours_that_is_marked_as_bad_is_no_answer_and_theirs_is_prepared_for() {
    let white = repertoire(
        Color::White,
        "1. e4 e5 2. Ke2?? (2. Nf3 f6? (2... -- 3. Nxe5) 3. Nxe5) Qh4 (2... d5 3. Kf3) 3. Kf3 *",
    );
    assert_eq!(
        ["e4 e5", "e4 e5 Nf3", "e4 e5 Ke2", "e4 e5 Ke2 d5"].map(|it| moves_after(&white, it)),
        ["Nf3", "f6", "", ""]
    );
    assert_eq!(white.cards().count(), 3);
}

#[test]
fn a_card_keeps_its_key_until_its_move_changes() {
    let key = |pgn| repertoire(Color::White, pgn).card(&Position::default()).unwrap();
    assert_eq!(key("1. e4 (1. d4) e5 *"), CardKey(8_666_366_639_211_552_540));
    assert_ne!(key("1. d4 *"), key("1. e4 *"));
}

#[test]
fn replies_come_as_often_as_people_play_them() {
    let white = repertoire(Color::White, "1. e4 e5 (1... c5 2. Nf3) (1... a6 2. d4) 2. Nf3 *");
    let after_e4 = game("e4");
    let played = People::built_in().played(after_e4.position(), Some(Band::Low));
    let games = |san| played.moves.iter().find(|(mv, _)| after_e4.position().san(*mv) == san).unwrap().1.games();
    let expected = 1000 * games("c5") / (games("e5") + games("c5") + games("a6"));

    let mut rng = StdRng::seed_from_u64(1);
    let replies = (0..1000).map(|_| white.reply(&after_e4, |_| true, RATING, &mut rng).unwrap());
    let sicilians = replies.filter(|&mv| after_e4.position().san(mv) == "c5").count() as u32;
    assert!(sicilians.abs_diff(expected) < 35, "{sicilians} for {expected}");
}

#[test]
fn every_card_is_reached_through_alternatives_repetitions_and_set_up_positions() {
    let black = repertoire(
        Color::Black,
        "1. Nf3 Nf6 (1... d5 2. g3 c5) 2. Ng1 Ng8 3. e4 e5 *\n\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 Ke7 *",
    );
    let mut rng = StdRng::seed_from_u64(1);
    assert_eq!(black.cards().count(), 5);
    for card in black.cards() {
        let line = black.line_to(|other| other == card, RATING, &mut rng).unwrap();
        assert_eq!(black.card(line.position()), Some(card));
    }
    assert_eq!(black.line_to(|_| false, RATING, &mut rng), None);
    assert_eq!(black.reply(&game("Nf3 Nf6 Ng1 Ng8"), |_| true, RATING, &mut rng), None);
    let starts_of_any: Vec<_> = (0..20).map(|_| *black.line_to(|_| true, RATING, &mut rng).unwrap().start()).collect();
    assert!(starts_of_any.iter().any(|start| *start != starts_of_any[0]));
}

#[test]
fn a_game_has_left_where_it_never_comes_back() {
    let white = repertoire(Color::White, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 *");
    let left = |moves| {
        let Departure { ply, played, expected } = white.departure(&game(moves)).unwrap();
        (ply, played.is_some(), expected.len())
    };
    assert_eq!(left("e4 e5 Nf3 Nc6 Bb5 a6"), (4, true, 1));
    assert_eq!(left("e4 c5"), (1, true, 1));
    assert_eq!(left("e4 e5 Bc4 Nc6 Nf3 Bc5 c3 Nf6"), (7, true, 0));
    assert_eq!(left("e4 e5"), (2, false, 1));
    assert_eq!(repertoire(Color::White, "").departure(&game("e4")), None);
}

#[test]
fn the_gaps_are_the_likeliest_replies_with_no_answer_and_with_the_coverage_make_a_whole() {
    let coverage = repertoire(Color::White, "1. e4 e5 (1... c5) 2. Nf3 *").coverage(RATING);
    let gaps: Vec<String> = coverage.gaps.iter().map(|gap| sans(&gap.line)).collect();
    assert_eq!(gaps[0], "e4 e5 Nf3 Nc6");
    assert!(gaps.contains(&"e4 c5".into()) && !gaps.contains(&"e4 e5".into()), "{gaps:?}");

    let replies = People::built_in().replies(&game("e4"), RATING);
    assert_eq!(coverage.shares, [1.0, replies[0].chance, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_transposition_is_no_gap_and_a_mate_stays_covered() {
    let black = repertoire(Color::Black, "1. f3 e5 2. g4 Qh4# *\n\n1. g4 e5 *").coverage(RATING);
    assert!(black.gaps.iter().all(|gap| sans(&gap.line) != "g4 e5 f3"));
    let alone = repertoire(Color::Black, "1. f3 e5 2. g4 Qh4# *").coverage(RATING);
    assert!(black.shares[1] > alone.shares[1] && black.shares[5] == black.shares[1], "{black:?}");
}

#[test]
fn a_starter_has_about_sixty_positions_each_with_one_move_and_its_sentence() {
    for starter in Starter::ALL {
        let chapter = starter.chapter();
        let repertoire = Repertoire::new(starter.side(), [&chapter]);
        assert!((55..=70).contains(&repertoire.cards().count()), "{starter:?}");
        chapter.walk(|item| {
            if let Item::Move { before, mv: Some(mv), place, .. } = item
                && before.turn() == starter.side()
            {
                assert_eq!(repertoire.moves(before), [mv]);
                assert!(Remark::of(chapter.comments(place)).words.ends_with('.'), "{starter:?}: {}", before.fen());
            }
        });
    }
}
