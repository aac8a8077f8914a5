use std::{fs, io::Write, path::Path};

use oakboard_protocol::{
    Change, Chore, Course, Error, Filter, GameResult, Intake, Leaving, Notice, Opponent, PracticeRequest, Report,
    Request, ResultFilter, Selection, Source, Step, StoredFile, StudyRequest, Subject, Theme, TimeControl,
};
use oakboard_rules::Color;
use tempfile::TempDir;

use crate::{
    Input,
    testing::{Device, attempt},
};

const TWO_GAMES: &str =
    "[White \"Åsa's 100%\"]\n[Date \"2024.03.09\"]\n1. e4 c5 {sharp} (1... e5) 1-0\n\n[Black \"B\"]\n1. d4 *\n";
const ALL: Selection = Selection::Matching(Filter {
    words: String::new(),
    source: None,
    deleted: false,
    level: None,
    side: None,
    result: None,
});

fn bin() -> Filter {
    Filter { deleted: true, ..Filter::default() }
}

fn intake(report: Report) -> Intake {
    let (Report::Imported(intake) | Report::Restored(intake)) = report else { panic!("{report:?}") };
    intake
}

fn counts(report: Report) -> (usize, usize, usize) {
    let Intake { added, known, left_out, .. } = intake(report);
    (added, known, left_out)
}

fn import(device: &Device, text: &str) -> Report {
    device.chore(Chore::ImportText(text.into()))
}

/// A loss to the computer, an unfinished game with a clock and a comment, and two imported games.
fn lived_in() -> Device {
    let device = Device::open(TempDir::new().unwrap());
    device.ask(Request::Resign);
    let clock = Change::Clock(Some(TimeControl { seconds: 600, increment: 5 }));
    for change in [Change::Opponent(Opponent::Friend), Change::Theme(Theme::Classic), clock] {
        device.ask(Request::Change(change));
    }
    device.ask(Request::NewGame(Leaving::Keep));
    device.play("e4 e6");
    let unfinished = device.list(&Filter { result: Some(ResultFilter::Unfinished), ..Filter::default() })[0].0;
    device.study(StudyRequest::Open(Subject::Entry(unfinished)));
    device.study(StudyRequest::Comment("Mine".into()));
    import(&device, TWO_GAMES);
    device
}

fn assert_whole(device: &Device) {
    let mut texts: Vec<_> = device.games().iter().map(|game| device.movetext(game.0)).collect();
    texts.sort();
    let unfinished = "{Mine} 1. e4 {[%clk 0:10:05]} 1... e6 {[%clk 0:10:05]} *";
    assert_eq!(texts, ["0-1", "1. d4 *", "1. e4 c5 {sharp} (1... e5) 1-0", unfinished]);
    assert_eq!(device.games().iter().filter(|game| game.1.resumable.is_some()).count(), 1);
    assert_eq!((device.view().record.marks.len(), device.view().settings.theme), (1, Theme::Classic));
    assert_eq!(device.app.results().unwrap()[0].result, GameResult::Lost);
}

fn reviews(device: &Device) -> usize {
    let review = |id| device.study(StudyRequest::Open(Subject::Entry(id))).script?.review;
    device.games().iter().filter_map(|game| review(game.0)).count()
}

fn samples() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1"))
}

#[test]
fn format_1_of_the_library_and_the_backup_opens_whole() {
    let device = Device::new();
    assert_eq!(counts(device.chore_with(&samples().join("backup.oakboard"), Chore::Restore)).2, 0);
    assert_whole(&device);
    assert_eq!(reviews(&device), 1);

    let folder = TempDir::new().unwrap();
    fs::copy(samples().join("library.sqlite"), folder.path().join("library.sqlite")).unwrap();
    let device = Device::open(folder);
    assert_eq!((device.games().len(), device.view().notices), (4, Vec::new()));
    assert_eq!((counts(import(&device, TWO_GAMES)), reviews(&device)), ((0, 2, 0), 1));
}

