mod common;

use common::run;
use oakboard_pgn::Reader;
use serde_json::{Value, json};

#[test]
fn review_and_explain_agree_and_a_bad_game_costs_no_other() {
    let (status, output, errors) = run(&["review", "-", "--json"], "1. e5 *\n1. f3 e5 2. g4 Qh4#");
    assert!(status == Some(1) && errors.contains("game 1, line 1"), "{errors}");
    let reviews: Value = serde_json::from_str(&output).unwrap();
    let blunder = &reviews[0]["moves"][2];
    assert_eq!(
        (&blunder["verdict"], &blunder["line"], &blunder["motifs"]),
        (&json!("blunder"), &json!(["d8h4"]), &json!(["mateIn1"]))
    );

    let (status, output, _) = run(&["explain", "--fen", blunder["fen"].as_str().unwrap(), "g4", "--json"], "");
    let alone: Value = serde_json::from_str(&output).unwrap();
    assert!(
        status == Some(0) && alone.as_object().unwrap().iter().all(|(key, value)| blunder[key] == *value),
        "{alone}"
    );
}

#[test]
fn without_json_they_write_pgn_and_plain_lines() {
    let (_, output, _) = run(&["review", "-"], "1. f3 e5 2. g4 Qh4#");
    assert!(Reader::new(output.as_bytes()).unwrap().next().unwrap().unwrap().tag("WhiteAccuracy").is_some());
    assert!(output.contains("g4 $4"), "{output}");
    assert!(run(&["explain", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8"], "").1.starts_with("verdict: best\n"));
    let (status, output, errors) = run(&["explain", "e5"], "");
    assert!(status == Some(1) && output.is_empty() && errors.contains("is refused"), "{errors}");
}

#[test]
fn reasons_name_what_the_text_gives_as_the_cause() {
    let (_, output, _) = run(&["explain", "--fen", "6k1/5ppp/8/8/3n4/7P/5PP1/5RK1 w", "Rc1", "--json"], "");
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["reasons"][0], "fork");
}

#[test]
fn insights_name_a_habit_or_say_how_many_games_are_missing() {
    let games = |count| "[White \"Ann  Alder\"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1\n".repeat(count);
    let insights = |count, player| run(&["insights", "-", "--player", player, "--json"], &games(count));
    let many: Value = serde_json::from_str(&insights(20, "ann alder").1).unwrap();
    assert_eq!((&many["habits"][0]["id"], &many["habits"][0]["per_game"]), (&json!("loosePiece"), &json!(1.0)));
    assert!(many["habits"][0]["text"].as_str().unwrap().starts_with("You leave a piece loose 1.0 times a game."));

    let few: Value = serde_json::from_str(&insights(2, "Ann Alder").1).unwrap();
    assert_eq!((&few["habits"], &few["games_needed"]), (&json!([]), &json!(18)));
    let (status, _, errors) = insights(2, "Bo");
    assert!(status == Some(1) && errors.contains("no moves by a player called Bo"), "{errors}");
}
