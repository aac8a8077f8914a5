//! Moves what format 1 kept at the top of the data folder into the first profile.
//!
//! Each file is merged into its successor in one transaction, found there again, and only then removed. Merging twice
//! changes nothing, so after a kill or on a full disk the next start simply does it again.

mod games;
#[cfg(test)]
mod tests;
mod version_1;

use std::path::{Path, PathBuf};

use oakboard_protocol::{Notice, Settings, StoredFile};
use oakboard_text::message;
use rusqlite::Connection;

use crate::{
    context::store::{Document, Fault, Schema, SharedDatabase, Store, Stored, files},
    digest::Digest,
    games::{GameTables, origin},
    practice::{JournalRow, PracticeTables},
    record::{self, Record},
    settings::{self, SettingsFile},
};

const OLD_FILES: [(StoredFile, &[&str]); 4] = [
    (StoredFile::Settings, &[settings::FILE_NAME]),
    (StoredFile::Record, &[record::FILE_NAME]),
    (StoredFile::Games, &[version_1::LIBRARY.name, version_1::PLAYED.name]),
    (StoredFile::Practice, &[version_1::PRACTICE.name]),
];

/// Returns the kinds of file that have yet to be moved.
pub(crate) fn left_behind(store: &Store) -> impl Iterator<Item = StoredFile> {
    let folder = store.folder.as_ref().filter(|_| store.is_first);
    let exists = move |name: &&str| folder.is_some_and(|folder| files::has_existed(&folder.join(name)));
    OLD_FILES.into_iter().filter(move |(_, names)| names.iter().any(exists)).map(|(file, _)| file)
}

/// Moves whatever there is to move. What cannot be moved now stays where it is, and the player is told.
pub(crate) fn migrate(store: &Store, settings: &SettingsFile, record: &Record) {
    let Some(folder) = &store.folder else { return };
    for file in left_behind(store) {
        tracing::info!("migrating {file:?}");
        let outcome = match file {
            StoredFile::Settings => document(store, &folder.join(settings::FILE_NAME), |old: Settings| {
                settings.merge(&old);
                settings.is_saved()
            }),
            StoredFile::Record => document(store, &folder.join(record::FILE_NAME), |old| {
                record.merge(old);
                record.is_saved()
            }),
            StoredFile::Games => games(store, folder),
            StoredFile::Practice => practice(store, folder),
            StoredFile::Repertoire | StoredFile::Puzzles => Ok(()),
        };
        match outcome {
            // The player has been told why a file is closed.
            Ok(()) | Err(Fault::Closed) => {}
            Err(fault) => store.notices.add([Notice::MigrationFailed { cause: fault.message() }]),
        }
    }
}

/// Moves a JSON file. `merge` returns whether its successor has been saved.
fn document<T: Stored>(store: &Store, path: &Path, merge: impl FnOnce(T) -> bool) -> Result<(), Fault> {
    let old = Document::<T>::open(store, Some(path.into()));
    if !old.is_in_use() {
        return Err(Fault::Closed);
    }
    if !merge(old.value().clone()) {
        return Err(store.failure(T::FILE).map_or(Fault::Closed, Fault::Other));
    }
    Ok(files::remove_with_copies(path)?)
}

/// A database of format 1, which has been read through and mended.
struct OldDatabase<'a> {
    database: SharedDatabase,
    path: PathBuf,
    store: &'a Store,
}

impl<'a> OldDatabase<'a> {
    fn open(schema: &'static Schema, folder: &Path, store: &'a Store) -> Result<Option<Self>, Fault> {
        let path = folder.join(schema.name);
        if !files::has_existed(&path) {
            return Ok(None);
        }
        let database = SharedDatabase::new(schema, Some(folder), store.notices.clone(), None);
        database.verify()?;
        Ok(Some(Self { database, path, store }))
    }

    /// Closes it first, which moves its log into it, so that a kill never leaves the file without its latest rows.
    fn remove(self) -> Result<(), Fault> {
        drop(self.database);
        Ok(files::remove_with_copies(&self.path)?)
    }

    /// Keeps it under another name, since it has a row that could not be moved.
    fn set_aside(self) -> Result<(), Fault> {
        drop(self.database);
        let kept_as = files::set_aside(&self.path, &["-wal", "-shm"])?;
        let file = StoredFile::Games;
        self.store.notices.add([Notice::Recovered {
            file,
            kept_as,
            is_outdated: false,
            from_copy: false,
            is_salvaged: true,
        }]);
        Ok(files::remove_with_copies(&self.path)?)
    }
}

/// Writes to a new database in one transaction, and reads the whole file back.
fn fill(new: &SharedDatabase, write: impl Fn(&Connection) -> rusqlite::Result<()>) -> Result<(), Fault> {
    let written = new.with(write);
    // After a failure too, to give back the room that the log has taken.
    new.checkpoint();
    written?;
    new.copy_soon();
    new.verify()
}

fn ensure_arrived(has_arrived: bool) -> Result<(), Fault> {
    if has_arrived { Ok(()) } else { Err(Fault::Other(message!(cause_incomplete))) }
}

fn games(store: &Store, folder: &Path) -> Result<(), Fault> {
    let library = OldDatabase::open(&version_1::LIBRARY, folder, store)?;
    let played = OldDatabase::open(&version_1::PLAYED, folder, store)?;
    let rows = played.as_ref().map_or(Ok(Vec::new()), |played| played.database.with(games::played_rows))?;

    let mut expected: Vec<Digest> = games::played_ids(&rows).map(origin).collect();
    let copy = |old: Option<&Connection>| {
        fill(&store.games, |new| {
            if let Some(old) = old {
                games::copy_library(old, GameTables(new))?;
            }
            games::copy_played(&rows, GameTables(new))
        })
    };
    match &library {
        Some(library) => {
            expected.extend(library.database.with(games::origins)?);
            library.database.with(|old| Ok(copy(Some(old))))??;
        }
        None => copy(None)?,
    }
    ensure_arrived(store.games.with(|new| {
        expected.iter().try_fold(true, |all, &origin| Ok(all && GameTables(new).with_origin(origin)?.is_some()))
    })?)?;

    if let Some(library) = library {
        library.remove()?;
    }
    match played {
        Some(played) if rows.iter().any(|row| row.game.is_none()) => played.set_aside(),
        Some(played) => played.remove(),
        None => Ok(()),
    }
}

fn practice(store: &Store, folder: &Path) -> Result<(), Fault> {
    let Some(old) = OldDatabase::open(&version_1::PRACTICE, folder, store)? else { return Ok(()) };
    // As bytes, so that an entry with a damaged letter does not stop the others.
    let rows: Vec<(i64, Vec<u8>)> = old.database.with(|old| all(old, "SELECT id, CAST(entry AS BLOB) FROM entries"))?;
    let rows: Vec<JournalRow> = rows.iter().map(|(id, json)| (*id, String::from_utf8_lossy(json).into())).collect();
    let gathered: Vec<([u8; 16], i64)> = old.database.with(|old| all(old, "SELECT origin, size FROM gathered"))?;
    fill(&store.practice, |new| {
        let new = PracticeTables(new);
        for &(origin, size) in &gathered {
            new.mark_gathered(Digest(origin), size)?;
        }
        new.merge(&rows)
    })?;
    ensure_arrived(
        store
            .practice
            .with(|new| rows.iter().try_fold(true, |all, (id, _)| Ok(all && PracticeTables(new).has(*id)?)))?,
    )?;
    old.remove()
}

fn all<T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>>(
    connection: &Connection,
    query: &str,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare(query)?.query_map([], |row| T::try_from(row))?.collect()
}
