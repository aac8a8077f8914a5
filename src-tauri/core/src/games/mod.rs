//! The library: every game that was played, imported or analysed. Its calls block, and may come from any thread.

mod catalogue;
mod deleting;
mod entry;
mod export;
mod import;
mod played;
mod reconcile;
mod reviews;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use catalogue::Catalogue;
pub(crate) use entry::{GameInfo, PreparedGame, check_limits, parse};
pub(crate) use import::GameBatch;
use oakboard_pgn::Record;
use oakboard_protocol::{EntryId, Error, Filter, Listing, Shelf};
pub(crate) use played::{GAMES_PER_CALL, origin};
pub(crate) use reviews::{REVIEWED_LENGTHS, coach_error};

use crate::{
    context::Context,
    play::{SessionHandle, Stamp},
};

pub(crate) struct Library {
    pub(crate) context: Arc<Context>,
    /// The session owns the played games, and the library keeps up with them.
    pub(crate) session: SessionHandle,
}

impl Library {
    /// Runs `work` on the games, as one transaction.
    pub(crate) fn with<T>(&self, work: impl Fn(Catalogue) -> rusqlite::Result<T>) -> Result<T, Error> {
        Ok(self.context.databases.library.with(|connection| work(Catalogue(connection)))?)
    }

    /// Renews the last good copy, which takes seconds for a very large library.
    pub(crate) fn keep_copy(&self) {
        self.context.databases.library.keep_copy();
    }

    /// Returns every game that is not deleted, once any damage that could hide one from the list is mended.
    pub(crate) fn all_games(&self) -> Result<Vec<EntryId>, Error> {
        self.context.databases.library.verify()?;
        self.try_catching_up()?;
        self.with(|catalogue| catalogue.matching(&Filter::default()))
    }

    pub(crate) fn shelf(&self, filter: &Filter, page: usize) -> Result<Shelf, Error> {
        let (stamps, trouble) = self.try_catching_up()?;
        let list = |catalogue: Catalogue, skips_damage: bool| {
            let ids = catalogue.matching(filter)?;
            let page = page.min(ids.len().saturating_sub(1) / Shelf::PAGE_SIZE);
            let mut games = Vec::new();
            for &id in ids.iter().skip(page * Shelf::PAGE_SIZE).take(Shelf::PAGE_SIZE) {
                let Some((head, pgn)) =
                    catalogue.load(id).or_else(|error| if skips_damage { Ok(None) } else { Err(error) })?
                else {
                    continue;
                };
                // A text that no longer reads is listed by what it is searched by, and opening it says what is wrong.
                let record = match parse(&pgn) {
                    Ok(record) => record,
                    Err(_) => Record::new(&oakboard_rules::Game::default(), [("Event", catalogue.words(id)?)]),
                };
                games.push((id, listing(&head, &record, &stamps)));
            }
            Ok(Shelf { games, page, matching: ids.len(), trouble: trouble.clone() })
        };
        // Damage that is met has the file rebuilt. If that fails too, one bad game must not hide the others.
        self.with(|catalogue| list(catalogue, false)).or_else(|_| self.with(|catalogue| list(catalogue, true)))
    }

    pub(crate) fn open(&self, id: EntryId) -> Result<(GameInfo, Record, Listing), Error> {
        let (stamps, _) = self.try_catching_up()?;
        let (head, pgn) = self.with(|catalogue| catalogue.load(id))?.ok_or(Error::NoSuchGame)?;
        let record = parse(&pgn).map_err(|cause| Error::Read { name: "that game".into(), cause })?;
        let listing = listing(&head, &record, &stamps);
        Ok((head, record, listing))
    }
}

fn listing(head: &GameInfo, record: &Record, stamps: &[Stamp]) -> Listing {
    let resumable = head.game.filter(|&game| stamps.iter().any(|stamp| stamp.game == game && !stamp.finished));
    Listing { resumable, ..head.listing(record) }
}
