//! A game is itself, whatever its notes.

use std::fs;

use oakboard_protocol::{
    AnalysisRequest, BackUp, DeleteGames, ExportGames, Filter, ImportFiles, ImportSummary, PlayRequest, Report,
    Selection, StoredGameId, Subject,
};
use oakboard_rules::Position;
use serde_json::json;
use tempfile::{NamedTempFile, TempPath};

use crate::{
    digest::Digest,
    testing::{Device, attempt},
};

const TAGS: &str = "[Event \"Rated Blitz game\"]\n[Site \"https://chess.example/a1\"]\n[Date \"2025.03.28\"]\n\
                    [White \"Ann\"]\n[Black \"Bob\"]\n[UTCTime \"19:30:00\"]\n";
const LONG: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 1-0";

/// Returns what a report counts, such as `1 added, 2 known`.
fn told(report: &Report) -> String {
    let &ImportSummary { added, diverged, merged, outdated, known, left_out, .. } = report.summary().unwrap();
    let names = ["added", "diverged", "merged", "outdated", "known", "left out"];
    let counts = [added, diverged, merged, outdated, known, left_out].into_iter().zip(names);
    counts.filter(|(count, _)| *count > 0).map(|(count, name)| format!("{count} {name}")).collect::<Vec<_>>().join(", ")
}

/// Windows will not replace a file that is open.
fn closed_file() -> TempPath {
    NamedTempFile::new().unwrap().into_temp_path()
}

fn backup(device: &Device) -> TempPath {
    let file = closed_file();
    device.report_with(&file, BackUp);
    file
}

fn restore(device: &Device, backup: &TempPath) -> String {
    told(&device.report_with(backup, ImportFiles::Backups))
}

fn carry(from: &Device, to: &Device) -> String {
    restore(to, &backup(from))
}

fn only_game(device: &Device) -> StoredGameId {
    let [(id, _)] = device.games()[..] else { panic!("{:?}", device.games()) };
    id
}

fn comment(device: &Device, id: StoredGameId, ply: usize, words: &str) {
    device.analyse(id);
    device.run(AnalysisRequest::GoToPly(ply));
    device.run(AnalysisRequest::Comment(words.into()));
}

#[test]
fn a_game_merges_whatever_its_clocks_evaluations_and_further_tags() {
    let device = Device::new();
    device.import(&format!("{TAGS}1. e4 {{[%clk 0:05:00]}} e5 1-0"));
    assert_eq!(told(&device.import(&format!("{TAGS}1. e4 e5 1-0"))), "1 known");
    assert!(!device.games()[0].1.has_notes);

    let renamed = TAGS.replace("Rated Blitz game", "Hourly Arena").replace("Ann", "ANN");
    let judged =
        format!("{renamed}[Round \"-\"]\n[Opening \"Open Game\"]\n1. e4 {{[%eval 0.2] [%clk 0:05:00]}} e5?! 1-0");
    let report = device.import(&judged);
    assert_eq!((told(&report).as_str(), report.summary().unwrap().only_game()), ("1 merged", None));
    assert_eq!(told(&device.import(&judged)), "1 known");
    assert_eq!(device.movetexts(), ["1. e4 {[%clk 0:05:00]} {[%eval 0.2]} 1... e5 $6 1-0"]);
    let (_, game) = device.games().remove(0);
    assert_eq!((game.event.as_str(), game.opening.as_str(), game.has_notes), ("Rated Blitz game", "Open Game", true));
}

