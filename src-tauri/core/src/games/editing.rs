//! Saving a game that has been changed on the analysis board.

use oakboard_pgn::PgnGame;
use oakboard_protocol::{StoredFile, StoredGameId};

use super::{Edits, GameTables, Games, PreparedGame, StoredGame, parse};
use crate::context::store::{Fault, Save, Store};

#[derive(Clone)]
struct SaveEdited(PreparedGame);

impl Save for SaveEdited {
    fn file(&self) -> StoredFile {
        StoredFile::Games
    }

    fn write(&self, store: &Store) -> Result<(), Fault> {
        store.games.with(|connection| {
            let tables = GameTables(connection);
            // Whoever works on a deleted game wants it back.
            tables.undelete(&[tables.put_edited(&self.0, store.run)?]).map(drop)
        })
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.0.info.origin == earlier.0.info.origin
    }
}

impl Games {
    /// Saves a game now, or else as soon as that works.
    pub(crate) fn save_edited(&self, game: PreparedGame) {
        self.context.store.save(SaveEdited(game));
    }

    /// Returns the edits of a game's text, but for those made in this run of the app.
    pub(crate) fn outside_edits(&self, game: &StoredGame) -> Edits {
        game.edits.without(self.context.store.run)
    }

    /// Returns those edits and the stored game, if it has had any beyond `known`.
    pub(crate) fn changed_outside(&self, id: StoredGameId, known: &Edits) -> Option<(Edits, PgnGame)> {
        let stored = self.with(|tables| tables.load(id)).ok()??;
        let edits = self.outside_edits(&stored);
        if known.includes(&edits) {
            return None;
        }
        Some((edits, parse(&stored.text).ok()?))
    }

    /// Returns the edited games that wait to be saved.
    pub(crate) fn unsaved_edits(&self) -> Vec<PreparedGame> {
        self.context.store.waiting().into_iter().map(|SaveEdited(game)| game).collect()
    }
}
