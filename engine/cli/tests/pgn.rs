use std::{path::Path, process::Command};

use oakboard_pgn::Reader;
use serde_json::{Map, Value};

#[test]
fn every_saved_form_of_the_game_gives_the_same_game() {
    let cases: Map<String, Value> = serde_json::from_str(include_str!("cases/pgn/expected.json")).unwrap();
    for (name, expected) in cases {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/pgn").join(&name);
        let output = Command::new(env!("CARGO_BIN_EXE_oakboard-cli")).arg("pgn").arg(path).output().unwrap();
        assert_eq!(expected["exit"], output.status.code().unwrap(), "{name}");
        let games: Vec<_> = Reader::new(&output.stdout[..]).unwrap().map(Result::unwrap).collect();
        assert_eq!(expected["games"], games.len(), "{name}");
        for game in games {
            assert_eq!(expected["final_fen"], game.final_position().fen(), "{name}");
            assert_eq!(game.tag("Event"), Some(if name == "moves-only.pgn" { "?" } else { "Café evening" }), "{name}");
        }
    }
}

#[test]
fn no_file_and_no_game_are_bad_input() {
    for (path, cause) in [("missing.pgn", "cannot read missing.pgn"), ("-", "there is no game")] {
        let output = Command::new(env!("CARGO_BIN_EXE_oakboard-cli")).args(["pgn", path]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{path}");
    }
}