#[test]
fn a_played_game_is_listed_from_its_first_move_and_follows_the_play() {
    let device = Device::new();
    assert_eq!(device.games(), []);
    device.play("f3 e5");
    let (id, listing) = device.games().remove(0);
    assert_eq!((listing.resumable, listing.half_moves), (Some(device.view().game.id), 2));
    device.study(StudyRequest::Open(Subject::Entry(id)));
    device.play("g4 Qh4#");
    device.study(StudyRequest::Move(attempt("d2d4")));
    assert_eq!(device.movetext(id), "1. f3 (1. d4) 1... e5 2. g4 Qh4# 0-1");
    assert_eq!(device.games()[0].1.resumable, None);
}

#[test]
fn a_game_comes_in_once_however_it_is_spelt_and_a_bad_one_costs_nothing() {
    let device = lived_in();
    assert_eq!(counts(import(&device, &TWO_GAMES.replace('\n', "\r\n").replace("1. d4", "1.d2-d4"))), (0, 2, 0));
    assert_eq!(counts(import(&device, &TWO_GAMES.replace("sharp", "dull"))), (1, 1, 0));
    let taken = intake(import(&device, "1. a3 *\n1. e4 e4 *\n1. a3 *"));
    assert_eq!((taken.added, taken.known, taken.only_game()), (1, 1, None));
    assert!(taken.faults[0].starts_with("game 2, line 2: 1... e4 is refused"), "{taken:?}");
    assert_eq!(import(&device, "Dear friend"), Report::Failed(Error::NoGames("the pasted text".into())));

    let path = device.folder.path().join("all.pgn");
    assert_eq!(device.chore_with(&path, Chore::Export(ALL)), Report::Exported(6));
    assert_eq!(counts(device.chore_with(&path, Chore::Import)), (0, 6, 0));
    assert_eq!(counts(Device::new().chore_with(&path, Chore::Import)), (6, 0, 0));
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
        ("backup.pgn", Some(fs::read(samples().join("backup.oakboard")).unwrap())),
        ("letter.pgn", Some("Dear friend".into())),
    ];
    let inputs = files.iter().map(|(name, bytes)| {
        let path = device.folder.path().join(name);
        bytes.iter().for_each(|bytes| fs::write(&path, bytes).unwrap());
        Input::at(&path)
    });
    device.app.take_in(inputs.collect());

    let Report::Several(reports) = device.report() else { panic!("{:?}", device.report()) };
    assert!(reports.iter().map(|(name, _)| name).eq(files.iter().map(|(name, _)| name)));
    let report = device.report();
    let [
        Report::Failed(Error::Read { .. }),
        Report::Imported(games @ Intake { added: 1, left_out: 0, in_doubt: 1, .. }),
        Report::PuzzlesImported(Intake { added: 1, .. }),
        Report::Restored(Intake { added: 4, .. }),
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
    let id = intake(import(&device, &format!("{tags} 1. e4 *"))).only_game().unwrap();
    device.study(StudyRequest::Open(Subject::Entry(id)));
    let words = "won [%50 of games] here, with [%clk off]\n\nand then some";
    device.study(StudyRequest::Comment(words.into()));
    assert_eq!(Device::open(device.close()).study(StudyRequest::Open(Subject::Entry(id))).comment, words);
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
    assert_eq!(count(Filter { level: Some(Step::EASY), side: Some(Color::White), ..Filter::default() }), 1);
    assert_eq!(count(Filter { side: Some(Color::Black), ..Filter::default() }), 0);
}

