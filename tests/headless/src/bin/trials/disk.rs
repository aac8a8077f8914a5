//! A read-only folder and a full disk. The app must run, say what it cannot save, and save it once there is room.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{BackUp, Change, ImportText, Notice, Report, StoredFile, Theme};
use tempfile::TempDir;

use crate::{
    contents::{Contents, Figure, contents, live_in},
    player::Player,
    small_disk::SmallDisk,
    workload::file_of_games,
};

pub(crate) fn run(folder: &Path) -> Result<()> {
    let disk = SmallDisk::mount(folder)?;
    let whole = live_in(folder)?;

    disk.set_read_only(true)?;
    let player = Player::open(folder, 1)?;
    let found = contents(&player)?;
    ensure!(found == whole, "a read-only folder shows {found:?} of {whole:?}");
    use_in_vain(&player).context("in a read-only folder")?;
    player.quit()?;
    disk.set_read_only(false)?;
    ensure!(reopened(folder)? == whole, "the read-only folder has changed");

    disk.fill(0)?;
    let player = Player::open(folder, 1)?;
    use_in_vain(&player).context("on a disk that was full at the start")?;
    player.quit()?;
    disk.make_room()?;
    ensure!(reopened(folder)? == whole, "the full disk has cost something");

    fill_while_running(&disk, folder, &whole)?;
    println!("In a read-only folder and on a full disk the app ran, said what it could not save and lost nothing");
    Ok(())
}

fn fill_while_running(disk: &SmallDisk, folder: &Path, whole: &Contents) -> Result<()> {
    let player = Player::open(folder, 1)?;
    // This opens every file while there is room.
    contents(&player)?;
    player.play("a3 a6")?;
    disk.fill(0)?;
    use_in_vain(&player).context("on a disk that filled")?;
    let mut expected = whole.clone();
    expected.insert(Figure::ChangedTheme, 0);
    expected.insert(Figure::MovesInPlay, whole[&Figure::MovesInPlay] + 3);
    expected.insert(Figure::Tries, whole[&Figure::Tries] + 1);
    let found = contents(&player)?;
    ensure!(found == expected, "a full disk shows {found:?}");
    let report = player.report_on_file(BackUp, &TempDir::new()?.path().join("rescue.oakboard"))?;
    ensure!(matches!(report, Report::BackedUp(_)), "a backup to another disk says {report:?}");

    disk.make_room()?;
    player.play("Nc6")?;
    let notices = player.view()?.notices;
    ensure!(notices.is_empty(), "saving has not recovered: {notices:?}");
    player.quit()?;
    expected.insert(Figure::MovesInPlay, whole[&Figure::MovesInPlay] + 4);
    ensure!(reopened(folder)? == expected, "what waited for room is lost");
    Ok(())
}

fn reopened(folder: &Path) -> Result<Contents> {
    let player = Player::open(folder, 1)?;
    let found = contents(&player)?;
    let notices = player.view()?.notices;
    let has_lost = |notice: &Notice| !matches!(notice, Notice::Recovered { from_copy: true, .. });
    ensure!(!notices.iter().any(has_lost), "afterwards the app says {notices:?}");
    player.close()?;
    Ok(found)
}

/// Does what would add to the settings, the games and practice. Play goes on, and each failure is told.
fn use_in_vain(player: &Player) -> Result<()> {
    player.play("Nf3")?;
    says_unsaved(player, StoredFile::Games)?;
    player.run(Change::Theme(Theme::Oak))?;
    says_unsaved(player, StoredFile::Settings)?;
    let report = player.report_on(ImportText(file_of_games(1, 50)))?;
    ensure!(matches!(report, Report::Failed(_)), "the import says {report:?}");
    player.try_a_puzzle()?;
    ensure!(player.overview()?.failure.is_some(), "practice says nothing");
    Ok(())
}

fn says_unsaved(player: &Player, wanted: StoredFile) -> Result<()> {
    let notices = player.view()?.notices;
    let is_it = |notice: &Notice| matches!(notice, Notice::SaveFailed { file, .. } if *file == wanted);
    ensure!(notices.iter().any(is_it), "nothing is said of {wanted:?}, only {notices:?}");
    Ok(())
}
