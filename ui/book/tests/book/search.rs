use oakboard_text::Language;

use crate::fixture::page_of;

const PAGE: &str = "Material first.

## One {#one}

The **king's** rook is pinned, and {dark} is castling.

## Two {#two}

The king gives mate.

## Castles {#castles}

Nothing here.";

#[test]
fn finds_passages_with_every_word_best_first() {
    let book = page_of(PAGE).unwrap();
    for (query, expected) in [
        ("castle", &["Castles", "One"][..]),
        ("KING pins", &["One"]),
        ("king's rook", &["One"]),
        ("king’s rook", &["One"]),
        ("mate", &["Two", "Title"]),
        ("title", &["Title"]),
        ("pinn", &["One"]),
        ("red", &["One"]),
        ("black", &["One"]),
        ("why is the rook pinned?", &["One"]),
        ("the", &["One", "Two"]),
        ("dark", &[]),
        ("rook zzz yyy", &[]),
        ("kign mate", &["Two"]),
        ("tower", &["One"]),
        (" ?' ", &[]),
    ] {
        let labels: Vec<_> = book
            .search(query, "red", Language::ENGLISH)
            .into_iter()
            .map(|h| h.heading.unwrap_or(h.page_title))
            .collect();
        assert_eq!(labels, expected, "{query}");
    }
}

#[test]
fn when_no_passage_has_every_word_those_with_most_are_given_as_partial() {
    let book = page_of(PAGE).unwrap();
    let found = |query| {
        book.search(query, "red", Language::ENGLISH)
            .into_iter()
            .map(|hit| (hit.heading, hit.is_partial))
            .collect::<Vec<_>>()
    };
    assert_eq!(found("pinned rook"), [(Some("One".into()), false)]);
    assert_eq!(found("pinned rook mate"), [(Some("One".into()), true)]);
}

#[test]
fn a_query_that_a_passage_lists_finds_it_first_and_is_not_shown() {
    let book = page_of(&format!("{PAGE}\n\n```search\nwhat is mate, fortress\n```")).unwrap();
    for query in ["mate", "the fortress"] {
        let hit = book.search(query, "red", Language::ENGLISH).remove(0);
        assert_eq!((hit.heading.as_deref(), hit.after.as_str()), (Some("Castles"), "Nothing here."), "{query}");
    }
}

#[test]
fn a_snippet_is_cut_between_words() {
    let filler = "éléphant ".repeat(30);
    let hit =
        page_of(&format!("{filler}Castling {filler}")).unwrap().search("castle", "red", Language::ENGLISH).remove(0);
    assert_eq!(hit.before, format!("…{}", "éléphant ".repeat(4)));
    assert_eq!(hit.matched, "Castling");
    assert_eq!(hit.after, format!("{}…", " éléphant".repeat(8)));
}

#[test]
fn any_script_is_found_where_it_stands() {
    let words = ["İstanbul", "STRAẞE", "шахматы", "象棋", "ǅǅǅǅ", "ああああ", "ကကက"];
    let book = page_of(&words.join(" ♞👩‍👩‍👧\u{301} ")).unwrap();
    for word in words {
        assert_eq!(book.search(&word.to_lowercase().replace("i\u{307}", "İ"), "ß", Language::ENGLISH)[0].matched, word);
    }
}
