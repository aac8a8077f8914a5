//! `course export`.

use std::process::Command;

use oakboard_rules::{Game, Position, Variant};
use serde_json::Value;

#[test]
fn each_exercise_is_a_line_and_a_best_move_is_legal_in_its_position() {
    let output = Command::new(env!("CARGO_BIN_EXE_oakboard-cli")).args(["course", "export"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let exercises: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(output.status.success() && exercises.len() >= 700);
    assert_eq!((&exercises[0]["stage"], &exercises[0]["lesson"]), (&1.into(), &"rook".into()));

    let best_moves: Vec<_> = exercises.iter().filter(|exercise| exercise["kind"] == "best_move").collect();
    assert!(best_moves.len() >= 200);
    for exercise in best_moves {
        let game = Game::new(Position::from_fen(exercise["fen"].as_str().unwrap(), Variant::Standard).unwrap());
        let accepted = exercise["accepted"].as_array().unwrap();
        assert!(
            !accepted.is_empty() && accepted.iter().all(|mv| game.read_move(mv.as_str().unwrap()).is_ok()),
            "{exercise}"
        );
    }
}
