//! Careful ways with files.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::{NamedTempFile, TempPath};

/// Another process has the folder.
pub(crate) struct Taken;

/// Creates the folder and locks it. One that cannot be locked at all is used as it is, and saving will tell.
pub(crate) fn lock_folder(folder: &Path) -> Result<Option<File>, Taken> {
    let Ok(file) = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock"))) else { return Ok(None) };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Taken),
        _ => Ok(Some(file)),
    }
}

/// Returns `path` with a word before its extension.
fn sibling(path: &Path, word: &str) -> PathBuf {
    path.with_extension(format!("{word}.{}", path.extension().unwrap_or_default().display()))
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    OsString::from_iter([path.as_os_str(), suffix.as_ref()]).into()
}

pub(super) fn good_copy(path: &Path) -> PathBuf {
    sibling(path, "last-good")
}

pub(super) fn earlier_copy(path: &Path) -> PathBuf {
    sibling(path, "earlier-good")
}

/// Returns every file that may hold the data of the one at `path`, which itself comes last.
fn with_copies(path: &Path) -> [PathBuf; 5] {
    [earlier_copy(path), good_copy(path), with_suffix(path, "-shm"), with_suffix(path, "-wal"), path.into()]
}

/// Returns whether there is such a file, or a copy or a log of one.
pub(crate) fn has_existed(path: &Path) -> bool {
    with_copies(path).iter().any(|file| file.exists())
}

/// Removes the copies first, so that a kill on the way does not make the file look lost.
pub(crate) fn remove_with_copies(path: &Path) -> io::Result<()> {
    for file in with_copies(path).iter().filter(|file| file.exists()) {
        fs::remove_file(file)?;
    }
    Ok(())
}

pub(super) fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub(super) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Gives `path` the contents that `fill` writes, or leaves it as it was, even if the power fails.
pub(crate) fn replace<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut NamedTempFile) -> Result<(), E>,
) -> Result<(), E> {
    // The draft's name is always the same, so that one which a kill left behind is used again.
    let name = with_suffix(path, ".oakboard-draft");
    let mut draft = NamedTempFile::from_parts(File::create(&name)?, TempPath::try_from_path(name)?);
    fill(&mut draft)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    sync_folder_of(path);
    Ok(())
}

/// Makes a file's name outlast a power cut. Windows and some file systems cannot, and the file is there all the same.
pub(crate) fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
}

/// Makes what another program part has written to a file outlast a power cut.
pub(super) fn sync(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    File::options().write(true).open(path)?.sync_all()
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |draft| draft.write_all(bytes))
}

/// Renames a damaged file to a name that is free, along with the files whose names add `companions` to its own.
/// Returns the new name, or nothing if there was no file.
pub(crate) fn set_aside(path: &Path, companions: &[&str]) -> io::Result<Option<String>> {
    let suffixes = || companions.iter().copied().chain([""]);
    let mut names = (1..).map(|number| sibling(path, &format!("damaged-{number}")));
    let aside = names.find(|name| suffixes().all(|suffix| !with_suffix(name, suffix).exists())).unwrap_or_default();
    for suffix in suffixes().filter(|suffix| with_suffix(path, suffix).exists()) {
        fs::rename(with_suffix(path, suffix), with_suffix(&aside, suffix))?;
    }
    sync_folder_of(path);
    Ok(if aside.exists() { aside.file_name().map(|name| name.display().to_string()) } else { None })
}
