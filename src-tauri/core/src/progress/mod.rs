//! Where the player's rating starts, and how it has gone. The record keeps the games that it follows from.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use oakboard_human::{Estimate, Evidence};
use oakboard_pgn::internals::Place;
use oakboard_protocol::{Error, EstimateFromGames, GamesEstimate, Handle, ListRatings, SetStart};

use crate::{games::Games, record::Record};

/// More games would add little, and older ones are of a weaker player.
const GAMES_READ: usize = 25;

pub(crate) struct Progress {
    pub(crate) record: Arc<Record>,
    pub(crate) games: Games,
}

impl Handle<ListRatings> for Progress {
    fn handle(&self, _: ListRatings) -> Result<Vec<Estimate>, Error> {
        Ok(self.record.ratings())
    }
}

impl Handle<SetStart> for Progress {
    fn handle(&self, SetStart(start): SetStart) -> Result<(), Error> {
        self.record.set_start(start);
        Ok(())
    }
}

impl Handle<EstimateFromGames> for Progress {
    fn handle(&self, _: EstimateFromGames) -> Result<Option<GamesEstimate>, Error> {
        let mut evidence = Evidence::default();
        let mut games = 0;
        for (id, side) in self.games.own_imported(GAMES_READ)? {
            // The list of games says which cannot be opened, and the answer says how many were read.
            let Ok((_, pgn)) = self.games.open(id) else { continue };
            let game = pgn.game_at(&pgn.line_end(&Place::default()));
            evidence += Evidence::of_game(&game, side, pgn.tag("TimeControl"));
            games += 1;
        }
        Ok(evidence.estimate().map(|estimate| GamesEstimate { estimate, games }))
    }
}
