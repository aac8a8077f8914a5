//! Taking in a played game from another device, where it may have gone further or another way.

use oakboard_protocol::GameId;
use rusqlite::Result;
use serde::{Deserialize, Serialize};

use crate::{
    games::{Arrival, GameTables},
    played::{PlayedGame, SavedGame},
};

/// A played game as a backup has it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlayedVersion {
    #[serde(flatten)]
    pub(crate) saved: SavedGame,
    /// The game that it is another way of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) twin_of: Option<GameId>,
}

impl GameTables<'_> {
    /// Takes in a game, whose result comes with its device's record, and returns the id that it has here. One that has
    /// gone different ways on the two is kept both ways, and counts once.
    pub(crate) fn merge_played(self, version: &PlayedVersion, theirs: &PlayedGame) -> Result<(GameId, Arrival)> {
        let PlayedVersion { saved, twin_of } = version;
        let first_way = twin_of.unwrap_or(theirs.id);
        let mut twin = saved.twin();
        let mut taken = Vec::new();
        for id in [theirs.id, first_way].into_iter().chain(self.twins(first_way)?).chain([twin.id]) {
            let Some((_, stored)) = self.played(id)? else { continue };
            match stored.play.map(|ours| ours.replay()) {
                Some(Ok(ours)) if theirs.leads_to(&ours) => return Ok((id, Arrival::Known)),
                Some(Ok(ours)) if ours.leads_to(theirs) => {}
                // Only its text is here.
                None if id == theirs.id => {}
                _ => {
                    taken.push(id);
                    continue;
                }
            }
            self.put_as(id, saved, theirs, stored.twin_of)?;
            return Ok((id, Arrival::Merged));
        }
        if !taken.contains(&theirs.id) {
            self.put_as(theirs.id, saved, theirs, *twin_of)?;
            return Ok((theirs.id, Arrival::Added));
        }
        // An earlier twin of these moves may have been taken back and played otherwise.
        while self.played(twin.id)?.is_some() {
            twin = twin.twin();
        }
        self.put_as(twin.id, saved, theirs, Some(first_way))?;
        Ok((twin.id, Arrival::Diverged))
    }

    fn twins(self, game: GameId) -> Result<Vec<GameId>> {
        let mut query = self.0.prepare_cached("SELECT play_id FROM games WHERE twin_of = ?1")?;
        query.query_map([game.0], |row| row.get(0).map(GameId))?.collect()
    }

    /// Writes a game under an id. Only under its own does it bring a result for the record, or the rating.
    fn put_as(self, id: GameId, saved: &SavedGame, game: &PlayedGame, twin_of: Option<GameId>) -> Result<()> {
        let first_result = game.first_result.filter(|_| id == game.id);
        let mut saved = saved.clone();
        saved.id = id;
        saved.first_result = first_result;
        saved.is_rated &= id == game.id;
        let stored = self.put_played(saved, &PlayedGame { id, first_result, ..game.clone() })?;
        let update = "UPDATE games SET recorded = first_result IS NOT NULL, twin_of = ?2 WHERE id = ?1";
        self.0.prepare_cached(update)?.execute((stored.0, twin_of.map(|game| game.0))).map(drop)
    }
}
