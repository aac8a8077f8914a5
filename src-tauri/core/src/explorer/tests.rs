use std::fs;

use oakboard_openings::{Band, Starter};
use oakboard_protocol::{AddName, AddStarter, DeleteGames, ExportGames, Filter, Report, Selection};

use super::*;
use crate::{notation::replay, testing::Device};

const GAMES: &str = "
    [White \"Ann\"] [Black \"Bob\"] 1. e4 e5 2. Nf3 Nc6 1-0
    [White \"Bob\"] [Black \"Ann\"] 1. Nf3 Nc6 2. e4 e5 3. Bb5 0-1
    [White \"Cy\"] [Black \"Di\"] 1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e5 4. Nf3 Nc6 5. Bb5 1/2-1/2
";
const MEETING: &str = "e4 e5 Nf3 Nc6";

fn fen(moves: &str) -> String {
    replay(Position::default(), moves.split_whitespace()).unwrap().position().fen()
}

/// Asks once the index is up to date.
fn explore(device: &Device, moves: &str, sample: Sample) -> Explored {
    let features = &device.app.features();
    for number in 0..features.games.count_segments().unwrap() {
        features.games.index_segment(number).unwrap();
    }
    device.run(Explore { fen: fen(moves), sample })
}

fn moves(explored: &Explored) -> Vec<(&str, [u32; 3])> {
    let figures = |tally: Tally| [tally.wins[0], tally.draws, tally.wins[1]];
    explored.moves.iter().map(|mv| (mv.label.san.as_str(), figures(mv.tally))).collect()
}

/// Returns so many games, which differ only in their round.
fn many_games(count: usize) -> String {
    (0..count).map(|round| format!("[Round \"{round}\"] 1. d4 d5 2. c4 1-0\n\n")).collect()
}

#[test]
fn the_library_is_counted_by_position_and_by_the_players_colour() {
    let device = Device::new();
    device.import(GAMES);
    device.run(AddName("Ann".into()));
    let all = explore(&device, MEETING, Sample::Library(None));
    assert_eq!((moves(&all), all.in_library, all.indexed), (vec![("Bb5", [0, 1, 1])], 3, None));
    assert_eq!(moves(&explore(&device, "", Sample::Library(None))), [("Nf3", [0, 1, 1]), ("e4", [1, 0, 0])]);
    assert_eq!(moves(&explore(&device, "", Sample::Library(Some(Color::Black)))), [("Nf3", [0, 0, 1])]);
}

#[test]
fn the_index_follows_imports_play_and_deletions_by_itself() {
    let device = Device::new();
    let wait_until = |count| loop {
        if device.run(Explore { fen: fen(MEETING), sample: Sample::Library(None) }).in_library == count {
            break;
        }
        device.wait_for(|event| (event == Event::PositionsIndexed).then_some(()));
    };
    device.import(GAMES);
    wait_until(3);
    device.play(MEETING);
    wait_until(4);
    device.run(DeleteGames(Selection::Matching(Filter { words: "Ann".into(), ..Filter::default() })));
    wait_until(2);
}

#[test]
fn a_position_narrows_the_list_and_whatever_is_done_to_all_of_it() {
    let device = Device::new();
    device.import(GAMES);
    explore(&device, "", Sample::Library(None));
    let spanish = Filter { position: Some(fen("e4 e5 Nf3 Nc6 Bb5")), ..Filter::default() };
    assert_eq!(device.first_page(&spanish).matching, 2);
    assert_eq!(device.first_page(&Filter { words: "Cy".into(), ..spanish.clone() }).matching, 1);

    let file = device.folder.path().join("out.pgn");
    assert_eq!(device.report_with(&file, ExportGames(Selection::Matching(spanish.clone()))), Report::Exported(2));
    assert_eq!(device.report(DeleteGames(Selection::Matching(spanish))), Report::Deleted(2));
    assert_eq!(device.listed(), 1);
}

#[test]
fn a_stored_segment_serves_after_a_kill_and_a_damaged_file_is_made_again_in_silence() {
    let device = Device::new();
    device.import(&many_games(600));
    let queens_gambits = |device: &Device| moves(&explore(device, "d4 d5", Sample::Library(None)))[0].1[0];
    assert_eq!(queens_gambits(&device), 600);
    let stored = fs::read(device.path("positions.sqlite")).unwrap();

    let device = Device::open(device.killed());
    assert_eq!(queens_gambits(&device), 600);
    assert_eq!(fs::read(device.path("positions.sqlite")).unwrap(), stored);

    let path = device.path("positions.sqlite");
    let folder = device.close();
    fs::write(path, vec![7; stored.len()]).unwrap();
    let device = Device::open(folder);
    assert_eq!((queens_gambits(&device), device.notices()), (600, Vec::new()));
}

#[test]
fn an_index_of_other_games_is_never_believed() {
    let other = Device::new();
    other.import(&many_games(600).replace("c4", "Bf4"));
    explore(&other, "", Sample::Library(None));

    let device = Device::new();
    device.import(&many_games(600));
    let path = device.path("positions.sqlite");
    let folder = device.close();
    fs::copy(other.path("positions.sqlite"), path).unwrap();
    assert_eq!(moves(&explore(&Device::open(folder), "d4 d5", Sample::Library(None))), [("c4", [600, 0, 0])]);
}

#[test]
fn peoples_moves_are_marked_where_a_repertoire_has_them() {
    let device = Device::new();
    device.run(AddStarter(Starter::E4));
    let explored = explore(&device, MEETING, Sample::People(Band::Low));
    let prepared: Vec<_> = explored.moves.iter().filter(|mv| mv.in_repertoire != [false; 2]).collect();
    assert_eq!((prepared.len(), prepared[0].label.san.as_str(), prepared[0].in_repertoire), (1, "Bc4", [true, false]));
    assert!(explored.moves.len() > 5 && explored.all.games() > 1000);
    assert_eq!(moves(&explore(&device, MEETING, Sample::Library(None))), [("Bc4", [0, 0, 0])]);
    assert!(device.app.run(Explore { fen: "8/8".into(), sample: Sample::Library(None) }).is_err());
}
