//! The library's SQL. Text from a user reaches it only as a parameter.

use std::collections::HashMap;

use oakboard_coach::SearchCache;
use oakboard_protocol::{Computer, EntryId, Filter, GameId, ResultFilter, Selection, Source, Step};
use oakboard_rules::Color;
use rusqlite::{Connection, OptionalExtension, Result, Row, named_params, params_from_iter, types::Value};

use super::entry::{GameInfo, PreparedGame, searchable};
use crate::{
    context::store::{Fault, note_removed},
    digest::Digest,
};

const SOURCES: [(Source, &str); 3] =
    [(Source::Played, "played"), (Source::Imported, "imported"), (Source::Analysis, "analysis")];

fn source_word(source: Source) -> &'static str {
    SOURCES[source as usize].1
}

fn computer(row: &Row) -> Result<Option<Computer>> {
    let step = row.get::<_, Option<u8>>("step")?.and_then(Step::new);
    let color = |player_white| if player_white { Color::Black } else { Color::White };
    Ok(step.zip(row.get::<_, Option<bool>>("player_white")?.map(color)).map(|(step, color)| Computer { step, color }))
}

/// The library inside one transaction.
#[derive(Clone, Copy)]
pub(crate) struct Catalogue<'a>(pub(super) &'a Connection);

