//! Made-up backups, which give the app a long past in a short time.

use std::{
    fs::File,
    io::{BufWriter, Write},
};

use anyhow::{Result, ensure};
use oakboard_protocol::{ImportFiles, Report};
use oakboard_rules::Position;
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::player::Player;

/// In seconds since 1970. The made-up games and tries follow it, a minute apart.
const LONG_AGO: usize = 1_700_000_000;
const TRIES_PER_ITEM: usize = 5000;

/// Writes the items as a backup, and has the app restore all of it.
pub(crate) fn restore(player: &Player, items: impl IntoIterator<Item = Value>) -> Result<()> {
    let folder = TempDir::new()?;
    let path = folder.path().join("made-up.oakboard");
    let mut out = BufWriter::new(File::create(&path)?);
    writeln!(out, "{}", json!({ "oakboard_backup": 3 }))?;
    for item in items {
        writeln!(out, "{item}")?;
    }
    out.flush()?;
    let report = player.report_on_file(ImportFiles::Backups, &path)?;
    let is_whole =
        matches!(&report, Report::Restored(summary) if summary.left_out == 0 && summary.stopped_by.is_none());
    ensure!(is_whole, "the made-up backup gives {report:?}");
    Ok(())
}

/// Returns a record with a win in each of the games that [`won_games`] gives.
pub(crate) fn record_of_wins(count: usize) -> Value {
    let results: Vec<_> =
        (1..=count).map(|id| json!({ "game": id, "opponent": "ladder-1", "result": "won" })).collect();
    json!({ "record": { "results": results, "hints": {} } })
}

pub(crate) fn won_games(count: usize) -> impl Iterator<Item = Value> {
    (1..=count).map(|id| {
        json!({ "played": {
            "id": id,
            "started_at": LONG_AGO + 60 * id,
            "played_at": LONG_AGO + 60 * id,
            "start_fen": Position::default().fen(),
            "chess960": false,
            "moves": "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7",
            "opponent": "ladder-1",
            "computer_white": false,
            "hints": 0,
            "first_result": "won",
        } })
    })
}

/// Returns first tries, each at a puzzle of its own.
pub(crate) fn puzzle_tries(count: usize) -> Vec<Value> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut rows = Vec::new();
    for number in 0..count {
        let id: i64 = rng.random();
        let puzzle = json!({ "key": rng.random::<i64>(), "rating": 1200 });
        let grade = if number % 2 == 0 { "solved" } else { "failed" };
        let at = LONG_AGO + 60 * number;
        let entry =
            json!({ "try": { "id": id, "at": at, "number": number, "of": { "puzzle": puzzle }, "grade": grade } });
        rows.push((id, entry.to_string()));
    }
    rows.chunks(TRIES_PER_ITEM).map(|rows| json!({ "practice": rows })).collect()
}
