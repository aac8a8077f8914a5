use std::{fs, path::PathBuf, sync::atomic::Ordering};

use oakboard_protocol::{Change, Leaving, Notice, PlayRequest, Status, Step, StoredFile, Theme, TimeControl};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    testing::PROFILE,
    testing::{Table, set_full},
};

const FILES: [(&str, StoredFile); 3] =
    [("settings.json", StoredFile::Settings), ("record.json", StoredFile::Record), ("games.sqlite", StoredFile::Games)];

/// A lost game, a kept one and one in play, closed as the app closes.
fn lived_in() -> TempDir {
    let clock = Change::Clock(Some(TimeControl::new(600, 5)));
    let mut table = Table::with(&[Change::Theme(Theme::Classic), Change::Level(Step::MEDIUM.into()), clock]);
    for moves in ["f3 e5 g4 Qh4#", "d4 d5"] {
        table.play(moves);
        table.new_game(Leaving::Keep);
    }
    table.play("e4 c5 Nf3");
    table.wait(7);
    table.ask(PlayRequest::Visible(false));
    table.context.store.prepare_to_end();
    table.close()
}

fn path(folder: &TempDir, name: &str) -> PathBuf {
    folder.path().join(PROFILE).join(name)
}

fn assert_whole(table: &Table) {
    let view = table.view();
    assert_eq!((table.settings.get().theme, table.settings.get().level), (Theme::Classic, Step::MEDIUM.into()));
    assert_eq!((table.record().marks.len(), view.kept.len()), (1, 1));
    assert_eq!((table.moves().as_str(), view.game.status), ("e4 c5 Nf3", Status::Thinking));
    assert_eq!(view.game.clocks.unwrap().remaining_ms, [610_000, 598_000]);
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_last_good_copy_is_used() {
    /// What is left of a file, if anything.
    type Damage = fn(&[u8]) -> Option<Vec<u8>>;
    let damages: [Damage; 5] = [
        |bytes| Some(bytes[..bytes.len() / 2].to_vec()),
        |bytes| Some(vec![0; bytes.len()]),
        |_| Some(Vec::new()),
        |_| Some(b"{}".to_vec()),
        |_| None,
    ];
    for ((name, file), damage) in FILES.into_iter().flat_map(|file| damages.map(|damage| (file, damage))) {
        let folder = lived_in();
        let path = path(&folder, name);
        let damaged = damage(&fs::read(&path).unwrap());
        damaged.as_ref().map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();

        let table = Table::open(folder, None);
        assert_whole(&table);
        let kept_as = damaged.as_ref().map(|_| name.replace('.', ".damaged-1."));
        assert!(kept_as.as_ref().map(|name| fs::read(table.path(name)).unwrap()) == damaged, "{name}");
        let notices = table.notices();
        let [Notice::Recovered { file: told, kept_as: named, from_copy: true, .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!((*told, named), (file, &kept_as));
        assert_eq!(table.reopen().notices(), []);
    }
}

#[test]
fn with_no_good_copy_it_starts_afresh_and_keeps_both_files() {
    for (name, file) in FILES {
        let folder = lived_in();
        for name in [".", ".last-good.", ".earlier-good."].map(|word| name.replace('.', word)) {
            fs::write(path(&folder, &name), "not what it should be").unwrap();
        }
        let table = Table::open(folder, None);
        let kept_as = Some(name.replace('.', ".damaged-1."));
        assert_eq!(
            table.notices(),
            [Notice::Recovered { file, kept_as, is_outdated: false, from_copy: false, is_salvaged: false }]
        );
        assert!(table.path(&name.replace('.', ".last-good.damaged-1.")).exists());
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let folder = lived_in();
    fs::write(path(&folder, "settings.json"), r#"{"version": 99, "other": 1}"#).unwrap();
    fs::write(path(&folder, "record.json"), r#"{"version": 99, "data": 1}"#).unwrap();
    Connection::open(path(&folder, "games.sqlite")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let contents = |folder: &TempDir| FILES.map(|(name, _)| fs::read(path(folder, name)).unwrap());
    let before = contents(&folder);

    let mut table = Table::open(folder, None);
    assert_eq!(table.notices(), FILES.map(|(_, file)| Notice::FromNewerVersion { file }));
    table.change(Change::Sound(false));
    table.play("f3 e5 g4 Qh4#");
    assert!(contents(&table.close()) == before);
}

#[test]
fn a_result_that_missed_the_record_is_entered_at_the_next_start() {
    let mut table = Table::new();
    table.store.broken.store(true, Ordering::Relaxed);
    table.play("f3 e5 g4 Qh4#");
    assert!(matches!(table.notices()[..], [.., Notice::SaveFailed { file: StoredFile::Record, .. }]));
    assert_eq!(table.reopen().reopen().record().marks.len(), 1);
}

#[test]
fn play_goes_on_while_saving_fails_and_nothing_is_lost_once_it_works() {
    let mut table = Table::new();
    set_full(&table.path("games.sqlite"), "games", true);
    table.play("e4 e5");
    table.new_game(Leaving::Keep);
    table.play("d4");
    let notices = table.notices();
    assert!(
        matches!(&notices[..], [Notice::SaveFailed { file: StoredFile::Games, cause }] if cause.english() == "disk full"),
        "{notices:?}"
    );

    assert_eq!(table.view().kept.len(), 1);
    set_full(&table.path("games.sqlite"), "games", false);
    table.play("d5");
    assert_eq!(table.notices(), []);
    let table = table.reopen();
    assert_eq!((table.moves().as_str(), table.view().kept[0].half_moves), ("d4 d5", 2));
}

#[test]
fn the_copy_of_the_games_is_renewed_only_after_a_change_and_a_failure_is_told() {
    let mut table = Table::new();
    table.play("e4");
    table.context.store.prepare_to_end();
    let copy = table.path("games.last-good.sqlite");
    table.context.store.prepare_to_end();
    assert!(!table.path("games.earlier-good.sqlite").exists());

    fs::remove_file(&copy).and_then(|()| fs::create_dir(&copy)).unwrap();
    table.play("e5");
    table.context.store.prepare_to_end();
    assert!(matches!(table.notices()[..], [Notice::CopyFailed { file: StoredFile::Games, .. }]));
    fs::remove_dir(&copy).unwrap();
    table.context.store.prepare_to_end();
    assert!(table.notices().is_empty() && copy.is_file());
}

#[test]
fn a_file_that_cannot_be_opened_at_first_is_tried_again() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(path(&folder, "games.sqlite")).unwrap();
    let mut table = Table::open(folder, None);
    table.play("e4");
    table.context.store.notices.dismiss();
    assert!(matches!(table.notices()[..], [Notice::SaveFailed { file: StoredFile::Games, .. }]));
    fs::remove_dir(table.path("games.sqlite")).unwrap();
    table.play("e5");
    assert_eq!(table.reopen().moves(), "e4 e5");
}

#[test]
fn a_game_that_does_not_replay_is_left_in_the_file() {
    let folder = lived_in();
    let database = Connection::open(path(&folder, "games.sqlite")).unwrap();
    let spoil = "UPDATE games SET play = replace(play, 'e2e4', 'e2e5') WHERE play_id = (SELECT play_id FROM in_play)";
    database.execute(spoil, []).unwrap();
    let table = Table::open(folder, None);
    assert!(matches!(&table.notices()[..], [Notice::GameUnreadable { cause }] if cause.english().contains("e2e5")));
    assert_eq!(database.query_row("SELECT count(*) FROM games WHERE play LIKE '%e2e5%'", [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_game_whose_row_has_been_set_back_is_written_again_when_it_is_left() {
    let leave: [fn(&mut Table); 2] =
        [|table| drop(table.new_game(Leaving::Keep)), |table| table.session.set_suspended(true, table.now)];
    for leave in leave {
        let mut table = Table::new();
        let id = table.play("e4 e5").id;
        let database = Connection::open(table.path("games.sqlite")).unwrap();
        database.execute("UPDATE games SET play = replace(play, ' e7e5', '')", []).unwrap();
        leave(&mut table);
        let mut table = table.reopen();
        table.ask(PlayRequest::Resume(id));
        assert_eq!(table.moves(), "e4 e5");
    }
}

#[test]
fn a_record_that_is_older_than_its_copy_gets_its_results_back() {
    let mut table = Table::open(lived_in(), None);
    let older = fs::read(table.path("record.json")).unwrap();
    table.ask(PlayRequest::Resign);
    fs::write(table.path("record.json"), older).unwrap();
    let table = table.reopen();
    assert_eq!(table.record().marks.len(), 2);
    assert!(matches!(table.notices()[..], [Notice::Recovered { file: StoredFile::Record, is_outdated: true, .. }]));
    assert_eq!(table.reopen().notices(), []);
}

#[test]
fn a_second_app_on_the_same_folder_says_so_and_saves_nothing() {
    let first = Table::new();
    let mut second = Table::beside(&first);
    second.play("e4");
    assert_eq!(second.notices(), [Notice::AlreadyOpen]);
    assert_eq!(first.reopen().moves(), "");
}
