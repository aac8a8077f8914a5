//! What went wrong, and what it means for the player's data.

use oakboard_protocol::{Error, Notice, StoredFile};

use super::capitalised;

pub(super) fn contents(file: StoredFile) -> &'static str {
    match file {
        StoredFile::Settings => "settings",
        StoredFile::Record => "record",
        StoredFile::Games => "games",
        StoredFile::Library => "library",
        StoredFile::Progress => "progress in practice",
        StoredFile::Puzzles => "imported puzzles",
    }
}

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Recovered { file, kept_as, is_outdated, from_copy, is_salvaged } => {
            let found = match (kept_as, is_outdated) {
                (Some(name), true) => format!("had lost some of its contents, and is kept as {name}"),
                (None, true) => "had lost some of its contents".into(),
                (Some(name), false) => format!("was damaged, and is kept as {name}"),
                (None, false) => "was missing".into(),
            };
            let now = match (from_copy, is_salvaged) {
                (true, true) => "The last good copy is in use, with all that could still be read of the file",
                (true, false) => "The last good copy is in use",
                (false, true) => "All that could still be read of it is in use",
                (false, false) => "There was no good copy, so it starts afresh",
            };
            format!("The file with your {} {found}. {now}.", contents(*file))
        }
        Notice::FromNewerVersion { file } => format!(
            "The file with your {} is from a newer Oakboard. It is left untouched, and nothing is saved to it.",
            contents(*file)
        ),
        Notice::SaveFailed { file, cause } => {
            format!("Your {} could not be saved: {cause}. You can play on.", contents(*file))
        }
        Notice::CopyFailed { file, cause } => {
            format!("The spare copy of your {} could not be renewed: {cause}.", contents(*file))
        }
        Notice::GameUnreadable { cause } => {
            format!("Your last game could not be opened: {cause}. It is still stored, and a new game has begun.")
        }
        Notice::AlreadyOpen => {
            "Oakboard is already open in another window. Nothing played in this one is saved.".into()
        }
    }
}

pub(crate) fn error(error: &Error) -> String {
    let advice = if *error == Error::Stopped { " Close Oakboard and open it again." } else { "" };
    format!("{}.{advice}", capitalised(&error.to_string()))
}
