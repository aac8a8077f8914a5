//! Draws positions from people's games.

use std::ops::Range;

use anyhow::Result;
use oakboard_human::internals::Player;
use oakboard_rules::{Game, Move};
use rand::{rngs::StdRng, seq::SliceRandom};

use super::games::{FIRST_COUNTED_PLY, RatedGame};

pub(super) struct Replayed {
    pub(super) rated: RatedGame,
    pub(super) game: Game,
}

pub(super) fn replay_all(games: Vec<RatedGame>) -> Result<Vec<Replayed>> {
    games.into_iter().map(|rated| Ok(Replayed { game: rated.replay()?, rated })).collect()
}

/// A person's move in a game.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub(super) of: &'a Replayed,
    pub(super) ply: usize,
}

impl Turn<'_> {
    /// Returns the game as it stood before the move.
    pub(super) fn game(self) -> Game {
        let mut game = self.of.game.clone();
        game.truncate(self.ply);
        game
    }

    pub(super) fn player(self) -> Player {
        self.of.rated.player(self.ply)
    }

    pub(super) fn played(self) -> Move {
        self.of.game.moves()[self.ply]
    }
}

/// Returns every turn that counts towards the figures.
pub(super) fn turns(games: &[Replayed]) -> impl Iterator<Item = Turn<'_>> {
    games.iter().flat_map(|of| (FIRST_COUNTED_PLY..of.game.moves().len()).map(move |ply| Turn { of, ply }))
}

/// Returns up to `most` turns of players with these ratings, at random.
pub(super) fn draw<'a>(games: &'a [Replayed], ratings: Range<u16>, most: usize, rng: &mut StdRng) -> Vec<Turn<'a>> {
    let mut drawn: Vec<_> = turns(games).filter(|turn| ratings.contains(&turn.player().rating)).collect();
    drawn.shuffle(rng);
    drawn.truncate(most);
    drawn
}
