//! The order of the list, and the figures that must agree with it.

use std::fs;

use oakboard_protocol::{
    AddName, BackUp, ClearRecord, DeleteGames, EraseGames, Filter, GameResult, ImportFiles, ListGames, ListResults,
    Order, PlayRequest, Selection, SortKey,
};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    testing::PROFILE,
    testing::{Device, copy_of, sample},
};

fn whites(device: &Device, order: Order, page: usize) -> Vec<String> {
    let page = device.run(ListGames { order, page, ..ListGames::default() });
    page.games.into_iter().map(|(_, game)| game.players[0].clone()).collect()
}

#[test]
fn the_list_is_sorted_either_way_and_games_without_the_key_come_last() {
    let device = Device::new();
    device.import(concat!(
        "[White \"A\"]\n[Opening \"Sicilian\"]\n1. e4 c5 *\n\n",
        "[White \"B\"]\n[Date \"2025.03.28\"]\n[UTCTime \"09:00:00\"]\n[Opening \"french\"]\n1. e4 e6 2. d4 *\n\n",
        "[White \"C\"]\n[UTCDate \"2025.03.28\"]\n[UTCTime \"19:00:00\"]\n[Opening \"Réti\"]\n1. Nf3 *\n\n",
        "[White \"D\"]\n[Date \"1972.??.??\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Ra2 Ke7 2. Ra3 Ke8 *\n",
    ));
    let earlier = Connection::open(device.path("games.sqlite")).unwrap();
    earlier.execute("UPDATE games SET added_at = 1 WHERE white = 'b'", []).unwrap();
    assert_eq!(whites(&device, Order::default(), 0).concat(), "CBDA");
    for (key, expected) in [
        (SortKey::DatePlayed, ["DBCA", "CBDA"]),
        (SortKey::DateAdded, ["BACD", "ACDB"]),
        (SortKey::Length, ["CABD", "DBAC"]),
        (SortKey::Opening, ["BCAD", "ACBD"]),
    ] {
        let sorted = [true, false].map(|is_ascending| whites(&device, Order { key, is_ascending }, 0).concat());
        assert_eq!(sorted, expected, "{key:?}");
    }
}

#[test]
fn the_pages_hold_every_game_once_and_in_order() {
    let device = Device::new();
    let game = |number| format!("[White \"{0}\"]\n[Date \"{0}.01.01\"]\n1. e4 *\n", 1900 + number * 37 % 70);
    device.import(&(0..70).map(game).collect::<String>());
    let listed: Vec<_> = [0, 1, 99].into_iter().flat_map(|page| whites(&device, Order::default(), page)).collect();
    assert_eq!(listed, (1900..1970).rev().map(|year| year.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_game_whose_row_is_repaired_is_dated_owned_and_known_again() {
    let device = Device::new();
    device.run(AddName("Ann".into()));
    device.import("[White \"Ann\"]\n[Date \"2001.01.01\"]\n1. e4 *\n\n[White \"Bob\"]\n[Date \"2000.01.01\"]\n1. d4 *");
    let folder = device.close();
    let other_program = Connection::open(folder.path().join(PROFILE).join("games.sqlite")).unwrap();
    other_program.execute_batch("PRAGMA foreign_keys = OFF; DELETE FROM games WHERE white = 'ann'").unwrap();
    other_program.execute("UPDATE games SET digest = zeroblob(16)", []).unwrap();
    drop(other_program);
    for name in ["games.last-good.sqlite", "games.earlier-good.sqlite"] {
        fs::remove_file(folder.path().join(PROFILE).join(name)).ok();
    }

    let device = Device::open(folder);
    assert_eq!((whites(&device, Order::default(), 0).concat().as_str(), device.recovered().len()), ("AnnBob", 1));
    assert!(device.games()[0].1.own_side.is_some());
    device.import("[White \"Ann\"]\n[Date \"2001.01.01\"]\n1. e4 {Again} *");
    assert_eq!(device.listed(), 2);
}

/// Returns a device with a game that was resigned against the computer.
fn after_a_loss() -> Device {
    let device = Device::open(TempDir::new().unwrap());
    device.play("e4");
    device.run(PlayRequest::Resign);
    device
}

fn assert_results(device: &Device, count: usize) {
    let charted = device.run(ListResults);
    assert_eq!((charted.len(), device.record().marks.len()), (count, count));
    assert!(charted.iter().all(|result| result.played_at.is_some()), "{charted:?}");
}

#[test]
fn the_chart_has_what_the_record_has_after_erasing_restoring_and_clearing() {
    let device = after_a_loss();
    let path = device.folder.path().join("mine.oakboard");
    device.report_with(&path, BackUp);
    device.report(DeleteGames(Selection::Matching(Filter::default())));
    assert_results(&device, 1);
    device.report(EraseGames(Selection::Matching(Filter { deleted: true, ..Filter::default() })));
    assert_results(&device, 1);

    let other = after_a_loss();
    other.report_with(&path, ImportFiles::Backups);
    assert_results(&other, 2);
    other.run(ClearRecord);
    assert_results(&other, 0);
    assert_results(&other.reopen(), 0);
}

#[test]
fn the_results_of_the_first_release_get_the_dates_of_their_games_and_count_without() {
    let migrated = Device::open(copy_of(&sample("1-complete/folder")));
    let restored = Device::new();
    restored.report_with(&sample("1-complete/backup.oakboard"), ImportFiles::Backups);
    for device in [migrated, restored] {
        let dates: Vec<_> = device.run(ListResults).iter().map(|result| result.played_at).collect();
        assert_eq!(dates, [Some(1_798_515_116), Some(1_798_515_127)]);
    }

    let folder = TempDir::new().unwrap();
    fs::copy(sample("1/record.json"), folder.path().join("record.json")).unwrap();
    assert!(matches!(Device::open(folder).run(ListResults)[..], [result] if result.played_at.is_none()));
}

#[test]
fn a_row_has_the_first_result_once_that_is_undone() {
    let device = after_a_loss();
    assert_eq!(device.games()[0].1.undone_result(), None);
    device.run(PlayRequest::Undo);
    assert_eq!(device.games()[0].1.undone_result(), Some(GameResult::Lost));
}

#[test]
fn a_game_whose_only_move_is_taken_back_leaves_the_list() {
    let device = Device::new();
    device.play("e4");
    assert_eq!(device.listed(), 1);
    device.run(PlayRequest::Undo);
    device.new_game();
    assert_eq!(device.listed(), 0);
}

#[test]
fn all_but_one_reaches_beyond_the_first_page() {
    let device = Device::new();
    device.import(&(0..118).map(|round| format!("[Round \"{round}\"] 1. e4 *\n")).collect::<Vec<_>>().concat());
    let (spared, _) = device.games().remove(0);
    device.report(DeleteGames(Selection::MatchingExcept(Filter::default(), vec![spared])));
    assert_eq!((device.listed(), device.games()[0].0), (1, spared));
}
