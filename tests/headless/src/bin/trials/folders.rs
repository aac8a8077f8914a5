//! Copying and searching data folders.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use tempfile::TempDir;

/// Returns the files at any depth.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

pub(crate) fn copy_into(from: &Path, to: &Path) -> Result<()> {
    for file in files_in(from)? {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        // `fs::copy` would carry over the permissions of a read-only checkout.
        fs::write(copy, fs::read(file)?)?;
    }
    Ok(())
}

pub(crate) fn copy_of(folder: &Path) -> Result<TempDir> {
    let copy = TempDir::new()?;
    copy_into(folder, copy.path())?;
    Ok(copy)
}

/// Returns the names that the good copies of a file have, of those that exist.
pub(crate) fn good_copies(folder: &Path, name: &str) -> Vec<String> {
    let names = [".last-good.", ".earlier-good."].map(|word| name.replace('.', word));
    names.into_iter().filter(|name| folder.join(name).exists()).collect()
}

/// Returns whether each of these contents, unless it is empty, is that of some file.
pub(crate) fn has_files_with(folder: &Path, contents: &[Vec<u8>]) -> Result<bool> {
    let files = files_in(folder)?.into_iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    Ok(contents.iter().all(|bytes| bytes.is_empty() || files.contains(bytes)))
}
