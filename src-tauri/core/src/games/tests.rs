use std::{fs, io::Write};

use oakboard_protocol::{
    AnalysisRequest, BackUp, Change, DeleteGames, EraseGames, Error, ExportGames, Filter, GameResult, ImportFiles,
    ImportSummary, ListResults, Notice, Opponent, PlayRequest, Report, ResultFilter, Selection, Source, Step,
    StoredFile, Theme, TimeControl, UndoDelete,
};
use oakboard_rules::Color;
use tempfile::TempDir;

use crate::{
    Input,
    testing::PROFILE,
    testing::{Device, attempt, sample},
};

const TWO_GAMES: &str =
    "[White \"Åsa's 100%\"]\n[Date \"2024.03.09\"]\n1. e4 c5 {sharp} (1... e5) 1-0\n\n[Black \"B\"]\n1. d4 *\n";
const ALL: Selection = Selection::Matching(Filter {
    words: String::new(),
    source: None,
    deleted: false,
    opponent: None,
    side: None,
    position: None,
    result: None,
});

fn bin() -> Filter {
    Filter { deleted: true, ..Filter::default() }
}

fn summary(report: Report) -> ImportSummary {
    let (Report::Imported(summary) | Report::Restored(summary)) = report else { panic!("{report:?}") };
    summary
}

fn counts(report: Report) -> (usize, usize, usize) {
    let ImportSummary { added, known, left_out, .. } = summary(report);
    (added, known, left_out)
}

/// A loss to the computer, an unfinished game with a clock and a comment, and two imported games.
fn lived_in() -> Device {
    let device = Device::open(TempDir::new().unwrap());
    device.play("a3");
    device.run(PlayRequest::Resign);
    let clock = Change::Clock(Some(TimeControl::new(600, 5)));
    for change in [Change::Opponent(Opponent::Friend), Change::Theme(Theme::Classic), clock] {
        device.run(change);
    }
    device.new_game();
    device.play("e4 e6");
    let unfinished = device.list(&Filter { result: Some(ResultFilter::Unfinished), ..Filter::default() })[0].0;
    device.analyse(unfinished);
    device.run(AnalysisRequest::Comment("Mine".into()));
    device.import(TWO_GAMES);
    device
}

fn assert_whole(device: &Device) {
    assert_whole_with_loss(device, "1. a3 0-1");
}

fn assert_whole_with_loss(device: &Device, lost: &str) {
    let unfinished = "{Mine} 1. e4 {[%clk 0:10:05]} 1... e6 {[%clk 0:10:05]} *";
    assert_eq!(device.movetexts(), [lost, "1. d4 *", "1. e4 c5 {sharp} (1... e5) 1-0", unfinished]);
    assert_eq!(device.games().iter().filter(|game| game.1.resumable.is_some()).count(), 1);
    assert_eq!((device.record().marks.len(), device.settings().theme), (1, Theme::Classic));
    assert_eq!(device.run(ListResults)[0].result, GameResult::Lost);
}

fn reviews(device: &Device) -> usize {
    let review = |id| device.analyse(id).move_text?.review;
    device.games().iter().filter_map(|game| review(game.0)).count()
}

#[test]
fn format_1_of_the_library_and_the_backup_opens_whole() {
    let device = Device::new();
    assert_eq!(counts(device.report_with(&sample("1/backup.oakboard"), ImportFiles::Backups)).2, 0);
    assert_whole_with_loss(&device, "0-1");
    assert_eq!(reviews(&device), 1);

    let folder = TempDir::new().unwrap();
    fs::copy(sample("1/library.sqlite"), folder.path().join("library.sqlite")).unwrap();
    let device = Device::open(folder);
    assert_eq!((device.games().len(), device.notices()), (4, Vec::new()));
    assert_eq!((counts(device.import(TWO_GAMES)), reviews(&device)), ((0, 2, 0), 1));
}

#[test]
fn a_played_game_is_listed_from_its_first_move_and_follows_the_play() {
    let device = Device::new();
    assert_eq!(device.games(), []);
    device.play("f3 e5");
    let (id, summary) = device.games().remove(0);
    assert_eq!((summary.resumable, summary.half_moves), (Some(device.view().game.id), 2));
    device.analyse(id);
    device.play("g4 Qh4#");
    device.run(AnalysisRequest::Move(attempt("d2d4")));
    assert_eq!(device.movetext(id), "1. f3 (1. d4) 1... e5 2. g4 Qh4# 0-1");
    assert_eq!(device.games()[0].1.resumable, None);
}

