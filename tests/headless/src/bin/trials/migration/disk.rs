//! Gives the first start ever more room, until that is enough. With too little it must say so and lose nothing.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{BackUp, Change, Notice, Opponent, Report, StoredFile};
use tempfile::TempDir;

use super::{finish, inventory::Inventory, left_behind, sample, shown};
use crate::{folders::copy_into, player::Player, small_disk::SmallDisk};

/// In bytes: three pages, so that the disk fills at a different write each time.
const MORE_ROOM: u64 = 12 << 10;

pub(crate) fn run(mount: &Path) -> Result<()> {
    let whole = shown("shown.json")?;
    let disk = SmallDisk::mount(mount)?;
    let folder = &mount.join("data");
    let mut too_small = 0;
    loop {
        let room = too_small * MORE_ROOM;
        copy_into(&sample("folder"), folder)?;
        let was_enough = start_with(room, &disk, folder).with_context(|| format!("with {room} bytes free"))?;
        finish(folder, &whole).with_context(|| format!("after a start with {room} bytes free"))?;
        fs::remove_dir_all(folder)?;
        if was_enough {
            break;
        }
        too_small += 1;
    }
    ensure!(too_small > 0, "the migration needed no room");

    copy_into(&sample("folder"), folder)?;
    play_meanwhile(&disk, folder, &whole).context("with a game played before the migration could be finished")?;
    println!(
        "On {too_small} disks with too little room the migration said so and lost nothing, and the next start finished it"
    );
    Ok(())
}

/// Returns whether the room was enough for the migration.
fn start_with(room: u64, disk: &SmallDisk, folder: &Path) -> Result<bool> {
    disk.fill(room)?;
    let player = Player::open(folder, 1)?;
    player.overview()?;
    let is_done = left_behind(folder).is_empty();
    let notices = player.view()?.notices;
    let is_told = notices.iter().any(|notice| matches!(notice, Notice::MigrationFailed { .. }));
    ensure!(is_told != is_done, "{:?} are left behind, and the app says {notices:?}", left_behind(folder));
    player.quit()?;
    disk.make_room()?;
    Ok(is_done)
}

/// The player makes room and plays on without starting again, so the profile is not empty when the old games come.
fn play_meanwhile(disk: &SmallDisk, folder: &Path, whole: &Inventory) -> Result<()> {
    disk.fill(0)?;
    let player = Player::open(folder, 1)?;
    disk.make_room()?;
    player.run(Change::Opponent(Opponent::Friend))?;
    player.play("h4 h5")?;
    let report = player.report_on_file(BackUp, &TempDir::new()?.path().join("backup.oakboard"))?;
    ensure!(matches!(report, Report::Incomplete { .. }), "a backup without the old files says {report:?}");
    let meanwhile = Inventory::of(&player)?;
    player.quit()?;

    let player = Player::open(folder, 1)?;
    let found = Inventory::of(&player)?;
    found.ensure_same_but_for(Some(StoredFile::Games), whole)?;
    found.ensure_has_once(&whole.games)?;
    found.ensure_has_once(&meanwhile.games)?;
    ensure!(
        found.games.len() == whole.games.len() + 1,
        "{} games and one are {}",
        whole.games.len(),
        found.games.len()
    );
    ensure!(left_behind(folder).is_empty(), "{:?} are left behind", left_behind(folder));
    player.close()
}
