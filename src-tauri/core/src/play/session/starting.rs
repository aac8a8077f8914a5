//! How one game gives way to another.

use std::time::Instant;

use oakboard_protocol::{Error, GameConfig, GameId, Leaving, Opponent, Settings, Start};
use oakboard_rules::{Color, Game, Position};
use rand::Rng;

use super::Session;
use crate::{play::Storage, played::PlayedGame};

/// Returns a new game with the partner that its set-up names, if there is such a profile.
pub(super) fn paired(game: PlayedGame, config: &GameConfig, storage: &Storage, rng: &mut impl Rng) -> PlayedGame {
    let pairing = config.partner.filter(|_| config.opponent.is_none()).and_then(|partner| {
        let own_side = config.color.unwrap_or_else(|| if rng.random() { Color::Black } else { Color::White });
        storage.pairing(partner, own_side)
    });
    PlayedGame { pairing, ..game }
}

impl Session {
    pub(super) fn new_game(&mut self, config: Option<GameConfig>, leaving: Leaving, now: Instant) -> Result<(), Error> {
        // A start that is refused must leave the game as it is.
        let chosen = match config {
            Some(config) => {
                Some(paired(PlayedGame::new(&config, &mut self.rng)?, &config, &self.storage, &mut self.rng))
            }
            None => None,
        };
        if leaving == Leaving::Resign && self.play.in_progress() {
            self.resign(self.play.player());
        }
        let next = chosen.unwrap_or_else(|| self.default_game());
        self.switch_to(next, now);
        Ok(())
    }

    /// Starts a game like the one on the board.
    pub(super) fn play_again(&mut self, now: Instant) {
        let variant = self.play.game.start().variant();
        let given_start = self.play.given_start();
        let mut config = GameConfig {
            opponent: self.play.computer.map(|computer| computer.opponent),
            partner: self.play.pairing.as_ref().map(|pairing| pairing.partner),
            color: None,
            clock: self.play.clock.as_ref().map(|clock| clock.control),
            start: Start::Variant(variant),
            is_blindfold: self.play.is_blindfold,
        };
        let usual = self.default_config();
        if self.settings.opponent == Opponent::Matched && given_start.is_none() && config.opponent.is_some() {
            config.opponent = usual.opponent;
        }
        // Lots are drawn again only for the game that the settings describe.
        if given_start.is_some() || config != usual {
            config.color = Some(self.play.player());
        }
        // Two people change colours.
        if let Some(pairing) = &self.play.pairing {
            config.color = Some(!pairing.own_side);
        }
        let next = match given_start {
            Some(start) => PlayedGame::going_on_from(start, &config, &mut self.rng),
            None => PlayedGame::of_variant(variant, &config, &mut self.rng),
        };
        let next = paired(next, &config, &self.storage, &mut self.rng);
        self.switch_to(next, now);
    }

    /// Starts a game against the computer, with the player on the side to move.
    pub(crate) fn set_up(&mut self, start: Position, now: Instant) {
        let usual = self.default_config();
        let opponent = usual.opponent.or(Some(self.settings.level));
        let config = GameConfig { opponent, color: Some(start.turn()), ..usual };
        let next = PlayedGame::going_on_from(Game::new(start), &config, &mut self.rng);
        self.switch_to(next, now);
        self.settle(now);
    }

    /// Takes new settings. A game from the usual start that the player has not yet moved in follows them at once.
    pub(crate) fn follow_settings(&mut self, settings: Settings, now: Instant) {
        self.check_flag(now);
        let earlier = self.default_config();
        self.settings = settings;
        let has_other_game = self.default_config() != earlier;
        if has_other_game && self.play.is_untouched() && self.play.given.is_none() {
            let next = self.default_game();
            self.switch_to(next, now);
        }
        self.settle(now);
    }

    /// Gives a game that nobody has moved in its players' present names, and a guest for a partner who has gone.
    pub(crate) fn follow_profiles(&mut self, now: Instant) {
        if self.play.is_untouched() {
            self.play.pairing = self.play.pairing.take().and_then(|it| self.storage.pairing(it.partner, it.own_side));
        }
        self.tick(now);
    }

    /// Takes note of games that have come in. The one in play may have been played further on another device.
    pub(crate) fn follow_stored_games(&mut self, now: Instant) {
        if let Ok(stored) = self.storage.stored_game(self.play.id)
            && self.play.leads_to(&stored)
            && !stored.leads_to(&self.play)
        {
            self.storage.switch(None, &stored);
            self.change_game(|play| *play = stored);
        }
        self.storage.refresh_kept_games();
        self.tick(now);
    }

    /// Starts another game if the one in play has been deleted.
    pub(crate) fn leave_deleted(&mut self, games: &[GameId], now: Instant) {
        if games.contains(&self.play.id) {
            let next = self.default_game();
            self.switch_to(next, now);
        }
        self.settle(now);
    }

    pub(super) fn switch_to(&mut self, next: PlayedGame, now: Instant) {
        self.run_clock(false, now);
        self.storage.switch(Some(&self.play), &next);
        self.change_game(|play| *play = next);
        self.watch_again();
    }

    fn default_config(&self) -> GameConfig {
        GameConfig::new(&self.settings, self.storage.strength())
    }

    /// Returns the game to follow this one. Match me goes by the rating that leaving this one makes.
    fn default_game(&mut self) -> PlayedGame {
        self.storage.leave(&self.play);
        let config = self.default_config();
        let game = PlayedGame::of_variant(self.settings.variant, &config, &mut self.rng);
        paired(game, &config, &self.storage, &mut self.rng)
    }
}