#[test]
fn the_same_moves_on_another_occasion_are_another_game() {
    let players = "[White \"Ann\"] [Black \"Bob\"] [Date \"2025.03.28\"]";
    let short = "1. f3 e5 2. g4 Qh4# 0-1";
    for (both, one, other, moves, games) in [
        (players, "[Event \"Club\"]", "[Event \"School\"]", short, 2),
        (players, "[Event \"Club ch\"]", "[Event \"Club championship\"]", LONG, 1),
        (players, "[Round \"1\"]", "[Round \"2\"]", LONG, 2),
        (players, "[UTCTime \"19:30:00\"]", "[UTCTime \"19:34:10\"]", LONG, 2),
        (players, "[UTCTime \"19:30:00\"]", "", LONG, 1),
        (players, "[Site \"https://chess.example/a1\"]", "[Site \"https://chess.example/b2\"]", LONG, 2),
        (players, "[Link \"chess.example/1\"]", "[Link \"chess.example/2\"]", short, 2),
        (players, "[Result \"1-0\"]", "[Result \"0-1\"]", "1. e4 e5", 2),
        (players, "[Result \"*\"]", "[Result \"0-1\"]", "1. e4 e5", 1),
        ("[White \"Ann\"]", "[Black \"Bob\"]", "[Black \"Cy\"]", LONG, 2),
        ("", "[Event \"Club\"]", "[Event \"School\"]", LONG, 2),
        ("", "[WhiteElo \"900\"]", "[WhiteElo \"1200\"]", short, 2),
        ("", "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]", "[FEN \"3k4/8/8/8/8/8/8/R3K3 w\"]", "1. Ra2 *", 2),
    ] {
        let device = Device::new();
        for tags in [one, other] {
            device.import(&format!("{both} {tags}\n{moves}"));
        }
        assert_eq!(device.listed(), games, "{one} {other}");
    }
}

#[test]
fn an_exported_game_of_any_kind_comes_back_to_itself_with_both_notes() {
    let device = Device::new();
    device.play("e4 e5");
    device.import(&format!("{TAGS}1. e4 c5 1-0"));
    device.run(AnalysisRequest::Open(Subject::Fen(Position::default().fen())));
    device.run(AnalysisRequest::Move(attempt("e2e4")));
    let file = closed_file();
    device.report_with(&file, ExportGames(Selection::Matching(Filter::default())));
    for (id, _) in device.games() {
        comment(&device, id, 0, "Here");
    }

    let exported = fs::read_to_string(&file).unwrap();
    let elsewhere = exported.replace("1. e4", "1. e4 {There}").replace("\"Analysis\"", "\"Another name\"");
    assert_eq!(told(&device.import(&elsewhere)), "3 merged");
    let expected = ["*", "1... c5 1-0", "1... e5 *"].map(|rest| format!("{{Here}} 1. e4 {{There}} {rest}"));
    assert_eq!(device.movetexts(), expected);
    device.play("Nf3");
    assert!(device.movetexts().contains(&"{Here} 1. e4 {There} 1... e5 2. Nf3 *".into()));
}

#[test]
fn a_file_that_comes_again_does_not_undo_a_correction() {
    let device = Device::new();
    for words in ["Frist", "Secnod"] {
        let text = format!("1. e4 {{{words}}} *");
        device.import(&text);
        comment(&device, only_game(&device), 1, "Right");
        device.import(&text);
        assert_eq!(device.movetexts(), ["1. e4 {Right} *"]);
    }
    assert_eq!(told(&device.last_report()), "1 outdated");
}

#[test]
fn a_deleted_game_comes_back_with_the_notes_of_its_other_version() {
    let device = Device::new();
    device.import("1. e4 {One} *");
    device.report(DeleteGames(Selection::Matching(Filter::default())));
    assert_eq!(told(&device.import("1. e4 {Two} *")), "1 added");
    assert_eq!(device.movetexts(), ["1. e4 {One} {Two} *"]);
}

#[test]
fn a_restore_keeps_a_backups_twins_apart_and_merges_a_game_that_both_devices_imported() {
    let game = |text: &str| {
        let head = json!({ "origin": Digest::of(text), "source": "imported", "added_at": 1, "annotated": false });
        json!({ "game": { "head": head, "pgn": text } })
    };
    let file = closed_file();
    let [one, two, other] = ["1. e4 {One} *", "1. e4 {Two} *", "1. d4 {There} *"].map(game);
    fs::write(&file, format!("{}\n{one}\n{two}\n{other}\n", json!({ "oakboard_backup": 2 }))).unwrap();

    let device = Device::new();
    device.import("1. d4 {Here} *");
    assert_eq!(restore(&device, &file), "2 added, 1 merged");
    assert_eq!(restore(&device, &file), "3 known");
    assert_eq!(device.movetexts(), ["1. d4 {Here} {There} *", "1. e4 {One} *", "1. e4 {Two} *"]);
}

