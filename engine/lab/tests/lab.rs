use std::{fs, process::Command};

use serde_json::Value;
use tempfile::TempDir;

/// Runs the lab in `folder`, and returns what it printed or its complaint.
fn lab(folder: &TempDir, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oakboard-lab"));
    let output = command.args(arguments.split(' ')).current_dir(folder).output().map_err(|error| error.to_string())?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// Writes `games.tsv.zst`, with the same game so many times.
fn write_rated_games(folder: &TempDir, count: usize) {
    let game = "1500\t1400\t600+0\t1-0\tNormal\te4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6\n";
    let text = "white_elo\tblack_elo\ttime_control\tresult\ttermination\tmoves\n".to_owned() + &game.repeat(count);
    let packed = zstd::encode_all(text.as_bytes(), 0).expect("memory can be written to");
    fs::write(folder.path().join("games.tsv.zst"), packed).expect("the folder can be written to");
}

#[test]
fn training_learns_a_game_by_heart_and_does_no_batch_twice() {
    let folder = TempDir::new().unwrap();
    write_rated_games(&folder, 30);
    let train = |out: &str| lab(&folder, &format!("human train games.tsv.zst checkpoint {out} --passes 1")).unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let said = train("first.bin");
    assert!(said.contains("100.00% of 8 moves"), "{said}");

    let written = || fs::metadata(folder.path().join("checkpoint")).unwrap().modified().unwrap();
    let before = written();
    assert_eq!((train("second.bin"), written()), (said, before));
    assert!(read("first.bin") == read("second.bin"));
}

#[test]
fn a_match_plays_each_opening_from_both_sides_and_repeats_on_any_number_of_threads() {
    let folder = TempDir::new().unwrap();
    let said = lab(&folder, "match easy novice --games 4 --jobs 1 --pgn one.pgn --record results.json").unwrap();
    assert_eq!(lab(&folder, "match easy novice --games 4 --jobs 2 --pgn two.pgn").unwrap(), said);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let pgn = read("one.pgn");
    assert!(pgn == read("two.pgn"));

    let starts = |prefix| {
        pgn.lines()
            .filter(|line| line.starts_with(prefix))
            .map(|line| line.chars().take(30).collect())
            .collect::<Vec<String>>()
    };
    assert_eq!(
        starts("[White"),
        [r#"[White "Easy"]"#, r#"[White "Novice"]"#].repeat(2).into_iter().map(String::from).collect::<Vec<_>>()
    );
    let openings = starts("1. ");
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
    let row = &serde_json::from_str::<Value>(&read("results.json")).unwrap()["matches"]["Easy against Novice"];
    assert!(said.contains(&format!("+{} ={} -{},", row["wins"], row["draws"], row["losses"])), "{said}");
    assert!(read("results.md").contains(&format!("| Easy | Novice | 2 s + 0.02 s | {} |", row["wins"])));
}

#[test]
fn sprt_stops_a_one_sided_match_early() {
    let said = lab(&TempDir::new().unwrap(), "match medium beginner --games 10000 --sprt 0,50").unwrap();
    assert!(said.contains("SPRT: 50 Elo accepted"), "{said}");
}

#[test]
fn tuned_weights_can_be_played_with() {
    let folder = TempDir::new().unwrap();
    lab(&folder, "selfplay games.txt --games 4 --nodes 300 --weights none").unwrap();
    lab(&folder, "tune games.txt --out weights.txt --epochs 2").unwrap();
    let said = lab(&folder, "match full,weights=weights.txt full,without=null_move --games 2 --pace 300").unwrap();
    assert!(said.starts_with("Oakboard with weights.txt against Oakboard without null_move: +"), "{said}");
}

#[test]
fn the_generator_makes_only_the_chunks_that_are_missing() {
    let folder = TempDir::new().unwrap();
    write_rated_games(&folder, 3);
    let generate =
        || lab(&folder, "generate out --chunks 2 --games 4 --nodes 200 --human-games games.tsv.zst").unwrap();
    let [first, second] = ["out/1-000000.bin", "out/1-000001.bin"].map(|name| folder.path().join(name));
    generate();
    let made = fs::read(&second).unwrap();
    assert!(made.len() > 32 * 50 && made != fs::read(&first).unwrap());

    fs::write(&first, [7; 32]).unwrap();
    fs::remove_file(&second).unwrap();
    assert_eq!(generate(), format!("{} positions in 2 chunks\n", made.len() / 32 + 1));
    assert!(fs::read(&first).unwrap() == [7; 32] && fs::read(&second).unwrap() == made);
}

#[test]
fn a_net_is_trained_once_and_can_be_played_with() {
    let folder = TempDir::new().unwrap();
    lab(&folder, "generate games --chunks 2 --games 6 --nodes 50").unwrap();
    let train = |out: &str| lab(&folder, &format!("train checkpoint {out} games --passes 2")).unwrap();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let written = || fs::metadata(folder.path().join("checkpoint")).unwrap().modified().unwrap();
    let said = train("first.net");
    let before = written();
    assert_eq!((train("second.net"), written()), (said, before));
    assert!(read("first.net") == read("second.net"));

    let said = lab(&folder, "match full,net=first.net,razor=300 calibrated --games 2 --pace 300").unwrap();
    assert!(
        said.starts_with("Oakboard with the net first.net with razor 300 against Oakboard as calibrated: +"),
        "{said}"
    );

    fs::write(folder.path().join("games/cut.bin"), [0; 40]).unwrap();
    let complaint = lab(&folder, "train other third.net games").unwrap_err();
    assert!(complaint.contains("cut.bin") && complaint.contains("ends in the middle of a position"), "{complaint}");
}

#[test]
fn a_comparison_credits_the_change_that_matters() {
    let said = lab(&TempDir::new().unwrap(), "compare full razor=260/260 quiescence --games 24 --pace 100").unwrap();
    let percent = |choice: &str| -> f64 {
        let line = said.lines().find(|line| line.starts_with(choice)).expect("each choice has a line");
        line.split(", ").nth(1).and_then(|score| score.strip_suffix('%')?.parse().ok()).expect("it has a score")
    };
    assert!(percent("quiescence against none") > 75.0 && percent("razor 260 against 260") < 75.0, "{said}");
}

#[test]
fn mining_repeats_on_any_number_of_threads_and_its_puzzles_can_be_rated() {
    let folder = TempDir::new().unwrap();
    lab(&folder, "puzzles mine one.csv --games 6 --jobs 1").unwrap();
    lab(&folder, "puzzles mine two.csv --games 6 --jobs 2").unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("one.csv") == read("two.csv") && read("one.csv").lines().count() > 3);
    let said = lab(&folder, "puzzles rate one.csv --apply two.csv").unwrap();
    assert!(said.contains("held-out puzzles") && read("two.csv").lines().count() == read("one.csv").lines().count());
}

#[test]
fn bad_input_is_named() {
    let folder = TempDir::new().unwrap();
    for (arguments, cause) in [
        ("match easy uci:missing-program", "cannot start missing-program"),
        ("match easy full,without=luck", "luck is none of the techniques"),
        ("match easy full,luck=1", "luck is none of net, weights, without, reverse_futility"),
        ("match easy full,history_per_ply=0", "history_per_ply must be above zero"),
        ("match easy full,net=missing.net", "cannot read the net in missing.net"),
        ("compare full razor=200", "a margin needs two values"),
        ("train checkpoint out.net .", "at least two chunks"),
        ("train checkpoint out.net . --foresight 2", "--foresight must be from 0 to 1"),
        ("match easy hard --pace fast", "SECONDS+INCREMENT"),
        ("tune missing.txt --out weights.txt", "cannot read missing.txt"),
    ] {
        assert!(lab(&folder, arguments).unwrap_err().contains(cause), "{arguments}");
    }
}
