//! Each kind of file that is not quite PGN, with what must come of it.

use oakboard_pgn::{PgnGame, Reader};

/// Each game's movetext on one line. A fault is its reason, after whatever is kept.
fn read(text: &str) -> Vec<String> {
    let movetext = |game: &PgnGame| {
        let clean = game.to_string();
        assert!(Reader::of_text(&clean).next().is_some_and(|again| again.is_ok_and(|it| it == *game)), "{clean}");
        let moves = clean.split_once("\n\n").expect("tags come first").1;
        moves.trim().replace("\n\n", "¶").replace('\n', " ")
    };
    let describe = |game: Result<PgnGame, oakboard_pgn::Fault>| match game {
        Ok(game) => movetext(&game),
        Err(fault) => format!("{} ✗ {}", fault.kept().map(movetext).unwrap_or_default(), fault.reason()).trim().into(),
    };
    Reader::of_text(text).map(describe).collect()
}

/// An expected fault needs to give only the start of its reason.
#[track_caller]
fn check(cases: &[(&str, &[&str])]) {
    let mut wrong = Vec::new();
    for &(text, expected) in cases {
        let found = read(text);
        let agrees = |(found, expected): (&String, &&str)| {
            found == expected || expected.contains('✗') && found.starts_with(expected)
        };
        if found.len() != expected.len() || !found.iter().zip(expected).all(agrees) {
            wrong.push(format!("{text:.200?}\n    gives {found:.200?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn tag(text: &str, name: &str) -> Vec<String> {
    Reader::of_text(text).map(|game| game.expect("it reads").tag(name).unwrap_or("none").into()).collect()
}

#[test]
fn a_first_line_of_moves_is_never_a_title() {
    check(&[
        ("$10 1. d4 d5 *", &["{$10} 1. d4 d5 *"]),
        ("[Event \"a\"]\n1. e4, e5,2. Nf3,Nc6;\n3. d4; exd4 *", &["1. e4 e5 2. Nf3 Nc6 3. d4 exd4 *"]),
        ("1. e4!+- e5 *", &["1. e4 $1 $18 e5 *"]),
        ("01. e4 e5 02. d4 *", &["1. e4 e5 2. d4 *"]),
        ("1. ee e5\n2. Nf3 Nc6 *", &["✗ 1. ee is refused"]),
        ("[Event \"a\"]\n1. knight\n*", &["✗ “1. knight” may be moves"]),
        ("[Event \"a\"]\nee *", &["{ee *} * ✗ “ee *” may be moves"]),
        ("1. 5254 5755 1-0\n1. d4 *", &["✗ “1. …” may be moves", "1. d4 *"]),
        ("1. P-K4 P-K4 *", &["✗ 1. P-K4"]),
        ("Moves: e4 e5 Nf3", &["✗ 1. Moves: is refused"]),
        ("[Event \"a\"]\nfirst 1. e4\n", &["{first 1. e4} * ✗ “first 1. e4” may be moves"]),
        ("3. d4 d5 4. c4 *", &["✗ the moves begin with number 3"]),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n1. Ra8#", &["1. Ra8# 1-0"]),
        ("FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra8# *", &["✗ the tag FEN"]),
    ]);
}

#[test]
fn a_title_costs_nothing_and_one_that_names_a_move_is_kept() {
    for title in [
        "1. Round one",
        "1. Ann - Bo",
        "1. Alder - Beech 1-0",
        "2024",
        "9.3.2024",
        "-----",
        "---",
        "* * *",
        "# Games",
        "(final)",
        "1-0 in 20",
        "N Alder",
    ] {
        check(&[(&format!("{title}\n[Event \"a\"]\n1. e4 *"), &["1. e4 *"])]);
    }
    check(&[
        ("Against 1.e4\n\n[Event \"a\"]\n1. e4 *", &["{Against 1.e4} 1. e4 *"]),
        ("[Event \"a\"]\nA short one\n1. e4 *", &["{A short one} 1. e4 *"]),
        ("1. e4 e5\n\nThe second game\n1. d4 d5", &["1. e4 e5 *", "1. d4 d5 *"]),
        ("1. e4 e5 1-0 Black resigns\nThanks for reading", &["1. e4 e5 {Black resigns} 1-0"]),
    ]);
}

#[test]
fn a_forfeit_is_a_result() {
    let ready = "1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6";
    let game = |result: &str, end: &str| format!("[Result \"{result}\"]\n{ready} {end}");
    check(&[
        (&game("0-0", "0-0"), &[&format!("{ready} *")]),
        (&game("0-0", "4. 0-0 0-0 0-0"), &[&format!("{ready} 4. O-O O-O *")]),
        (&game("0-0", "4. 0-0"), &[&format!("{ready} 4. O-O *")]),
        (&game("*", "0-0"), &[&format!("{ready} *")]),
        (&game("*", "4. 0-0 0-0"), &[&format!("{ready} 4. O-O O-O *")]),
        (&game("*", "+/-"), &[&format!("{ready} $16 *")]),
        (&game("1-0", "+-- 1-0"), &[&format!("{ready} $20 1-0")]),
        (&game("1-0", "0-1"), &[&format!("{ready} 0-1 ✗ the Result tag says 1-0")]),
    ]);
    for (written, result) in
        [("+--", "1-0"), ("--+", "0-1"), ("+/-", "1-0"), ("-:+", "0-1"), ("0F-0F", "*"), ("0-0", "*")]
    {
        for text in
            [format!("[Result \"{written}\"]\n{written}"), format!("[Round \"1\"] {written}"), game(written, "")]
        {
            assert_eq!([tag(&text, "Result"), tag(&text, "OriginalResult")], [[result], [written]], "{text}");
        }
    }
    assert_eq!(tag("[Result \"adjourned\"] 1. e4", "OriginalResult"), ["adjourned"]);
}

#[test]
fn the_variant_goes_by_the_rules_and_not_by_the_name() {
    let shuffled = |rights| format!("[FEN \"nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w {rights} - 0 1\"]\n1. O-O *");
    for text in [shuffled("GBgb"), shuffled("KQkq"), format!("[Variant \"From Position\"]{}", shuffled("KQkq"))] {
        assert_eq!(tag(&text, "Variant"), ["Chess960"]);
    }
    assert_eq!(tag(&format!("[Variant \"Freestyle\"]{}", shuffled("K")), "Variant"), ["Chess960"]);
    assert_eq!(tag("[Variant \"Odds Chess\"] 1. e4", "Variant"), ["Odds Chess"]);
    for name in ["Three-check", "King of the Hill", "Crazyhouse 960", "Atomic"] {
        check(&[(&format!("[Variant \"{name}\"]\n1. e4 *"), &["✗ the variant"])]);
    }
}

#[test]
fn games_are_neither_merged_nor_split() {
    let two = "[Site \"a\"]\n[White \"A\"]\n\n[Black \"B\"]\n[Site \"a\"]\n1. e4 *\n[White \"C\"][White \"D\"]";
    assert_eq!([tag(two, "White"), tag(two, "Black")], [["A", "?", "C", "D"], ["?", "B", "?", "?"]]);
    check(&[
        ("[Event \"a\"]\n[Date \"2024\"]\n[Date \"2025\"]\n1. e4 *", &["{Date: 2025} 1. e4 *"]),
        ("1. d4 d5 2. c4 e6\n\n1. Nc3 Nf6 4. Nf3 *", &["1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Nf3 *"]),
        ("[Event \"a\"]\n1. d4 d5\n1. c4 e6\n2. Nc3 *", &["1. d4 d5 2. c4 e6 3. Nc3 *"]),
        ("1. e4 e5 2. Nf3 1. Nc6 *", &["1. e4 e5 2. Nf3 Nc6 *"]),
        ("1. e4\n1. d4 d5\n1. Nf3 Nf6 2. g3", &["1. e4 *", "1. d4 d5 *", "1. Nf3 Nf6 2. g3 *"]),
        ("1. e4 e4 2. d4 d5\n1. d4 d5", &["✗ 1... e4 is refused", "1. d4 d5 *"]),
        ("1. e4 e5 1-0 Nf3 Nc6", &["1. e4 e5 1-0", "✗ Nf3 follows the result"]),
        ("[Event \"a\"]\n1. e4 c5\n\n1. d4 Nf6 2. c4 0-1", &["1. e4 c5 *", "1. d4 Nf6 2. c4 0-1"]),
        ("[Result \"0-1\"]\n1. e4 c5\n\n1. d4 Nf6 2. c4 0-1", &["1. e4 c5 2. d4 Nf6 3. c4 0-1"]),
        (
            "1. e4 e5\n\nand then 2.Nf3\n[Event \"b\"] 1. d4 *",
            &["1. e4 e5 * ✗ “and then 2.Nf3”", "{and then 2.Nf3} 1. d4 *"],
        ),
        ("1. e4 e5\n\nWhite castles", &["1. e4 e5 {White castles} *"]),
        ("1. e4 {oops e5 1-0\n[Event \"b\"]\n1. d4 } *", &["✗ a comment is opened", "✗ } stands"]),
        ("1. e4; e5\n1... c5 *", &["1. e4 {e5} 1... c5 * ✗ a semicolon makes a comment of “e5”"]),
        ("1. e4;12\nc5 *", &["1. e4 {12} 1... c5 *"]),
        ("1. e4 e5 1-0 1-0", &["1. e4 e5 1-0"]),
    ]);
}

#[test]
fn missing_moves_show_in_the_numbers() {
    check(&[
        ("1. e4 e5 3. d4 d5 4. c4 *", &["1. e4 e5 2. d4 d5 3. c4 * ✗ move 3 stands where move 2 is due"]),
        ("1. e4 e5 22. d4 d5 3. c4 c5 4. 1-0", &["1. e4 e5 2. d4 d5 3. c4 c5 1-0"]),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 b\"] 40... Kd7 41. Ra7+ *", &["1... Kd7 2. Ra7+ *"]),
        ("1. e4 e5 2. 4 *", &["1. e4 e5 * ✗ the number 4 has no move"]),
        ("1. e4 {good e5 {fine} *", &["1. e4 {good e5 (fine} * ✗ a comment has a move"]),
        ("1. e4 e5 2. N f3 *", &["1. e4 e5 $146 2. f3 * ✗ N f3 could be"]),
    ]);
}

#[test]
fn signs_are_kept_and_cost_nothing() {
    for (written, glyphs) in [
        ("exd6+=", " $14"),
        ("exd6 D", " $201"),
        ("exd6 [#]", " $201"),
        ("exd6□", " $7"),
        ("exd6ep", ""),
        ("exd6 e. p.", ""),
        ("exd6 (e.p.)", ""),
        ("exd6ch.", ""),
        ("exd6++-", " $18"),
        ("exd6?±", " $2 $16"),
        ("exd6!N", " $1 $146"),
        ("exd6 (!)", " $1"),
        ("exd6=/∞→", " $44 $40"),
        ("⌓exd6", " $142"),
    ] {
        check(&[(
            &format!("1. e4 a6 2. e5 d5 3. {written} e6 *"),
            &[&format!("1. e4 a6 2. e5 d5 3. exd6{glyphs} e6 *")],
        )]);
    }
    check(&[
        ("[FEN \"7k/P7/8/8/8/8/8/K6R b\"] Kg7 a8N Kg6 Rh8N *", &["1... Kg7 2. a8=N Kg6 3. Rh8 $146 *"]),
        ("1. f3 e5 2. g4 Qh4#0-1", &["1. f3 e5 2. g4 Qh4# 0-1"]),
    ]);
}

#[test]
fn a_forums_marks_are_passed_over() {
    for text in [
        "[pgn]1. e4 e5[/pgn]",
        "Look: [PGN height=500 theme=\"a\"]\n[Event \"a\"]\n1. [b]e4[/b] e5\n[/PGN]\nNice, no?",
        "<pre>1. e4<br>e5</pre>",
        "```pgn\n1. e4 e5\n```",
        "> [Event \"a\"]\n>\n> 1. e4 e5",
    ] {
        check(&[(text, &["1. e4 e5 *"])]);
    }
    check(&[("[pgn]1. e4[/pgn] and [pgn]e4[/pgn]", &["1. e4 {and} *", "1. e4 *"])]);
}

#[test]
fn a_bad_last_move_costs_only_itself() {
    check(&[
        ("1. e4 e5 2. Kd4 1-0", &["1. e4 e5 1-0 ✗ 2. Kd4 is refused"]),
        ("1. e4 e5 2. Ke4 Kd5 1/2-1/2\n1. d4 *", &["1. e4 e5 1/2-1/2 ✗ 2. Ke4", "1. d4 *"]),
        ("1. e4 e5 2. d4 d5 3. Kd4 *", &["1. e4 e5 2. d4 d5 * ✗ 3. Kd4"]),
        ("1. e4 e5 2. Qh5 Black resigns 1-0", &["1. e4 e5 2. Qh5 1-0 ✗ 2... Black"]),
        ("1. e4 e5 2. Ke3 *", &["✗ 2. Ke3"]),
        ("1. e4 e5 2. Kd4 Nc6 1-0", &["✗ 2. Kd4"]),
        ("1. e4 e5 2. d4 (2. Kd4) 1-0", &["✗ 2. Kd4"]),
    ]);
}

#[test]
fn comments_keep_their_place_and_their_paragraphs() {
    let second = "[Event \"b\"]\n1. d4 *";
    check(&[
        (&format!("1. e4 1-0\n\n; Round two\n\n{second}"), &["1. e4 1-0", "{Round two} 1. d4 *"]),
        (&format!("1. e4\n\n{{Round two}}\n{second}"), &["1. e4 *", "{Round two} 1. d4 *"]),
        (&format!("1. e4 1-0 {{Time}}\n{{Round two}}\n{second}"), &["1. e4 {Time} 1-0", "{Round two} 1. d4 *"]),
        (&format!("1. e4 1-0\n{{Time}}\n\n{second}"), &["1. e4 {Time} 1-0", "1. d4 *"]),
        ("1. e4 1-0\n\n{Time}\n", &["1. e4 {Time} 1-0"]),
        ("1. e4 {a} (1. d4) {b} (1. c4) {c} e5 *", &["1. e4 {a} (1. d4) {b} (1. c4) {c} 1... e5 *"]),
        ("1. e4 {One\nidea.\n\n\n% Two.\n} *", &["1. e4 {One idea.¶ % Two.} *"]),
        ("[Event \"a\"]\n\n[Site \"b\"]\n\n1. e4 {One\n\nidea.\n\n\n\nTwo.} *", &["1. e4 {One idea.¶Two.} *"]),
        ("1. e4 {As in\n[White \"A\"]\n[Black gains time]\n} *", &["1. e4 {As in [White \"A\"] [Black gains time]} *"]),
        ("1. e4 {Open\n[Event \"b\"]\n1. d4 {shut} *", &["✗ a comment is opened", "1. d4 {shut} *"]),
    ]);
}

#[test]
fn a_line_that_is_too_long_costs_at_most_its_own_game() {
    let long = "x".repeat((16 << 20) + 1);
    let fault = "✗ a line is longer than 16 MB";
    check(&[
        (&format!("1. e4 *\n{long}\n[White \"b\"]\n1. d4 *"), &["1. e4 *", fault, "1. d4 *"]),
        (&format!("[Event \"a\"]\n{long}\n[White \"b\"]\n1. d4 *"), &[fault, "1. d4 *"]),
        (&format!("[Event \"a\"]\n[Site {long}\n[White \"a\"]\n1. e4 *\n[White \"b\"]\n1. d4 *"), &[fault, "1. d4 *"]),
    ]);
}

#[test]
fn a_first_tag_that_is_too_large_is_reported_once() {
    let text = format!("[Event \"{}\"]\n[Site \"a\"]\n1. e4 *\n[Event \"b\"]\n1. d4 *", "x".repeat(9 << 20));
    assert_eq!(Reader::of_text(&text).take(5).map(|game| game.is_ok()).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_game_at_the_limits_can_be_read_again() {
    let tags = |count| (0..count).map(|number| format!("[T{number} \"x\"]\n")).collect::<String>() + "1. e4 *";
    check(&[(&tags(500), &["1. e4 *"]), (&tags(501), &["✗ it has more than 500 tags"])]);

    // Its quotes are escaped as it is written, which doubles the line.
    let grown = Reader::of_text(&format!("[Note \"{}\"] *", "\"".repeat((8 << 20) - 10))).next().unwrap().unwrap();
    assert!(Reader::of_stored(&grown.to_string()).next().unwrap().unwrap() == grown);
}
