//! The book that ships.

use oakboard_book::{Block, Target};
use oakboard_openings::Opening;
use oakboard_text::Language;

use crate::fixture::real_book;

#[test]
fn it_has_six_sections_and_twenty_exercises() {
    let book = real_book();
    let exercises = book.pages().flat_map(|page| &page.blocks).filter(|block| matches!(block, Block::Exercise(_)));
    assert_eq!(book.sections.len(), 6);
    assert!(exercises.count() >= 20);
}

#[test]
fn forty_openings_have_a_page_with_three_lines_which_their_names_lead_to() {
    let book = real_book();
    let pages: Vec<_> = book.pages().filter(|page| page.openings().next().is_some()).collect();
    assert!(pages.len() >= 40);
    for page in pages {
        assert!(page.blocks.iter().filter(|block| matches!(block, Block::Line(_))).count() >= 3, "{}", page.slug);
        for name in page.openings() {
            assert!(Opening::all().any(|known| known.name == name || known.family() == name), "{name}");
            assert_eq!(book.page_on_opening(name).map(|found| &found.slug), Some(&page.slug));
        }
    }
    let title = |name| book.page_on_opening(name).map(|page| page.title.as_str());
    assert_eq!(title("French Defense: Advance Variation, Paulsen Attack"), Some("French Defence"));
    assert_eq!(title("French Defenses"), None);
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
        assert_eq!(book.search(query, "red", Language::ENGLISH)[0].target, Target::parse(link), "{query}");
    }
    assert_eq!(book.search("king", "red", Language::ENGLISH).len(), 20);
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
            let first = book.search(query, dark, Language::ENGLISH).into_iter().next().map(|hit| hit.target);
            assert_eq!(first, Some(Target::parse(link)), "{query}, with {dark}");
        }
    }
}

#[test]
fn every_page_has_a_thumbnail() {
    let book = real_book();
    for page in book.pages() {
        assert!(book.thumbnails.contains_key(&page.slug), "{}", page.slug);
    }
}

#[test]
fn a_beginners_own_words_numbers_and_slips_find_the_passage_first() {
    let book = real_book();
    let mut misses = Vec::new();
    for (query, link) in [
        ("3 fold repetition", "draws#repetition"),
        ("3fold", "draws#repetition"),
        ("50move rule", "draws#fifty-moves"),
        ("4 move checkmate", "checkmate#scholars-mate"),
        ("chess 960", "castling#castling-in-chess960"),
        ("how to play chess", "in-short"),
        ("How do you play?", "in-short"),
        ("rules of chess", "in-short"),
        ("how do you win", "checkmate"),
        ("who goes first", "board#taking-turns"),
        ("where does the queen go", "board#setting-up"),
        ("what happens when a pawn reaches the end", "promotion"),
        ("how do i get out of check", "check#three-ways-out"),
        ("insufficient material", "draws#too-little-material"),
        ("who invented chess", "origins"),
        ("how does the horse move", "knight#how-it-moves"),
        ("how do pawns kill", "pawn#how-it-captures"),
        ("tie", "draws"),
        ("surrender", "draws#resigning"),
        ("can pawns go backwards", "pawn-questions#can-a-pawn-ever-go-backward"),
        ("en pasant", "en-passant"),
        ("stalmate", "draws#stalemate"),
        ("casteling", "castling"),
        ("kinght", "knight"),
        ("zugzwang", "king-and-pawn#the-opposition"),
        ("what is a gambit", "piece-values#counting-a-trade"),
    ] {
        let first = book.search(query, "red", Language::ENGLISH).into_iter().next().map(|hit| hit.target);
        if first != Some(Target::parse(link)) {
            misses.push((query, first));
        }
    }
    assert_eq!(misses, []);
}
