//! Saving a game that has been changed on the analysis board.

use oakboard_protocol::StoredFile;

use super::{GameTables, Games, PreparedGame};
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
            tables.undelete(&[tables.put_edited(&self.0)?]).map(drop)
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

    /// Returns the edited games that wait to be saved.
    pub(crate) fn unsaved_edits(&self) -> Vec<PreparedGame> {
        self.context.store.waiting().into_iter().map(|SaveEdited(game)| game).collect()
    }
}
