//! Every kind of fault stops the build, with its place and its cause.

use oakboard_book::Book;

use crate::fixture::{DIAGRAM, EXERCISE, THUMBNAILS, book_of, page_of, results, thumbnails_of};

#[track_caller]
fn assert_fails(compiled: Result<Book, String>, place: &str, cause: &str) {
    let Err(error) = compiled else { panic!("compiled despite: {cause}") };
    assert!(error.contains(place) && error.contains(cause), "wanted {place} and {cause}, got {error}");
}

#[test]
fn in_markdown() {
    for (body, line, cause) in [
        ("[a](nowhere)", 3, "`nowhere` leads nowhere"),
        ("One.\n\n[a](page#nothing)", 5, "`page#nothing` leads nowhere"),
        ("[a](https://example.org)", 3, "leads nowhere"),
        ("[a](play:nobody)", 3, "leads nowhere"),
        ("Go and [play](play:beginner)", 3, "leads nowhere"),
        ("## One {#same}\n\n## Two {#same}", 5, "the anchor `same`"),
        ("## Bare", 3, "ends in its anchor"),
        ("## Odd {#a/b}", 3, "ends in its anchor"),
        ("## For {dark} {#for}", 3, "a colour word in a heading"),
        ("## *Loud* {#loud}", 3, "not plain text"),
        ("{elo}", 3, "`{elo}` is not a placeholder"),
        ("See {levels_table}", 3, "`{levels_table}` is not a placeholder"),
        ("{levels_table}\nmore", 3, "same paragraph"),
        ("{dark", 3, "never closed"),
        ("### Deep", 3, "a heading other than"),
        ("> Quote", 3, "a block quote"),
        ("A <b>tag</b>", 3, "HTML"),
        ("![a](b.png)", 3, "an image"),
        ("- a\n  - b", 4, "a nested list"),
        ("- a\n\n- b", 3, "a blank line in a list"),
        ("```rust\n```", 3, "a code block"),
        ("|a|b|c|d|e|f|\n|-|-|-|-|-|-|", 3, "6 columns"),
    ] {
        assert_fails(page_of(body), &format!("01-page.md:{line}: "), cause);
    }
}

#[test]
fn in_a_diagram() {
    for (sound, faulty, cause) in [
        ("ring:", "rings:", "`rings` is unknown"),
        ("ring: e2", "ring e2", "not a `key: value` line"),
        ("ring: e2", "ring: e2\nring: e1", "`ring` is repeated"),
        ("caption:", "title:", "`caption` is missing"),
        ("ring: e2", "ring: e9", "`e9` is not a value for `ring`"),
        ("1-8", "0-8", "not a value for `rows`"),
        ("ring: e2", "claim: win", "not a value for `claim`"),
        ("4r1k1", "4r3", "the position is not legal"),
        ("ring: e2", "after: Bd3", "Bd3 cannot be played"),
        ("e1g1", "e2f1", "e2f1 is not a legal move"),
        ("e8e2", "e8e1", "e8e1 is not a legal move"),
        ("h1f1", "h1h3", "h1h3 is not an attack"),
        ("through: e8e1", "through: e8e2", "e8e2 is not a sliding piece's line"),
        ("4r1k1/8/8", "4r1k1/4p3/8", "e8e2 is not a legal move"),
        (", past f1", "", "touches f1"),
        ("reach: h2", "reach: a4", "nothing on a4"),
        ("1-8", "1-7", "e8 is outside"),
        ("ring: e2", "claim: check", "`check` is false"),
        ("ring: e2", "claim: checkmate", "`checkmate` is false"),
        ("White's plan", "Stalemate", "must claim it"),
        ("past f1", "past the knight on f1", "a knight on f1"),
        ("{dark} rook", "white rook", "a white rook on e8"),
        ("White has", "{Dark} has", "a black rook on h1"),
    ] {
        assert_fails(page_of(&DIAGRAM.replace(sound, faulty)), "01-page.md:3: ", cause);
    }
    for (mark, cause) in
        [("ring: a3", "a3 is outside"), ("reach: b1", "a3 is outside"), ("through: a1a8", "a1a8 is not")]
    {
        let block = format!("```diagram\nfen: start\nrows: 1-2\n{mark}\ncaption: A.\ndescribe: B.\n```");
        assert_fails(page_of(&block), "01-page.md:3: ", cause);
    }
}

#[test]
fn in_an_exercise() {
    for (sound, faulty, cause) in [
        ("answer: Ra8 b1b8\n", "", "`answer` is missing"),
        ("answer: Ra8 b1b8", "answer:", "not a `key: value` line"),
        ("wrong a1a7 Rb7", "wrong", "`wrong` is unknown"),
        ("Ra8 b1b8", "Ra8 Rc8", "Rc8 cannot be played"),
        ("Rb7:", "Qb7:", "Qb7 cannot be played"),
        ("Rb7:", "Rb8:", "Rb8# is listed twice"),
        ("Ra8 b1b8", "Ra8", "the moves that achieve `checkmate`"),
        ("Ra8 b1b8", "Ra8 Rb8 Ke2", "the moves that achieve `checkmate`"),
        ("- 0 1", "- 99 80", "over already"),
        ("king on g8", "king on h8", "a king on h8"),
        ("a1 and b1", "a1, b1 and c1", "a white rook on c1"),
    ] {
        assert_fails(page_of(&EXERCISE.replace(sound, faulty)), "01-page.md:3: ", cause);
    }
}

#[test]
fn in_a_thumbnail() {
    for (sound, faulty, cause) in [
        ("for: page", "for: other", "`other` is no page"),
        ("practice:mate", "practice:start", "has a thumbnail already"),
        ("e5-h8", "e5-h7", "not a value for `squares`"),
        ("e5-h8", "f6-h8", "e5 is outside"),
        ("e5e8", "e5f6", "e5f6 is not a legal move"),
        ("Re8#", "Re7", "`checkmate` is false"),
    ] {
        assert_fails(thumbnails_of(&THUMBNAILS.replace(sound, faulty)), "thumbnails.txt:5: ", cause);
    }
}

#[test]
fn in_the_files() {
    for (name, text, cause) in [
        ("02-page.md", "# Again", "the slug `page`"),
        ("notes.md", "# Notes", "the name must be"),
        ("02-other.md", "No title.", "must begin with"),
        ("section.md", "# No blurb", "one paragraph"),
    ] {
        assert_fails(book_of(&[("01-page.md", "# Title"), (name, text)], &results()), name, cause);
    }
}

#[test]
fn in_the_results() {
    for (sound, faulty, cause) in [
        ("depth_endgame", "other", "missing field `depth_endgame`"),
        ("stockfish", "other", "Oakboard against stockfish"),
        (r#""named": ["#, r#""named": [], "other": ["#, "ladder.named needs 4 rows and has 0"),
    ] {
        assert_fails(book_of(&[], &results().replace(sound, faulty)), "results.json: ", cause);
    }
}
