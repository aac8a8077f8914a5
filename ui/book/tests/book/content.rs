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

#[test]
fn what_people_type_finds_its_passage_first_in_either_theme() {
    let book = real_book();
    for (query, link) in [
        ("how does the knight move", "knight#how-it-moves"),
        ("How do pawns capture?", "pawn#how-it-captures"),
        ("how do I castle", "castling"),
        ("can I castle out of check", "king-questions#can-i-castle-out-of-check"),
        ("50 move rule", "draws#fifty-moves"),
        ("fifty move rule", "draws#fifty-moves"),
        ("50-move rule", "draws#fifty-moves"),
        ("what is stalemate", "draws#stalemate"),
        ("what’s a stale mate", "draws#stalemate"),
        ("scholars mate", "checkmate#scholars-mate"),
        ("fool's mate", "checkmate#it-can-happen-early"),
        ("center", "opening#the-centre"),
        ("bishop color", "bishop#one-colour-for-life"),
        ("recognize checkmate", "checkmate#how-to-recognise-it"),
        ("black", "board#playing-the-other-side"),
        ("red", "board#playing-the-other-side"),
        ("setup", "board#setting-up"),
        ("how to set up the board", "board#setting-up"),
        ("enpassant", "en-passant"),
    ] {
        for dark in ["red", "black"] {
            let first = book.search(query, dark).into_iter().next().map(|hit| hit.target);
            assert_eq!(first, Some(Target::parse(link)), "{query}, with {dark}");
        }
    }
}
