//! The file that spares a large library being indexed at each start. Whatever goes wrong with it loses nothing.

use std::{fs, path::Path};

use rusqlite::{Connection, Error, OptionalExtension, Result};

use super::segment::{BUCKETS, Buckets, Key};
use crate::{context::store::Fault, digest::Digest};

const NAME: &str = "positions.sqlite";
const SCHEMA: &str = "
    PRAGMA journal_mode = TRUNCATE;
    CREATE TABLE IF NOT EXISTS segments (number INTEGER PRIMARY KEY, fingerprint BLOB NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS buckets (number INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT";

#[derive(Default)]
pub(super) struct IndexFile(Option<Connection>);

fn bucket_number(segment: u64, bucket: usize) -> u64 {
    segment * BUCKETS as u64 + bucket as u64
}

impl IndexFile {
    /// Returns the fingerprint that a segment was stored with, if it was.
    pub(super) fn fingerprint(&mut self, folder: Option<&Path>, segment: u64) -> Option<Digest> {
        let folder = folder.filter(|folder| folder.join(NAME).exists())?;
        let query = "SELECT fingerprint FROM segments WHERE number = ?1";
        self.with(folder, |file| file.query_row(query, [segment], |row| row.get(0).map(Digest)).optional())?
    }

    /// Stores a segment whole or not at all, and returns which.
    pub(super) fn store(
        &mut self,
        folder: Option<&Path>,
        segment: u64,
        fingerprint: Digest,
        buckets: &Buckets,
    ) -> bool {
        let write = |file: &mut Connection| {
            let transaction = file.transaction()?;
            transaction.execute("INSERT OR REPLACE INTO segments VALUES (?1, ?2)", (segment, fingerprint.0))?;
            for (bucket, entries) in buckets.0.iter().enumerate() {
                let mut insert = transaction.prepare_cached("INSERT OR REPLACE INTO buckets VALUES (?1, ?2)")?;
                insert.execute((bucket_number(segment, bucket), entries))?;
            }
            transaction.commit()
        };
        folder.and_then(|folder| self.with(folder, write)).is_some()
    }

    pub(super) fn read(&self, segment: u64, key: Key, read: impl FnOnce(&[u8])) -> Result<()> {
        let file = self.0.as_ref().ok_or(Error::QueryReturnedNoRows)?;
        let mut query = file.prepare_cached("SELECT entries FROM buckets WHERE number = ?1")?;
        query.query_row([bucket_number(segment, key.bucket)], |row| Ok(row.get_ref(0)?.as_blob().map(read)?))
    }

    pub(super) fn discard(&mut self, folder: Option<&Path>, cause: &impl std::fmt::Display) {
        tracing::warn!("the index of positions is made again: {cause}");
        self.0 = None;
        if let Some(Err(error)) = folder.map(|folder| fs::remove_file(folder.join(NAME))) {
            tracing::warn!("it cannot be removed: {error}");
        }
    }

    fn with<T>(&mut self, folder: &Path, work: impl FnOnce(&mut Connection) -> Result<T>) -> Option<T> {
        match self.connection(folder).and_then(work).map_err(Fault::from) {
            Ok(done) => return Some(done),
            Err(damage @ Fault::Damaged) => self.discard(Some(folder), &damage),
            Err(fault) => tracing::warn!("the index of positions does without its file: {fault}"),
        }
        None
    }

    fn connection(&mut self, folder: &Path) -> Result<&mut Connection> {
        let connection = match self.0.take() {
            Some(connection) => connection,
            None => {
                let connection = Connection::open(folder.join(NAME))?;
                connection.execute_batch(SCHEMA)?;
                connection
            }
        };
        Ok(self.0.insert(connection))
    }
}
