//! The good copies of a database: the last, and the one before it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, MAIN_DB};

use super::{Fault, open, revision::Revision};
use crate::context::store::{Schema, files};

/// Returns their paths, the later first.
pub(super) fn paths(path: &Path) -> [PathBuf; 2] {
    [files::good_copy(path), files::earlier_copy(path)]
}

pub(super) fn exist(path: &Path) -> bool {
    paths(path).iter().any(|copy| copy.exists())
}

/// Returns the revision of each, unless a glance shows it to be missing or damaged.
pub(super) fn revisions(schema: &Schema, path: &Path) -> [Option<Revision>; 2] {
    paths(path).map(|copy| {
        let connection = open::connect_without_log(&copy).ok()?;
        open::version(schema, &connection).and_then(|_| open::check_size(&copy, &connection)).ok()?;
        Revision::of(schema, &connection).ok()
    })
}

pub(super) fn renew(schema: &Schema, path: &Path, connection: &Connection) -> Result<(), Fault> {
    let snapshot = connection.unchecked_transaction()?;
    let revision = Revision::of(schema, &snapshot)?;
    let [last, earlier] = revisions(schema, path);
    if [last, earlier].into_iter().flatten().any(|copy| revision.has_lost(copy)) {
        return Err(Fault::Outdated);
    }
    if last == Some(revision) && revision.number > 0 {
        return Ok(());
    }
    open::check(schema, path, &snapshot)?;
    let [last_path, earlier_path] = paths(path);
    files::replace(&last_path, |draft| {
        snapshot.backup(MAIN_DB, draft.path(), None)?;
        // A bad copy is only replaced, and does not push out a good one.
        if last.is_some() {
            fs::rename(&last_path, earlier_path)?;
        }
        Ok(())
    })
}