#[test]
fn a_game_comes_in_once_however_it_is_spelt_and_a_bad_one_costs_nothing() {
    let device = lived_in();
    assert_eq!(counts(device.import(&TWO_GAMES.replace('\n', "\r\n").replace("1. d4", "1.d2-d4"))), (0, 2, 0));
    assert_eq!(counts(device.import(&TWO_GAMES.replace("03.09", "03.10"))), (1, 1, 0));
    let taken = summary(device.import("1. a3 *\n1. e4 e4 *\n1. a3 *"));
    assert_eq!((taken.added, taken.known, taken.only_game()), (1, 1, None));
    assert!(taken.faults[0].english().starts_with("game 2, line 2: 1... e4 is refused"), "{taken:?}");
    assert_eq!(device.import("Dear friend"), Report::Failed(Error::NoGamesPasted));

    let path = device.folder.path().join("all.pgn");
    assert_eq!(device.report_with(&path, ExportGames(ALL)), Report::Exported(6));
    assert_eq!(counts(device.report_with(&path, ImportFiles::Games)), (0, 6, 0));
    assert_eq!(counts(Device::new().report_with(&path, ImportFiles::Games)), (6, 0, 0));
}

#[test]
fn files_that_come_together_go_by_their_contents_and_each_has_its_report() {
    let device = Device::new();
    let puzzle = "a\tr3k3/p7/8/3N4/8/8/8/4K3 b - - 0 1\ta7a6 d5c7 e8d7 c7a8\t900\t80\t90\t100\tFork\n";
    let mut games = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    games.write_all(b"1. a3 a6 2. Kd4 1-0").unwrap();
    let files = [
        ("missing.oakboard", None),
        ("games.csv.zst", Some(games.finish().unwrap())),
        ("puzzles.tsv", Some(puzzle.into())),
        ("backup.pgn", Some(fs::read(sample("1/backup.oakboard")).unwrap())),
        ("letter.pgn", Some("Dear friend".into())),
    ];
    let inputs = files.iter().map(|(name, bytes)| {
        let path = device.folder.path().join(name);
        if let Some(bytes) = bytes {
            fs::write(&path, bytes).unwrap();
        }
        Input::at(&path)
    });
    device.app.import(inputs.collect());

    let Report::Several(reports) = device.last_report() else { panic!("{:?}", device.last_report()) };
    assert!(reports.iter().map(|(name, _)| name).eq(files.iter().map(|(name, _)| name)));
    let report = device.last_report();
    let [
        Report::Failed(Error::Read { .. }),
        Report::Imported(games @ ImportSummary { added: 1, left_out: 0, in_doubt: 1, .. }),
        Report::PuzzlesImported(ImportSummary { added: 1, .. }),
        Report::Restored(ImportSummary { added: 4, .. }),
        Report::Failed(Error::NoGames(_)),
    ] = report.parts()[..]
    else {
        panic!("{report:?}")
    };
    assert_eq!((games.only_game(), device.movetext(games.last.unwrap()).as_str()), (None, "1. a3 a6 1-0"));
    let puzzles = rusqlite::Connection::open(device.folder.path().join("puzzles.sqlite")).unwrap();
    assert_eq!(puzzles.query_row("SELECT themes FROM puzzles", [], |row| row.get(0)), Ok("fork".to_owned()));
}

#[test]
fn whatever_is_accepted_opens_again() {
    let device = Device::new();
    let tags: String = (0..500).map(|number| format!("[T{number} \"x\"]")).collect();
    let id = summary(device.import(&format!("{tags} 1. e4 *"))).only_game().unwrap();
    device.analyse(id);
    let words = "won [%50 of games] here, with [%clk off]\n\nand then some";
    device.run(AnalysisRequest::Comment(words.into()));
    assert_eq!(device.reopen().analyse(id).comment, words);
}

#[test]
fn filters_narrow_the_list_and_words_are_only_words() {
    let device = lived_in();
    let count = |filter: Filter| device.list(&filter).len();
    for (words, matching) in
        [("åSA’S", 1), ("sicilian 2024", 1), ("%", 1), ("_", 0), ("' OR 1 --", 0), ("easy", 1), (" ", 4)]
    {
        assert_eq!(count(Filter { words: words.into(), ..Filter::default() }), matching, "{words}");
    }
    for (result, matching) in [
        (ResultFilter::PlayerWon, 0),
        (ResultFilter::PlayerLost, 1),
        (ResultFilter::WonBy(Color::White), 1),
        (ResultFilter::Drawn, 0),
        (ResultFilter::Unfinished, 2),
    ] {
        assert_eq!(count(Filter { result: Some(result), ..Filter::default() }), matching, "{result:?}");
    }
    assert_eq!(count(Filter { source: Some(Source::Played), ..Filter::default() }), 2);
    assert_eq!(count(Filter { opponent: Some(Step::EASY.into()), side: Some(Color::White), ..Filter::default() }), 1);
    assert_eq!(count(Filter { side: Some(Color::Black), ..Filter::default() }), 0);
}

