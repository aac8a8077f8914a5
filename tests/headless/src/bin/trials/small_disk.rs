//! A disk that can be filled or made read-only, for real: a small file system in a namespace of the trial's own.

use std::{
    env,
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

const DISK_BYTES: usize = 8 << 20;

/// Runs a subcommand of this program where it may mount, and gives it a folder to mount on.
pub(crate) fn run_in_namespace(subcommand: &str) -> Result<()> {
    let folder = TempDir::new()?;
    let mut unshare = Command::new("unshare");
    unshare.args(["--map-root-user", "--mount"]).arg(env::current_exe()?).arg(subcommand).arg(folder.path());
    ensure!(unshare.status().context("cannot run unshare")?.success(), "the trial failed, or may have no namespace");
    Ok(())
}

pub(crate) struct SmallDisk {
    folder: PathBuf,
}

impl SmallDisk {
    pub(crate) fn mount(folder: &Path) -> Result<Self> {
        let disk = Self { folder: folder.into() };
        disk.mount_with(&format!("size={DISK_BYTES}"))?;
        Ok(disk)
    }

    pub(crate) fn set_read_only(&self, is_read_only: bool) -> Result<()> {
        self.mount_with(if is_read_only { "remount,ro" } else { "remount,rw" })
    }

    /// Takes up all the room but so many bytes.
    pub(crate) fn fill(&self, room: u64) -> Result<()> {
        let outcome = fs::write(self.ballast(), vec![1; DISK_BYTES]);
        ensure!(outcome.is_err_and(|error| error.kind() == ErrorKind::StorageFull), "the disk did not fill");
        let ballast = File::options().write(true).open(self.ballast())?;
        let length = ballast.metadata()?.len().checked_sub(room).context("the disk has not that much room")?;
        Ok(ballast.set_len(length)?)
    }

    /// Gives back what `fill` took.
    pub(crate) fn make_room(&self) -> Result<()> {
        Ok(fs::remove_file(self.ballast())?)
    }

    fn ballast(&self) -> PathBuf {
        self.folder.join("ballast")
    }

    fn mount_with(&self, options: &str) -> Result<()> {
        let status = Command::new("mount").args(["-t", "tmpfs", "-o", options, "tmpfs"]).arg(&self.folder).status()?;
        ensure!(status.success(), "cannot mount with {options}");
        Ok(())
    }
}
