//! What went wrong, and what it means for the player's data.

use oakboard_protocol::{Error, Notice, StoredFile};
use oakboard_text::{Message, message, text};

use super::paragraph;

pub(super) fn contents(file: StoredFile) -> Message {
    match file {
        StoredFile::Settings => message!(file_settings),
        StoredFile::Record => message!(file_record),
        StoredFile::Games => message!(file_games),
        StoredFile::Library => message!(file_library),
        StoredFile::Progress => message!(file_progress),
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
        Notice::SaveFailed { file, cause } => text!(notice_save_failed, file = contents(*file), cause),
        Notice::CopyFailed { file, cause } => text!(notice_copy_failed, file = contents(*file), cause),
        Notice::GameUnreadable { cause } => text!(notice_game_unreadable, cause),
        Notice::AlreadyOpen => text!(notice_already_open),
    }
}

/// Returns an error as a sentence, and what to do about it.
pub(crate) fn error(error: &Error) -> String {
    let mut sentences = vec![message!(error_sentence, error = cause(error))];
    if *error == Error::Stopped {
        sentences.push(message!(error_restart));
    }
    paragraph(sentences)
}

/// Returns an error as a clause that can follow a colon.
pub(crate) fn cause(error: &Error) -> Message {
    match error {
        Error::Stopped => message!(error_stopped),
        Error::KeptGame(cause) => message!(error_kept_game, cause),
        Error::Exercise(cause) => message!(error_exercise, cause),
        Error::Message(cause) => message!(error_message, cause),
        Error::Library(cause) => message!(error_library, cause),
        Error::Progress(cause) => message!(error_progress, cause),

        Error::Puzzles(cause) => message!(error_puzzles, cause),
        Error::NoSuchGame => message!(error_no_such_game),
        Error::NoStudy => message!(error_no_study),
        Error::Position(cause) => message!(error_position, cause),
        Error::AlreadyOver => message!(error_already_over),
        Error::PastLimit(cause) => message!(error_past_limit, cause),
        Error::Unsaved(cause) => message!(error_unsaved, cause),
        Error::Coach(cause) => message!(error_coach, cause),
        Error::NotReviewed => message!(error_not_reviewed),
        Error::Busy => message!(error_busy),
        Error::Cancelled => message!(error_cancelled),
        Error::Read { name, cause } => message!(error_read, name, cause),
        Error::NoGames(name) => message!(error_no_games, name),
        Error::NoPuzzles(name) => message!(error_no_puzzles, name),
        Error::Write { name, cause } => message!(error_write, name, cause),
        Error::Clipboard(cause) => message!(error_clipboard, cause),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Error, Notice, StoredFile};

    use super::{error, notice};

    #[test]
    fn an_error_is_a_sentence_with_its_cause() {
        let unreadable = Error::Read { name: "games.pgn".into(), cause: "it is a folder".into() };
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
}