#[test]
fn a_search_takes_dates_as_they_are_shown_either_spelling_and_no_accents() {
    let device = Device::new();
    device.import(concat!(
        "[White \"Müller_88\"]\n[Date \"2025.03.28\"]\n[Opening \"Sicilian Defense\"]\n1. e4 c5 *\n\n",
        "[White \"Карпов\"]\n[Date \"2025.03.02\"]\n1. e4 e6 *\n\n",
        "[White \"Jan Marshall\"]\n[Date \"2025.07.28\"]\n1. d4 *\n",
    ));
    for (words, expected) in [
        ("Mar 2025", &["Müller_88", "Карпов"][..]),
        ("28 Mar", &["Müller_88"]),
        ("2 Mar 2025", &["Карпов"]),
        ("March 28, 2025", &["Müller_88"]),
        ("Mar 2024", &[]),
        ("july", &["Jan Marshall"]),
        ("jan 2025", &["Jan Marshall"]),
        ("2025.07", &["Jan Marshall"]),
        ("french defense", &["Карпов"]),
        ("sicilian defence", &["Müller_88"]),
        ("muller", &["Müller_88"]),
        ("MÜLLER_88", &["Müller_88"]),
        ("КАРП", &["Карпов"]),
    ] {
        let found = device.list(&Filter { words: words.into(), ..Filter::default() });
        let players: Vec<_> = found.iter().map(|(_, game)| game.players[0].as_str()).collect();
        assert_eq!(players, expected, "{words}");
    }
}

#[test]
fn games_of_format_1_are_searched_like_new_ones() {
    let folder = TempDir::new().unwrap();
    fs::copy(sample("1/library.sqlite"), folder.path().join("library.sqlite")).unwrap();
    let device = Device::open(folder);
    for words in ["asa's", "Åsa", "9 Mar 2024", "sicilian defense"] {
        assert_eq!(device.list(&Filter { words: words.into(), ..Filter::default() }).len(), 1, "{words}");
    }
}

#[test]
fn deleting_can_be_undone_even_for_the_game_in_play_and_only_erasing_is_for_good() {
    let device = lived_in();
    assert_eq!(device.report(EraseGames(ALL)), Report::Erased(0));
    assert_eq!(device.report(DeleteGames(ALL)), Report::Deleted(4));
    assert_eq!((device.games().len(), device.view().kept.len(), device.view().game.moves.len()), (0, 0, 0));
    assert!(device.list(&bin()).iter().all(|(_, game)| game.resumable.is_none()));
    let device = device.reopen();
    assert_eq!(device.report(UndoDelete), Report::Undeleted(4));
    assert_whole(&device);
    assert_eq!(device.view().kept.len(), 1);

    device.report(DeleteGames(ALL));
    assert_eq!(counts(device.import(TWO_GAMES)), (2, 0, 0));
    assert_eq!(device.report(EraseGames(Selection::Matching(bin()))), Report::Erased(2));
    assert_eq!((device.games().len(), device.list(&bin()).len(), device.record().marks.len()), (2, 0, 1));
}

#[test]
#[cfg(unix)]
fn a_cancelled_import_keeps_whole_games_and_holds_nothing_up() {
    use std::{fs::File, io, os::fd::OwnedFd, thread};

    use oakboard_protocol::{CancelTask, Event};

    let device = Device::new();
    let (reader, mut writer) = io::pipe().unwrap();
    let app = device.app.clone();
    let file = Ok(File::from(OwnedFd::from(reader)));
    let importing = thread::spawn(move || app.import(vec![Input { name: "slow.pgn".into(), file }]));
    for round in 0..600 {
        writeln!(writer, "[Round \"{round}\"]\n1. e4 *").unwrap();
    }
    let task = device.wait_for(|event| match event {
        Event::TaskProgress(progress) if progress.count > 0 => Some(progress.task),
        _ => None,
    });
    device.play("e4");
    assert_eq!(device.import(TWO_GAMES), Report::Failed(Error::Busy));
    device.run(CancelTask(task));
    write!(writer, "[Round \"cut\"]\n1. e4 e5 2. N").ok();
    drop(writer);
    importing.join().unwrap();
    let taken = summary(device.last_report());
    assert_eq!((taken.stopped_by, taken.left_out), (Some(Error::Cancelled), 0));
    assert_eq!(device.listed(), taken.added + 1);
}