#[test]
fn deleting_can_be_undone_even_for_the_game_in_play_and_only_erasing_is_for_good() {
    let device = lived_in();
    assert_eq!(device.chore(Chore::Erase(ALL)), Report::Erased(0));
    assert_eq!(device.chore(Chore::Delete(ALL)), Report::Deleted(4));
    assert_eq!((device.games().len(), device.view().kept.len(), device.view().game.moves.len()), (0, 0, 0));
    let device = Device::open(device.close());
    assert_eq!(device.chore(Chore::UndoDelete), Report::Undeleted(4));
    assert_whole(&device);
    assert_eq!(device.view().kept.len(), 1);

    device.chore(Chore::Delete(ALL));
    assert_eq!(counts(import(&device, TWO_GAMES)), (2, 0, 0));
    assert_eq!(device.chore(Chore::Erase(Selection::Matching(bin()))), Report::Erased(2));
    assert_eq!((device.games().len(), device.list(&bin()).len(), device.view().record.marks.len()), (2, 0, 1));
}

#[test]
#[cfg(unix)]
fn a_cancelled_import_keeps_whole_games_and_holds_nothing_up() {
    use std::{fs::File, io, os::fd::OwnedFd, thread};

    use crate::testing::wait_for;

    let device = Device::new();
    let (reader, mut writer) = io::pipe().unwrap();
    let app = device.app.clone();
    let file = Ok(File::from(OwnedFd::from(reader)));
    let importing = thread::spawn(move || app.take_in(vec![Input { name: "slow.pgn".into(), file }]));
    (0..600).for_each(|round| writeln!(writer, "[Round \"{round}\"]\n1. e4 *").unwrap());
    let mut news = wait_for(device.app.news_after(0));
    while news.progress.is_none_or(|progress| progress.count == 0) {
        news = wait_for(device.app.news_after(news.revision));
    }
    device.play("e4");
    assert_eq!(import(&device, TWO_GAMES), Report::Failed(Error::Busy));
    device.app.chore(Chore::Cancel);
    write!(writer, "[Round \"cut\"]\n1. e4 e5 2. N").ok();
    drop(writer);
    importing.join().unwrap();
    let taken = intake(device.report());
    assert_eq!((taken.stopped_by, taken.left_out), (Some(Error::Cancelled), 0));
    assert_eq!(device.app.shelf(&Filter::default(), usize::MAX).unwrap().matching, taken.added + 1);
}

#[test]
fn a_backup_merges_into_another_device_once() {
    let home = lived_in();
    let away = Device::open(TempDir::new().unwrap());
    let path = home.folder.path().join("mine.oakboard");
    assert_eq!(home.chore_with(&path, Chore::BackUp), Report::BackedUp(4));
    assert_eq!(counts(away.chore_with(&path, Chore::Restore)), (4, 0, 0));
    assert_whole(&away);
    assert_eq!(counts(away.chore_with(&path, Chore::Restore)), (0, 4, 0));
    assert_whole(&Device::open(away.close()));

    let busy = Device::open(TempDir::new().unwrap());
    busy.ask(Request::Change(Change::Level(Step::HARD)));
    busy.ask(Request::Resign);
    busy.chore_with(&path, Chore::Restore);
    let view = busy.view();
    assert_eq!((view.record.marks.len(), view.settings.level, view.settings.theme), (2, Step::HARD, Theme::Classic));
    assert_eq!(busy.games().len(), 5);
}

#[test]
fn on_a_full_disk_the_list_opens_and_a_backup_has_what_could_not_be_saved() {
    let home = Device::new();
    let away = Device::new();
    import(&home, "1. d4 *");
    let imported = home.games()[0].0;
    home.app.overview();
    home.play("e4");
    for (file, table) in [("games.sqlite", "games"), ("library.sqlite", "entries"), ("practice.sqlite", "entries")] {
        home.set_full(file, table, true);
    }
    let shelf = home.app.shelf(&Filter::default(), 0).unwrap();
    assert_eq!((shelf.matching, shelf.trouble), (1, Some(Error::Library("disk full".into()))));

    home.play("e5");
    home.study(StudyRequest::Open(Subject::Entry(imported)));
    home.study(StudyRequest::Move(attempt("c2c4")));
    home.practise(PracticeRequest::Open(Course::Puzzles(None)));
    home.practise(PracticeRequest::Proceed);
    while home.practise(PracticeRequest::Hint).grade.is_none() {}
    let path = away.folder.path().join("rescue.oakboard");
    assert_eq!(home.chore_with(&path, Chore::BackUp), Report::BackedUp(2));

    away.chore_with(&path, Chore::Restore);
    let mut games: Vec<_> = away.games().iter().map(|game| away.movetext(game.0)).collect();
    games.sort();
    assert_eq!(games, ["1. d4 (1. c4) *", "1. e4 e5 *"]);
    assert_eq!(away.app.overview().puzzles_tried, 1);
}

