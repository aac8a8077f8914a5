//! The brief reviews of the player's own games.

use oakboard_insights::BriefReview;
use oakboard_protocol::{Error, OwnGames, StoredGameId};
use rusqlite::Row;

use super::Games;

/// A game of the player's that has yet to get its brief review.
pub(crate) struct Unreviewed {
    pub(crate) id: StoredGameId,
    basis: String,
}

/// Returns a query over the player's games, the latest first. Each has `today`, the basis that a brief review of it would
/// have now, and the columns of the one that has that basis.
fn query(columns: &str, condition: &str) -> String {
    let method = BriefReview::METHOD;
    let (shortest, longest) = BriefReview::LENGTHS.into_inner();
    format!(
        "SELECT {columns} FROM (
             SELECT id, date, concat_ws(' ', {method}, player_color, result, half_moves, identity) AS today
             FROM games INDEXED BY own
             WHERE player_color IS NOT NULL AND deleted = 0 AND (source = 'imported' OR result != '*')
                 AND half_moves BETWEEN {shortest} AND {longest})
         LEFT JOIN brief_reviews ON game = id AND basis = today
         WHERE {condition} ORDER BY date DESC, id DESC LIMIT ?1"
    )
}

impl Games {
    pub(crate) fn count_own(&self) -> Result<OwnGames, Error> {
        let query = query("count(*), count(basis), count(basis) - count(review)", "TRUE");
        let read = |row: &Row| Ok(OwnGames { all: row.get(0)?, done: row.get(1)?, unreadable: row.get(2)? });
        self.with(|tables| tables.0.prepare_cached(&query)?.query_row([1], read))
    }

    pub(crate) fn latest_without_brief_review(&self) -> Result<Option<Unreviewed>, Error> {
        let query = query("id, today", "basis IS NULL");
        let read = |row: &Row| Ok(Unreviewed { id: StoredGameId(row.get(0)?), basis: row.get(1)? });
        self.with(|tables| tables.0.prepare_cached(&query)?.query_map([1], read)?.next().transpose())
    }

    /// Keeps a game's brief review, or that it cannot have one. A game that has been erased meanwhile needs neither.
    pub(crate) fn keep_brief_review(&self, game: &Unreviewed, review: Option<&BriefReview>) -> Result<(), Error> {
        let json = review.map(|review| serde_json::json!(review).to_string());
        let insert = "INSERT OR REPLACE INTO brief_reviews SELECT id, ?2, ?3 FROM games WHERE id = ?1";
        self.with(|tables| tables.0.execute(insert, (game.id.0, &game.basis, &json)).map(drop))
    }

    /// Returns the latest brief reviews. One that no longer reads is removed, so that it is made again.
    pub(crate) fn brief_reviews(&self, most: usize) -> Result<Vec<(StoredGameId, BriefReview)>, Error> {
        let query = query("id, review", "review IS NOT NULL");
        self.with(|tables| {
            let rows: Vec<(u64, String)> =
                tables.0.prepare_cached(&query)?.query_map([most], |row| row.try_into())?.collect::<Result<_, _>>()?;
            let mut reviews = Vec::new();
            for (id, json) in rows {
                match serde_json::from_str(&json) {
                    Ok(review) => reviews.push((StoredGameId(id), review)),
                    Err(_) => _ = tables.0.execute("DELETE FROM brief_reviews WHERE game = ?1", [id])?,
                }
            }
            Ok(reviews)
        })
    }
}
