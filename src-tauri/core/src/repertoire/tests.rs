use std::fs;

use oakboard_openings::Starter;
use oakboard_protocol::{
    AddName, AddStarter, AnalysisRequest, BackUp, ChapterId, ExportRepertoire, GetCoverage, GetDeparture,
    GetRepertoire, ImportFiles, ImportSummary, RemoveChapters, Report, Subject,
};
use oakboard_rules::Color::{Black, White};

use super::*;
use crate::testing::{Device, attempt};

/// Two chapters that transpose, as Lichess exports them.
const STUDY: &str = r#"[Event "Openings: Italian"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "1-0"]
[ChapterName "Italian"]
[ChapterURL "https://lichess.org/study/aaaa/bbbb"]

{Begin here.} 1. e4 e5 (1... c5 2. Nf3 {Open it.}) 2. Nf3 Nc6 3. Bc4 $1 {[%csl
Rf7] [%cal Gc4f7] Åt f7.} (3. Nxe5 $4 Nxe5 4. d4) 1-0

[Event "Openings: Other order"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]
[ChapterName "Other order"]
[ChapterURL "https://lichess.org/study/aaaa/cccc"]

1. e4 Nc6 2. Nf3 e5 3. Bc4 Bc5 4. c3 *

"#;

impl Device {
    pub(crate) fn import_repertoire(&self, side: Color, pgn: &str) -> ImportSummary {
        let file = self.folder.path().join("repertoire.pgn");
        fs::write(&file, pgn).unwrap();
        self.report_with(&file, ImportFiles::Repertoire(side)).summary().unwrap().clone()
    }

    fn exported(&self, side: Color) -> String {
        let file = self.folder.path().join("exported.pgn");
        self.report_with(&file, ExportRepertoire(side));
        fs::read_to_string(file).unwrap()
    }

    fn first_chapter(&self) -> ChapterId {
        self.run(GetRepertoire(White)).chapters[0].id
    }

    fn comment_on_the_start(&self, words: &str) {
        self.run(AnalysisRequest::Open(Subject::Chapter(self.first_chapter())));
        self.run(AnalysisRequest::Comment(words.into()));
    }

    pub(crate) fn restore_from(&self, other: &Self) {
        let backup = other.folder.path().join("backup.oakboard");
        other.report_with(&backup, BackUp);
        assert_eq!(self.report_with(&backup, ImportFiles::Backups).summary().unwrap().left_out, 0);
    }
}

fn with_the_study() -> Device {
    let device = Device::new();
    assert_eq!(device.import_repertoire(White, STUDY).added, 2);
    device
}

#[test]
fn a_study_is_one_repertoire_and_is_exported_with_nothing_lost() {
    let device = with_the_study().reopen();
    let white = device.run(GetRepertoire(White));
    assert_eq!(white.chapters.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Italian", "Other order"]);
    assert_eq!((white.cards.all, white.cards.new, device.run(GetRepertoire(Black)).cards.all), (6, 6, 0));
    assert_eq!(device.listed(), 0);
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words(&device.exported(White)), words(STUDY));
}

#[test]
fn a_study_that_comes_again_adds_only_what_is_new_and_a_bad_chapter_is_named() {
    let device = with_the_study();
    device.comment_on_the_start("Mine.");
    assert_eq!(device.import_repertoire(White, STUDY).known, 2);
    assert_eq!(device.import_repertoire(White, &device.exported(White)).known, 2);

    let grown = STUDY.replace("{Open it.}", "{Open it.} d6 3. d4") + "1. e4 e5 2. Ke3 *\n\n1. e4 d5 2. exd5 *";
    let summary = device.import_repertoire(White, &grown);
    assert_eq!((summary.merged, summary.known, summary.faults.len()), (1, 1, 1));
    let exported = device.exported(White);
    assert!(["Mine.", "d4)", "exd5"].iter().all(|part| exported.contains(part)), "{exported}");
}

#[test]
fn a_collection_of_games_is_refused_whole() {
    let device = Device::new();
    let file = device.folder.path().join("large.pgn");
    fs::write(&file, format!("1. e4 {{{}}} *\n\n", "word ".repeat(50_000)).repeat(70)).unwrap();
    let report = device.report_with(&file, ImportFiles::Repertoire(White));
    assert!(matches!(&report, Report::Failed(error) if error.to_string().contains("16 MB")), "{report:?}");
    assert_eq!(device.run(GetRepertoire(White)).chapters, []);
}

#[test]
fn lines_are_added_on_any_board_or_played_into_their_own_chapter() {
    let device = Device::new();
    device.run(AnalysisRequest::Open(Subject::Line(vec!["e4".into(), "c6".into()])));
    device.run(AnalysisRequest::AddToRepertoire(Black));
    let view = device.run(AnalysisRequest::Open(Subject::OwnLines(Black, vec!["d2d4".into()])));
    assert_eq!((view.chapter_of, device.run(GetRepertoire(Black)).cards.all), (Some(Black), 1));
    device.run(AnalysisRequest::Move(attempt("d7d5")));
    device.run(AnalysisRequest::Close);

    let device = device.reopen();
    assert!(device.exported(Black).contains("1. e4 (1. d4 d5) 1... c6 *"));
    assert_eq!((device.run(GetRepertoire(Black)).cards.all, device.listed()), (2, 0));
}

