//! The page that was open when the app was suspended. Losing it loses nothing else, so no failure here is told.

use std::{fs, path::Path};

use crate::context::store::files;

const NAME: &str = "bookmark";

pub(super) fn set(folder: &Path, page: Option<&str>) {
    let path = folder.join(NAME);
    let _ = page.map_or_else(|| fs::remove_file(&path), |page| files::write(&path, page.as_bytes()));
}

/// Returns the page and forgets it. Only an address within the app will do.
pub(super) fn take(folder: &Path) -> Option<String> {
    let page = fs::read_to_string(folder.join(NAME)).ok()?;
    set(folder, None);
    page.starts_with("#/").then_some(page)
}
