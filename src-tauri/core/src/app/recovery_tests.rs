//! What is left when a database, its log or its copies are lost, old or damaged.

use std::{fs, path::Path, thread};

use oakboard_protocol::{
    Change, Chore, Ending, Filter, Leaving, Notice, Omission, Report, Request, Selection, Status, StoredFile,
    StudyRequest, Subject, TimeControl,
};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    context::store::CHECKPOINT_DELAY,
    testing::{Device, copy_of},
};

const FOUR: &str = "e4 e5 Nf3 Nc6";
const TEN_MORE: &str = "Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6";

fn import(device: &Device, rounds: std::ops::Range<usize>) {
    let game = |round| format!("[White \"Ann {round}\"]\n1. e4 {{{}}} *\n", "word ".repeat(60));
    device.chore(Chore::ImportText(rounds.map(game).collect()));
}

fn listed(device: &Device) -> usize {
    device.app.shelf(&Filter::default(), 0).unwrap().matching
}

/// Which files were recovered, and whether each was outdated rather than damaged.
fn recovered(device: &Device) -> Vec<(StoredFile, bool)> {
    let about = |notice| match notice {
        Notice::Recovered { file, is_outdated, .. } => (file, is_outdated),
        other => panic!("{other:?}"),
    };
    device.view().notices.into_iter().map(about).collect()
}

fn remove(folder: &TempDir, is_chosen: impl Fn(&str) -> bool) {
    for file in fs::read_dir(folder).unwrap().flatten() {
        if is_chosen(file.file_name().to_str().unwrap()) {
            fs::remove_file(file.path()).unwrap();
        }
    }
}

fn edit(folder: &TempDir, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(folder.path().join(name)).unwrap();
    change(&mut bytes);
    fs::write(folder.path().join(name), bytes).unwrap();
}

