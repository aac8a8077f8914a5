//! The one home of every game that was played, imported or analysed. Its calls block, and may come from any thread.

mod brief_reviews;
mod deleting;
mod editing;
mod edits;
mod export;
mod facts;
mod identity;
mod import;
mod list;
#[cfg(test)]
mod list_tests;
mod merging;
#[cfg(test)]
mod merging_tests;
mod names;
#[cfg(test)]
mod names_tests;
mod opening_tags;
#[cfg(test)]
mod opening_tests;
mod order;
mod played;
mod positions;
mod query;
mod reviews;
mod stored;
mod tables;
mod tags;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use edits::Edits;
pub(crate) use import::{GameBatch, count_of, take_or_leave};
pub(crate) use merging::Arrival;
pub(crate) use names::NameChoice;
use oakboard_pgn::PgnGame;
use oakboard_protocol::{Error, Event, Filter, Selection, StoredGameId};
use oakboard_rules::Color;
pub(crate) use opening_tags::with_opening_tags;
pub(crate) use played::{PlayedVersion, origin};
use positions::PositionIndex;
pub(crate) use reviews::{REVIEWED_LENGTHS, StoredReview, coach_error};
pub(crate) use stored::{GameInfo, PreparedGame, StoredGame, check_limits, parse};
pub(crate) use tables::GameTables;
pub(crate) use tags::{ANALYSIS, KIND_TAG, known};

use crate::{
    context::{Context, store::Fault},
    digest::Digest,
};

fn failure(fault: &Fault) -> Error {
    Error::Games(fault.message())
}

#[derive(Clone)]
pub(crate) struct Games {
    context: Arc<Context>,
    /// Clones share it. It stays empty unless the explorer has one of them.
    positions: Arc<PositionIndex>,
}

impl Games {
    pub(crate) fn new(context: Arc<Context>) -> Self {
        Self { context, positions: Arc::default() }
    }

    /// Runs `work` on the games, as one transaction.
    fn with<T>(&self, work: impl Fn(GameTables) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.context.store.games.with(|connection| work(GameTables(connection))).map_err(|fault| failure(&fault))
    }

    fn announce_change(&self) {
        self.context.events.publish(Event::GamesChanged);
    }

    /// Returns every game that is not deleted, once any damage that could hide one from the list is mended.
    pub(crate) fn all(&self) -> Result<Vec<StoredGameId>, Error> {
        self.context.store.games.verify().map_err(|fault| failure(&fault))?;
        self.with(|tables| tables.matching(&Filter::default(), self.context.language()))
    }

    fn selected(&self, selection: &Selection) -> Result<Vec<StoredGameId>, Error> {
        let (filter, left_out) = match selection {
            Selection::These(ids) => return Ok(ids.clone()),
            Selection::Matching(filter) => (filter, &[][..]),
            Selection::MatchingExcept(filter, left_out) => (filter, &left_out[..]),
        };
        let reaching = self.reaching(filter)?;
        let mut ids = self.with(|tables| tables.matching(filter, self.context.language()))?;
        ids.retain(|id| !left_out.contains(id) && reaching.as_ref().is_none_or(|reaching| reaching.contains(id)));
        Ok(ids)
    }

    /// Returns the latest games that the player has had with one colour, but for those still to be played out.
    pub(crate) fn latest_own(&self, side: Color, most: usize) -> Result<Vec<StoredGameId>, Error> {
        let query = "SELECT id FROM games INDEXED BY own
                     WHERE player_color = ?1 AND deleted = 0 AND (source = 'imported' OR result != '*')
                     ORDER BY date DESC, id DESC LIMIT ?2";
        self.with(|tables| tables.ids(query, (side.choose("white", "black"), most)))
    }

    pub(crate) fn open(&self, id: StoredGameId) -> Result<(StoredGame, PgnGame), Error> {
        let game = self.with(|tables| tables.load(id))?.ok_or(Error::NoSuchGame)?;
        let pgn = parse(&game.text).map_err(Error::UnreadableGame)?;
        Ok((game, pgn))
    }

    pub(crate) fn find(&self, origin: Digest) -> Result<Option<StoredGameId>, Error> {
        self.with(|tables| tables.with_origin(origin))
    }
}
