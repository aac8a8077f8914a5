//! Deleting games, which can be undone, and erasing them, which cannot.

use oakboard_protocol::{
    DeleteGames, EraseGames, Error, Event, GameId, Handle, Report, Selection, StoredGameId, UndeleteGames, UndoDelete,
};
use rusqlite::{OptionalExtension, Result, Row};

use super::{GameTables, Games};
use crate::context::store::note_removed;

/// For each game that was changed, its id in play if it has one.
type Changed = Vec<Option<GameId>>;

impl Games {
    fn change(&self, report: fn(usize) -> Report, change: impl FnOnce() -> Result<Changed, Error>) -> Changed {
        self.context.store.retry();
        let changed = change();
        self.announce_change();
        self.context.report(changed.as_ref().map(|changed| report(changed.len())).map_err(Error::clone));
        changed.unwrap_or_default()
    }

    fn change_selected(
        &self,
        selection: &Selection,
        report: fn(usize) -> Report,
        change: fn(GameTables, &[StoredGameId]) -> Result<Changed>,
    ) -> Changed {
        self.change(report, || self.selected(selection).and_then(|ids| self.with(|tables| change(tables, &ids))))
    }
}

impl Handle<DeleteGames> for Games {
    fn handle(&self, DeleteGames(selection): DeleteGames) -> Result<(), Error> {
        let deleted = self.change_selected(&selection, Report::Deleted, |tables, ids| tables.delete(ids));
        self.context.events.publish(Event::PlayedGamesDeleted(deleted.into_iter().flatten().collect()));
        Ok(())
    }
}

impl Handle<UndeleteGames> for Games {
    fn handle(&self, UndeleteGames(selection): UndeleteGames) -> Result<(), Error> {
        self.change_selected(&selection, Report::Undeleted, |tables, ids| tables.undelete(ids));
        Ok(())
    }
}

impl Handle<UndoDelete> for Games {
    fn handle(&self, _: UndoDelete) -> Result<(), Error> {
        let last = "SELECT id FROM games WHERE deleted > 0 AND deleted = (SELECT max(deleted) FROM games)";
        self.change(Report::Undeleted, || self.with(|tables| tables.undelete(&tables.ids(last, [])?)));
        Ok(())
    }
}

impl Handle<EraseGames> for Games {
    fn handle(&self, EraseGames(selection): EraseGames) -> Result<(), Error> {
        self.change_selected(&selection, Report::Erased, |tables, ids| tables.erase(ids));
        Ok(())
    }
}

impl GameTables<'_> {
    fn delete(self, ids: &[StoredGameId]) -> Result<Changed> {
        let latest: Option<i64> = self.0.query_row("SELECT max(deleted) FROM games", [], |row| row.get(0))?;
        self.delete_in_batch(ids, latest.unwrap_or(0).saturating_add(1))
    }

    /// Deletes games. Those with the same `batch` are brought back together.
    pub(crate) fn delete_in_batch(self, ids: &[StoredGameId], batch: i64) -> Result<Changed> {
        self.change(&format!("UPDATE games SET deleted = {batch} WHERE id = ?1 AND deleted = 0 RETURNING play_id"), ids)
    }

    pub(super) fn undelete(self, ids: &[StoredGameId]) -> Result<Changed> {
        self.change("UPDATE games SET deleted = 0 WHERE id = ?1 AND deleted > 0 RETURNING play_id", ids)
    }

    fn erase(self, ids: &[StoredGameId]) -> Result<Changed> {
        let erased = self.change("DELETE FROM games WHERE id = ?1 AND deleted > 0 RETURNING play_id", ids)?;
        note_removed(self.0, erased.len())?;
        Ok(erased)
    }

    fn change(self, statement: &str, ids: &[StoredGameId]) -> Result<Changed> {
        let mut statement = self.0.prepare_cached(statement)?;
        let play_id = |row: &Row| Ok(row.get::<_, Option<u64>>(0)?.map(GameId));
        ids.iter().filter_map(|id| statement.query_row([id.0], play_id).optional().transpose()).collect()
    }
}
