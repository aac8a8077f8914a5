//! Samples of the formats that this version writes, which every later one must open whole.

use std::fs;

use oakboard_openings::Starter;
use oakboard_protocol::{
    AddName, AddStarter, AnalysisRequest, BackUp, BackUpAll, Change, CourseTopic, GetCourse, GetRepertoire, Grade,
    ImportFiles, LessonRequest, ListNames, ListResults, Milestone, Opponent, PlayRequest, PracticeRequest, Profile,
    ProfileRequest, Subject, Theme, Topic,
};
use oakboard_rules::Color;
use tempfile::TempDir;

use crate::{
    context::time::{DAY, now},
    practice::Item,
    testing::{Device, attempt, copy_of, sample},
};

/// The folders of the samples, the latest last. Each is a data folder with a profile, and a backup of its time.
const SAMPLES: [&str; 3] = ["3", "4", "5"];
/// The game against the computer, which had not yet replied.
const RESIGNED: &str = "1. a3 0-1";
const CHAPTER: &str = "[Event \"London\"] 1. d4 d5 2. Bf4 {Out first.} *";

fn assert_whole(device: &Device) {
    assert_eq!(device.movetexts(), [RESIGNED, "1. e4 e5 *", "{Short} 1. f3 e5 2. g4 Qh4# 0-1"]);
    assert_eq!((device.settings().theme, device.record().marks.len()), (Theme::Classic, 1));
    assert_eq!(device.games().iter().filter(|(_, game)| game.resumable.is_some()).count(), 1);
    assert_eq!((device.run(ListNames)[0].games, device.run(ListResults)[0].played_at.is_some()), (1, true));
    assert_eq!(device.games().iter().filter(|(_, game)| game.own_side.is_some()).count(), 2);
    let overview = device.overview();
    assert_eq!((overview.cards, overview.puzzles_tried, device.notices()), (1, 1, Vec::new()));
    let is_reviewed = |id| device.analyse(id).move_text.unwrap().review.is_some();
    assert_eq!(device.games().iter().filter(|(id, _)| is_reviewed(*id)).count(), 1);
}

/// The sample has this since version 4.
fn assert_has_repertoire(device: &Device) {
    let white = device.run(GetRepertoire(Color::White));
    assert_eq!((white.chapters[0].name.as_str(), white.cards.all, white.cards.new), ("London", 2, 1));
    assert_eq!(device.import_repertoire(Color::White, CHAPTER).known, 1);
    assert_eq!(device.run(GetRepertoire(Color::Black)).starters, [Starter::AgainstD4]);
    assert_eq!(
        device.run(AnalysisRequest::Open(Subject::OwnLines(Color::Black, Vec::new()))).move_text.unwrap().tokens.len(),
        2
    );
}

/// The sample has this since the fifth, where `practice.sqlite` has version 3.
fn assert_has_course(device: &Device) {
    let course = device.run(GetCourse);
    assert_eq!(
        (course.stages[0].lessons[0].score.map(|it| it.asked - it.right), device.overview().best_run),
        (Some(1), 7)
    );
    assert_eq!(course.next, Some(course.stages[1].lessons[0].clone()));
    assert_eq!(device.app.features().course.progress(now()).due(now() + DAY).len(), 1);
    assert_eq!(device.app.features().practice.journal.milestones(), [Milestone::NothingLeftLoose]);
}

#[test]
fn a_profile_and_a_backup_of_each_version_open_whole() {
    for name in SAMPLES {
        let opened = Device::open(copy_of(&sample(name)));
        assert_eq!((opened.view().game.moves.len(), opened.overview().imported), (2, 1));
        let restored = Device::open(TempDir::new().unwrap());
        restored.report_with(&sample(name).join("backup.oakboard"), ImportFiles::Backups);
        for device in [opened, restored] {
            assert_whole(&device);
            if name != "3" {
                assert_has_repertoire(&device);
            }
            if name >= "5" {
                assert_has_course(&device);
            }
        }
    }
}

