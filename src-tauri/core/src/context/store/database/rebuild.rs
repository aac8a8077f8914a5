//! Makes a new database out of all that is left of a bad one and its copies. Each row comes from the latest that has it.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use oakboard_protocol::Notice;
use rusqlite::{Connection, MAIN_DB};
use tempfile::TempDir;

use super::{
    Fault, copies, open,
    revision::{self, Revision},
    salvage,
};
use crate::context::store::{Schema, files};

const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

/// A file that rows may be taken from.
struct Source {
    connection: Connection,
    path: PathBuf,
    is_copy: bool,
    /// Nothing if it cannot be read.
    number: Option<i64>,
    revision: Option<Revision>,
    /// The folder that it is in, if that was made for it.
    scratch: Option<TempDir>,
}

impl Source {
    fn new(schema: &Schema, path: &Path, connection: Connection, is_copy: bool) -> Self {
        // Without this, SQLite reads nothing of a file that is shorter than its header says.
        let _ = connection.pragma_update(None, "writable_schema", true);
        let number = revision::number(&connection).ok();
        let revision = Revision::of(schema, &connection).ok();
        Self { connection, path: path.into(), is_copy, number, revision, scratch: None }
    }

    /// Lays the log of a file that is gone over its last copy, which is mostly the state that the log began from.
    fn replayed(schema: &Schema, path: &Path) -> Result<Self, Fault> {
        let scratch = TempDir::new_in(path.parent().unwrap_or(path))?;
        let replayed = scratch.path().join(schema.name);
        fs::copy(files::good_copy(path), &replayed)?;
        fs::copy(files::with_suffix(path, "-wal"), files::with_suffix(&replayed, "-wal"))?;
        Ok(Self { scratch: Some(scratch), ..Self::new(schema, &replayed, open::connect(&replayed)?, false) })
    }

    fn is_sound(&self, schema: &Schema) -> bool {
        // A log that began later than the copy mixes two states, which no check is sure to notice.
        self.scratch.is_none() && self.revision.is_some() && open::check(schema, &self.path, &self.connection).is_ok()
    }

    /// Whether it is an earlier state of a file at `later`. A file of revision 0 may have been begun afresh.
    fn leads_to(&self, later: Revision) -> bool {
        (self.is_copy || self.number > Some(0)) && !self.revision.is_some_and(|own| later.has_lost(own))
    }
}

/// What the new file was made of.
#[derive(Default)]
struct Outcome {
    from_copy: bool,
    is_salvaged: bool,
    bad_copies: Vec<PathBuf>,
}

/// The bad file is kept under another name, and is not touched until the new one is whole.
pub(super) fn rebuild(
    schema: &Schema,
    path: &Path,
    fault: &Fault,
    notices: &mut Vec<Notice>,
) -> Result<Connection, Fault> {
    let is_outdated = matches!(fault, Fault::Outdated);
    let sources = sources(schema, path, is_outdated)?;
    let mut notice = None;
    files::replace::<Fault>(path, |draft| {
        let Outcome { from_copy, is_salvaged, bad_copies } = combine(schema, sources, draft.path())?;
        draft.as_file().sync_all()?;
        for copy in bad_copies {
            files::set_aside(&copy, &COMPANIONS)?;
        }
        let kept_as = files::set_aside(path, &COMPANIONS)?;
        notice = Some(Notice::Recovered { file: schema.file, kept_as, is_outdated, from_copy, is_salvaged });
        Ok(())
    })?;
    notices.extend(notice);
    open::open(schema, path)
}

/// Returns a connection that only reads, to the latest of the file and its copies that can be read at all.
pub(super) fn stand_in(schema: &Schema, path: &Path, fault: &Fault) -> Option<Connection> {
    let sources = sources(schema, path, matches!(fault, Fault::Outdated)).ok()?;
    let connection = sources.into_iter().find(|source| source.revision.is_some())?.connection;
    connection.pragma_update(None, "query_only", true).ok().map(|()| connection)
}

/// Returns the latest first. One whose revision cannot be read is taken for as late as its name suggests.
fn sources(schema: &Schema, path: &Path, is_outdated: bool) -> Result<Vec<Source>, Fault> {
    let has_contents = |path: &Path| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let mut own = Vec::new();
    if has_contents(path) {
        if open::has_log(path) {
            own.push(Source::new(schema, path, open::connect(path)?, false));
        }
        let alone = Source::new(schema, path, open::connect_without_log(path)?, false);
        if own.first().is_none_or(|with_log| with_log.number.is_none() || with_log.number < alone.number) {
            own.push(alone);
        }
    } else if open::has_log(path) && has_contents(&files::good_copy(path)) {
        own.extend(Source::replayed(schema, path).ok());
    }
    let mut copies = Vec::new();
    for copy in copies::paths(path).iter().filter(|copy| has_contents(copy)) {
        let connection = open::connect_without_log(copy)?;
        if matches!(open::version(schema, &connection), Err(Fault::Newer)) {
            return Err(Fault::Newer);
        }
        copies.push(Source::new(schema, copy, connection, true));
    }
    let mut sources: Vec<_> =
        if is_outdated { copies.into_iter().chain(own) } else { own.into_iter().chain(copies) }.collect();
    sources.sort_by_key(|source| Reverse(source.number.unwrap_or(if source.is_copy { 0 } else { i64::MAX })));
    Ok(sources)
}

fn combine(schema: &Schema, sources: Vec<Source>, draft: &Path) -> Result<Outcome, Fault> {
    let mut outcome = Outcome::default();
    let number = sources.iter().filter_map(|source| source.number).max().unwrap_or(0);
    let rows_ever = sources.iter().filter_map(|source| Some(source.revision?.rows_ever)).max().unwrap_or(0);
    let mut sources = sources.into_iter().map(|source| (source.is_sound(schema), source)).peekable();

    // The latest sound one that has been taken in whole.
    let mut whole = None;
    if let Some((_, first)) = sources.next_if(|(is_sound, _)| *is_sound) {
        first.connection.backup(MAIN_DB, draft, None)?;
        outcome.from_copy = first.is_copy;
        outcome.is_salvaged = !first.is_copy;
        whole = first.revision;
    }
    let mut connection = open::connect(draft)?;
    // A draft that fails is thrown away, so it needs no journal.
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF")?;
    open::migrate(schema, &mut connection)?;

    let transaction = connection.transaction()?;
    for (is_sound, source) in sources {
        outcome.from_copy |= source.is_copy && is_sound;
        if source.is_copy && !is_sound {
            outcome.bad_copies.push(source.path.clone());
        }
        let Some(repair) = &schema.repair else { continue };
        if whole.is_some_and(|whole| source.leads_to(whole)) {
            continue;
        }
        for table in schema.tables {
            let added = salvage::copy_rows(table, &source.connection, &transaction)?;
            outcome.is_salvaged |= added > 0 && !(source.is_copy && is_sound);
        }
        if is_sound {
            whole = whole.or(source.revision);
        } else {
            transaction.execute_batch(repair.after_damage)?;
        }
    }
    if let Some(repair) = &schema.repair {
        transaction.execute_batch(repair.last)?;
    }
    revision::succeed(schema, &transaction, number, rows_ever)?;
    transaction.commit()?;
    Ok(outcome)
}
