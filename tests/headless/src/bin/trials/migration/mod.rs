//! The first start on a folder that release 7f4a266 wrote, with kills, a full disk and damage.
//!
//! The sample has every kind of data, and the latest of each is still in a `-wal` file. Beside it is what that release
//! showed of it, which is what these trials expect.

pub(crate) mod damage;
pub(crate) mod disk;
mod inventory;
pub(crate) mod kills;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use inventory::Inventory;
use oakboard_protocol::StoredFile;

use crate::{folders::good_copies, ledger::is_mended_tear, player::Player};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src-tauri/core/tests/formats/1-complete");

/// The files that move into the profile. The puzzles stay where they are.
const OLD_FILES: [(StoredFile, &str); 5] = [
    (StoredFile::Settings, "settings.json"),
    (StoredFile::Record, "record.json"),
    (StoredFile::Games, "games.sqlite"),
    (StoredFile::Games, "library.sqlite"),
    (StoredFile::Practice, "practice.sqlite"),
];

fn sample(name: &str) -> PathBuf {
    Path::new(SAMPLE).join(name)
}

/// Reads what the release showed of the sample, or of its good copies alone.
fn shown(name: &str) -> Result<Inventory> {
    Ok(serde_json::from_slice(&fs::read(sample(name))?)?)
}

/// Returns the old files that are still there, or have a log or a copy that is.
fn left_behind(folder: &Path) -> Vec<&'static str> {
    let is_there = |name: &&str| {
        folder.join(name).exists()
            || folder.join(format!("{name}-wal")).exists()
            || !good_copies(folder, name).is_empty()
    };
    OLD_FILES.into_iter().map(|(_, name)| name).filter(is_there).collect()
}

/// Starts the app, which must finish the migration, have everything once, and have no loss to tell of.
fn finish(folder: &Path, whole: &Inventory) -> Result<()> {
    let player = Player::open(folder, 1)?;
    Inventory::of(&player)?.ensure_same(whole)?;
    let notices = player.view()?.notices;
    ensure!(notices.iter().all(is_mended_tear), "the app says {notices:?}");
    ensure!(left_behind(folder).is_empty(), "{:?} are left behind", left_behind(folder));
    player.close()
}
