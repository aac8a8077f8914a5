//! Finding and reading the sources.

use std::{
    fs,
    path::{Path, PathBuf},
};

use oakboard_blocks::fits_a_link;

use super::{CompileError, Fault, SECTION_FILE, THUMBNAILS_FILE};

pub(super) fn read(file: &Path) -> Result<String, CompileError> {
    fs::read_to_string(file).map_err(|cause| Fault::Unreadable(cause).in_file(file))
}

/// Returns the slug and path of each `N-slug` in a directory, in the order of their numbers.
pub(super) fn numbered(directory: &Path) -> Result<Vec<(String, PathBuf)>, CompileError> {
    let unreadable = |cause| Fault::Unreadable(cause).in_file(directory);
    let mut entries = Vec::new();
    for entry in fs::read_dir(directory).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name != SECTION_FILE && name != THUMBNAILS_FILE && !name.starts_with('.') {
            let (number, slug) = number_and_slug(&name).ok_or_else(|| Fault::FileName.in_file(&path))?;
            entries.push((number, slug, path));
        }
    }
    entries.sort();
    Ok(entries.into_iter().map(|(_, slug, path)| (slug, path)).collect())
}

fn number_and_slug(name: &str) -> Option<(u32, String)> {
    let (number, slug) = name.strip_suffix(".md").unwrap_or(name).split_once('-')?;
    fits_a_link(slug).then_some((number.parse().ok()?, slug.into()))
}
