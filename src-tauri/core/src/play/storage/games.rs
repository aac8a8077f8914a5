//! What is asked of the file of played games.

use oakboard_protocol::{DatedResult, GameId, KeptGame};
use rusqlite::{OptionalExtension, Params};

use super::GameRow;
use crate::{
    context::store::{Database, Fault, note_removed},
    play::{Play, record::RecordEntry},
};

/// Which state a game is in, without its moves.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    pub(crate) game: GameId,
    /// Changes whenever the moves, the ending or the hints do.
    pub(crate) value: i64,
    pub(crate) finished: bool,
}

/// What the library has done with a played game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deletion {
    Deleted,
    Undeleted,
    Erased,
}

pub(super) struct GameTable(pub(super) Database);

impl GameTable {
    /// Saves the games that were left and the one in play, all or none.
    pub(super) fn save<'a>(&self, left: impl Iterator<Item = &'a Play>, in_play: &Play) -> Result<(), Fault> {
        self.0.transact(|connection| {
            GameRow::of(in_play).write(connection, in_play)?;
            connection.execute("INSERT OR REPLACE INTO in_play VALUES (1, ?1)", [in_play.id.0])?;
            for play in left {
                if play.is_untouched() {
                    note_removed(connection, connection.execute("DELETE FROM games WHERE id = ?1", [play.id.0])?)?;
                } else {
                    GameRow::of(play).write(connection, play)?;
                }
            }
            Ok(())
        })
    }

    /// Saves a game from another device, whose result comes with that device's record.
    pub(super) fn adopt(&self, row: &GameRow, play: &Play) -> Result<(), Fault> {
        self.0.transact(|connection| {
            row.write(connection, play)?;
            connection
                .execute("UPDATE games SET recorded = first_result IS NOT NULL WHERE id = ?1", [row.id.0])
                .map(drop)
        })
    }

    /// The rows that can be read, of those that the end of a query asks for.
    fn rows(&self, which: &'static str, params: impl Params) -> Result<Vec<GameRow>, Fault> {
        let mut query = self.0.connection()?.prepare_cached(&format!("SELECT * FROM games WHERE {which}"))?;
        Ok(query.query_map(params, GameRow::read)?.flatten().collect())
    }

    pub(super) fn row(&self, id: GameId) -> Result<Option<GameRow>, Fault> {
        Ok(self.0.connection()?.query_row("SELECT * FROM games WHERE id = ?1", [id.0], GameRow::read).optional()?)
    }

    pub(super) fn load(&self, id: GameId) -> Result<Play, Fault> {
        self.row(id)?.ok_or_else(|| Fault::Game("it is not stored any more".into()))?.play()
    }

    pub(super) fn in_play(&self) -> Result<Option<Play>, Fault> {
        let id = self.0.connection()?.query_row("SELECT game FROM in_play", [], |row| row.get(0)).optional()?;
        id.map(|id| self.load(GameId(id))).transpose()
    }

    pub(super) fn kept(&self) -> Result<Vec<KeptGame>, Fault> {
        let which = "NOT finished AND NOT deleted AND id NOT IN (SELECT game FROM in_play) ORDER BY played_at DESC";
        Ok(self.rows(which, [])?.iter().map(GameRow::kept).collect())
    }

    pub(super) fn unrecorded(&self) -> Result<Vec<RecordEntry>, Fault> {
        let rows = self.rows("first_result IS NOT NULL AND NOT recorded ORDER BY played_at", [])?;
        Ok(rows.iter().filter_map(GameRow::record_entry).collect())
    }

    /// Of the games that count in the record, the oldest first.
    pub(super) fn dated_results(&self) -> Result<Vec<DatedResult>, Fault> {
        let dated = |row: &GameRow| {
            row.record_entry().map(|RecordEntry { step, result, .. }| DatedResult {
                played_at: row.played_at.into(),
                step,
                result,
            })
        };
        Ok(self
            .rows("first_result IS NOT NULL AND NOT deleted ORDER BY played_at", [])?
            .iter()
            .filter_map(dated)
            .collect())
    }

    pub(super) fn mark_all_recorded(&self) -> Result<(), Fault> {
        let update = "UPDATE games SET recorded = TRUE WHERE first_result IS NOT NULL AND NOT recorded";
        self.0.transact(|connection| connection.execute(update, []).map(drop))
    }

    /// Of the games that somebody has moved in, the oldest first.
    pub(super) fn stamps(&self) -> Result<Vec<Stamp>, Fault> {
        let query = "SELECT id, stamp, finished FROM games WHERE touched AND NOT deleted ORDER BY played_at";
        let stamp =
            |row: &rusqlite::Row| Ok(Stamp { game: GameId(row.get(0)?), value: row.get(1)?, finished: row.get(2)? });
        Ok(self.0.connection()?.prepare_cached(query)?.query_map([], stamp)?.collect::<Result<_, _>>()?)
    }

    pub(super) fn apply_deletion(&self, games: &[GameId], deletion: Deletion) -> Result<(), Fault> {
        let statement = match deletion {
            Deletion::Deleted => "UPDATE games SET deleted = TRUE WHERE id = ?1",
            Deletion::Undeleted => "UPDATE games SET deleted = FALSE WHERE id = ?1",
            Deletion::Erased => "DELETE FROM games WHERE id = ?1",
        };
        self.0.transact(|connection| {
            let mut changed = 0;
            for game in games {
                changed += connection.execute(statement, [game.0])?;
            }
            note_removed(connection, if deletion == Deletion::Erased { changed } else { 0 })
        })
    }
}
