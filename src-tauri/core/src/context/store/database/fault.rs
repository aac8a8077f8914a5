//! What can be wrong with a database.

use std::io;

use oakboard_protocol::Error as CoreError;
use rusqlite::{ErrorCode, ffi};
use thiserror::Error;

#[derive(Debug, Error)]
pub(crate) enum Fault {
    #[error("the file is damaged")]
    Damaged,
    #[error("the file has lost something that its copy has")]
    Outdated,
    #[error("the file is from a newer version")]
    Newer,
    #[error("another window has the file, or a newer version wrote it")]
    Closed,
    #[error("{0}")]
    Game(String),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Fault {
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

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        fault.to_string()
    }
}

impl From<Fault> for CoreError {
    fn from(fault: Fault) -> Self {
        Self::Library(fault.to_string())
    }
}
