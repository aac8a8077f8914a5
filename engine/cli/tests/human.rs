mod common;

use common::run;
use serde_json::Value;

const GAME: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n";

#[test]
fn predict_lists_every_legal_move_the_likeliest_first_and_names_a_bad_one() {
    let (status, output, _) = run(&["predict", "--rating", "1300", "e4", "d7d5"], "");
    let answer: Value = serde_json::from_str(&output).unwrap();
    let moves = answer["moves"].as_array().unwrap();
    assert_eq!((status, moves.len(), &moves[0]["move"]), (Some(0), 31, &"e4d5".into()));
    assert!((moves.iter().map(|it| it["chance"].as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-4);

    let (status, _, errors) = run(&["predict", "--rating", "1300", "e5"], "");
    assert!(status == Some(1) && errors.contains("\"e5\" is refused"), "{errors}");
    assert_eq!(run(&["predict", "--rating", "good"], "").0, Some(2));
}

#[test]
fn rating_reads_one_players_moves_and_no_rating_tag() {
    let estimate = |tags: &str| {
        let file = format!("[White \"Ann  Lee\"] [Black \"Bob\"] {tags} {GAME}[White \"Cy\"] {GAME}");
        let (status, output, _) = run(&["rating", "-", "--player", "ann lee"], &file);
        assert_eq!(status, Some(0));
        serde_json::from_str::<Value>(&output).unwrap()
    };
    let plain = estimate("");
    assert!(plain["games"] == 1 && plain["rating"].as_u64().unwrap() < 1400, "{plain}");
    assert_eq!(estimate("[WhiteElo \"2400\"] [BlackElo \"2400\"]"), plain);

    let (status, _, errors) = run(&["rating", "-", "--player", "Di"], GAME);
    assert!(status == Some(1) && errors.contains("no moves by a player called Di"), "{errors}");
}
