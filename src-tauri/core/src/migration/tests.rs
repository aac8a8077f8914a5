use std::fs;

use oakboard_protocol::{BackUp, ImportFiles, Notice, Omission, Report, Status, Step, StoredFile, Theme};
use rusqlite::Connection;
use tempfile::TempDir;

use super::left_behind;
use crate::{
    testing::PROFILE,
    testing::{Device, copy_of, sample, set_full},
};

/// Returns a folder that was killed with all its rows in the logs: 40 imported games, a played one and a tried puzzle.
fn released_folder() -> TempDir {
    copy_of(&sample("1-with-logs"))
}

/// Returns the half-moves in play, the games, and the puzzles that were tried.
fn figures(device: &Device) -> [usize; 3] {
    [device.view().game.moves.len(), device.listed(), device.overview().puzzles_tried]
}

fn files_left(device: &Device) -> Vec<StoredFile> {
    left_behind(&device.app.features().context.store).collect()
}

/// Puts the files of format 1 back, as if the app had been killed before it removed them.
fn put_back(folder: &TempDir) {
    for file in fs::read_dir(sample("1-with-logs")).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
}

#[test]
fn the_settings_the_record_and_the_games_in_play_of_format_1_open_whole() {
    let folder = TempDir::new().unwrap();
    for name in ["settings.json", "record.json", "games.sqlite"] {
        fs::copy(sample("1").join(name), folder.path().join(name)).unwrap();
    }
    let device = Device::open(folder);
    let view = device.view();
    assert_eq!((device.settings().theme, device.settings().level), (Theme::Classic, Step::MEDIUM.into()));
    assert_eq!((device.record().marks.len(), view.kept.len(), device.listed()), (1, 1, 3));
    assert!(view.game.moves.iter().map(|played| &played.san).take(3).eq(["e4", "c5", "Nf3"]));
    assert!(view.game.moves.len() == 4 || view.game.status == Status::Thinking);
    assert_eq!(view.game.clocks.unwrap().remaining_ms[0], 610_000);
    assert_eq!((device.notices(), files_left(&device)), (Vec::new(), Vec::new()));
}

#[test]
fn a_released_folder_opens_whole_with_its_logs_and_is_restored_without_them() {
    let device = Device::open(released_folder());
    assert_eq!((figures(&device), device.notices(), files_left(&device)), ([4, 41, 1], Vec::new(), Vec::new()));

    for tenths_left in [0, 3, 5, 8] {
        let folder = released_folder();
        for name in ["games", "library", "practice"] {
            let log = fs::File::options().write(true).open(folder.path().join(format!("{name}.sqlite-wal"))).unwrap();
            log.set_len(log.metadata().unwrap().len() * tenths_left / 10).unwrap();
        }
        let device = Device::open(folder);
        assert_eq!(figures(&device), [4, 41, 1], "{tenths_left}");
        assert!(device.recovered().contains(&(StoredFile::Games, true)), "{tenths_left}");
        let device = device.reopen();
        assert_eq!((figures(&device), device.notices()), ([4, 41, 1], Vec::new()));
    }
}

#[test]
fn a_released_backup_restores_what_its_folder_migrates_to() {
    let migrated = Device::open(copy_of(&sample("1-complete/folder")));
    let restored = Device::open(TempDir::new().unwrap());
    restored.report_with(&sample("1-complete/backup.oakboard"), ImportFiles::Backups);
    assert_eq!((restored.record(), restored.listed()), (migrated.record(), migrated.listed()));
    assert_eq!(restored.movetexts(), migrated.movetexts());
    let [restored, migrated] = [restored, migrated].map(|device| {
        device.overview();
        device.app.features().practice.journal.rows().unwrap()
    });
    assert!(migrated.len() > 4 && restored == migrated, "{restored:?} {migrated:?}");
}

#[test]
fn migrating_again_adds_nothing_and_takes_nothing_back() {
    let device = Device::open(released_folder());
    device.play("Bb5");
    device.try_a_puzzle();
    let folder = device.close();
    put_back(&folder);
    let device = Device::open(folder);
    assert_eq!((figures(&device), device.notices(), files_left(&device)), ([5, 41, 2], Vec::new(), Vec::new()));
}

#[test]
fn on_a_full_disk_the_old_files_stay_and_the_next_start_finishes() {
    let device = Device::new();
    device.overview();
    let folder = device.close();
    put_back(&folder);
    let set_disk_full = |folder: &TempDir, is_full| {
        for (file, table) in [("games.sqlite", "texts"), ("practice.sqlite", "journal")] {
            set_full(&folder.path().join(PROFILE).join(file), table, is_full);
        }
    };
    set_disk_full(&folder, true);
    let device = Device::open(folder);
    assert!(matches!(device.notices()[..], [Notice::MigrationFailed { .. }]), "{:?}", device.notices());
    assert_eq!(files_left(&device), [StoredFile::Games, StoredFile::Practice]);
    let report = device.report_with(&device.folder.path().join("mine.oakboard"), BackUp);
    let Report::Incomplete { omissions, .. } = report else { panic!("{report:?}") };
    assert!(matches!(omissions[0], Omission::File { file: StoredFile::Games, .. }));

    let folder = device.close();
    set_disk_full(&folder, false);
    let device = Device::open(folder);
    assert_eq!((figures(&device), device.notices(), files_left(&device)), ([4, 41, 1], Vec::new(), Vec::new()));
}

#[test]
fn the_old_library_gives_back_the_moves_that_the_old_file_of_games_has_lost() {
    let folder = released_folder();
    let games = Connection::open(folder.path().join("games.sqlite")).unwrap();
    games.execute("UPDATE games SET moves = 'e2e4', played_at = played_at - 60", []).unwrap();
    drop(games);
    fs::remove_file(folder.path().join("games.last-good.sqlite")).unwrap();
    assert_eq!(figures(&Device::open(folder)), [4, 41, 1]);
}

#[test]
fn an_old_game_that_does_not_replay_is_kept_in_its_file_and_told() {
    let folder = released_folder();
    let games = Connection::open(folder.path().join("games.sqlite")).unwrap();
    games.execute("UPDATE games SET moves = 'e2e5 e7e5 g1f3 b8c6'", []).unwrap();
    drop(games);
    let device = Device::open(folder);
    let notices = device.notices();
    let [Notice::Recovered { kept_as: Some(name), .. }] = &notices[..] else { panic!("{notices:?}") };
    assert!(device.folder.path().join(name).is_file());
    assert_eq!((device.listed(), files_left(&device)), (41, Vec::new()));
}

#[test]
fn a_spoilt_value_in_an_old_file_does_not_stop_the_rest() {
    let whole = figures(&Device::open(copy_of(&sample("1-complete/folder"))));
    let folder = copy_of(&sample("1-complete/folder"));
    let spoil = |file: &str, statements: &str| {
        Connection::open(folder.path().join(file)).unwrap().execute_batch(statements).unwrap();
    };
    spoil("library.sqlite", "UPDATE reviews SET searches = CAST(x'ff' AS TEXT); UPDATE entries SET added_at = -1");
    spoil("practice.sqlite", "INSERT INTO entries VALUES (1, CAST(x'ff' AS TEXT))");
    let device = Device::open(folder);
    assert_eq!((figures(&device), files_left(&device)), (whole, Vec::new()));
}
