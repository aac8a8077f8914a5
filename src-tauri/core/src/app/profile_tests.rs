use std::{fs, path::Path, thread};

use oakboard_protocol::{
    AnalysisRequest, BackUp, BackUpAll, Change, Error, Event, EventsAfter, FirstMove, GameResult, ImportFiles,
    Opponent, PlaceBackup, PlayRequest, Profile, ProfileChip, ProfileId, ProfileRequest, Report, SetPage, Theme,
};
use oakboard_rules::Color;
use tempfile::TempDir;

use crate::{
    Input,
    context::{
        store::DataFolder,
        time::{DAY, now},
    },
    roster::Roster,
    testing::{CarelessStore, Device, sample},
};

const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4# 0-1";

fn names(profiles: &[Profile]) -> Vec<&str> {
    profiles.iter().map(|profile| profile.name.as_str()).collect()
}

fn choose(device: &Device, id: ProfileId) {
    device.run(ProfileRequest::Choose(id));
}

/// Returns a device on which Ann is playing, and her id and Ben's.
fn shared() -> (Device, [ProfileId; 2]) {
    let device = Device::new();
    let ann = device.profiles().all[0].clone();
    device.run(ProfileRequest::Edit(Profile { name: "Ann".into(), ..ann }));
    let ben = device.add_profile("Ben");
    (device, [ann.id, ben])
}

/// Restores a backup of one profile, and answers the question of whose it is.
fn restore_into(device: &Device, backup: &Path, profile: Option<ProfileId>) -> Report {
    thread::scope(|scope| {
        let restoring = scope.spawn(|| device.report_with(backup, ImportFiles::Backups));
        device.wait_for(|event| matches!(event, Event::BackupWaits(Some(_))).then_some(()));
        device.run(PlaceBackup(profile));
        restoring.join().unwrap()
    })
}

#[test]
fn one_profile_is_never_asked_for_and_several_are() {
    let device = Device::new().reopen();
    assert_eq!((device.profiles().asks_who, device.path("profile.json").exists()), (false, false));
    let ben = device.add_profile("Ben");
    choose(&device, ben);
    let device = device.reopen();
    let profiles = device.profiles();
    assert_eq!((profiles.asks_who, profiles.current, names(&profiles.all)), (true, ben, vec!["Player 1", "Ben"]));
    choose(&device, ben);
    assert!(!device.profiles().asks_who);

    device.run(SetPage("#/games".into()));
    device.app.suspend();
    assert!(!Device::open(device.killed()).profiles().asks_who);
}

#[test]
fn each_profile_has_its_own_settings_game_library_and_practice() {
    let (device, [ann, ben]) = shared();
    device.run(Change::Theme(Theme::Slate));
    device.play("e4 e5");
    device.import(FOOLS_MATE);
    device.try_a_puzzle();
    let state = |device: &Device| {
        (device.settings().theme, device.view().game.moves.len(), device.listed(), device.overview().puzzles_tried)
    };
    choose(&device, ben);
    assert_eq!(state(&device), (Theme::Oak, 0, 0, 0));
    choose(&device, ann);
    assert_eq!(state(&device), (Theme::Slate, 2, 2, 1));
    assert_eq!(device.latest(|event| matches!(event, Event::Report(_)).then_some(())), None);
}

#[test]
fn a_review_and_a_reply_that_a_switch_cuts_short_stay_with_their_profile() {
    let (device, [ann, ben]) = shared();
    device.run(Change::Opponent(Opponent::Computer));
    let game = device.import(FOOLS_MATE).summary().unwrap().last.unwrap();
    device.analyse(game);
    let anns = device.app.features();
    device.run(AnalysisRequest::Review);
    device.run(PlayRequest::TypeMove { text: "e4".into(), ply: 0 });
    choose(&device, ben);
    let bens = device.import("1. d4 d5 *").summary().unwrap().last.unwrap();
    assert_eq!(bens, game, "the two games must share a row's number for a mix-up to show");

    // As if Ann's work had gone on to its end.
    anns.context.tasks.resume();
    while anns.context.tasks.is_busy() {
        thread::yield_now();
    }
    assert!(device.app.features().games.stored_review(bens).unwrap().is_none());
    assert_eq!((device.view().game.moves.len(), device.overview().cards), (0, 0));
    choose(&device, ann);
    device.wait_for(|event| matches!(event, Event::PlayChanged(view) if view.game.moves.len() == 2).then_some(()));
}

#[test]
fn a_name_and_a_chip_belong_to_one_profile() {
    let (device, _) = shared();
    let free = device.profiles().free_chip().unwrap();
    let add = |name: &str, chip| device.app.run(ProfileRequest::Add { name: name.into(), chip });
    assert_eq!(add("  bEN ", free), Err(Error::NameTaken("bEN".into())));
    assert_eq!(add("Cy", ProfileChip::default()), Err(Error::ChipTaken));
    for name in ["", " \t", "a\u{0}b", &"x".repeat(Profile::LONGEST_NAME + 1)] {
        assert_eq!(add(name, free), Err(Error::BadProfileName));
    }
    for number in 2..ProfileChip::COUNT {
        device.add_profile(&format!("../<b>{number}"));
    }
    assert_eq!(add("One too many", free), Err(Error::TooManyProfiles));
    assert_eq!(device.reopen().profiles().all[2].name, "../<b>2");
}

