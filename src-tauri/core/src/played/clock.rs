//! A chess clock made of timestamps, so that nothing has to tick.

use std::time::{Duration, Instant};

use oakboard_protocol::TimeControl;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameClock {
    pub(crate) control: TimeControl,
    /// The first move on this clock is the player's, which between two people means white's.
    player_begins: bool,
    /// What the mover had left after each move.
    pub(crate) after_moves: Vec<Duration>,
    /// Used on the current move, with its delay, up to when the clock was last started.
    pub(crate) spent: Duration,
    pub(crate) running_since: Option<Instant>,
}

impl GameClock {
    pub(crate) fn new(control: TimeControl, player_begins: bool) -> Self {
        Self { control, player_begins, after_moves: Vec::new(), spent: Duration::ZERO, running_since: None }
    }

    /// Returns the time that every move gets, as an increment or as a delay.
    pub(crate) fn bonus(&self) -> Duration {
        Duration::from_secs(self.control.increment.into())
    }

    fn delay(&self) -> Duration {
        if self.control.is_delay { self.bonus() } else { Duration::ZERO }
    }

    /// Returns what a side has at the start of its turn. `turn` counts the turns on this clock, from 0.
    fn left_before(&self, turn: usize) -> Duration {
        if turn >= 2 {
            return self.after_moves[turn - 2];
        }
        let is_player = (turn == 0) == self.player_begins;
        Duration::from_secs(self.control.seconds_of(is_player).into())
    }

    fn used(&self, now: Instant) -> Duration {
        self.spent + self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    pub(crate) fn left_to_waiter(&self) -> Duration {
        self.left_before(self.after_moves.len() + 1)
    }

    pub(crate) fn left_to_mover(&self, now: Instant) -> Duration {
        let charged = self.used(now).saturating_sub(self.delay());
        self.left_before(self.after_moves.len()).saturating_sub(charged)
    }

    /// Returns how long the mover's clock still waits before it counts down.
    pub(crate) fn delay_left(&self, now: Instant) -> Duration {
        self.delay().saturating_sub(self.used(now))
    }

    pub(crate) fn flag_falls_at(&self) -> Option<Instant> {
        let since = self.running_since?;
        since.checked_add(self.delay_left(since) + self.left_to_mover(since))
    }

    pub(crate) fn set_running(&mut self, running: bool, now: Instant) {
        match self.running_since {
            None if running => self.running_since = Some(now),
            Some(since) if !running => {
                self.spent += now.saturating_duration_since(since);
                self.running_since = None;
            }
            _ => {}
        }
    }

    /// Ends the mover's turn, and stops until it is set running again.
    pub(crate) fn press(&mut self, now: Instant) {
        let increment = if self.control.is_delay { Duration::ZERO } else { self.bonus() };
        self.after_moves.push(self.left_to_mover(now) + increment);
        self.rewind(self.after_moves.len());
    }

    /// Stops at the start of the turn that follows the first `moves` moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.after_moves.truncate(moves);
        self.spent = Duration::ZERO;
        self.running_since = None;
    }
}
