//! The good copies of a database: the last, and the one before it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, MAIN_DB};

use super::{Fault, open, revision::Revision};
use crate::context::store::{Schema, files};

/// Copies are spaced so that they write no more than this, on average.
const BYTES_PER_SECOND: u64 = 16 << 10;
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

/// Returns how long it is until a file that has changed should be copied again.
pub(super) fn due_in(path: &Path) -> Duration {
    let made_at = fs::metadata(files::good_copy(path)).and_then(|copy| copy.modified());
    let age = made_at.ok().and_then(|made_at| made_at.elapsed().ok());
    age.map_or(Duration::ZERO, |age| pause(files::size(path)).saturating_sub(age))
}

fn pause(size: u64) -> Duration {
    Duration::from_secs(size / BYTES_PER_SECOND).min(LONGEST_PAUSE)
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_larger_file_is_copied_less_often_but_at_least_hourly() {
        assert_eq!([64 << 10, 1 << 20, 200 << 20].map(|size| pause(size).as_secs()), [4, 64, 3600]);
    }
}
