use std::fs;

use oakboard_protocol::{ExportGames, Filter, ImportFiles, Selection};

use crate::testing::Device;

#[test]
fn a_game_is_listed_found_and_exported_with_the_opening_tags_that_it_lacks() {
    let device = Device::new();
    device.import(
        "1. Nf3 Nc6 2. e4 e5 3. Bb5 *\n\n[Opening \"Mine\"] 1. e4 c5 *\n\n[ECO \"A99\"] [Opening \"Kept\"] 1. d4 *",
    );
    let mut named: Vec<_> = device.games().into_iter().map(|(_, game)| game.eco + " " + &game.opening).collect();
    named.sort();
    assert_eq!(named, ["A99 Kept", "B20 Mine", "C60 Ruy Lopez"]);
    assert_eq!(device.list(&Filter { words: "c60 lopez".into(), ..Filter::default() }).len(), 1);

    let file = device.folder.path().join("out.pgn");
    device.report_with(&file, ExportGames(Selection::Matching(Filter::default())));
    let exported = fs::read_to_string(&file).unwrap();
    let tags: Vec<_> =
        exported.lines().filter(|line| line.starts_with("[ECO") || line.starts_with("[Opening")).collect();
    assert_eq!(
        tags.join(" "),
        r#"[ECO "C60"] [Opening "Ruy Lopez"] [Opening "Mine"] [ECO "B20"] [ECO "A99"] [Opening "Kept"]"#
    );
    assert_eq!(device.report_with(&file, ImportFiles::Games).summary().unwrap().known, 3);
}

#[test]
fn the_game_in_play_is_named_by_position() {
    let device = Device::new();
    device.play("c4 e6 d4 d5");
    let opening = device.view().game.opening.unwrap();
    assert_eq!((opening.eco.as_str(), opening.name.as_str()), ("D30", "Queen's Gambit Declined"));
}