/// It was killed with all its rows still in the logs: 40 imported games, a played one and a tried puzzle.
fn released_folder() -> TempDir {
    copy_of(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1-with-logs")))
}

fn figures(device: &Device) -> [usize; 3] {
    [device.view().game.moves.len(), listed(device), device.app.overview().puzzles_tried]
}

#[test]
fn after_a_suspend_the_databases_are_whole_without_logs_or_copies() {
    // Nothing is opened before the suspend, and the logs are emptied all the same.
    let device = Device::open(released_folder());
    device.play("Bb5");
    device.app.suspend().unwrap();
    let folder = device.killed();
    remove(&folder, |name| name.ends_with("-wal") || name.contains("-good.sqlite"));
    let device = Device::open(folder);
    assert_eq!((figures(&device), recovered(&device)), ([5, 41, 1], Vec::new()));
}

#[test]
fn the_logs_are_emptied_when_the_app_is_left_alone() {
    let device = Device::new();
    device.play("e4");
    import(&device, 0..1);
    let has_a_log = || {
        let size = |name| fs::metadata(device.folder.path().join(name)).unwrap().len();
        size("games.sqlite-wal") + size("library.sqlite-wal") > 0
    };
    let mut waits = 0..600;
    while has_a_log() {
        assert!(waits.next().is_some(), "there was no checkpoint");
        thread::sleep(CHECKPOINT_DELAY / 20);
    }
}

#[test]
fn a_released_folder_opens_whole_with_its_logs_and_is_restored_without_them() {
    let device = Device::open(released_folder());
    assert_eq!((figures(&device), recovered(&device)), ([4, 41, 1], Vec::new()));

    for tenths_left in [0, 3, 5, 8] {
        let folder = released_folder();
        for name in ["games", "library", "practice"] {
            edit(&folder, &format!("{name}.sqlite-wal"), |log| log.truncate(log.len() * tenths_left / 10));
        }
        let device = Device::open(folder);
        assert_eq!(figures(&device), [4, 41, 1], "{tenths_left}");
        assert!(recovered(&device).contains(&(StoredFile::Games, true)), "{tenths_left}");
        let device = Device::open(device.close());
        assert_eq!((figures(&device), recovered(&device)), ([4, 41, 1], Vec::new()));
    }
}

#[test]
fn a_file_that_is_older_or_emptier_than_its_copy_is_restored() {
    let device = Device::new();
    import(&device, 0..10);
    let folder = device.close();
    let older = fs::read(folder.path().join("library.sqlite")).unwrap();
    let device = Device::open(folder);
    import(&device, 10..40);
    let good = device.close();

    let [replaced, emptied] = [(); 2].map(|()| copy_of(good.path()));
    edit(&replaced, "library.sqlite", |bytes| *bytes = older);
    let other_program = Connection::open(emptied.path().join("library.sqlite")).unwrap();
    other_program.execute("DELETE FROM entries WHERE id > 5", []).unwrap();
    drop(other_program);
    for folder in [replaced, emptied] {
        let device = Device::open(folder);
        assert_eq!((listed(&device), recovered(&device)), (40, vec![(StoredFile::Library, true)]));
    }
}

#[test]
fn a_copy_is_not_replaced_by_a_file_that_loses_rows_while_it_is_open() {
    let device = Device::new();
    import(&device, 0..40);
    let other_program = Connection::open(device.folder.path().join("library.sqlite")).unwrap();
    other_program.execute("DELETE FROM entries WHERE id BETWEEN 6 AND 39", []).unwrap();
    drop(other_program);
    import(&device, 40..41);
    assert_eq!((listed(&device), recovered(&device)), (41, vec![(StoredFile::Library, true)]));
}

#[test]
fn erased_games_are_no_loss() {
    let device = Device::new();
    device.play("e4");
    import(&device, 0..3);
    device.chore(Chore::Delete(Selection::Matching(Filter::default())));
    device.chore(Chore::Erase(Selection::Matching(Filter { deleted: true, ..Filter::default() })));
    let device = Device::open(device.killed());
    assert_eq!((listed(&device), recovered(&device)), (0, Vec::new()));
}

#[test]
fn a_stale_log_takes_nothing_back_even_with_no_copy() {
    let device = Device::new();
    device.play(FOUR);
    let stale = device.killed();
    device.play(TEN_MORE);
    let folder = device.close();
    remove(&folder, |name| name.contains("-good.sqlite"));
    fs::copy(stale.path().join("games.sqlite-wal"), folder.path().join("games.sqlite-wal")).unwrap();
    assert_eq!(Device::open(folder).view().game.moves.len(), 14);
}

#[test]
fn the_earlier_copy_serves_when_the_last_is_damaged_too() {
    let device = Device::new();
    import(&device, 0..10);
    import(&device, 10..12);
    let folder = device.close();
    for name in ["library.sqlite", "library.last-good.sqlite"] {
        edit(&folder, name, |bytes| bytes.fill(0));
    }
    let device = Device::open(folder);
    assert_eq!((listed(&device), recovered(&device)), (10, vec![(StoredFile::Library, false)]));
}

#[test]
fn the_library_gives_back_the_moves_that_the_file_of_games_has_lost() {
    let device = Device::new();
    device.ask(Request::Change(Change::Clock(Some(TimeControl { seconds: 600, increment: 0 }))));
    device.ask(Request::NewGame(Leaving::Keep));
    device.play(FOUR);
    device.app.suspend().and_then(|()| device.app.resume()).unwrap();
    let after_four = device.killed();
    device.play(TEN_MORE);
    device.ask(Request::Resign);
    let whole = device.movetext(device.games()[0].0);

    let [emptied, without_log, with_an_old_copy] = [(); 3].map(|()| device.killed());
    remove(&without_log, |name| name == "games.sqlite-wal");
    for folder in [&emptied, &with_an_old_copy] {
        edit(folder, "games.sqlite", Vec::clear);
    }
    remove(&with_an_old_copy, |name| name.starts_with("games.") && name.contains("-good"));
    let copy = "games.last-good.sqlite";
    fs::copy(after_four.path().join(copy), with_an_old_copy.path().join(copy)).unwrap();

    for folder in [emptied, without_log, with_an_old_copy] {
        let device = Device::open(folder);
        let game = device.view().game;
        assert!(game.moves.len() == 14 && matches!(game.status, Status::Over(Ending::Resignation { .. })), "{game:?}");
        assert_eq!(device.games().iter().map(|game| device.movetext(game.0)).collect::<Vec<_>>(), [whole.as_str()]);
    }
}

/// The first game has a comment that no copy has, and the second one that fills the last page of the file.
fn library_ahead_of_its_copy() -> TempDir {
    let device = Device::new();
    import(&device, 0..40);
    // Leaving the board would make a copy, and so the app is closed on it.
    let comment_on = |device: Device, game: usize, comment: String| {
        device.study(StudyRequest::Open(Subject::Entry(device.games()[game].0)));
        device.study(StudyRequest::Comment(comment));
        device.close()
    };
    let folder = comment_on(device, 0, "Since the copy".into());
    comment_on(Device::open(folder), 1, "long ".repeat(2000))
}

fn garble(folder: &TempDir, text: &str) {
    edit(folder, "library.sqlite", |bytes| {
        let at = bytes.windows(text.len()).rposition(|window| window == text.as_bytes()).unwrap();
        bytes[at..at + 40].fill(0);
    });
}

#[test]
fn damage_to_one_game_is_mended_from_the_copy_and_costs_nothing_later() {
    let [cut, garbled] = [(); 2].map(|()| library_ahead_of_its_copy());
    edit(&cut, "library.sqlite", |bytes| bytes.truncate(bytes.len() - 100));
    garble(&garbled, "[White \"Ann 20\"]");
    for folder in [cut, garbled] {
        let device = Device::open(folder);
        let backup = device.folder.path().join("mine.oakboard");
        assert_eq!(device.chore_with(&backup, Chore::BackUp), Report::BackedUp(40));
        assert_eq!(recovered(&device), [(StoredFile::Library, false)]);
        assert!(device.movetext(device.games()[0].0).starts_with("{Since the copy}"));
    }
}

#[test]
fn with_no_copy_a_backup_has_what_can_be_read_and_names_the_rest() {
    let folder = library_ahead_of_its_copy();
    remove(&folder, |name| name.contains("-good.sqlite"));
    garble(&folder, "[White \"Ann 20\"]");
    let device = Device::open(folder);
    let backup = device.folder.path().join("mine.oakboard");
    let Report::Incomplete { games: 39, omissions } = device.chore_with(&backup, Chore::BackUp) else { panic!() };
    assert!(matches!(&omissions[..], [Omission::Game(words)] if words.starts_with("ann 20")), "{omissions:?}");

    let elsewhere = Device::new();
    elsewhere.chore_with(&backup, Chore::Restore);
    assert_eq!(listed(&elsewhere), 39);
    import(&device, 0..40);
    assert_eq!(device.chore_with(&backup, Chore::BackUp), Report::BackedUp(40));
}

#[test]
fn a_library_that_cannot_be_rebuilt_is_still_listed_and_backed_up() {
    let folder = library_ahead_of_its_copy();
    edit(&folder, "library.sqlite", |bytes| bytes.truncate(bytes.len() - 100));
    // The new file cannot be written, as on a full disk.
    fs::create_dir(folder.path().join("library.sqlite.oakboard-draft")).unwrap();
    let device = Device::open(folder);
    let report = device.chore_with(&device.folder.path().join("mine.oakboard"), Chore::BackUp);
    assert!(matches!(&report, Report::Incomplete { games: 39, omissions } if omissions.len() == 1), "{report:?}");
    assert_eq!(listed(&device), 40);
    assert!(matches!(device.view().notices[..], [Notice::SaveFailed { file: StoredFile::Library, .. }]));
}

#[test]
fn whichever_page_is_lost_most_games_are_salvaged_and_a_copy_gives_the_rest() {
    let good = library_ahead_of_its_copy();
    let pages = fs::metadata(good.path().join("library.sqlite")).unwrap().len() as usize / 4096;
    let mut salvaged = 0;
    for (page, has_a_copy) in (1..pages).flat_map(|page| [(page, true), (page, false)]) {
        let folder = copy_of(good.path());
        edit(&folder, "library.sqlite", |bytes| bytes[page * 4096..][..4096].fill(0));
        remove(&folder, |name| !has_a_copy && name.contains("-good.sqlite"));
        let device = Device::open(folder);
        match device.chore_with(&device.folder.path().join("mine.oakboard"), Chore::BackUp) {
            Report::BackedUp(40) if has_a_copy => {}
            Report::BackedUp(games) | Report::Incomplete { games, .. } if !has_a_copy => salvaged += games,
            other => panic!("page {page}: {other:?}"),
        }
    }
    assert!(salvaged > (pages - 1) * 40 * 3 / 4, "{salvaged} of {pages} pages");
}
