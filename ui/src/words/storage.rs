//! What went wrong, and what it means for the player's data.

use oakboard_protocol::{Error, Notice, StoredFile};

use super::capitalised;

fn contents(file: StoredFile) -> &'static str {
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
        Notice::Recovered { file, kept_as, from_copy } => {
            let found =
                kept_as.as_ref().map_or("was missing".into(), |name| format!("was damaged, and is kept as {name}"));
            let now =
                if *from_copy { "The last good copy is in use" } else { "There was no good copy, so it starts afresh" };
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
