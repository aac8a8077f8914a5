use oakboard_pgn::{
    PgnGame, Reader,
    internals::{Item, Place, Remark},
};
use oakboard_rules::{Game, Position};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

fn read(text: &str) -> PgnGame {
    Reader::new(text.as_bytes()).expect("memory can be read").next().expect("a game").expect("a good game")
}

fn movetext(pgn_game: &PgnGame) -> String {
    pgn_game.to_string().split_once("\n\n").expect("tags come first").1.trim().replace('\n', " ")
}

fn places(pgn_game: &PgnGame) -> Vec<Place> {
    let mut places = vec![Place::default()];
    pgn_game.walk(|item| places.extend(if let Item::Move { place, .. } = item { Some(place.clone()) } else { None }));
    places
}

/// The movetext after an edit at the move that is written `nth`.
fn edited(text: &str, nth: usize, edit: impl FnOnce(&mut PgnGame, &Place) -> Place) -> String {
    let mut pgn_game = read(text);
    let place = places(&pgn_game).swap_remove(nth);
    edit(&mut pgn_game, &place);
    movetext(&pgn_game)
}

#[test]
fn a_move_is_followed_if_it_is_there_and_added_if_not() {
    let play = |san: &'static str, aside: bool| {
        move |pgn_game: &mut PgnGame, place: &Place| {
            let mv = pgn_game.game_at(place).read_move(san).ok();
            if aside { pgn_game.play_aside(place, mv) } else { pgn_game.play(place, mv) }
        }
    };
    assert_eq!(edited("1. e4 (1. d4 (1. c4))", 0, play("c4", false)), "1. e4 (1. d4 (1. c4)) *");
    assert_eq!(edited("1. e4 e5", 1, play("c5", false)), "1. e4 e5 (1... c5) *");
    assert_eq!(edited("1. e4 e5", 2, play("Nf3", false)), "1. e4 e5 2. Nf3 *");
    assert_eq!(edited("1. e4 e5", 2, play("Nf3", true)), "1. e4 e5 (1... e5 2. Nf3) *");
    assert_eq!(edited("1. e4 e5 (1... e5 2. Nf3)", 2, play("d4", true)), "1. e4 e5 (1... e5 2. Nf3 (2. d4)) *");
}

#[test]
fn removing_and_promoting_keep_the_other_lines() {
    let text = "1. e4 e5 (1... c5 2. Nf3) ({solid} 1... e6) 2. d4";
    assert_eq!(edited(text, 2, PgnGame::remove), "1. e4 c5 ({solid} 1... e6) 2. Nf3 *");
    assert_eq!(edited(text, 3, PgnGame::remove), "1. e4 e5 ({solid} 1... e6) 2. d4 *");
    assert_eq!(edited(text, 5, PgnGame::promote), "1. e4 {solid} 1... e6 (1... c5 2. Nf3) (1... e5 2. d4) *");
}

#[test]
fn new_words_leave_the_commands_alone() {
    let mut pgn_game = read("1. e4 {Good [%clk 0:05:00] move} {[%eval 0.3]}");
    let place = Place::on_main_line(1);
    let remark = Remark::of(pgn_game.comments(&place));
    assert_eq!((remark.words.as_str(), remark.command("clk")), ("Good move", Some("0:05:00")));
    pgn_game.set_words(&place, "Best {by}\ntest");
    assert_eq!(movetext(&pgn_game), "1. e4 {[%clk 0:05:00] [%eval 0.3]} {Best {by) test} *");
}

#[test]
fn typed_words_come_back_as_they_were_typed() {
    for words in ["won [%50 of games] here", "[%clk is a command] they say", "[%] [% [%a", "One.\n\n[Event \"Two\"]"] {
        let mut pgn_game = read("1. e4 {[%clk 0:05:00]}");
        let place = Place::on_main_line(1);
        pgn_game.set_words(&place, words);
        let remark = Remark::of(read(&pgn_game.to_string()).comments(&place));
        assert_eq!((remark.words.as_str(), remark.command("clk")), (words, Some("0:05:00")));
    }
}

#[test]
fn a_comment_after_a_variation_stays_there_through_edits() {
    let text = "1. e4 (1. d4) {Or} (1. c4) {Back} e5";
    assert_eq!(edited(text, 2, PgnGame::remove), "1. e4 {Or} (1. c4) {Back} 1... e5 *");
    let retype = |pgn_game: &mut PgnGame, place: &Place| {
        pgn_game.set_words(place, "New");
        place.clone()
    };
    assert_eq!(edited("1. e4 (1. d4) {Back} e5", 1, retype), "1. e4 (1. d4) {New} 1... e5 *");
}

fn edit_at_random(pgn_game: &mut PgnGame, rng: &mut StdRng) {
    let place = places(pgn_game).choose(rng).expect("there is a start").clone();
    let position = *pgn_game.game_at(&place).position();
    match rng.random_range(0..12) {
        0 => {
            let parent = *pgn_game.game_at(&place.previous()).position();
            let reached = pgn_game.remove(&place);
            assert_eq!(*pgn_game.game_at(&reached).position(), parent);
        }
        1 => {
            let reached = pgn_game.promote(&place);
            assert_eq!(*pgn_game.game_at(&reached).position(), position);
        }
        2 => pgn_game.add_comment(&place, ["% [x] ;", "ü (1-0) $4", "[%clk 0:01:02]", "<b>}"][rng.random_range(0..4)]),
        3 => pgn_game.add_glyph(&place, rng.random()),
        4 if !position.in_check() => drop(pgn_game.play(&place, None)),
        _ => {
            if let Some(&mv) = position.legal_moves().choose(rng) {
                let reached = pgn_game.play(&place, Some(mv));
                assert_eq!(*pgn_game.game_at(&reached).position(), position.after(mv));
            }
        }
    }
}

#[test]
fn random_trees_survive_a_round_trip_and_a_merge() {
    let reachable = |pgn_game: &PgnGame| -> Vec<_> {
        places(pgn_game).iter().map(|place| pgn_game.game_at(place).position().fen()).collect()
    };
    for seed in 0..60 {
        let mut rng = StdRng::seed_from_u64(seed);
        let start = if seed % 2 == 0 { Position::default() } else { Position::chess960(rng.random_range(0..960)) };
        let [mut ours, theirs] = [(); 2].map(|()| {
            let mut pgn_game = PgnGame::new(&Game::new(start), [("White", "A \"b\"\n\\".into())]);
            for _ in 0..60 {
                edit_at_random(&mut pgn_game, &mut rng);
            }
            assert!(read(&pgn_game.to_string()) == pgn_game, "{pgn_game}");
            pgn_game
        });
        let before = ours.clone();
        ours.absorb(&theirs);
        let merged = reachable(&ours);
        assert!([&before, &theirs].into_iter().flat_map(reachable).all(|fen| merged.contains(&fen)), "{seed}");
        let once = ours.clone();
        ours.absorb(&theirs);
        assert!(ours == once, "{once}\n{ours}");
    }
}
