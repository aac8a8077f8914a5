use std::{collections::BTreeSet, fs, io, path::Path};

use oakboard_text::{Language, Message, Translation, Value, message, text};
use serde_json::json;

/// The folders whose code shows text.
const USERS: [&str; 5] = ["engine", "languages", "src-tauri", "ui/book/src", "ui/src"];

/// Adds the ids that the Rust files under `path` give to the two macros, outside their tests and comments.
fn add_used_ids(path: &Path, ids: &mut BTreeSet<String>) -> io::Result<()> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Ok(());
    }
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            add_used_ids(&entry?.path(), ids)?;
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = fs::read_to_string(path)?;
        let lines = source.lines().map(str::trim).take_while(|&line| line != "mod tests {");
        let code: String = lines.filter(|line| !line.starts_with("//")).collect();
        for call in ["message!(", "text!("].into_iter().flat_map(|opening| code.split(opening).skip(1)) {
            ids.extend(call.split([',', ')']).next().map(String::from));
        }
    }
    Ok(())
}

#[test]
fn every_message_is_used() -> io::Result<()> {
    let mut used = BTreeSet::new();
    for folder in USERS {
        add_used_ids(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder), &mut used)?;
    }
    let unreferenced = include_str!(concat!(env!("OUT_DIR"), "/unreferenced.txt"));
    let unused: Vec<&str> = unreferenced.lines().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
    Ok(())
}

#[test]
fn a_count_selects_its_plural_and_english_has_no_isolation_marks() {
    assert_eq!(message!(count_games, count = 1).english(), "1 game");
    assert_eq!(message!(count_games, count = 0).english(), "0 games");
    assert_eq!(message!(count_games, count = 1001).english(), "1,001 games");
}

#[test]
fn the_pseudo_language_changes_messages_and_phrases_but_not_plain_arguments() {
    let rook = message!(placed, role = message!(role_rook), square = "a1");
    assert_eq!(
        message!(refusal_own_piece, occupant = rook).format(Language::PSEUDO),
        "[Ýóóúúŕ óóŵñ ŕóóóóķ ííš óóñ a1, ááñď ýóóúú çááññóóţ ţááķéé ííţ.]"
    );
}

#[test]
fn text_follows_the_current_language_and_english_does_not() {
    assert_eq!(text!(role_king), "king");
    Language::PSEUDO.make_current();
    assert_eq!(text!(role_king), "[ķííñĝ]");
    assert_eq!(message!(role_king).english(), "king");
}

#[test]
fn a_translation_has_its_own_messages_and_prose_and_falls_back_to_english() {
    let language = Language::install(Translation {
        tag: "de".into(),
        messages: "role_king = König\nnumber_decimal = { $whole },{ $fraction }".into(),
        keys: ["French Defence", "Advance Variation"].map(Translation::key).into(),
        prose: ["Französisch", "Vorstoßvariante"].map(String::from).into(),
    });
    assert_eq!([message!(role_king), message!(role_rook)].map(|role| role.format(language)), ["König", "rook"]);
    assert_eq!(language.opening("French Defence: Advance Variation, My Line"), "Französisch: Vorstoßvariante, My Line");
    assert_eq!([0.25, -1.04].map(|number| Message::decimal(number, 2, true).format(language)), ["+0,25", "−1,04"]);
}

#[test]
fn a_message_round_trips_through_json() {
    let rook = message!(placed, square = "a1", role = message!(role_rook));
    let written =
        json!({ "id": "placed", "arguments": { "role": { "id": "role_rook", "arguments": {} }, "square": "a1" } });
    assert_eq!(json!(rook), written);

    let refusal = message!(refusal_own_piece, occupant = rook.clone());
    let read: Message = serde_json::from_str(&json!(refusal).to_string()).unwrap();
    assert_eq!(read, refusal);
    assert_eq!(read.english(), "Your own rook is on a1, and you cannot take it.");

    let every_kind =
        Value::List(vec!["12".into(), (-12).into(), rook.into(), vec!["role_rook"].into(), Value::List(vec![])]);
    assert_eq!(serde_json::from_value::<Value>(json!(every_kind)).unwrap(), every_kind);
}

#[test]
fn a_message_that_english_does_not_have_is_not_deserialised() {
    let unknown = json!({ "id": "refusal_no_peace", "arguments": {} });
    for written in [
        json!({ "id": "refusal_own_piece", "arguments": { "occupant": unknown } }),
        json!({ "id": "refusal_no_piece", "arguments": {} }),
        json!({ "id": "refusal_no_piece", "arguments": { "square": "e5", "count": 2 } }),
        unknown,
    ] {
        assert!(serde_json::from_value::<Message>(written.clone()).is_err(), "{written}");
    }
}