#[test]
fn a_starter_is_added_once_and_can_be_removed() {
    let device = Device::new();
    device.run(AddStarter(Starter::E4));
    device.comment_on_the_start("Mine.");
    device.run(AddStarter(Starter::E4));
    assert_eq!(device.run(GetRepertoire(White)).starters, [Starter::D4]);
    assert!(device.exported(White).contains("Mine."));

    let device = device.reopen();
    let id = device.first_chapter();
    device.run(RemoveChapters(vec![id]));
    let device = device.reopen();
    assert_eq!((device.run(GetRepertoire(White)).starters.len(), device.notices()), (2, Vec::new()));
    assert_eq!(device.app.run(AnalysisRequest::Open(Subject::Chapter(id))), Err(Error::NoSuchChapter));
}

#[test]
fn a_gap_leads_to_its_position_and_filling_it_raises_the_coverage() {
    let device = with_the_study();
    let before = device.run(GetCoverage(White));
    let gap = before.gaps.iter().find(|gap| gap.moves == ["e2e4", "d7d5"]).unwrap();
    device.run(AnalysisRequest::Open(Subject::OwnLines(White, gap.moves.clone())));
    device.run(AnalysisRequest::Move(attempt("e4d5")));
    let after = device.run(GetCoverage(White));
    assert!(!after.gaps.contains(gap) && after.percents[1] > before.percents[1], "{before:?} {after:?}");
}

#[test]
fn an_imported_game_says_who_left_and_only_the_players_move_makes_a_position_due() {
    let device = with_the_study();
    device.run(AddName("Ann".into()));
    let left_in = |pgn: &str| {
        let departure = device.run(GetDeparture::Stored(device.import(pgn).summary().unwrap().last.unwrap()))?;
        Some((departure.played?.san, departure.is_due, departure.gap.map(|moves| moves.len())))
    };
    assert_eq!(left_in("[White \"Ann\"] 1. e4 e5 2. Nf3 d6 3. d4 *"), Some(("d6".into(), false, Some(4))));
    assert_eq!(device.run(GetRepertoire(White)).cards.due, 0);
    assert_eq!(left_in("[White \"Bob\"] 1. e4 e5 2. f4 *"), None);
    assert_eq!(left_in("[Black \"Ann\"] 1. e4 e5 2. f4 *"), None);
    assert_eq!(left_in("[White \"Ann\"] 1. e4 e5 2. f4 exf4 *"), Some(("f4".into(), true, None)));
    let white = device.run(GetRepertoire(White));
    assert_eq!((white.cards.due, white.departures.len()), (1, 2));
}

#[test]
fn chapters_merge_on_a_restore_whichever_device_has_edited_them() {
    let here = with_the_study();
    let there = Device::new();
    there.restore_from(&here);
    assert_eq!(there.exported(White), here.exported(White));

    there.comment_on_the_start("Newer.");
    there.restore_from(&here);
    here.restore_from(&there);
    assert!([&here, &there].iter().all(|it| it.exported(White).contains("{Newer.} 1.")));

    here.comment_on_the_start("Here.");
    there.comment_on_the_start("There.");
    here.restore_from(&there);
    // The chapter is still open here, and its next edit must not undo the restore.
    here.run(AnalysisRequest::Move(attempt("d2d4")));
    here.restore_from(&there);
    assert!(here.exported(White).contains("{Here.} {There.} 1. e4 (1. d4)"), "{}", here.exported(White));
}

#[test]
fn a_chapter_that_is_made_again_is_not_taken_for_an_earlier_version_of_the_one_that_was_removed() {
    let device = Device::new();
    let play_in = |moves: &[&str]| {
        device.run(AnalysisRequest::Return(Subject::OwnLines(White, Vec::new())));
        for uci in moves {
            device.run(AnalysisRequest::Move(attempt(uci)));
        }
        device.run(AnalysisRequest::Leave(Default::default()));
    };
    play_in(&["e2e4", "e7e5", "g1f3"]);
    let backup = device.folder.path().join("backup.oakboard");
    device.report_with(&backup, BackUp);
    device.run(RemoveChapters(vec![device.first_chapter()]));
    play_in(&["d2d4"]);
    play_in(&["c2c4"]);
    device.report_with(&backup, ImportFiles::Backups);
    assert!(device.exported(White).contains("1. d4 (1. c4) (1. e4 e5 2. Nf3) *"), "{}", device.exported(White));
}

#[test]
fn on_a_full_disk_a_change_is_in_use_and_in_the_backup_and_is_saved_later() {
    let device = with_the_study();
    device.set_full("repertoire.sqlite", "chapters", true);
    device.run(AddStarter(Starter::D4));
    let waiting = device.run(GetRepertoire(White));
    assert!(waiting.unsaved.is_some() && waiting.chapters.len() == 3);
    let other = Device::new();
    other.restore_from(&device);
    assert_eq!(other.run(GetRepertoire(White)).chapters, waiting.chapters);

    device.set_full("repertoire.sqlite", "chapters", false);
    assert_eq!(device.reopen().run(GetRepertoire(White)).chapters, waiting.chapters);
}

#[test]
fn a_garbled_chapter_gives_way_to_its_good_copy() {
    let device = with_the_study();
    let whole = device.exported(White);
    let path = device.path("repertoire.sqlite");
    let folder = device.close();
    let mut bytes = fs::read(&path).unwrap();
    let comment = bytes.windows(8).position(|window| window == b"Open it.").unwrap();
    bytes[comment] = b'}';
    fs::write(path, bytes).unwrap();

    let device = Device::open(folder);
    assert_eq!((device.exported(White), device.recovered()), (whole, vec![(StoredFile::Repertoire, false)]));
}