impl Catalogue<'_> {
    /// The latest first, and those that came in together in their file's order.
    pub(super) fn matching(self, filter: &Filter) -> Result<Vec<EntryId>> {
        let text = |text: &str| Value::Text(text.into());
        let mut conditions = vec![(if filter.deleted { "deleted > ?" } else { "deleted = ?" }, Value::Integer(0))];
        conditions.extend(filter.source.map(|source| ("source = ?", text(source_word(source)))));
        conditions.extend(filter.level.map(|step| ("step = ?", step.number().into())));
        conditions.extend(filter.side.map(|side| ("player_white = ?", (side == Color::White).into())));
        conditions.extend(filter.result.map(|result| match result {
            ResultFilter::PlayerWon => ("result IN ('1-0', '0-1') AND player_white = (result = ?)", text("1-0")),
            ResultFilter::PlayerLost => ("result IN ('1-0', '0-1') AND player_white = (result = ?)", text("0-1")),
            ResultFilter::WonBy(side) => ("result = ?", text(side.choose("1-0", "0-1"))),
            ResultFilter::Drawn => ("result = ?", text("1/2-1/2")),
            ResultFilter::Unfinished => ("result = ?", text("*")),
        }));
        conditions.extend(searchable(&filter.words).split_whitespace().map(|word| ("instr(words, ?)", text(word))));
        let (clauses, values): (Vec<_>, Vec<_>) = conditions.into_iter().unzip();
        let query =
            format!("SELECT id FROM entries WHERE {} ORDER BY deleted DESC, added_at DESC, id", clauses.join(" AND "));
        self.0.prepare(&query)?.query_map(params_from_iter(values), |row| row.get(0).map(EntryId))?.collect()
    }

    pub(super) fn selected(self, selection: &Selection) -> Result<Vec<EntryId>> {
        match selection {
            Selection::These(ids) => Ok(ids.clone()),
            Selection::Matching(filter) => self.matching(filter),
        }
    }

    /// Returns a game's head and its text, which is empty if it was lost to damage.
    pub(crate) fn load(self, id: EntryId) -> Result<Option<(GameInfo, String)>> {
        let read = |row: &Row| {
            let source: String = row.get("source")?;
            let head = GameInfo {
                origin: Digest(row.get("origin")?),
                source: SOURCES.iter().find(|known| known.1 == source).map_or(Source::Imported, |known| known.0),
                added_at: row.get("added_at")?,
                annotated: row.get("annotated")?,
                game: row.get::<_, Option<u64>>("game")?.map(GameId),
                computer: computer(row)?,
            };
            let pgn: String = row.get("pgn")?;
            // SQLite notices no damage inside a value.
            let digest = row.get::<_, Option<[u8; 16]>>("digest")?.map_or(head.origin, Digest);
            if Digest::of(&pgn) == digest { Ok((head, pgn)) } else { Err(Fault::damaged_row()) }
        };
        let query = "SELECT * FROM entries LEFT JOIN texts ON entry = id WHERE id = ?1";
        self.0.prepare_cached(query)?.query_row([id.0], read).optional()
    }

    /// Returns what a game is searched by.
    pub(super) fn words(self, id: EntryId) -> Result<String> {
        let words: String = self.0.query_row("SELECT words FROM entries WHERE id = ?1", [id.0], |row| row.get(0))?;
        Ok(words.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub(super) fn has_lost_its_text(self, id: EntryId) -> Result<bool> {
        self.0.prepare_cached("SELECT 1 FROM texts WHERE entry = ?1 AND octet_length(pgn) = 0")?.exists([id.0])
    }

    /// The game that came from this text, or has it now.
    pub(super) fn find(self, digest: Digest) -> Result<Option<EntryId>> {
        let query = "SELECT id FROM entries WHERE origin = ?1 UNION ALL SELECT id FROM entries WHERE digest = ?1";
        self.0.prepare_cached(query)?.query_row([digest.0], |row| row.get(0).map(EntryId)).optional()
    }

    /// Adds a game, or replaces the one with the same origin. `stamp` says which state of a played game it shows,
    /// and one that has gone on is no longer deleted.
    pub(crate) fn put(self, draft: &PreparedGame, stamp: Option<i64>) -> Result<EntryId> {
        let PreparedGame { head, .. } = draft;
        let mut upsert = self.0.prepare_cached(
            "INSERT INTO entries VALUES (
                 NULL, :origin, :digest, :source, :added_at, :annotated, 0, :game, :stamp, :step, :white, :result, :words)
             ON CONFLICT (origin) DO UPDATE SET
                 digest = :digest, added_at = :added_at, annotated = :annotated, stamp = :stamp, result = :result,
                 words = :words, deleted = iif(stamp != :stamp, 0, deleted)
             RETURNING id",
        )?;
        let values = named_params! {
            ":origin": head.origin.0,
            ":digest": Some(draft.digest.0).filter(|&digest| digest != head.origin.0),
            ":source": source_word(head.source),
            ":added_at": head.added_at,
            ":annotated": head.annotated,
            ":game": head.game.map(|game| game.0),
            ":stamp": stamp,
            ":step": head.computer.map(|computer| computer.step.number()),
            ":white": head.computer.map(|computer| computer.color == Color::Black),
            ":result": draft.result,
            ":words": draft.words,
        };
        let id: u64 = upsert.query_row(values, |row| row.get(0))?;
        self.0.prepare_cached("INSERT OR REPLACE INTO texts VALUES (?1, ?2)")?.execute((id, &draft.pgn))?;
        Ok(EntryId(id))
    }

    /// SearchCache that no longer read are as good as none: they can be made again.
    pub(crate) fn searches(self, id: EntryId) -> Result<Option<SearchCache>> {
        let mut query = self.0.prepare_cached("SELECT searches FROM reviews WHERE entry = ?1")?;
        Ok(query
            .query_row([id.0], |row| row.get::<_, String>(0))
            .optional()?
            .and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub(crate) fn add_searches(self, id: EntryId, searches: &SearchCache) -> Result<()> {
        let all = self.searches(id)?.unwrap_or_default();
        all.absorb(searches);
        let json =
            serde_json::to_string(&all).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        self.0.execute("INSERT OR REPLACE INTO reviews VALUES (?1, ?2)", (id.0, json)).map(drop)
    }

    /// Each reviewed game against the computer, with its origin and the size of its review.
    pub(crate) fn own_reviews(self) -> Result<Vec<(EntryId, Digest, i64)>> {
        let query =
            "SELECT id, origin, octet_length(searches) FROM reviews CROSS JOIN entries ON id = entry WHERE step > 0";
        let read = |row: &Row| Ok((EntryId(row.get(0)?), Digest(row.get(1)?), row.get(2)?));
        self.0.prepare_cached(query)?.query_map([], read)?.collect()
    }

    /// The last game against the computer that was played to its end, unless it has been reviewed.
    pub(super) fn unreviewed(self) -> Result<Option<EntryId>> {
        let query = "SELECT id FROM (
                         SELECT id FROM entries
                         WHERE game >= 0 AND step > 0 AND +deleted = 0 AND result != '*' ORDER BY added_at DESC, id DESC LIMIT 1)
                     WHERE id NOT IN (SELECT entry FROM reviews)";
        self.0.query_row(query, [], |row| row.get(0).map(EntryId)).optional()
    }

    /// The stamp that each played game had when its text was made.
    pub(super) fn stamps(self) -> Result<HashMap<GameId, Option<i64>>> {
        let mut query = self.0.prepare_cached("SELECT game, stamp FROM entries WHERE game >= 0")?;
        query.query_map([], |row| Ok((GameId(row.get(0)?), row.get(1)?)))?.collect()
    }

    pub(super) fn last_deleted(self) -> Result<Vec<EntryId>> {
        let query = "SELECT id FROM entries WHERE deleted > 0 AND deleted = (SELECT max(deleted) FROM entries)";
        self.0.prepare(query)?.query_map([], |row| row.get(0).map(EntryId))?.collect()
    }

    /// This and the next two return, for each game that they changed, its id in the session if it has one.
    pub(super) fn delete(self, ids: &[EntryId]) -> Result<Vec<Option<GameId>>> {
        let latest: Option<i64> = self.0.query_row("SELECT max(deleted) FROM entries", [], |row| row.get(0))?;
        let batch = latest.unwrap_or(0).saturating_add(1);
        self.change(&format!("UPDATE entries SET deleted = {batch} WHERE id = ?1 AND deleted = 0 RETURNING game"), ids)
    }

    pub(super) fn undelete(self, ids: &[EntryId]) -> Result<Vec<Option<GameId>>> {
        self.change("UPDATE entries SET deleted = 0 WHERE id = ?1 AND deleted > 0 RETURNING game", ids)
    }

    pub(super) fn erase(self, ids: &[EntryId]) -> Result<Vec<Option<GameId>>> {
        let erased = self.change("DELETE FROM entries WHERE id = ?1 AND deleted > 0 RETURNING game", ids)?;
        note_removed(self.0, erased.len())?;
        Ok(erased)
    }

    fn change(self, statement: &str, ids: &[EntryId]) -> Result<Vec<Option<GameId>>> {
        let mut statement = self.0.prepare_cached(statement)?;
        let game = |row: &Row| Ok(row.get::<_, Option<u64>>(0)?.map(GameId));
        ids.iter().filter_map(|id| statement.query_row([id.0], game).optional().transpose()).collect()
    }
}
