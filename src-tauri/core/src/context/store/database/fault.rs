//! What can be wrong with a database.

use std::{fmt, io};

use oakboard_input::io_message;
use oakboard_text::{Message, message};
use rusqlite::{ErrorCode, ffi};

#[derive(Debug)]
pub(crate) enum Fault {
    Damaged,
    /// It has lost something that its copy has.
    Outdated,
    Newer,
    /// Another window has it, or a newer version wrote it.
    Closed,
    Other(Message),
    Sqlite(rusqlite::Error),
    Io(io::Error),
}

impl Fault {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Damaged => message!(cause_damaged),
            Self::Outdated => message!(cause_outdated),
            Self::Newer => message!(cause_newer),
            Self::Closed => message!(cause_closed),
            Self::Other(cause) => cause.clone(),
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => message!(cause_disk_full),
                Some(ErrorCode::ReadOnly) => message!(cause_read_only),
                _ => message!(cause_system, text = error.to_string()),
            },
            Self::Io(error) => io_message(error),
        }
    }

    pub(crate) fn needs_recovery(&self) -> bool {
        matches!(self, Self::Damaged | Self::Outdated)
    }

    /// Returns what a query fails with when a row is not what was written.
    pub(crate) fn damaged_row() -> rusqlite::Error {
        rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let is_damage = match &error {
            rusqlite::Error::SqliteFailure(failure, _) => {
                matches!(failure.code, ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
                    || matches!(failure.extended_code, ffi::SQLITE_IOERR_SHORT_READ | ffi::SQLITE_IOERR_CORRUPTFS)
            }
            // The tables are strict, so nothing of another type was ever written.
            rusqlite::Error::InvalidColumnType(..) | rusqlite::Error::FromSqlConversionFailure(..) => true,
            _ => false,
        };
        if is_damage { Self::Damaged } else { Self::Sqlite(error) }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// It is in English, for the log.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().english())
    }
}
