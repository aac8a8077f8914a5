//! Making cards of the mistakes that reviews have found.

use std::sync::atomic::Ordering;

use oakboard_coach::{Review, internals::Distinction};
use oakboard_pgn::PgnGame;
use oakboard_protocol::{Error, StoredGameId};
use oakboard_rules::Color;

use super::{Card, Practice, entry::JournalEntry, tables::to_row};
use crate::{
    context::time::now,
    digest::{Digest, position_key},
};

impl Practice {
    /// Makes cards of one side's mistakes, from the move at index `first` on.
    pub(crate) fn add_cards(
        &self,
        origin: Digest,
        pgn: &PgnGame,
        review: &Review,
        side: Color,
        first: usize,
    ) -> Result<(), Error> {
        let cards = Card::all(origin, pgn, review, side, first, now());
        self.journal.merge(&cards.map(|card| to_row(&JournalEntry::Card(card))).collect::<Vec<_>>())
    }

    /// Gives praise to each sound move of one side's in a position that has a card from another game.
    pub(crate) fn praise_what_is_learnt(&self, origin: Digest, pgn: &PgnGame, review: &mut Review, side: Color) {
        let deck = self.journal.deck(now());
        let (positions, _) = pgn.main_line();
        for (position, explanation) in
            positions.iter().zip(&mut review.moves).filter(|(position, _)| position.turn() == side)
        {
            if let Some(explanation) = explanation.as_mut().filter(|it| !it.verdict.is_marked())
                && deck.card(position_key(position, "")).is_some_and(|card| card.id != Card::id(origin, position))
            {
                explanation.details.distinction = Some(Distinction::MistakeNotRepeated);
            }
        }
    }

    /// Makes cards from each review of a game against the computer that has not given its own yet.
    pub(super) fn gather_cards(&self) -> Result<(), Error> {
        if !self.may_have_new_reviews.swap(false, Ordering::Relaxed) {
            return Ok(());
        }
        self.gather_from_all().inspect_err(|_| self.may_have_new_reviews.store(true, Ordering::Relaxed))
    }

    fn gather_from_all(&self) -> Result<(), Error> {
        for (id, origin, size) in self.games.own_reviews()? {
            if !self.journal.with(|tables| tables.is_gathered(origin, size))? {
                self.gather_from(id)?;
                self.journal.with(|tables| tables.mark_gathered(origin, size))?;
            }
        }
        Ok(())
    }

    fn gather_from(&self, id: StoredGameId) -> Result<(), Error> {
        let (game, pgn) = match self.games.open(id) {
            Err(Error::NoSuchGame | Error::UnreadableGame(_)) => return Ok(()),
            opened => opened?,
        };
        let Some(computer) = game.info.computer else { return Ok(()) };
        let ratings = self.record.ratings_for_review(Some(!computer.color));
        let Some(review) = self.games.review(id, &pgn, ratings)? else { return Ok(()) };
        // The moves that a game began with were somebody else's.
        let given = game.play.and_then(|saved| saved.replay().ok()?.given);
        self.add_cards(game.info.origin, &pgn, &review, !computer.color, given.unwrap_or(0))
    }
}
