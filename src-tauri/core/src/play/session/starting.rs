//! How one game gives way to another.

use std::time::Instant;

use oakboard_protocol::{Error, GameConfig, GameId, Leaving, Settings, Start};
use oakboard_rules::{Color, Game, Position};

use super::Session;
use crate::played::PlayedGame;

impl Session {
    pub(super) fn new_game(&mut self, config: Option<GameConfig>, leaving: Leaving, now: Instant) -> Result<(), Error> {
        let config = config.unwrap_or_else(|| GameConfig::from(&self.settings));
        let next = PlayedGame::new(&config, &mut self.rng)?;
        if leaving == Leaving::Resign && self.play.in_progress() {
            self.resign();
        }
        self.switch_to(next, now);
        Ok(())
    }

    /// Starts a game like the one on the board, unless the choices for a new game have changed during it.
    pub(super) fn play_again(&mut self, now: Instant) {
        let next = if self.settings_wait() { self.default_game() } else { self.same_again() };
        self.switch_to(next, now);
    }

    fn same_again(&mut self) -> PlayedGame {
        let variant = self.play.game.start().variant();
        let given_start = self.play.given_start();
        let draws_lots = self.defaults.color.is_none() && given_start.is_none();
        let config = GameConfig {
            opponent: self.play.computer.map(|computer| computer.opponent),
            color: if draws_lots { None } else { Some(self.play.player()) },
            clock: self.play.clock.as_ref().map(|clock| clock.control),
            start: Start::Variant(variant),
        };
        match given_start {
            Some(start) => PlayedGame::going_on_from(start, &config, &mut self.rng),
            None => PlayedGame::of_variant(variant, &config, &mut self.rng),
        }
    }

    /// Starts a game against the computer, with the player on the side to move.
    pub(crate) fn set_up(&mut self, start: Position, now: Instant) {
        let next = self.against_computer_from(Game::new(start), start.turn());
        self.switch_to(next, now);
        self.settle(now);
    }

    /// Takes new settings. A game that the player has not yet moved in follows them at once.
    pub(crate) fn follow_settings(&mut self, settings: Settings, now: Instant) {
        self.check_flag(now);
        let earlier = std::mem::replace(&mut self.settings, settings);
        if self.play.is_untouched() {
            match self.play.given_start() {
                None if GameConfig::from(&earlier) != GameConfig::from(&settings) && self.settings_wait() => {
                    let next = self.default_game();
                    self.switch_to(next, now);
                }
                Some(start) if settings.level != earlier.level || settings.clock != earlier.clock => {
                    let next = self.against_computer_from(start, self.play.player());
                    self.switch_to(next, now);
                }
                _ => {}
            }
        }
        self.settle(now);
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

    /// Returns whether the choices for a new game have changed during this one.
    pub(super) fn settings_wait(&self) -> bool {
        self.defaults != GameConfig::from(&self.settings)
    }

    pub(super) fn switch_to(&mut self, next: PlayedGame, now: Instant) {
        self.run_clock(false, now);
        self.storage.switch(Some(&self.play), &next);
        self.defaults = GameConfig::from(&self.settings);
        self.change_game(|play| *play = next);
    }

    fn default_game(&mut self) -> PlayedGame {
        PlayedGame::of_variant(self.settings.variant, &GameConfig::from(&self.settings), &mut self.rng)
    }

    fn against_computer_from(&mut self, start: Game, player: Color) -> PlayedGame {
        let opponent = Some(self.settings.level.into());
        let config = GameConfig { opponent, color: Some(player), ..GameConfig::from(&self.settings) };
        PlayedGame::going_on_from(start, &config, &mut self.rng)
    }
}
