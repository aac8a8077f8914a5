use std::fs;

use oakboard_protocol::{ClearRecord, GameId, GameResult, Handle, RecordView, Step};

use super::{CountedGame, RESULTS_PER_PART, Results};
use crate::testing::{Table, sample};

fn won(game: usize) -> CountedGame {
    CountedGame { game: GameId(game as u64), opponent: Step::EASY.into(), result: GameResult::Won, rated: None }
}

/// Returns a table whose record has a full first part.
fn with_a_long_record() -> Table {
    let table = Table::new();
    table.record.count_hint(GameId(0));
    let results = (0..RESULTS_PER_PART).map(|game| won(game).into()).collect();
    table.record.merge(Results { results, ..Results::default() });
    table
}

#[test]
fn a_result_leaves_a_full_part_alone_and_the_view_has_only_the_latest_marks() {
    let table = with_a_long_record();
    let first_part = fs::read(table.path("record.json")).unwrap();
    table.record.enter(won(0));
    table.record.enter(CountedGame { result: GameResult::Lost, ..won(RESULTS_PER_PART) });
    table.record.count_hint(GameId(0));
    assert!(fs::read(table.path("record.json")).unwrap() == first_part);

    let before = table.record();
    let table = table.reopen();
    let RecordView { marks, totals, hints, .. } = table.record();
    assert_eq!((totals[0].won, totals[0].lost, hints), (RESULTS_PER_PART, 1, 2));
    assert_eq!((marks.len(), marks.last().unwrap().result), (RecordView::MOST_MARKS, GameResult::Lost));
    assert_eq!((table.record(), table.record.whole().results.len()), (before, RESULTS_PER_PART + 1));
}

#[test]
fn a_later_part_that_is_lost_comes_back_from_its_copy() {
    let table = with_a_long_record();
    table.record.enter(won(RESULTS_PER_PART));
    fs::remove_file(table.path("record-2.json")).unwrap();
    assert_eq!(table.reopen().record().totals[0].won, RESULTS_PER_PART + 1);
}

#[test]
fn clearing_empties_every_part() {
    let table = with_a_long_record();
    table.record.enter(won(RESULTS_PER_PART));
    table.record.handle(ClearRecord).unwrap();
    assert!(!table.path("record-2.json").exists());
    let table = table.reopen();
    assert_eq!((table.record(), table.notices()), (RecordView::default(), Vec::new()));
}

#[test]
fn a_dated_copy_is_not_taken_for_a_part() {
    let table = with_a_long_record();
    fs::copy(table.path("record.json"), table.path("record-2026.json")).unwrap();
    let table = table.reopen();
    assert!(!table.path("record-2025.json").exists());
}

#[test]
fn a_stored_rating_opens_whole() {
    let table = Table::new();
    let files = ["record.json", "record.last-good.json"].map(|name| table.path(name));
    let folder = table.close();
    for file in files {
        fs::copy(sample("record-2-rated.json"), file).unwrap();
    }
    let table = Table::open(folder, None);
    let RecordView { totals, rating, .. } = table.record();
    let opponents: Vec<_> = totals.iter().map(|total| total.opponent.to_string()).collect();
    assert_eq!(opponents, ["rated-1200", "character-fox"]);
    let rating = rating.unwrap();
    assert_eq!((rating.games, rating.set_aside, table.record.ratings()[0].rating), (2, 1, 1200));
    assert!(table.record.whole().results[0].counted.rated.unwrap().moves.is_some() && table.notices().is_empty());
}
