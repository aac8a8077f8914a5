//! Files that are modelled on other programs' bug reports, each with its right values.

use std::{fs, path::Path, process::Command};

use oakboard_pgn::{PgnGame, Reader, internals::Item};
use serde_json::{Map, Value, json};

fn glyphs_and_comments(game: &PgnGame) -> (Vec<u8>, Vec<String>) {
    let mut all_glyphs = Vec::new();
    let mut comments = Vec::new();
    game.walk(|item| match item {
        Item::Move { glyphs, .. } => all_glyphs.extend(glyphs),
        Item::Comment(text) => comments.push(text.to_owned()),
        _ => {}
    });
    (all_glyphs, comments)
}

#[test]
fn every_reported_file_gives_its_right_values() {
    let cases: Map<String, Value> = serde_json::from_str(include_str!("cases/reported/expected.json")).unwrap();
    for (name, right) in cases {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/reported").join(&name);
        let mut command = Command::new(env!("CARGO_BIN_EXE_oakboard-cli"));
        if name.ends_with(".txt") {
            command.args(["position", "--fen", &fs::read_to_string(path).unwrap()]);
        } else {
            command.arg("pgn").arg(path);
        }
        let output = command.output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let games: Vec<PgnGame> = Reader::of_text(&printed).flatten().collect();

        for (key, expected) in right.as_object().unwrap() {
            let text = expected.as_str().unwrap_or_default();
            let found = match key.as_str() {
                "exit" => json!(output.status.code()),
                "fen" => serde_json::from_str::<Value>(&printed).unwrap()["fen"].clone(),
                "games" => json!(games.len()),
                "final_fen" => json!(games[0].final_position().fen()),
                "half_moves" => json!(games[0].main_line().1.len()),
                "result" => json!(games[0].tag("Result")),
                "variant" => json!(games[0].tag("Variant")),
                "white" => json!(games[0].tag("White")),
                "glyphs" => json!(glyphs_and_comments(&games[0]).0),
                "comment" => json!(glyphs_and_comments(&games[0]).1.concat()),
                "stderr_has" => json!(String::from_utf8_lossy(&output.stderr).contains(text).then_some(text)),
                "game_1_lacks" => {
                    json!((!games[0].to_string().contains(text) && printed.contains(text)).then_some(text))
                }
                "order" => {
                    let mut parts = expected.as_array().unwrap().clone();
                    parts.reverse();
                    parts.sort_by_key(|part| printed.find(part.as_str().unwrap()));
                    json!(parts)
                }
                other => panic!("{name} has the unknown key {other}"),
            };
            assert_eq!(found, *expected, "{name}: {key}");
        }
    }
}
