use std::process::Command;

use serde_json::Value;

/// The exit status, the JSON if there is any, and the message.
fn position(arguments: &[&str]) -> (Option<i32>, Value, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_oakboard-cli")).arg("position").args(arguments).output().expect("it runs");
    let json = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code(), json, String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn every_rules_case_holds() {
    for line in include_str!("cases/rules.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let about = &case["about"];
        let expect = &case["expect"];
        let mut arguments = vec!["--fen", case["fen"].as_str().unwrap()];
        arguments.extend(case["moves"].as_array().unwrap().iter().filter_map(Value::as_str));
        let (status, said, _) = position(&arguments);
        assert_eq!(said["fen"], expect["fen"], "{about}");
        assert_eq!(said["outcome"], expect["outcome"], "{about}");
        assert_eq!(said["refused"]["reason"], expect["refused"], "{about}");
        assert_eq!(status, Some(i32::from(!expect["refused"].is_null())), "{about}");
        if let Some(legal) = expect.get("legal") {
            assert_eq!(&said["legal"], legal, "{about}");
        }
    }
}

#[test]
fn a_refusal_comes_with_its_sentence() {
    let (_, said, message) = position(&["--fen", "5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"]);
    assert_eq!(said["refused"]["text"], "Your king would cross f1, which the rook on f8 attacks.");
    assert!(message.contains("O-O"));
}

#[test]
fn nothing_is_legal_after_the_end() {
    let (status, said, _) = position(&["--fen", "k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh2", "Kb8"]);
    assert_eq!((status, &said["refused"]["reason"]), (Some(1), &"game_over".into()));
    assert_eq!(said["legal"], Value::Array(Vec::new()));
}

#[test]
fn bad_input_and_bad_usage_have_their_own_exit_status() {
    let (status, said, message) = position(&["--fen", "8/8/8/8/8/8/8/8"]);
    assert_eq!((status, said), (Some(1), Value::Null));
    assert!(message.contains("white has 0 kings"), "{message}");
    assert_eq!(position(&["--no-such-flag"]).0, Some(2));
}
