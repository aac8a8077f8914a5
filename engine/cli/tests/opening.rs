mod common;

use common::run;
use serde_json::{Value, json};

fn opening(arguments: &[&str]) -> Value {
    let (status, output, errors) = run(&[&["opening"], arguments].concat(), "");
    assert_eq!(status, Some(0), "{errors}");
    serde_json::from_str(&output).expect("it prints JSON")
}

#[test]
fn it_gives_the_last_name_and_what_people_play_next() {
    let sicilian = opening(&["e4", "c7c5"]);
    assert_eq!([&sicilian["eco"], &sicilian["name"], &sicilian["moves"][0]["san"]], ["B20", "Sicilian Defense", "Nf3"]);
    let first = |key| sicilian["moves"][0][key].as_u64().unwrap();
    assert_eq!(first("white") + first("draws") + first("black"), first("games"));
    assert!(opening(&["--rating", "1000", "e4", "c5"])["games"].as_u64() < sicilian["games"].as_u64());

    let beyond = opening(&["e4", "c5", "Ba6", "Qa5", "Kf1"]);
    assert_eq!((&beyond["name"], &beyond["moves"]), (&sicilian["name"], &json!([])));
    assert_eq!(opening(&["--fen", "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"]), sicilian);
}

#[test]
fn the_start_has_no_name_and_a_bad_move_is_named() {
    let start = opening(&[]);
    assert!(start["eco"].is_null() && start["name"].is_null() && start["moves"][0]["move"] == "e2e4", "{start}");
    let (status, _, errors) = run(&["opening", "e4", "e4"], "");
    assert!(status == Some(1) && errors.contains("\"e4\" is refused"), "{errors}");
}
