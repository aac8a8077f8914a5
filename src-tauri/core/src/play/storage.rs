//! What a session keeps: its games, and their results in the record.

use std::sync::Arc;

use oakboard_human::Evidence;
use oakboard_protocol::{Error, GameId, GameResult, KeptGame, Notice, Pairing, ProfileId, RecordView, StoredFile};
use oakboard_rules::Color;

use crate::{
    context::{Context, store::Fault},
    games::Games,
    played::PlayedGame,
    record::{CountedGame, Rated, Record},
};

/// The other profiles, as people to play against.
pub(crate) trait Partners: Send {
    /// Returns nothing if there is no such other profile.
    fn pairing(&self, partner: ProfileId, own_side: Color) -> Option<Pairing>;
    /// Stores a game with its partner's games too.
    fn share(&self, game: &PlayedGame) -> Result<(), Error>;
}

pub(crate) struct Storage {
    context: Arc<Context>,
    games: Games,
    record: Arc<Record>,
    partners: Option<Box<dyn Partners>>,
    /// The game in play as it was last given to be saved.
    saved: Option<PlayedGame>,
    unfinished: Vec<KeptGame>,
    /// A result is in the record, and its game's row does not say so yet.
    has_unmarked: bool,
}

impl Storage {
    pub(crate) fn open(context: Arc<Context>, record: Arc<Record>, partners: Option<Box<dyn Partners>>) -> Self {
        let games = Games::new(context.clone());
        // A kill may have come between saving a result and entering it.
        let unrecorded = games.unrecorded();
        for &counted in &unrecorded {
            record.enter(counted);
        }
        let unfinished = games.unfinished();
        Self { context, games, record, partners, saved: None, unfinished, has_unmarked: !unrecorded.is_empty() }
    }

    pub(super) fn game_in_play(&mut self) -> Option<PlayedGame> {
        match self.games.game_in_play() {
            Ok(game) => self.saved = game,
            Err(Fault::Closed) => {}
            Err(fault) => self.context.store.notices.add([Notice::GameUnreadable { cause: fault.message() }]),
        }
        // A kill may have come between setting it aside and starting the next.
        if let Some(game) = &self.saved {
            self.record.take_up(game.id);
        }
        self.saved.clone()
    }

    /// Returns the rating that Match me goes by.
    pub(super) fn strength(&self) -> u16 {
        self.record().strength()
    }

    pub(super) fn record(&self) -> RecordView {
        self.record.view()
    }

    /// Returns the unfinished games that were left, the latest first.
    pub(super) fn kept_games(&self, in_play: GameId) -> Vec<KeptGame> {
        self.unfinished.iter().filter(|game| game.id != in_play).cloned().collect()
    }

    pub(super) fn pairing(&self, partner: ProfileId, own_side: Color) -> Option<Pairing> {
        self.partners.as_ref()?.pairing(partner, own_side)
    }

    pub(super) fn stored_game(&self, id: GameId) -> Result<PlayedGame, Error> {
        self.games.played(id)
    }

    pub(super) fn refresh_kept_games(&mut self) {
        self.unfinished = self.games.unfinished();
    }

    pub(super) fn count_hint(&self, game: GameId) {
        self.record.count_hint(game);
    }

    /// Saves the game in play if it has changed, and whatever else waits.
    pub(super) fn save(&mut self, game: &PlayedGame) {
        let had_failed = self.has_failed();
        let had_result = self.saved.as_ref().is_some_and(|saved| saved.id == game.id && saved.first_result.is_some());
        if self.saved.as_ref() == Some(game) {
            self.context.store.retry();
        } else {
            // The partner's copy comes first, since after a kill only this profile can end the game again.
            if let Some(partners) = self.partners.as_ref().filter(|_| game.ending().is_some())
                && let Err(error) = partners.share(game)
            {
                self.context.report(Err(error));
            }
            self.games.save_played(game, true);
            self.saved = Some(game.clone());
        }
        if !had_result && let Some(counted) = game.first_result.and_then(|result| self.counted(game, result)) {
            self.record.enter(counted);
            self.has_unmarked = true;
        }
        if self.has_failed() {
            return;
        }
        if had_failed {
            self.refresh_kept_games();
        }
        if self.has_unmarked && self.record.is_saved() {
            self.has_unmarked = self.games.mark_all_recorded().is_err();
        }
    }

    /// Saves the game in play even if it has not changed, since a rebuild of the file may have set it back.
    pub(super) fn save_again(&mut self, game: &PlayedGame) {
        self.save(game);
        self.games.save_played(game, true);
    }

    /// Saves a game that is about to be left, and rates it as a loss if it is rated and unfinished.
    pub(super) fn leave(&mut self, game: &PlayedGame) {
        self.save(game);
        let is_at_stake = game.is_rated && game.in_progress() && game.first_result.is_none();
        if is_at_stake && let Some(loss) = self.counted(game, GameResult::Lost) {
            self.record.set_aside(loss);
        }
    }

    /// Makes `next` the game in play. The one that is left stays stored, unless nobody has moved in it.
    pub(super) fn switch(&mut self, left: Option<&PlayedGame>, next: &PlayedGame) {
        if let Some(left) = left {
            self.leave(left);
            // A rebuild of the file may have set its row back. And if it still waits, it must not come back into play.
            self.games.save_played(left, false);
        }
        // Its result, if it has one, was entered when it was reached.
        self.games.save_played(next, true);
        self.saved = Some(next.clone());
        self.record.take_up(next.id);
        self.refresh_kept_games();
    }

    /// Returns a game against the computer as the record takes it.
    fn counted(&self, game: &PlayedGame, result: GameResult) -> Option<CountedGame> {
        let opponent = game.computer?.opponent;
        let mut rated = game.is_rated.then(|| Rated::against(opponent));
        if let Some(rated) = &mut rated
            && self.record.view().rating.is_none_or(|rating| rating.is_provisional)
        {
            let control =
                game.clock.as_ref().map(|clock| format!("{}+{}", clock.control.seconds, clock.control.increment));
            rated.moves = Some(Evidence::of_game(&game.game, game.player(), control.as_deref()));
        }
        Some(CountedGame { game: game.id, opponent, result, rated })
    }

    fn has_failed(&self) -> bool {
        self.context.store.failure(StoredFile::Games).is_some()
    }
}
