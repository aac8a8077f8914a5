//! Why a file cannot be read, as messages.

use std::io::{self, ErrorKind};

use oakboard_text::{Message, message};
use thiserror::Error;

/// Why a file cannot be read.
#[derive(Debug, Error)]
#[error("{}", self.verbatim_message().english())]
pub enum Unreadable {
    /// With the format's usual extension.
    Format(&'static str),
    /// With the program's name.
    Database(&'static str),
    Picture,
    NotText,
    /// With the limit.
    TooDeep(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Unreadable {
    /// Returns the cause as a clause that can follow a colon. An I/O error is worded by [`io_message`].
    pub fn message(&self) -> Message {
        match self {
            Self::Io(error) => io_message(error),
            _ => self.verbatim_message(),
        }
    }

    /// Returns what `Display` says, in which an error of the system keeps the system's text.
    pub fn verbatim_message(&self) -> Message {
        match *self {
            Self::Format(extension) => message!(input_foreign_format, extension),
            Self::Database(program) => message!(input_database, program),
            Self::Picture => message!(input_picture),
            Self::NotText => message!(input_not_text),
            Self::TooDeep(limit) => message!(input_too_deep, limit),
            Self::Io(ref error) => verbatim_io_message(error),
        }
    }

    /// Whether the file is a picture or a document, such as may lie beside the games in an archive.
    pub fn rules_out_games(&self) -> bool {
        matches!(self, Self::Picture | Self::Format("doc" | "docx" | "epub" | "ods" | "odt" | "pdf" | "xls" | "xlsx"))
    }
}

/// A fault that this crate has found, which travels inside an `io::Error` because `Read` can return no other.
#[derive(Debug, Error)]
#[error("{}", .0.english())]
pub(crate) struct InputError(pub(crate) Message);

/// Returns an I/O error as a clause that can follow a colon. Only an uncommon one keeps the system's text.
pub fn io_message(error: &io::Error) -> Message {
    if let Some(message) = own_message(error) {
        return message;
    }
    match error.kind() {
        ErrorKind::StorageFull => message!(cause_disk_full),
        ErrorKind::ReadOnlyFilesystem => message!(cause_read_only),
        ErrorKind::NotFound => message!(cause_not_found),
        ErrorKind::PermissionDenied => message!(cause_permission_denied),
        ErrorKind::IsADirectory => message!(cause_is_folder),
        _ => message!(cause_system, text = error.to_string()),
    }
}

/// Returns a message whose English is exactly what the error's `Display` says.
pub fn verbatim_io_message(error: &io::Error) -> Message {
    own_message(error).unwrap_or_else(|| message!(cause_system, text = error.to_string()))
}

/// Returns the message of this crate's error, if `error` wraps one.
fn own_message(error: &io::Error) -> Option<Message> {
    let inner = error.get_ref()?;
    if let Some(InputError(message)) = inner.downcast_ref() {
        return Some(message.clone());
    }
    inner.downcast_ref().map(Unreadable::verbatim_message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lines;

    #[test]
    fn a_common_error_has_its_own_message_and_another_keeps_its_text() {
        let full = io::Error::new(ErrorKind::StorageFull, "No space left");
        assert_eq!(io_message(&full).english(), "the disk is full");
        assert_eq!(verbatim_io_message(&full).english(), "No space left");
        assert_eq!(io_message(&io::Error::other("Odd { $fault }")).english(), "Odd { $fault }");

        let unreadable = Unreadable::from(full);
        assert_eq!(unreadable.message(), message!(cause_disk_full));
        assert_eq!(unreadable.to_string(), "No space left");
    }

    #[test]
    fn a_wrapped_error_of_this_crate_keeps_its_message() {
        for (bytes, expected) in [
            (&b"\x1f\x8b\x08\0"[..], message!(input_compressed)),
            (b"%PDF-1.7", message!(input_foreign_format, extension = "pdf")),
        ] {
            let error = Lines::new(bytes, 80).err().unwrap();
            assert_eq!(io_message(&error), expected);
            assert_eq!(error.to_string(), expected.english());
        }
    }
}