#[test]
fn files_that_come_at_once_take_turns() {
    let device = Device::new();
    std::thread::scope(|scope| {
        for round in 0..8 {
            let path = device.folder.path().join(format!("{round}.pgn"));
            let app = &device.app;
            fs::write(&path, format!("[Round \"{round}\"]\n1. e4 *")).unwrap();
            scope.spawn(move || app.take_in(vec![Input::at(&path)]));
        }
    });
    assert_eq!(device.games().len(), 8);
}

#[test]
fn a_game_that_went_on_elsewhere_is_advanced_and_one_that_went_two_ways_is_kept_both_ways() {
    let home = Device::new();
    let away = Device::new();
    let path = home.folder.path().join("mine.oakboard");
    let carry = |from: &Device, to: &Device| {
        from.chore_with(&path, Chore::BackUp);
        to.chore_with(&path, Chore::Restore);
    };
    home.play("e4");
    carry(&home, &away);
    away.ask(Request::Resume(home.view().game.id));
    away.play("e5");
    carry(&away, &home);
    assert_eq!((home.view().game.moves.len(), home.games().len()), (2, 1));

    for (device, reply, comment) in [(&home, "Nf3", "Home"), (&away, "f4", "Away")] {
        device.play(reply);
        device.study(StudyRequest::Open(Subject::Entry(device.games()[0].0)));
        device.study(StudyRequest::Comment(comment.into()));
    }
    carry(&away, &home);
    carry(&away, &home);
    let mut texts: Vec<_> = home.games().iter().map(|game| home.movetext(game.0)).collect();
    texts.sort();
    assert_eq!(texts, ["1. e4 e5 2. f4 *", "{Home} {Away} 1. e4 e5 2. Nf3 (2. f4) *"]);
}

#[test]
fn a_bad_backup_is_named_and_changes_nothing() {
    let good = fs::read(samples().join("backup.oakboard")).unwrap();
    let mut newer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    writeln!(newer, r#"{{"oakboard_backup":3}}"#).unwrap();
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
        let report = device.chore_with(&path, Chore::Restore);
        assert!(matches!(&report, Report::Failed(error) if error.to_string().contains(cause)), "{report:?}");
    }
    assert_eq!((device.games().len(), device.view().record.marks.len()), (0, 0));
}

#[test]
fn a_damaged_library_is_kept_aside_and_its_last_good_copy_used() {
    /// What is left of the file.
    type Damage = fn(Vec<u8>) -> Vec<u8>;
    let damages: [Damage; 3] = [
        |bytes| bytes[..bytes.len() / 2].into(),
        |_| Vec::new(),
        |bytes| [&bytes[..4096], &vec![0; bytes.len() - 4096]].concat(),
    ];
    for damage in damages {
        let folder = lived_in().close();
        let path = folder.path().join("library.sqlite");
        fs::write(&path, damage(fs::read(&path).unwrap())).unwrap();
        let device = Device::open(folder);
        assert_whole(&device);
        let kept_as = Some("library.damaged-1.sqlite".into());
        let notices = device.view().notices;
        let [Notice::Recovered { file, kept_as: named, from_copy: true, .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!((*file, named), (StoredFile::Library, &kept_as));
    }
}
