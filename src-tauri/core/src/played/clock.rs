//! A chess clock made of timestamps, so that nothing has to tick.

use std::time::{Duration, Instant};

use oakboard_protocol::TimeControl;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameClock {
    pub(crate) control: TimeControl,
    /// What the mover had left after each move.
    pub(crate) after_moves: Vec<Duration>,
    /// Used on the current move, up to when the clock was last started.
    pub(crate) spent: Duration,
    pub(crate) running_since: Option<Instant>,
}

impl GameClock {
    pub(crate) fn new(control: TimeControl) -> Self {
        Self { control, after_moves: Vec::new(), spent: Duration::ZERO, running_since: None }
    }

    pub(crate) fn increment(&self) -> Duration {
        Duration::from_secs(self.control.increment.into())
    }

    fn left_after(&self, moves_ago: usize) -> Duration {
        let after_move = self.after_moves.iter().nth_back(moves_ago);
        after_move.copied().unwrap_or(Duration::from_secs(self.control.seconds.into()))
    }

    pub(crate) fn left_to_waiter(&self) -> Duration {
        self.left_after(0)
    }

    pub(crate) fn left_to_mover(&self, now: Instant) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since));
        self.left_after(1).saturating_sub(self.spent + running)
    }

    pub(crate) fn flag_falls_at(&self) -> Option<Instant> {
        self.running_since.and_then(|since| since.checked_add(self.left_to_mover(since)))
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
        self.after_moves.push(self.left_to_mover(now) + self.increment());
        self.rewind(self.after_moves.len());
    }

    /// Stops at the start of the turn that follows the first `moves` moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.after_moves.truncate(moves);
        self.spent = Duration::ZERO;
        self.running_since = None;
    }
}
