//! What is left when a database, its log or its copies are lost, old or damaged.

use std::{fs, path::PathBuf, thread, time::Duration};

use oakboard_protocol::{
    AnalysisRequest, BackUp, DeleteGames, EraseGames, Filter, ImportFiles, Notice, Omission, Report, Selection,
    StoredFile,
};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    testing::PROFILE,
    testing::{Device, copy_of},
};

const FOUR: &str = "e4 e5 Nf3 Nc6";
const TEN_MORE: &str = "Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6";

/// Imports games, and has the copy made that follows an import.
fn import(device: &Device, rounds: std::ops::Range<usize>) {
    let game = |round| format!("[White \"Ann {round}\"]\n1. e4 {{{}}} *\n", "word ".repeat(60));
    device.import(&rounds.map(game).collect::<String>());
    device.app.features().context.store.maintain();
}

fn path(folder: &TempDir, name: &str) -> PathBuf {
    folder.path().join(PROFILE).join(name)
}

fn remove(folder: &TempDir, is_chosen: impl Fn(&str) -> bool) {
    for file in fs::read_dir(path(folder, "")).unwrap().flatten() {
        if is_chosen(file.file_name().to_str().unwrap()) {
            fs::remove_file(file.path()).unwrap();
        }
    }
}

fn edit(folder: &TempDir, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path(folder, name)).unwrap();
    change(&mut bytes);
    fs::write(path(folder, name), bytes).unwrap();
}

#[test]
fn after_a_suspend_the_databases_are_whole_without_logs_or_copies() {
    let device = Device::new();
    import(&device, 0..3);
    device.play(FOUR);
    device.try_a_puzzle();
    // The practice is not opened before the suspend, and its log is emptied all the same.
    let device = Device::open(device.killed());
    device.play("Bb5");
    device.app.suspend();
    let folder = device.killed();
    remove(&folder, |name| name.ends_with("-wal") || name.contains("-good.sqlite"));
    let device = Device::open(folder);
    assert_eq!((device.view().game.moves.len(), device.listed(), device.overview().puzzles_tried), (5, 4, 1));
    assert_eq!(device.notices(), []);
}

