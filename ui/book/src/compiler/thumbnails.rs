//! The file of thumbnails, whose entries have blank lines between them.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

use super::{CompileError, Fault, board, files};
use crate::Thumbnail;

/// What begins the name of a thumbnail that is for the Practice page, and for no page of the book.
const PRACTICE: &str = "practice:";

/// Reads the thumbnails by name. `slugs` are those of the book's pages.
pub(super) fn read(file: &Path, slugs: &HashSet<String>) -> Result<BTreeMap<String, Thumbnail>, CompileError> {
    let mut thumbnails = BTreeMap::new();
    let mut line = 1;
    for entry in files::read(file)?.replace('\r', "").split_inclusive("\n\n") {
        let located = |fault: Fault| fault.in_file(file).on_line(line);
        let (names, thumbnail) = board::thumbnail(entry).map_err(located)?;
        for name in names {
            let is_known = slugs.contains(name) || name.starts_with(PRACTICE);
            if !is_known || thumbnails.insert(name.to_owned(), thumbnail.clone()).is_some() {
                return Err(located(Fault::ThumbnailName(name.into())));
            }
        }
        line += entry.lines().count();
    }
    Ok(thumbnails)
}
