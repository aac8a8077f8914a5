//! What sound sources become.

use oakboard_book::{Block, Inline, Target, themed};
use oakboard_rules::Color;
use oakboard_text::Language;

use crate::fixture::{DIAGRAM, EXERCISE, THUMBNAILS, block_of, book_of, page_of, results, thumbnails_of};

fn paragraph(text: &str) -> Block {
    Block::Paragraph(vec![Inline::Text(text.into())])
}

#[test]
fn pages_follow_their_numbers_and_links_find_their_headings() {
    let files = [("10-b.md", "# B\n\n## What's en passant? {#in-passing}"), ("9-a.md", "# A\n\n[on](b#in-passing)")];
    let book = book_of(&files, &results()).unwrap();
    assert_eq!(book.pages().map(|page| &page.slug).collect::<Vec<_>>(), ["a", "b"]);
    let leads_somewhere = |link| book.contains(&Target::parse(link));
    assert_eq!(
        ["b", "b#in-passing", "a#in-passing", "b#whats-en-passant", "c"].map(leads_somewhere),
        [true, true, false, false, false]
    );
}

#[test]
fn prose_is_curled_and_filled_in() {
    assert_eq!(block_of("\"{Dark}'s move\"\nor white's"), paragraph("“{Dark}’s move” or white’s"));
    assert_eq!(block_of("{depth_start} on {processor}, {novice_score}"), paragraph("20 on AMD EPYC, 33%"));
    assert_eq!(block_of("[Go](play:beginner)"), Block::Play { label: "Go".into(), step: 1 });
    assert_eq!(themed("{Dark} is {dark}", "red"), "Red is red");
}

#[test]
fn tables_come_from_the_engine_and_the_lab() {
    for (placeholder, length, first_row) in [
        ("{levels_table}", 5, &["Beginner", "2", "4 in 5", "3 in 4", "No"][..]),
        ("{values_table}", 6, &["Pawn", "1.0"]),
        ("{named_results_table}", 4, &["Step 2", "Beginner", "6", "33%"]),
        ("{ladder_table}", 19, &["Step 2", "Beginner", "6", "33%"]),
        ("{rivals_table}", 2, &["Ethereal 12", "1", "2", "3", "33%"]),
    ] {
        let Block::Table { rows, .. } = block_of(placeholder) else { panic!("{placeholder} is not a table") };
        assert_eq!(rows.len(), length);
        assert_eq!(rows[0], first_row.iter().map(|&cell| [Inline::Text(cell.into())]).collect::<Vec<_>>());
    }
}

#[test]
fn a_diagram_carries_its_marks() {
    let Block::Diagram(diagram) = block_of(DIAGRAM) else { panic!("not a diagram") };
    assert_eq!(format!("{:?}", diagram.arrows), "[(e1, g1), (e8, e2), (h1, f1), (e8, e1)]");
    assert_eq!(format!("{:?} {:?}", diagram.dots, diagram.rings), "[h3, h4] [e2]");
    assert_eq!((diagram.pieces.len(), diagram.ranks, diagram.check), (6, (0, 7), None));
    assert_eq!(diagram.caption, "White’s plan: e1 to g1, past f1.");
}

#[test]
fn a_thumbnail_keeps_only_what_lies_on_its_squares() {
    let thumbnails = thumbnails_of(THUMBNAILS).unwrap().thumbnails;
    let thumbnail = &thumbnails["page"];
    assert_eq!((thumbnail, thumbnail.size, thumbnail.pieces.len()), (&thumbnails["practice:mate"], 4, 5));
    assert_eq!(format!("{:?}", thumbnail.dots), "[f5, g5, h5, e6, e7, e8]");
}

#[test]
fn an_exercise_has_words_for_moves_as_the_rules_write_them() {
    let Block::Exercise(exercise) = block_of(EXERCISE) else { panic!("not an exercise") };
    assert_eq!((exercise.solver, &exercise.after), (Color::White, &vec!["Kg8".to_owned()]));
    assert!(exercise.answers.contains(&"Rb8#".to_owned()));
    assert_eq!(exercise.feedback("Rb8#", true), "Yes.");
    assert_eq!(exercise.feedback("Ra7", false), "One short.");
    assert_eq!(exercise.feedback("Ke2", false), "No.");
    assert_eq!(
        page_of(EXERCISE).unwrap().search("short", "red", Language::ENGLISH),
        [],
        "search must not give feedback away"
    );
}
