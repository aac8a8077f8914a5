//! What went wrong, and what it means for the player's data.

use oakboard_protocol::{Error, Notice, StoredFile};
use oakboard_text::{Message, message, text};

use super::paragraph;

pub(super) fn contents(file: StoredFile) -> Message {
    match file {
        StoredFile::Settings => message!(file_settings),
        StoredFile::Record => message!(file_record),
        StoredFile::Games => message!(file_games),
        StoredFile::Practice => message!(file_progress),
        StoredFile::Repertoire => message!(file_repertoire),
        StoredFile::Puzzles => message!(file_puzzles),
    }
}

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Recovered { file, kept_as, is_outdated, from_copy, is_salvaged } => {
            let file = contents(*file);
            let found = match (kept_as, is_outdated) {
                (Some(name), true) => message!(notice_outdated_kept, file, name),
                (None, true) => message!(notice_outdated, file),
                (Some(name), false) => message!(notice_damaged, file, name),
                (None, false) => message!(notice_missing, file),
            };
            let now = match (from_copy, is_salvaged) {
                (true, true) => message!(notice_copy_and_salvage_in_use),
                (true, false) => message!(notice_copy_in_use),
                (false, true) => message!(notice_salvage_in_use),
                (false, false) => message!(notice_no_copy),
            };
            paragraph([found, now])
        }
        Notice::FromNewerVersion { file } => text!(notice_newer_version, file = contents(*file)),
        Notice::SaveFailed { file, cause } => text!(notice_save_failed, file = contents(*file), cause = cause.clone()),
        Notice::CopyFailed { file, cause } => text!(notice_copy_failed, file = contents(*file), cause = cause.clone()),
        Notice::GameUnreadable { cause } => text!(notice_game_unreadable, cause = cause.clone()),
        Notice::MigrationFailed { cause } => text!(notice_migration_failed, cause = cause.clone()),
        Notice::AlreadyOpen => text!(notice_already_open),
    }
}

/// Returns an error as a sentence, and what to do about it.
pub(crate) fn error(error: &Error) -> String {
    let mut sentences = vec![message!(error_sentence, error = error.message())];
    if *error == Error::Stopped {
        sentences.push(message!(error_restart));
    }
    paragraph(sentences)
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Error, Notice, StoredFile};
    use oakboard_text::message;

    use super::{error, notice};

    #[test]
    fn an_error_is_a_sentence_with_its_cause() {
        let unreadable = Error::Read { name: "games.pgn".into(), cause: message!(cause_is_folder) };
        assert_eq!(error(&unreadable), "Games.pgn cannot be read: it is a folder.");
        assert_eq!(error(&Error::Stopped), "The back end has stopped. Close Oakboard and open it again.");
    }

    #[test]
    fn a_recovery_says_what_was_found_and_what_is_used() {
        let missing = Notice::Recovered {
            file: StoredFile::Record,
            kept_as: None,
            is_outdated: false,
            from_copy: false,
            is_salvaged: false,
        };
        assert_eq!(
            notice(&missing),
            "The file with your record was missing. There was no good copy, so it starts afresh."
        );
    }

    #[test]
    fn a_damaged_file_is_named_as_it_is_kept() {
        let damaged = Notice::Recovered {
            file: StoredFile::Settings,
            kept_as: Some("settings.damaged-1.json".into()),
            is_outdated: false,
            from_copy: true,
            is_salvaged: false,
        };
        assert_eq!(
            notice(&damaged),
            "The file with your settings was damaged, and is kept as settings.damaged-1.json. The last good copy is in use."
        );
    }

    #[test]
    fn a_failure_to_save_or_to_migrate_gives_its_cause() {
        let unsaved = Notice::SaveFailed { file: StoredFile::Settings, cause: message!(cause_disk_full) };
        assert_eq!(notice(&unsaved), "Your settings could not be saved: the disk is full. You can play on.");
        let unmoved = Notice::MigrationFailed { cause: message!(cause_disk_full) };
        assert!(notice(&unmoved).contains("could not be moved over yet: the disk is full. Nothing is lost"));
    }
}
