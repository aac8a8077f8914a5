//! The games that were played here. Each is one row, which a move rewrites together with its text.

mod merging;
mod tables;

pub(crate) use merging::PlayedVersion;
use oakboard_protocol::{Error, GameId, KeptGame, StoredFile};
use oakboard_text::message;

use super::{GameTables, Games};
use crate::{
    context::store::{Fault, Save, Store},
    digest::Digest,
    played::{PlayedGame, SavedGame},
    record::{DatedGame, Record},
};

/// Returns what names a played game on every device.
pub(crate) fn origin(game: GameId) -> Digest {
    Digest::of(&format!("played {}", game.0))
}

#[derive(Clone)]
struct SavePlayed {
    saved: SavedGame,
    game: PlayedGame,
    is_in_play: bool,
}

impl Save for SavePlayed {
    fn file(&self) -> StoredFile {
        StoredFile::Games
    }

    fn write(&self, store: &Store) -> Result<(), Fault> {
        store.games.with(|connection| {
            let tables = GameTables(connection);
            if self.is_in_play {
                tables.set_in_play(&self.saved, &self.game)?;
            }
            if self.game.is_untouched() {
                tables.remove_untouched(self.game.id)
            } else {
                tables.put_played(self.saved.clone(), &self.game).map(drop)
            }
        })
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.game.id == earlier.game.id
    }
}

impl Games {
    /// Saves a game now, or else as soon as that works. One that nobody has moved in is kept only while it is in play.
    pub(crate) fn save_played(&self, game: &PlayedGame, is_in_play: bool) {
        self.context.store.save(SavePlayed { saved: SavedGame::of(game), game: game.clone(), is_in_play });
    }

    /// Returns the games whose latest moves wait to be saved.
    pub(crate) fn unsaved_played(&self) -> Vec<SavedGame> {
        let waiting = self.context.store.waiting::<SavePlayed>().into_iter();
        waiting.filter(|save| !save.game.is_untouched()).map(|save| save.saved).collect()
    }

    /// Returns the game that was on the board when the app was last open.
    pub(crate) fn game_in_play(&self) -> Result<Option<PlayedGame>, Fault> {
        let saved = self.context.store.games.with(|connection| GameTables(connection).in_play())?;
        saved.map(|saved| saved.replay().map_err(Fault::Other)).transpose()
    }

    /// Returns a game as it was last saved, or as it waits to be.
    pub(crate) fn played(&self, id: GameId) -> Result<PlayedGame, Error> {
        let waiting = self.unsaved_played().into_iter().find(|saved| saved.id == id);
        let saved = match waiting {
            Some(saved) => Some(saved),
            None => self.with(|tables| tables.played(id))?.and_then(|(_, stored)| stored.play),
        };
        saved.ok_or_else(|| message!(cause_not_stored)).and_then(|saved| saved.replay()).map_err(Error::KeptGame)
    }

    /// Returns the unfinished games, saved or not, the latest first.
    pub(crate) fn unfinished(&self) -> Vec<KeptGame> {
        let waiting = self.context.store.waiting::<SavePlayed>();
        let mut stored = self.with(|tables| tables.unfinished()).unwrap_or_default();
        stored.retain(|saved| waiting.iter().all(|save| save.game.id != saved.id));
        let unsaved = waiting.iter().rev().filter(|save| !save.game.is_untouched() && save.game.ending().is_none());
        unsaved.map(|save| &save.saved).chain(&stored).map(SavedGame::kept).collect()
    }

    /// Returns the results that are not known to be in the record, the oldest first.
    pub(crate) fn unrecorded(&self) -> Vec<DatedGame> {
        self.with(|tables| tables.unrecorded()).unwrap_or_default()
    }

    pub(crate) fn mark_all_recorded(&self) -> Result<(), Error> {
        self.with(|tables| tables.mark_all_recorded())
    }

    /// Gives the results that the first release recorded the dates of their games, where those are stored.
    pub(crate) fn date_results(&self, record: &Record) {
        let undated = record.undated();
        if !undated.is_empty()
            && let Ok(dates) = self.with(|tables| tables.dates(&undated))
            && !dates.is_empty()
        {
            record.set_dates(&dates);
        }
    }
}