#[test]
fn a_deleted_profile_comes_back_whole_until_its_days_are_up() {
    let (device, [ann, ben]) = shared();
    device.import(FOOLS_MATE);
    device.run(ProfileRequest::Delete(ann));
    assert_eq!((device.profiles().current, device.listed()), (ben, 0));
    assert_eq!(device.app.run(ProfileRequest::Delete(ben)), Err(Error::LastProfile));
    assert_eq!(device.app.run(ProfileRequest::Choose(ann)), Err(Error::NoSuchProfile));

    let device = device.reopen();
    assert_eq!(names(&device.profiles().deleted), ["Ann"]);
    device.run(ProfileRequest::Undelete(ann));
    choose(&device, ann);
    assert_eq!(device.listed(), 1);

    device.run(ProfileRequest::Delete(ann));
    let (anns, folder) = (device.path(""), device.close());
    let deleted_after = |days: u32| {
        let data = DataFolder::open(folder.path(), None, Box::new(CarelessStore::default()));
        (Roster::open(data, now() + days * DAY).deleted().len(), anns.exists())
    };
    assert_eq!([Profile::DAYS_KEPT - 1, Profile::DAYS_KEPT + 1].map(deleted_after), [(1, true), (0, false)]);
}

#[test]
fn a_profile_whose_name_is_lost_keeps_all_else() {
    let (device, _) = shared();
    device.import(FOOLS_MATE);
    fs::write(device.path("profile.json"), "{").unwrap();
    let device = device.reopen();
    assert_eq!((names(&device.profiles().all), device.listed()), (vec!["Player 1", "Ben"], 1));
}

#[test]
fn a_game_between_two_profiles_goes_to_both_and_they_change_colours() {
    let (device, [_, ben]) = shared();
    device.run(Change::FirstMove(FirstMove::Computer));
    device.run(Change::Partner(Some(ben)));
    device.play("f3 e5 g4 Qh4");
    let next = device.run(PlayRequest::PlayAgain).game.pairing.unwrap();
    assert_eq!((next.names, next.own_side), (["Ann", "Ben"].map(String::from), Color::White));
    let only_game = |device: &Device| {
        let [(_, game)] = &device.games()[..] else { panic!("{:?}", device.games()) };
        assert_eq!(game.players, ["Ben", "Ann"]);
        game.own_result()
    };
    assert_eq!(only_game(&device), Some(GameResult::Won));
    let device = Device::open(device.killed());
    choose(&device, ben);
    assert_eq!((only_game(&device), device.record().marks.len()), (Some(GameResult::Lost), 0));

    let backup = device.folder.path().join("ben.oakboard");
    device.report_with(&backup, BackUp);
    let elsewhere = Device::new();
    elsewhere.report_with(&backup, ImportFiles::Backups);
    assert_eq!((only_game(&elsewhere), elsewhere.view().game.pairing), (Some(GameResult::Lost), None));
}

#[test]
fn a_backup_of_all_finds_each_profile_or_makes_it() {
    let (home, [_, ben]) = shared();
    home.import(FOOLS_MATE);
    choose(&home, ben);
    home.import("1. d4 * 1. c4 *");
    let backup = home.folder.path().join("all.oakboard");
    assert_eq!(home.report_with(&backup, BackUpAll), Report::AllBackedUp(3));
    let contents = |device: &Device| {
        device.report_with(&backup, ImportFiles::Backups);
        let of = |Profile { id, name, .. }| {
            choose(device, id);
            format!("{name} {}", device.listed())
        };
        device.profiles().all.into_iter().map(of).collect::<Vec<_>>()
    };
    let new = Device::open(TempDir::new().unwrap());
    assert_eq!(contents(&new), ["Ann 1", "Ben 2"]);
    new.run(ProfileRequest::Edit(Profile { name: "Benjamin".into(), ..new.profiles().all[1].clone() }));
    assert_eq!(contents(&new), ["Ann 1", "Benjamin 2"]);
    let used = Device::new();
    used.import("1. b3 *");
    assert_eq!(contents(&used), ["Player 1 1", "Ann 1", "Ben 2"]);
}

#[test]
fn an_old_backup_goes_into_the_profile_that_is_picked_or_into_none() {
    let (device, [_, ben]) = shared();
    let backup = sample("2/backup.oakboard");
    assert_eq!(restore_into(&device, &backup, None), Report::Failed(Error::Cancelled));
    let Report::Several(parts) = restore_into(&device, &backup, Some(ben)) else { panic!() };
    assert_eq!((parts[0].0.as_str(), device.listed()), ("Ben", 0));
    choose(&device, ben);
    assert_eq!(device.listed(), parts[0].1.summary().unwrap().added);
    assert!(device.listed() > 0);
}

#[test]
fn a_file_that_the_app_is_opened_with_waits_for_the_player() {
    let (device, [ann, ben]) = shared();
    let device = device.reopen();
    let file = device.folder.path().join("game.pgn");
    fs::write(&file, FOOLS_MATE).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| device.app.import(vec![Input::at(&file)]));
        choose(&device, ben);
    });
    assert_eq!(device.listed(), 1);
    choose(&device, ann);
    assert_eq!(device.listed(), 0);
}

#[test]
fn a_page_that_turns_to_the_new_profile_after_any_event_of_the_old_one_still_hears_of_the_switch() {
    let (device, [ann, ben]) = shared();
    device.play("Nf3 Nf6 Ng1 Ng8 Nc3 Nc6");
    for next in [ben, ann] {
        let left = device.app.features();
        choose(&device, next);
        let number_of_the_switch = |events: Vec<(u64, Event)>| {
            let is_it = |event: &Event| matches!(event, Event::ProfilesChanged(view) if view.current == next);
            events.iter().find(|(_, event)| is_it(event)).unwrap().0
        };
        assert!(number_of_the_switch(left.context.events.after(0)) < number_of_the_switch(device.run(EventsAfter(0))));
    }
}
