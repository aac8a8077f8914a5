//! One token of a good game is damaged. What comes of it is that game or a report, and the next game is untouched.

use oakboard_pgn::{PgnGame, Reader};
use oakboard_rules::{Game, Move, Position};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

const NEXT_GAME: &str = "[Event \"Next\"]\n[White \"Cy\"]\n\n1. d4 d5 2. c4 0-1\n";
const JUNK: [&str; 24] = [
    "ee",
    "Nxx",
    "foo bar",
    "$",
    "$999",
    ")",
    "(",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "7",
    "99.",
    "1.",
    "1-0",
    "*",
    "0-0",
    "+-",
    "é",
    "Kz9",
    "<",
    "&amp;",
    "\n[Event\n",
];
const SIGNS: [&str; 12] = [",", ".", ";", "+=", "!+-", "□", "ch", "ep", " D", " N", " $10", "?±"];

/// A word of a game, and the game up to it if it is a move of the main line.
struct Word {
    text: String,
    before: Option<Game>,
}

fn good_game(rng: &mut StdRng) -> (Vec<Word>, Game) {
    let plain = |text: &str| Word { text: text.into(), before: None };
    let mut game = Game::default();
    let mut words = Vec::new();
    for _ in 0..rng.random_range(2..24) {
        let position = *game.position();
        let moves = position.legal_moves();
        let Some(&mv) = moves.choose(rng) else { break };
        let number = format!("{}{}", position.move_number(), position.turn().choose(".", "..."));
        if number.matches('.').count() == 1 {
            words.push(plain(&number));
        }
        words.push(Word { text: position.san(mv), before: Some(game.clone()) });
        match rng.random_range(0..10) {
            0 => words.extend(["{Well", "played}"].map(plain)),
            1 => words.extend(["(", &number, &position.san(moves[0]), ")"].map(plain)),
            2 => words.push(plain("$1")),
            _ => {}
        }
        game.play(mv);
    }
    (words, game)
}

fn damaged(word: &str, rng: &mut StdRng) -> String {
    let junk = JUNK.choose(rng).expect("there is junk");
    let at = rng.random_range(0..word.len());
    let letter = char::from(rng.random_range(b'!'..=b'~'));
    match rng.random_range(0..8) {
        0 => String::new(),
        1 => format!("{word} {word}"),
        2 => junk.to_string(),
        3 => format!("{junk} {word}"),
        4 => format!("{word}{}", SIGNS.choose(rng).expect("there are signs")),
        5 => format!("{}{}", &word[..at], &word[at + 1..]),
        6 => format!("{}{letter}{}", &word[..at], &word[at..]),
        _ => format!("{}{letter}{}", &word[..at], &word[at + 1..]),
    }
}

/// Whether the damage has made correct PGN of another game, which no reader could know.
fn is_another_game(word: &Word, damage: &str, moves_after: usize) -> bool {
    let begins_a_comment = damage.contains(';') && !damage.ends_with(';') || damage == ";" || damage.starts_with('%');
    // Unnumbered moves could be anybody's, so a number 1 before the last two may well begin a game.
    if begins_a_comment || moves_after <= 2 && damage.starts_with("1.") {
        return true;
    }
    let Some(before) = &word.before else {
        return moves_after <= 2
            && (damage.contains("0-0") || Game::default().read_move(damage.trim_end_matches('.')).is_ok());
    };
    let played = before.read_move(&word.text).ok();
    let pieces = damage.split([' ', '.', ',', '$', '*', '(', ')', '!', '?', '~', '`', '>']);
    let mut moves = pieces.map(|piece| piece.trim_start_matches(['1', '2', '3', '4', '5', '6', '7', '8', '9']));
    let is_other_move = moves.any(|text| before.read_move(text).is_ok_and(|mv| Some(mv) != played));
    // After the last number, nothing shows that a move is missing or doubled.
    let is_gone = ["", "*", "1-0"].contains(&damage)
        || damage.contains('{')
        || moves_after == 0 && (damage == "+-" || damage.starts_with('$'));
    let is_doubled = damage == format!("{0} {0}", word.text);
    is_other_move || moves_after <= 1 && (is_gone || is_doubled)
}

fn moves(pgn_game: &PgnGame) -> (Position, Vec<Option<Move>>) {
    let (positions, moves) = pgn_game.main_line();
    (positions[0], moves)
}

#[test]
fn a_damaged_token_gives_the_same_game_or_a_report() {
    let next_game = Reader::of_text(NEXT_GAME).next().unwrap().unwrap();
    let mut rng = StdRng::seed_from_u64(13);
    let mut counts = [0; 2];
    let mut misread = Vec::new();
    for _ in 0..5000 {
        let (words, game) = good_game(&mut rng);
        let victim = rng.random_range(0..words.len());
        let damage = damaged(&words[victim].text, &mut rng);
        let moves_after = words[victim + 1..].iter().filter(|word| word.before.is_some()).count();
        if is_another_game(&words[victim], &damage, moves_after) {
            continue;
        }
        let mut text = String::from(if rng.random() { "[Event \"Damaged\"]\n[Result \"1-0\"]\n\n" } else { "" });
        for (index, word) in words.iter().enumerate() {
            text += if index == victim { &damage } else { &word.text };
            text += if rng.random_ratio(1, 6) { "\n" } else { " " };
        }
        text += "1-0\n\n";

        let mut read: Vec<_> = Reader::of_text(&(text.clone() + NEXT_GAME)).collect();
        let next_is_whole =
            read.pop().is_some_and(|last| last.is_ok_and(|last| last.main_line() == next_game.main_line()));
        let is_reported = read.iter().any(Result::is_err);
        let expected = (*game.start(), game.moves().iter().copied().map(Some).collect());
        let is_the_same = matches!(&read[..], [Ok(pgn_game)] if moves(pgn_game) == expected);
        if !next_is_whole || !is_reported && !is_the_same {
            misread.push(format!("{:?} became {damage:?} in {text:?}", words[victim].text));
        }
        counts[usize::from(is_reported)] += 1;
    }
    misread.sort_by_key(String::len);
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), misread[..misread.len().min(40)].join("\n"));
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}