#[test]
fn a_backup_merges_into_another_device_once() {
    let home = lived_in();
    let away = Device::open(TempDir::new().unwrap());
    let path = home.folder.path().join("mine.oakboard");
    assert_eq!(home.report_with(&path, BackUp), Report::BackedUp(4));
    assert_eq!(counts(away.report_with(&path, ImportFiles::Backups)), (4, 0, 0));
    assert_whole(&away);
    assert_eq!(counts(away.report_with(&path, ImportFiles::Backups)), (0, 4, 0));
    assert_whole(&away.reopen());

    let busy = Device::open(TempDir::new().unwrap());
    busy.run(Change::Level(Step::HARD.into()));
    busy.play("h3");
    busy.run(PlayRequest::Resign);
    busy.report_with(&path, ImportFiles::Backups);
    let settings = busy.settings();
    assert_eq!((busy.record().marks.len(), settings.level, settings.theme), (2, Step::HARD.into(), Theme::Classic));
    assert_eq!(busy.games().len(), 5);
}

#[test]
fn on_a_full_disk_the_list_opens_and_a_backup_has_what_could_not_be_saved() {
    let home = Device::new();
    let away = Device::new();
    home.import("1. d4 *");
    let imported = home.games()[0].0;
    home.overview();
    home.play("e4");
    home.set_full("games.sqlite", "games", true);
    home.set_full("practice.sqlite", "journal", true);
    home.play("e5");
    let page = home.first_page(&Filter::default());
    assert_eq!(page.matching, 2);
    assert!(matches!(page.failure, Some(Error::Games(cause)) if cause.english() == "disk full"));

    home.analyse(imported);
    home.run(AnalysisRequest::Move(attempt("c2c4")));
    home.try_a_puzzle();
    let path = away.folder.path().join("rescue.oakboard");
    assert_eq!(home.report_with(&path, BackUp), Report::BackedUp(2));

    away.report_with(&path, ImportFiles::Backups);
    assert_eq!(away.movetexts(), ["1. d4 (1. c4) *", "1. e4 e5 *"]);
    assert_eq!(away.overview().puzzles_tried, 1);
}

#[test]
fn files_that_come_at_once_take_turns() {
    let device = Device::new();
    std::thread::scope(|scope| {
        for round in 0..8 {
            let path = device.folder.path().join(format!("{round}.pgn"));
            let app = &device.app;
            fs::write(&path, format!("[Round \"{round}\"]\n1. e4 *")).unwrap();
            scope.spawn(move || app.import(vec![Input::at(&path)]));
        }
    });
    assert_eq!(device.games().len(), 8);
}

#[test]
fn a_bad_backup_is_named_and_changes_nothing() {
    let good = fs::read(sample("1/backup.oakboard")).unwrap();
    let mut newer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    writeln!(newer, r#"{{"oakboard_backup":99}}"#).unwrap();
    let wrong_sum = [&good[..good.len() - 8], &[0; 8]].concat();
    let device = Device::new();
    for (bytes, cause) in [
        (&good[..good.len() - 20], "damaged or cut short"),
        (&wrong_sum, "damaged or cut short"),
        (TWO_GAMES.as_bytes(), "not an Oakboard backup"),
        (&[], "not an Oakboard backup"),
        (&newer.finish().unwrap(), "newer Oakboard"),
    ] {
        let path = device.folder.path().join("bad.oakboard");
        fs::write(&path, bytes).unwrap();
        let report = device.report_with(&path, ImportFiles::Backups);
        assert!(matches!(&report, Report::Failed(error) if error.to_string().contains(cause)), "{report:?}");
    }
    assert_eq!((device.games().len(), device.record().marks.len()), (0, 0));
}

#[test]
fn a_damaged_file_of_games_is_kept_aside_and_its_last_good_copy_used() {
    /// What is left of the file.
    type Damage = fn(Vec<u8>) -> Vec<u8>;
    let damages: [Damage; 3] = [
        |bytes| bytes[..bytes.len() / 2].into(),
        |_| Vec::new(),
        |bytes| [&bytes[..4096], &vec![0; bytes.len() - 4096]].concat(),
    ];
    for damage in damages {
        let folder = lived_in().close();
        let path = folder.path().join(PROFILE).join("games.sqlite");
        fs::write(&path, damage(fs::read(&path).unwrap())).unwrap();
        let device = Device::open(folder);
        assert_whole(&device);
        let kept_as = Some("games.damaged-1.sqlite".into());
        let notices = device.notices();
        let [Notice::Recovered { file, kept_as: named, from_copy: true, .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!((*file, named), (StoredFile::Games, &kept_as));
    }
}
