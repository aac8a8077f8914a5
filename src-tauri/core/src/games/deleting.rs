//! Deleting games, which can be undone, and erasing them, which cannot. Each returns how many games it changed.

use oakboard_protocol::{Error, GameId, Selection};

use super::{Library, catalogue::Catalogue};
use crate::play::Deletion;

impl Library {
    pub(crate) fn delete(&self, selection: &Selection) -> Result<usize, Error> {
        self.change(Deletion::Deleted, |catalogue| catalogue.delete(&catalogue.selected(selection)?))
    }

    pub(crate) fn undelete(&self, selection: &Selection) -> Result<usize, Error> {
        self.change(Deletion::Undeleted, |catalogue| catalogue.undelete(&catalogue.selected(selection)?))
    }

    /// Brings back the games that were deleted last.
    pub(crate) fn undo_delete(&self) -> Result<usize, Error> {
        self.change(Deletion::Undeleted, |catalogue| catalogue.undelete(&catalogue.last_deleted()?))
    }

    pub(crate) fn erase(&self, selection: &Selection) -> Result<usize, Error> {
        self.change(Deletion::Erased, |catalogue| catalogue.erase(&catalogue.selected(selection)?))
    }

    fn change(
        &self,
        deletion: Deletion,
        change: impl Fn(Catalogue) -> rusqlite::Result<Vec<Option<GameId>>>,
    ) -> Result<usize, Error> {
        self.catch_up()?;
        let changed = self.with(change)?;
        self.tell_session(deletion, changed.iter().copied().flatten().collect())?;
        Ok(changed.len())
    }

    /// Does the same to those of the games that were played here.
    pub(super) fn tell_session(&self, deletion: Deletion, games: Vec<GameId>) -> Result<(), Error> {
        if !games.is_empty() {
            self.session.ask(move |session, now| session.apply_deletion(&games, deletion, now))??;
        }
        Ok(())
    }
}