#[test]
fn an_older_backup_leaves_a_newer_edit_and_a_newer_one_brings_it() {
    let home = Device::new();
    let away = Device::new();
    home.import("1. e4 e5 *");
    let id = only_game(&home);
    comment(&home, id, 1, "Tpyo");
    home.run(AnalysisRequest::Move(attempt("c7c5")));
    let older = backup(&home);
    assert_eq!(restore(&away, &older), "1 added");

    home.run(AnalysisRequest::Remove);
    let home = home.reopen();
    comment(&home, id, 1, "Typo");
    assert_eq!(restore(&home, &older), "1 outdated");
    assert_eq!(carry(&home, &away), "1 merged");
    for device in [&home, &away] {
        assert_eq!(device.movetexts(), ["1. e4 {Typo} 1... e5 *"]);
    }
}

#[test]
fn edits_on_two_devices_are_both_kept_whichever_came_later() {
    let home = Device::new();
    let away = Device::new();
    home.import("1. e4 *");
    carry(&home, &away);
    comment(&away, only_game(&away), 1, "Away");
    comment(&home, only_game(&home), 1, "Home");
    assert_eq!([carry(&away, &home), carry(&away, &home), carry(&home, &away)], ["1 merged", "1 known", "1 merged"]);
    for device in [&home, &away] {
        assert_eq!(device.movetexts(), ["1. e4 {Home} {Away} *"]);
    }
}

#[test]
fn an_analysis_that_is_edited_on_two_devices_keeps_its_name_and_its_longer_main_line() {
    let home = Device::new();
    let away = Device::new();
    home.run(AnalysisRequest::Open(Subject::Fen(Position::default().fen())));
    home.run(AnalysisRequest::Move(attempt("e2e4")));
    carry(&home, &away);
    home.run(AnalysisRequest::Move(attempt("e7e5")));
    home.run(AnalysisRequest::Rename("Open games".into()));
    comment(&away, only_game(&away), 1, "Away");
    assert_eq!([carry(&home, &away), carry(&away, &home)], ["1 merged", "1 merged"]);
    for device in [&home, &away] {
        assert_eq!(device.movetexts(), ["1. e4 {Away} 1... e5 *"]);
        assert_eq!(device.games()[0].1.event, "Open games");
    }
}

#[test]
fn notes_that_come_in_while_a_game_is_open_outlast_its_next_edit() {
    let device = Device::new();
    device.import("1. e4 e5 *");
    comment(&device, only_game(&device), 2, "Frist");
    device.import("1. e4 {There} e5 *");
    device.run(AnalysisRequest::Comment("Here".into()));
    assert_eq!(device.movetexts(), ["1. e4 {There} 1... e5 {Here} *"]);
}

#[test]
fn a_game_that_went_on_elsewhere_is_advanced_and_one_that_went_two_ways_is_kept_both_ways() {
    let home = Device::new();
    let away = Device::new();
    home.play("e4");
    carry(&home, &away);
    away.run(PlayRequest::Resume(home.view().game.id));
    away.play("e5");
    assert_eq!(carry(&away, &home), "1 merged");
    assert_eq!((home.view().game.moves.len(), home.games().len()), (2, 1));

    for (device, reply, words) in [(&home, "Nf3", "Home"), (&away, "f4", "Away")] {
        device.play(reply);
        comment(device, only_game(device), 3, words);
    }
    away.run(AnalysisRequest::Review);
    away.finish_review();
    assert_eq!([carry(&away, &home), carry(&away, &home)], ["1 added, 1 diverged", "1 known"]);
    assert_eq!(home.movetexts(), ["1. e4 e5 2. Nf3 {Home} *", "1. e4 e5 2. f4 {Away} *"]);
    let [reviewed] = home.first_page(&Filter::default()).reviewed[..] else { panic!() };
    assert!(home.movetext(reviewed).contains("f4") && home.analyse(reviewed).move_text.unwrap().review.is_some());

    // Each way stays one game, however it goes on and to and fro.
    away.play("exf4");
    assert_eq!([carry(&away, &home), carry(&home, &away)], ["1 merged", "1 added, 1 diverged, 1 known"]);
    assert_eq!(carry(&away, &home), "2 known");
    assert_eq!(home.movetexts(), ["1. e4 e5 2. Nf3 {Home} *", "1. e4 e5 2. f4 {Away} 2... exf4 *"]);
    assert_eq!(away.movetexts(), home.movetexts());
}
