//! What the library and the analysis board ask of the session.

use std::time::Instant;

use oakboard_protocol::{Error, GameId};
use oakboard_rules::{Color, Game};

use super::Session;
use crate::{
    context::store::Fault,
    play::{Deletion, GameRow, Play, Storage},
};

/// A game with more half-moves than this is played on from its position alone.
const MOST_GIVEN_MOVES: usize = 600;

impl Session {
    pub(crate) fn storage(&mut self) -> &mut Storage {
        &mut self.storage
    }

    /// Goes on from the end of `game` against the computer. An unfinished game in play is kept.
    pub(crate) fn play_on(&mut self, game: Game, side: Color, now: Instant) -> Result<(), Error> {
        if game.outcome().is_some() {
            return Err(Error::AlreadyOver);
        }
        let game = if game.moves().len() > MOST_GIVEN_MOVES { Game::new(*game.position()) } else { game };
        self.switch_to(Play::set_up(game, side, self.storage.settings()), now);
        Ok(())
    }

    /// Deleting the game in play starts another.
    pub(crate) fn apply_deletion(&mut self, games: &[GameId], deletion: Deletion, now: Instant) -> Result<(), Fault> {
        if deletion != Deletion::Undeleted && games.contains(&self.play.id) {
            self.start_afresh(now);
        }
        self.storage.apply_deletion(games, deletion)
    }

    pub(crate) fn merge_game(&mut self, row: &GameRow, theirs: Play) -> Result<(), Fault> {
        if let Some(advanced) = self.storage.merge_game(row, theirs)?.filter(|play| play.id == self.play.id) {
            self.change_game(|play| *play = advanced);
        }
        Ok(())
    }
}
