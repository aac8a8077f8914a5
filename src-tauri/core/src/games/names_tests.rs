//! The player's names, and all that follows them.

use oakboard_protocol::{
    AddName, BackUp, Error, Filter, GameResult, ImportFiles, ListNames, OwnName, RefuseName, ResultFilter,
};
use oakboard_rules::Color;

use super::Games;
use crate::testing::Device;

/// Müller wins with white, and wins and loses with black. The last game is other people's.
const GAMES: &str = "[White \"Müller_88\"] [Black \"Ann\"] 1. e4 1-0\n\n[White \"Bob\"] [Black \"MÜLLER_88\"] 1. d4 0-1\n\n\
                     [White \"Cy\"] [Black \"müller_88\"] 1. c4 1-0\n\n[White \"Ann\"] [Black \"Di\"] 1. b3 1-0\n";

fn offer(device: &Device) -> Option<String> {
    device.first_page(&Filter::default()).offered_name
}

fn sides(device: &Device) -> Vec<Option<Color>> {
    device.games().iter().map(|(_, game)| game.own_side).collect()
}

#[test]
fn filters_results_and_sides_follow_the_names() {
    let device = Device::new();
    device.import(GAMES);
    let counts = || {
        let with = |result| Filter { result: Some(result), ..Filter::default() };
        let as_black = Filter { side: Some(Color::Black), ..Filter::default() };
        [with(ResultFilter::PlayerWon), with(ResultFilter::PlayerLost), as_black]
            .map(|filter| device.list(&filter).len())
    };
    assert_eq!(counts(), [0, 0, 0]);

    device.run(AddName(" Müller_88 ".into()));
    assert_eq!(counts(), [2, 1, 2]);
    assert_eq!(sides(&device), [Some(Color::White), Some(Color::Black), Some(Color::Black), None]);
    let (stored, pgn) = Games::new(device.app.features().context.clone()).open(device.games()[2].0).unwrap();
    assert_eq!(stored.summary(&pgn).own_result(), Some(GameResult::Lost));
    assert_eq!(device.run(ListNames), [OwnName { name: "Müller_88".into(), games: 3 }]);

    device.import("[White \"Müller_88\"] 1. g3 0-1");
    assert_eq!(counts(), [2, 2, 2]);
    // A game between two of one's own names has no side.
    device.run(AddName("ann".into()));
    assert_eq!(counts(), [2, 2, 2]);
    device.run(RefuseName("MÜLLER_88".into()));
    assert_eq!(counts(), [1, 1, 1]);
}

#[test]
fn the_name_in_most_games_is_offered_until_it_is_answered() {
    let device = Device::new();
    device.import(GAMES);
    let device = device.reopen();
    let name = offer(&device).unwrap();
    assert_eq!(name, "müller_88");
    device.run(RefuseName(name));
    device.import(&GAMES.replace("1. ", "1. h3 h6 2. "));
    assert_eq!((device.listed(), offer(&device), device.run(ListNames)), (8, None, Vec::new()));

    device.import(&GAMES.replace("_88", "_99"));
    device.run(AddName(offer(&device).unwrap()));
    assert_eq!((offer(&device), device.run(ListNames).len()), (None, 1));
}

#[test]
fn no_name_is_offered_unless_one_stands_out_and_single_games_add_up() {
    let game =
        |white: &str, black: &str, first: &str| format!("[White \"{white}\"] [Black \"{black}\"] 1. {first} *\n\n");
    for games in [
        game("Ann", "Bob", "e4") + &game("Bob", "Ann", "d4"),
        game("?", "Ann", "e4") + &game("?", "Bob", "d4"),
        game("Ann", "Bob", "e4") + &game("Ann", "Cy", "e4") + &game("Di", "Ed", "e4") + &game("Flo", "Gus", "e4"),
    ] {
        let device = Device::new();
        device.import(&games);
        assert_eq!(offer(&device), None, "{games}");
    }
    let device = Device::new();
    device.import(&game("Ann", "", "e4"));
    assert_eq!(offer(&device), None);
    device.import(&game("Bob", "Ann", "e4"));
    assert_eq!(offer(&device).as_deref(), Some("Ann"));
}

#[test]
fn a_backup_carries_the_names_and_what_was_said_here_stands() {
    let home = Device::new();
    home.import(GAMES);
    for name in ["Müller_88", "Di"] {
        home.run(AddName(name.into()));
    }
    let path = home.folder.path().join("mine.oakboard");
    home.report_with(&path, BackUp);

    let away = Device::new();
    away.run(RefuseName("di".into()));
    away.report_with(&path, ImportFiles::Backups);
    assert_eq!(sides(&away), [Some(Color::White), Some(Color::Black), Some(Color::Black), None]);
    assert_eq!(offer(&away), None);
}

#[test]
fn a_blank_or_endless_name_is_refused() {
    let device = Device::new();
    for name in [" ".into(), "?".into(), "x".repeat(OwnName::LONGEST + 1)] {
        assert_eq!(device.app.run(AddName(name)), Err(Error::BadName));
    }
}