#[test]
fn the_logs_are_emptied_and_copies_made_when_the_app_is_left_alone() {
    let device = Device::new();
    device.play("e4");
    let has_a_log = || fs::metadata(device.path("games.sqlite-wal")).unwrap().len() > 0;
    let mut waits = 0..600;
    while has_a_log() || !device.path("games.last-good.sqlite").exists() {
        assert!(waits.next().is_some(), "there was no maintenance");
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn a_comment_leaves_the_copy_as_it_is() {
    let device = Device::new();
    import(&device, 0..2000);
    let copy = fs::read(device.path("games.last-good.sqlite")).unwrap();
    device.analyse(device.games()[0].0);
    device.run(AnalysisRequest::Comment("A small change".into()));
    device.run(AnalysisRequest::Close);
    assert!(device.app.features().context.store.maintain().is_some_and(|wait| !wait.is_zero()));
    assert!(fs::read(device.path("games.last-good.sqlite")).unwrap() == copy);
}

#[test]
fn a_file_that_is_older_or_emptier_than_its_copy_is_restored() {
    let device = Device::new();
    import(&device, 0..10);
    let folder = device.close();
    let older = fs::read(path(&folder, "games.sqlite")).unwrap();
    let device = Device::open(folder);
    import(&device, 10..40);
    let good = device.close();

    let [replaced, emptied] = [(); 2].map(|()| copy_of(good.path()));
    edit(&replaced, "games.sqlite", |bytes| *bytes = older);
    let other_program = Connection::open(path(&emptied, "games.sqlite")).unwrap();
    other_program.execute("DELETE FROM games WHERE id > 5", []).unwrap();
    drop(other_program);
    for folder in [replaced, emptied] {
        let device = Device::open(folder);
        assert_eq!((device.listed(), device.recovered()), (40, vec![(StoredFile::Games, true)]));
    }
}

#[test]
fn a_copy_is_not_replaced_by_a_file_that_loses_rows_while_it_is_open() {
    let device = Device::new();
    import(&device, 0..40);
    let other_program = Connection::open(device.path("games.sqlite")).unwrap();
    other_program.execute("DELETE FROM games WHERE id BETWEEN 6 AND 39", []).unwrap();
    drop(other_program);
    import(&device, 40..42);
    assert_eq!((device.listed(), device.recovered()), (42, vec![(StoredFile::Games, true)]));
}

#[test]
fn erased_games_are_no_loss() {
    let device = Device::new();
    device.play("e4");
    import(&device, 0..3);
    device.report(DeleteGames(Selection::Matching(Filter::default())));
    device.report(EraseGames(Selection::Matching(Filter { deleted: true, ..Filter::default() })));
    let device = Device::open(device.killed());
    assert_eq!((device.listed(), device.recovered()), (0, Vec::new()));
}

#[test]
fn a_stale_log_takes_nothing_back_even_with_no_copy() {
    let device = Device::new();
    device.play(FOUR);
    let stale = device.killed();
    device.play(TEN_MORE);
    let folder = device.close();
    remove(&folder, |name| name.contains("-good.sqlite"));
    fs::copy(path(&stale, "games.sqlite-wal"), path(&folder, "games.sqlite-wal")).unwrap();
    assert_eq!(Device::open(folder).view().game.moves.len(), 14);
}

#[test]
fn the_earlier_copy_serves_when_the_last_is_damaged_too() {
    let device = Device::new();
    import(&device, 0..10);
    import(&device, 10..12);
    // A quit makes no new copy of the same games, even once the time of day has moved on.
    thread::sleep(Duration::from_secs(1));
    let folder = device.close();
    for name in ["games.sqlite", "games.last-good.sqlite"] {
        edit(&folder, name, |bytes| bytes.fill(0));
    }
    let device = Device::open(folder);
    assert_eq!((device.listed(), device.recovered()), (10, vec![(StoredFile::Games, false)]));
}

#[test]
fn the_log_of_an_emptied_file_gives_back_the_moves_since_its_copy() {
    let device = Device::new();
    device.play(FOUR);
    device.app.suspend();
    device.app.resume();
    let folder = {
        let features = device.app.features();
        let _log_stays = features.context.store.pause_maintenance();
        device.play(TEN_MORE);
        copy_of(device.folder.path())
    };
    edit(&folder, "games.sqlite", Vec::clear);
    let device = Device::open(folder);
    assert_eq!((device.view().game.moves.len(), device.recovered()), (14, vec![(StoredFile::Games, false)]));
    assert!(device.movetext(device.games()[0].0).ends_with("7. Bb3 d6 *"));
}

/// The first game has a comment that no copy has, and the second one that fills the last page of the file.
fn games_ahead_of_their_copy() -> TempDir {
    let device = Device::new();
    import(&device, 0..40);
    let earlier = device.killed();
    for (game, comment) in [(0, "Since the copy".into()), (1, "long ".repeat(2000))] {
        device.analyse(device.games()[game].0);
        device.run(AnalysisRequest::Comment(comment));
    }
    let folder = device.close();
    remove(&folder, |name| name.contains("-good.sqlite"));
    fs::copy(path(&earlier, "games.last-good.sqlite"), path(&folder, "games.last-good.sqlite")).unwrap();
    folder
}

fn garble(folder: &TempDir, text: &str) {
    edit(folder, "games.sqlite", |bytes| {
        let at = bytes.windows(text.len()).rposition(|window| window == text.as_bytes()).unwrap();
        bytes[at..at + 40].fill(0);
    });
}

#[test]
fn damage_to_one_game_is_mended_from_the_copy_and_costs_nothing_later() {
    let [cut, garbled] = [(); 2].map(|()| games_ahead_of_their_copy());
    edit(&cut, "games.sqlite", |bytes| bytes.truncate(bytes.len() - 100));
    garble(&garbled, "[White \"Ann 20\"]");
    for folder in [cut, garbled] {
        let device = Device::open(folder);
        let backup = device.folder.path().join("mine.oakboard");
        assert_eq!(device.report_with(&backup, BackUp), Report::BackedUp(40));
        assert_eq!(device.recovered(), [(StoredFile::Games, false)]);
        assert!(device.movetext(device.games()[0].0).starts_with("{Since the copy}"));
    }
}

#[test]
fn with_no_copy_a_backup_has_what_can_be_read_and_names_the_rest() {
    let folder = games_ahead_of_their_copy();
    remove(&folder, |name| name.contains("-good.sqlite"));
    garble(&folder, "[White \"Ann 20\"]");
    let device = Device::open(folder);
    let backup = device.folder.path().join("mine.oakboard");
    let Report::Incomplete { games: 39, omissions } = device.report_with(&backup, BackUp) else { panic!() };
    assert!(matches!(&omissions[..], [Omission::Game(words)] if words.starts_with("ann 20")), "{omissions:?}");

    let elsewhere = Device::new();
    elsewhere.report_with(&backup, ImportFiles::Backups);
    assert_eq!(elsewhere.listed(), 39);
    import(&device, 0..40);
    assert_eq!(device.report_with(&backup, BackUp), Report::BackedUp(40));
}

#[test]
fn games_that_cannot_be_rebuilt_are_still_listed_and_backed_up() {
    let folder = games_ahead_of_their_copy();
    edit(&folder, "games.sqlite", |bytes| bytes.truncate(bytes.len() - 100));
    // The new file cannot be written, as on a full disk.
    fs::create_dir(path(&folder, "games.sqlite.oakboard-draft")).unwrap();
    let device = Device::open(folder);
    let report = device.report_with(&device.folder.path().join("mine.oakboard"), BackUp);
    assert!(matches!(&report, Report::Incomplete { games: 39, omissions } if omissions.len() == 1), "{report:?}");
    assert_eq!(device.listed(), 40);
    assert!(matches!(device.notices()[..], [Notice::SaveFailed { file: StoredFile::Games, .. }]));
}

#[test]
fn whichever_page_is_lost_most_games_are_salvaged_and_a_copy_gives_the_rest() {
    let good = games_ahead_of_their_copy();
    let pages = fs::metadata(path(&good, "games.sqlite")).unwrap().len() as usize / 4096;
    let mut salvaged = 0;
    for (page, has_a_copy) in (1..pages).flat_map(|page| [(page, true), (page, false)]) {
        let folder = copy_of(good.path());
        edit(&folder, "games.sqlite", |bytes| bytes[page * 4096..][..4096].fill(0));
        remove(&folder, |name| !has_a_copy && name.contains("-good.sqlite"));
        let device = Device::open(folder);
        match device.report_with(&device.folder.path().join("mine.oakboard"), BackUp) {
            Report::BackedUp(40) if has_a_copy => {}
            Report::BackedUp(games) | Report::Incomplete { games, .. } if !has_a_copy => salvaged += games,
            other => panic!("page {page}: {other:?}"),
        }
    }
    assert!(salvaged > (pages - 1) * 40 * 3 / 4, "{salvaged} of {pages} pages");
}
