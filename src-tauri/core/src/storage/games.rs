//! The SQLite file of games: opening it safely, and asking it things.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use oakboard_protocol::{GameId, KeptGame, Notice, StoredFile};
use rusqlite::{Connection, ErrorCode, MAIN_DB, OptionalExtension};
use thiserror::Error;

use super::{files, rows};
use crate::{play::Play, record::Entry};

/// The one at index `n` brings a file from `user_version` n to n + 1.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
/// A move never waits longer than this for another program that has the file open.
const BUSY_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Debug, Error)]
pub(super) enum Fault {
    #[error("the file is damaged")]
    Damaged,
    #[error("the file is from a newer version")]
    Newer,
    #[error("the file is not open")]
    Closed,
    #[error("{0}")]
    Game(String),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Sqlite(error),
        }
    }
}

pub(super) struct Games {
    /// Nothing if the file must not be touched.
    path: Option<PathBuf>,
    /// Nothing until the file could be opened.
    connection: Option<Connection>,
}

impl Games {
    pub(super) fn new(folder: Option<&Path>) -> Self {
        Self { path: folder.map(|folder| folder.join("games.sqlite")), connection: None }
    }

    /// Opens the file unless it is open, and returns whether it may be used.
    pub(super) fn connect(&mut self, notices: &mut Vec<Notice>) -> Result<bool, Fault> {
        if let Some(path) = self.path.as_ref().filter(|_| self.connection.is_none()) {
            match open_or_recover(path, notices) {
                Err(Fault::Newer) => {
                    notices.push(Notice::FromNewerVersion { file: StoredFile::Games });
                    self.path = None;
                }
                opened => self.connection = Some(opened?),
            }
        }
        Ok(self.connection.is_some())
    }

    fn connection(&self) -> Result<&Connection, Fault> {
        self.connection.as_ref().ok_or(Fault::Closed)
    }

    /// Saves the games that were left and the one in play, all or none.
    pub(super) fn save<'a>(&self, left: impl Iterator<Item = &'a Play>, in_play: &Play) -> Result<(), Fault> {
        let transaction = self.connection()?.unchecked_transaction()?;
        rows::write(&transaction, in_play)?;
        transaction.execute("INSERT OR REPLACE INTO in_play VALUES (1, ?1)", [in_play.id.0])?;
        for play in left {
            if play.is_untouched() {
                transaction.execute("DELETE FROM games WHERE id = ?1", [play.id.0])?;
            } else {
                rows::write(&transaction, play)?;
            }
        }
        Ok(transaction.commit()?)
    }

    pub(super) fn in_play(&self) -> Result<Option<Play>, Fault> {
        let id = self.connection()?.query_row("SELECT game FROM in_play", [], |row| row.get(0)).optional()?;
        id.map(|id| self.load(GameId(id))).transpose()
    }

    pub(super) fn load(&self, id: GameId) -> Result<Play, Fault> {
        self.connection()?.query_row_and_then("SELECT * FROM games WHERE id = ?1", [id.0], rows::play)
    }

    pub(super) fn kept(&self) -> Result<Vec<KeptGame>, Fault> {
        let query =
            "SELECT * FROM games WHERE NOT finished AND id NOT IN (SELECT game FROM in_play) ORDER BY played_at DESC";
        Ok(self.connection()?.prepare(query)?.query_and_then([], rows::kept)?.flatten().collect())
    }

    pub(super) fn unrecorded(&self) -> Result<Vec<Entry>, Fault> {
        let query = "SELECT * FROM games WHERE first_result IS NOT NULL AND NOT recorded ORDER BY played_at";
        Ok(self.connection()?.prepare(query)?.query_and_then([], rows::entry)?.flatten().collect())
    }

    pub(super) fn mark_all_recorded(&self) -> Result<(), Fault> {
        let update = "UPDATE games SET recorded = TRUE WHERE first_result IS NOT NULL AND NOT recorded";
        Ok(self.connection()?.execute(update, []).map(drop)?)
    }

    pub(super) fn back_up(&self) -> Result<(), Fault> {
        let (Some(path), Some(connection)) = (&self.path, &self.connection) else { return Ok(()) };
        files::replace(&files::good_copy(path), |draft| Ok(connection.backup(MAIN_DB, draft.path(), None)?))
    }
}

fn open_or_recover(path: &Path, notices: &mut Vec<Notice>) -> Result<Connection, Fault> {
    let copy = files::good_copy(path);
    // SQLite would take a missing or emptied file for a new one, and throw its log away.
    let lost = copy.exists() && !fs::metadata(path).is_ok_and(|file| file.len() > 0);
    match if lost { Err(Fault::Damaged) } else { open(path) } {
        Err(Fault::Damaged) => {}
        opened => return opened,
    }
    let kept_as = files::set_aside(path, &["-wal", "-shm"])?;
    let from_copy = match copy.exists().then(|| open(&copy)) {
        None => false,
        Some(Err(Fault::Damaged)) => files::set_aside(&copy, &["-wal", "-shm"]).map(|_| false)?,
        Some(opened) => {
            drop(opened?);
            files::write(path, &fs::read(&copy)?).map(|()| true)?
        }
    };
    notices.push(Notice::Recovered { file: StoredFile::Games, kept_as, from_copy });
    open(path)
}

/// Checks a database and brings it up to date. One from a newer version is not written to.
fn open(path: &Path) -> Result<Connection, Fault> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(version).map_err(|_| Fault::Damaged)?;
    let pending = MIGRATIONS.get(version..).ok_or(Fault::Newer)?;
    if connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok" {
        return Err(Fault::Damaged);
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    for (reached, migration) in (version + 1..).zip(pending) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", reached)?;
        transaction.commit()?;
    }
    connection.prepare("SELECT * FROM games, in_play").map_err(|_| Fault::Damaged)?;
    Ok(connection)
}
