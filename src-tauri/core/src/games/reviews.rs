//! Reviews, which are kept as the searches that they rest on.

use std::{io, ops::RangeInclusive};

use oakboard_coach::{Review, Reviewer, SearchCache};
use oakboard_human::Rating;
use oakboard_input::io_message;
use oakboard_pgn::PgnGame;
use oakboard_protocol::{Error, Event, ExportReview, Handle, Report, StoredGameId};
use oakboard_search::ENGINE_NAME;
use rusqlite::{OptionalExtension, Row};

use super::{GameTables, Games, with_opening_tags};
use crate::{context::Output, digest::Digest};

/// In half-moves. No real game is longer, and its review would take minutes.
pub(crate) const REVIEWED_LENGTHS: RangeInclusive<usize> = 1..=1000;

pub(crate) fn coach_error(error: &io::Error) -> Error {
    if error.kind() == io::ErrorKind::Interrupted { Error::Cancelled } else { Error::Coach(io_message(error)) }
}

#[derive(Clone)]
pub(crate) struct StoredReview {
    /// The name of the engine that made it.
    pub(crate) engine: String,
    pub(crate) searches: SearchCache,
}

impl StoredReview {
    /// The engine that made the reviews of the formats that name none.
    pub(crate) const FIRST_ENGINE: &str = "handcrafted-1";
}

impl Games {
    pub(crate) fn stored_review(&self, id: StoredGameId) -> Result<Option<StoredReview>, Error> {
        self.with(|tables| tables.review(id))
    }

    /// Returns the searches of a game's review that today's engine may build on. Any others are made again.
    pub(crate) fn searches(&self, id: StoredGameId) -> SearchCache {
        let own = self.stored_review(id).ok().flatten().filter(|review| review.engine == ENGINE_NAME);
        own.map(|review| review.searches).unwrap_or_default()
    }

    /// Returns the game's review, if it has had one and has not gone on since.
    pub(crate) fn review(
        &self,
        id: StoredGameId,
        pgn: &PgnGame,
        ratings: [Option<Rating>; 2],
    ) -> Result<Option<Review>, Error> {
        let Some(stored) = self.with(|tables| tables.whole_review(id, pgn))? else { return Ok(None) };
        // It is put together from the stored searches, with next to no searching of its own.
        let mut reviewer = Reviewer::default();
        reviewer.threads = 1;
        reviewer.ratings = ratings;
        reviewer.searches = stored.searches;
        reviewer.review(pgn, |_, _| {}).map(Some).map_err(|error| coach_error(&error))
    }

    pub(crate) fn keep_review(&self, id: StoredGameId, searches: SearchCache) -> Result<(), Error> {
        let review = StoredReview { engine: ENGINE_NAME.into(), searches };
        self.with(|tables| tables.add_review(id, &review))?;
        self.context.events.publish(Event::ReviewStored(id));
        Ok(())
    }

    /// Returns each reviewed game against the computer, with its origin and the size of its review.
    pub(crate) fn own_reviews(&self) -> Result<Vec<(StoredGameId, Digest, i64)>, Error> {
        let query = "SELECT id, origin, octet_length(searches) FROM reviews CROSS JOIN games ON id = game
                     WHERE opponent IS NOT NULL";
        let read = |row: &Row| Ok((StoredGameId(row.get(0)?), Digest(row.get(1)?), row.get(2)?));
        self.with(|tables| tables.0.prepare_cached(query)?.query_map([], read)?.collect())
    }

    /// Returns the last game against the computer that was played to its end, if it has yet to be reviewed.
    pub(crate) fn unreviewed(&self) -> Option<StoredGameId> {
        let query = "SELECT id FROM (
                         SELECT id FROM games INDEXED BY against_computer
                         WHERE opponent IS NOT NULL AND deleted = 0 AND result != '*'
                         ORDER BY added_at DESC, id DESC LIMIT 1)
                     WHERE id NOT IN (SELECT game FROM reviews)";
        let id = self.with(|tables| tables.ids(query, [])).ok()?.pop()?;
        let (game, pgn) = self.open(id).ok()?;
        REVIEWED_LENGTHS.contains(&game.summary(&pgn).half_moves).then_some(id)
    }

    fn export_review(&self, id: StoredGameId, output: Output) -> Result<Report, Error> {
        let (game, pgn) = self.open(id)?;
        let review =
            self.review(id, &pgn, [None; 2])?.ok_or(Error::NotReviewed)?.without_first(game.summary(&pgn).given_moves);
        output.write(|out| writeln!(out, "{}", with_opening_tags(review.annotate(&pgn))))?;
        Ok(Report::Exported(1))
    }
}

impl Handle<ExportReview> for Games {
    fn handle(&self, ExportReview(id): ExportReview) -> Result<(), Error> {
        if let Some(output) = self.context.choose_output("oakboard-review", "pgn") {
            self.context.report(self.export_review(id, output));
        }
        Ok(())
    }
}

impl GameTables<'_> {
    /// Returns a game's review. One that no longer reads is as good as none, since it can be made again.
    fn review(self, id: StoredGameId) -> rusqlite::Result<Option<StoredReview>> {
        let mut query = self.0.prepare_cached("SELECT engine, searches FROM reviews WHERE game = ?1")?;
        let row: Option<(String, String)> = query.query_row([id.0], |row| row.try_into()).optional()?;
        Ok(row.and_then(|(engine, json)| Some(StoredReview { engine, searches: serde_json::from_str(&json).ok()? })))
    }

    /// Returns a game's review if that covers all its moves.
    pub(super) fn whole_review(self, id: StoredGameId, pgn: &PgnGame) -> rusqlite::Result<Option<StoredReview>> {
        Ok(self.review(id)?.filter(|stored| stored.searches.cover(&pgn.main_line().0)))
    }

    /// Adds to a game's review, and returns whether that has changed it. Two engines' searches are never mixed, and
    /// those of today's engine are preferred.
    pub(crate) fn add_review(self, id: StoredGameId, new: &StoredReview) -> rusqlite::Result<bool> {
        let searches = match self.review(id)? {
            Some(old) if old.engine == new.engine => old.searches,
            Some(_) if new.engine != ENGINE_NAME => return Ok(false),
            _ => SearchCache::default(),
        };
        searches.absorb(&new.searches);
        let json = serde_json::json!(searches).to_string();
        let upsert = "INSERT INTO reviews VALUES (?1, ?2, ?3)
                      ON CONFLICT DO UPDATE SET engine = ?2, searches = ?3 WHERE (engine, searches) != (?2, ?3)";
        Ok(self.0.execute(upsert, (id.0, &new.engine, json))? > 0)
    }
}
