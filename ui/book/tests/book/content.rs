//! The book that ships.

use oakboard_book::{Block, Target};

use crate::fixture::real_book;

#[test]
fn it_has_five_sections_and_twenty_exercises() {
    let book = real_book();
    let exercises = book.pages().flat_map(|page| &page.blocks).filter(|block| matches!(block, Block::Exercise(_)));
    assert_eq!(book.sections.len(), 5);
    assert!(exercises.count() >= 20);
}

#[test]
fn a_rule_is_found_on_its_own_page_first() {
    let book = real_book();
    for (query, link) in [
        ("castle", "castling"),
        ("promote", "promotion"),
        ("EN PASSANT", "en-passant"),
        ("stalemate", "draws#stalemate"),
        ("fifty move", "draws#fifty-moves"),
    ] {
        assert_eq!(book.search(query, "red")[0].target, Target::parse(link), "{query}");
    }
    assert_eq!(book.search("king", "red").len(), 20);
}