/// The sample has two profiles that have played each other, and one that is deleted.
#[test]
fn several_profiles_and_a_backup_of_all_open_whole() {
    let opened = Device::open(copy_of(&sample("6")));
    let restored = Device::open(TempDir::new().unwrap());
    restored.report_with(&sample("6/backup.oakboard"), ImportFiles::Backups);
    for device in [opened, restored] {
        let of = |Profile { id, name, chip }| {
            device.run(ProfileRequest::Choose(id));
            let (game, settings) = (&device.games()[0].1, device.settings());
            format!(
                "{name} {} {:?} {:?} {:?} {:?}",
                chip.tint(),
                game.players,
                game.own_side,
                settings.language,
                settings.notation
            )
        };
        assert_eq!(
            device.profiles().all.into_iter().map(of).collect::<Vec<_>>(),
            [
                r#"Player 1 0 ["Player 1", "Zoë"] Some(White) Some("ru") Figures"#,
                r#"Zoë 1 ["Player 1", "Zoë"] Some(Black) None Letters"#
            ]
        );
    }
}

#[test]
#[ignore = "it writes the sample, which is done once"]
fn write_the_sample_of_profiles() {
    let folder = sample("6");
    fs::create_dir(&folder).expect("a sample is never written again");
    let device = Device::new();
    device.run(Change::Partner(Some(device.add_profile("Zoë"))));
    device.run(ProfileRequest::Delete(device.add_profile("Gone")));
    device.run(Change::Language("ru".try_into().ok()));
    device.run(Change::Notation(oakboard_text::Notation::Figures));
    device.play("f3 e5 g4 Qh4");
    device.report_with(&folder.join("backup.oakboard"), BackUpAll);
    let written = device.close();
    for (number, name) in
        (1..=3).flat_map(|number| ["profile.json", "settings.json", "games.sqlite"].map(|name| (number, name)))
    {
        let profile = format!("profiles/{number}");
        fs::create_dir_all(folder.join(&profile)).unwrap();
        fs::copy(written.path().join(&profile).join(name), folder.join(&profile).join(name)).ok();
    }
}

#[test]
#[ignore = "it writes the sample, which is done once for each format"]
fn write_the_sample() {
    let folder = sample(SAMPLES[SAMPLES.len() - 1]);
    fs::create_dir(&folder).expect("a sample is never written again");
    fs::create_dir_all(folder.join("profiles/1")).unwrap();

    let device = Device::open(TempDir::new().unwrap());
    device.run(Change::Theme(Theme::Classic));
    device.play("a3");
    device.run(PlayRequest::Resign);
    device.run(Change::Opponent(Opponent::Friend));
    device.new_game();
    device.play("e4 e5");
    device.run(AddName("Ann".into()));
    device.analyse(device.import("[White \"Ann\"] 1. f3 e5 2. g4 Qh4# 0-1").summary().unwrap().last.unwrap());
    device.run(AnalysisRequest::Comment("Short".into()));
    device.run(AnalysisRequest::Review);
    device.finish_review();
    device.run(AnalysisRequest::Practise(Color::White));
    device.try_a_puzzle();
    let puzzles = device.folder.path().join("puzzles.csv");
    fs::write(&puzzles, "1,4k3/8/8/3N4/8/8/r6P/4K3 b - - 0 1,a2a8 d5c7 e8d7 c7a8,800,,,,fork,,\n").unwrap();
    device.report_with(&puzzles, ImportFiles::Puzzles);
    device.import_repertoire(Color::White, CHAPTER);
    device.run(PracticeRequest::Open(Topic::Lines(Color::White)));
    device.run(PracticeRequest::Move(attempt("d2d4")));
    device.run(AddStarter(Starter::AgainstE4));
    device.run(AnalysisRequest::Open(Subject::Line(vec!["c4".into(), "e5".into()])));
    device.run(AnalysisRequest::AddToRepertoire(Color::Black));
    device.learn("rook", 1);
    device.run(LessonRequest::Open(CourseTopic::Placement));
    for index in 0..10 {
        device.run(LessonRequest::Leave(index));
    }
    for item in [Item::Run(7), Item::Milestone(Milestone::NothingLeftLoose)] {
        device.app.features().practice.journal.add(item, Grade::Solved, now());
    }
    device.report_with(&folder.join("backup.oakboard"), BackUp);
    assert_whole(&device);

    let written = device.close();
    let in_profile = ["settings.json", "record.json", "games.sqlite", "practice.sqlite", "repertoire.sqlite"];
    for name in in_profile.map(|name| format!("profiles/1/{name}")).into_iter().chain(["puzzles.sqlite".into()]) {
        fs::copy(written.path().join(&name), folder.join(name)).unwrap();
    }
}
