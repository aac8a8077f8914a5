//! What the library needs of the played games, the record and the settings.

use oakboard_protocol::{DatedResult, GameId, Notice, Settings};

use super::{Deletion, GameRow, Stamp, Storage};
use crate::{
    context::store::{self, Fault},
    play::{Play, ResultRecord},
};

impl Storage {
    pub(crate) fn stamps(&self) -> Result<Vec<Stamp>, Fault> {
        self.games.stamps()
    }

    /// Returns when the file was rebuilt, unless it has been compared with the library since.
    pub(crate) fn unreconciled_since(&self) -> Result<Option<i64>, Fault> {
        Ok(store::unreconciled_since(self.games.0.connection()?)?)
    }

    pub(crate) fn mark_reconciled(&self) -> Result<(), Fault> {
        self.games.0.transact(store::mark_reconciled)
    }

    /// Returns games for the library to enter. The good copy gets them first, so that a file of games which falls
    /// behind the library is behind its copy too, and is noticed.
    pub(crate) fn rows_to_list(&self, games: &[GameId]) -> Vec<Result<Option<GameRow>, Fault>> {
        if let Err(fault) = self.games.0.back_up() {
            tracing::warn!("the library may get ahead of the copy of the games: {fault}");
        }
        games.iter().map(|&game| self.games.row(game)).collect()
    }

    pub(crate) fn dated_results(&self) -> Result<Vec<DatedResult>, Fault> {
        self.games.dated_results()
    }

    pub(crate) fn game_row(&self, id: GameId) -> Result<Option<GameRow>, Fault> {
        self.games.row(id)
    }

    /// The games whose latest moves wait to be saved.
    pub(crate) fn unsaved_games(&self) -> Vec<GameRow> {
        let in_play = if self.games_failure.is_some() { self.saved.as_ref() } else { None };
        self.backlog.iter().chain(in_play).filter(|play| !play.is_untouched()).map(GameRow::of).collect()
    }

    pub(crate) fn apply_deletion(&mut self, games: &[GameId], deletion: Deletion) -> Result<(), Fault> {
        self.games.apply_deletion(games, deletion)?;
        self.kept = self.games.kept()?;
        Ok(())
    }

    pub(crate) fn add_notices(&mut self, notices: Vec<Notice>) {
        self.notices.extend(notices);
    }

    pub(crate) fn merge_settings(&mut self, other: &Settings) {
        self.settings.edit(|settings| settings.merge(other));
    }

    pub(crate) fn merge_record(&mut self, other: &ResultRecord) {
        self.record.edit(|record| record.merge(other));
    }

    /// Takes in a game from another device, and returns it as it now stands if it had been played further there.
    /// One that has gone different ways on the two is kept both ways, and counts once.
    pub(crate) fn merge_game(&mut self, row: &GameRow, theirs: Play) -> Result<Option<Play>, Fault> {
        let first_result = match self.games.row(row.id)?.map(|ours| ours.play()) {
            None => None,
            Some(Ok(ours)) if theirs.leads_to(&ours) => return Ok(None),
            Some(Ok(ours)) if ours.leads_to(&theirs) => ours.first_result,
            Some(_) => {
                let twin = row.twin();
                return self.merge_game(&twin, twin.play()?);
            }
        };
        self.games.adopt(row, &theirs)?;
        self.kept = self.games.kept()?;
        Ok(Some(Play { first_result: first_result.or(theirs.first_result), ..theirs }))
    }
}
