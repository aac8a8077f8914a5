//! The lines of the Linux desktop entry that come from messages.

use std::{fs, path::PathBuf};

use anyhow::Result;
use oakboard_text::{Language, message};

use crate::{folders, install, project};

fn path() -> PathBuf {
    project().join("packaging/Oakboard.desktop")
}

/// Returns the entry with those lines made anew, at its end.
fn entry() -> Result<String> {
    let keys = [
        ("GenericName", message!(desktop_generic_name)),
        ("Comment", message!(desktop_comment)),
        ("Keywords", message!(desktop_keywords)),
    ];
    let mut languages = vec![(String::new(), Language::ENGLISH)];
    for (tag, folder) in folders(None)? {
        languages.push((format!("[{}]", tag.replace('-', "_")), install(&tag, &folder)?));
    }
    let old = fs::read_to_string(path())?;
    let mut lines: Vec<_> =
        old.lines().filter(|line| keys.iter().all(|(key, _)| !line.starts_with(key))).map(String::from).collect();
    for (key, message) in &keys {
        lines.extend(languages.iter().map(|(locale, language)| format!("{key}{locale}={}", message.format(*language))));
    }
    Ok(lines.join("\n") + "\n")
}

pub(crate) fn check() -> Result<Vec<String>> {
    let is_stale = fs::read_to_string(path())? != entry()?;
    Ok(Vec::from_iter(is_stale.then(|| "packaging/Oakboard.desktop is stale".into())))
}

pub(crate) fn update() -> Result<()> {
    Ok(fs::write(path(), entry()?)?)
}
