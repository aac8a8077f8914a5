//! Reads a language's folder. The build and the translators' tool share it.

use std::{
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

use oakboard_outline::files_in;
use oakboard_text::Translation;

/// Returns the folders that hold a language, each with its tag, in the order of those.
pub(crate) fn all(root: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(root)? {
        let entry = entry?;
        if entry.path().join("locale.ftl").exists() {
            folders.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
        }
    }
    folders.sort();
    Ok(folders)
}

/// Returns the files of its prose, by name.
pub(crate) fn prose_files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder.join("prose")).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "po"));
    files.sort();
    files
}

/// Reads all but the prose that is missing or marked as stale, for which English is shown.
pub(crate) fn read(tag: &str, folder: &Path) -> Result<Translation, Box<dyn Error + Send + Sync>> {
    let mut translation = Translation { tag: tag.into(), ..Translation::default() };
    for file in files_in(folder)? {
        translation.messages += &(fs::read_to_string(file)? + "\n");
    }
    for file in prose_files(folder) {
        let catalogue = polib::po_file::parse(&file).map_err(|fault| format!("{}: {fault}", file.display()))?;
        for entry in catalogue.messages().filter(|entry| entry.is_translated() && !entry.is_fuzzy()) {
            translation.keys.push(Translation::key(entry.msgid()));
            translation.prose.push(entry.msgstr()?.into());
        }
    }
    Ok(translation)
}
