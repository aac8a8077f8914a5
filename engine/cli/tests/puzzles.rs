use std::process::Command;

use oakboard_practice::{Puzzle, Reader};

#[test]
fn the_export_has_lichess_columns_and_reads_back_as_the_built_in_puzzles() {
    let output = Command::new(env!("CARGO_BIN_EXE_oakboard-cli")).args(["puzzles", "export"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && text.starts_with("PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,"));
    assert!(text.lines().all(|line| line.split(',').count() == 10));
    let read: Vec<_> = Reader::new(text.as_bytes()).unwrap().map(|row| row.unwrap().unwrap()).collect();
    assert!(read == Puzzle::built_in());
}
