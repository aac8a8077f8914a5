//! `--lang` changes sentences and names, and never keys, reasons or moves.

mod common;

use common::run;
use serde_json::{Value, json};

const BLUNDER: [&str; 5] =
    ["explain", "--fen", "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4", "a3", "--json"];

fn answer(arguments: &[&str], tag: &str) -> Value {
    serde_json::from_str(&run(&[arguments, &["--lang", tag]].concat(), "").1).expect("it prints JSON")
}

#[test]
fn only_the_words_change() {
    for (arguments, words, spanish) in [
        (&["position", "Nf3", "e5", "Ng5", "Ke7", "Nb3"][..], "/refused/text", "caballo"),
        (&BLUNDER, "/text", "dama"),
        (&["opening", "e4", "e5", "Nf3", "Nc6", "Bb5"], "/name", "spañola"),
    ] {
        let [mut english, mut translated] = ["en", "es_MX"].map(|tag| answer(arguments, tag));
        assert_eq!(english, serde_json::from_str::<Value>(&run(arguments, "").1).unwrap());
        let [_, words] = [&mut english, &mut translated].map(|answer| answer.pointer_mut(words).unwrap().take());
        assert!(words.as_str().unwrap().contains(spanish), "{words}");
        assert_eq!(english, translated);
    }
}

#[test]
fn a_review_and_the_help_are_in_the_language_and_an_unknown_one_is_bad_usage() {
    let (status, pgn, _) = run(&["review", "-", "--lang", "ru"], "1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(json!([status, pgn.contains("Qh4#"), pgn.contains("мат")]), json!([0, true, true]), "{pgn}");
    assert!(run(&["--lang", "ru", "--help"], "").1.contains("Язык фраз"));
    let (status, _, message) = run(&["opening", "--lang", "tlh"], "");
    assert!(status == Some(2) && message.contains("en, de, es, fr, pt-BR and ru"), "{message}");
}
