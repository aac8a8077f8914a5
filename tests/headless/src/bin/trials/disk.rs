//! A read-only folder and a full disk, for real: a small file system in a namespace of the trial's own.

use std::{env, fs, io::ErrorKind, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use oakboard_protocol::{Change, Chore, Notice, Report, Request, StoredFile, Theme};
use tempfile::TempDir;

use crate::{
    damage::{contents, live_in},
    player::Player,
    workload::file_of_games,
};

const DISK_BYTES: usize = 8 << 20;

pub(crate) fn run() -> Result<()> {
    let folder = TempDir::new()?;
    let mut unshare = Command::new("unshare");
    unshare.args(["--map-root-user", "--mount"]).arg(env::current_exe()?).arg("mounted").arg(folder.path());
    ensure!(unshare.status().context("cannot run unshare")?.success(), "the trial failed, or may have no namespace");
    Ok(())
}

fn mount(options: &str, folder: &Path) -> Result<()> {
    let status = Command::new("mount").args(["-t", "tmpfs", "-o", options, "tmpfs"]).arg(folder).status()?;
    ensure!(status.success(), "cannot mount with {options}");
    Ok(())
}

fn says_unsaved(player: &Player, wanted: StoredFile) -> Result<()> {
    let notices = player.view()?.notices;
    let is_it = |notice: &Notice| matches!(notice, Notice::SaveFailed { file, .. } if *file == wanted);
    ensure!(notices.iter().any(is_it), "nothing is said of {wanted:?}, only {notices:?}");
    Ok(())
}

/// Does what would add to the settings, the games, the library and practice. Play goes on, and each failure is told.
fn use_in_vain(player: &Player) -> Result<()> {
    player.play("Nf3")?;
    player.ask(Request::Change(Change::Theme(Theme::Oak)))?;
    says_unsaved(player, StoredFile::Games).and(says_unsaved(player, StoredFile::Settings))?;
    let report = player.carry_out(Chore::ImportText(file_of_games(1, 50)), None)?;
    ensure!(matches!(report, Report::Failed(_)), "the import says {report:?}");
    player.give_up_a_puzzle()?;
    ensure!(player.overview().trouble.is_some(), "practice says nothing");
    Ok(())
}

pub(crate) fn run_mounted(folder: &Path) -> Result<()> {
    mount(&format!("size={DISK_BYTES}"), folder)?;
    let whole = live_in(folder)?;
    let reopened = || {
        let player = Player::open(folder, 1)?;
        let found = contents(&player)?;
        let notices = player.view()?.notices;
        let has_lost = |notice: &Notice| !matches!(notice, Notice::Recovered { from_copy: true, .. });
        ensure!(!notices.iter().any(has_lost), "afterwards the app says {notices:?}");
        player.close(folder).map(|()| found)
    };

    mount("remount,ro", folder)?;
    let player = Player::open(folder, 1)?;
    ensure!(contents(&player)? == whole, "a read-only folder shows {:?} of {whole:?}", contents(&player)?);
    use_in_vain(&player).context("in a read-only folder")?;
    player.close(folder)?;
    mount("remount,rw", folder)?;
    ensure!(reopened()? == whole, "the read-only folder has changed");

    let ballast = folder.join("ballast");
    let fill = || {
        let outcome = fs::write(&ballast, vec![1; DISK_BYTES]);
        ensure!(outcome.is_err_and(|error| error.kind() == ErrorKind::StorageFull), "the disk did not fill");
        Ok(())
    };
    fill()?;
    let player = Player::open(folder, 1)?;
    use_in_vain(&player).context("on a disk that was full at the start")?;
    player.close(folder)?;
    fs::remove_file(&ballast)?;
    ensure!(reopened()? == whole, "the full disk has cost something");

    let player = Player::open(folder, 1)?;
    contents(&player)?;
    player.play("a3 a6")?;
    fill()?;
    use_in_vain(&player).context("on a disk that filled")?;
    let [_, record, moves, games, tries, puzzles] = whole;
    let found = contents(&player)?;
    ensure!(found == [0, record, moves + 3, games, tries + 1, puzzles], "a full disk shows {found:?}");
    let report = player.carry_out(Chore::BackUp, Some(&TempDir::new()?.path().join("rescue.oakboard")))?;
    ensure!(matches!(report, Report::BackedUp(_)), "a backup to another disk says {report:?}");
    fs::remove_file(&ballast)?;
    player.play("Nc6")?;
    ensure!(player.view()?.notices.is_empty(), "saving has not recovered");
    player.put_away()?;
    player.close(folder)?;
    ensure!(reopened()? == [0, record, moves + 4, games, tries + 1, puzzles], "what waited for room is lost");
    println!("In a read-only folder and on a full disk the app ran, said what it could not save and lost nothing");
    Ok(())
}
