//! When a search must end.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use oakboard_rules::Move;

/// Ends a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks every search that has a clone of this to end.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Returns whether an end has been asked for.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What is left on it.
    pub remaining: Duration,
    /// What is added after each move.
    pub increment: Duration,
    /// Moves until more time is added.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// Kept back for the way from the search to the clock.
    #[doc(hidden)]
    pub const OVERHEAD: Duration = Duration::from_millis(25);
    const MOVES_EXPECTED: u32 = 22;

    /// The time to aim for on this move, and the time never to pass.
    pub(crate) fn budget(&self) -> (Duration, Duration) {
        let usable = self.remaining.saturating_sub(Self::OVERHEAD);
        let moves = self.moves_to_go.map_or(Self::MOVES_EXPECTED, |moves| moves.clamp(1, Self::MOVES_EXPECTED));
        let share = (usable / moves).saturating_add(self.increment / 4 * 3);
        let hard = share.saturating_mul(4).min(usable / 5 * 3);
        ((share / 10 * 7).min(hard), hard)
    }
}

/// The search ends at the first limit that it reaches. With none, it runs until it is stopped.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The deepest iteration, in half-moves.
    pub depth: Option<u8>,
    /// The most positions to look at.
    pub nodes: Option<u64>,
    /// The longest time to take.
    pub move_time: Option<Duration>,
    /// `move_time` does not end a search that has seen fewer nodes than this.
    pub node_floor: u64,
    /// A clock from which the search takes what it sees fit.
    pub clock: Option<Clock>,
    /// Looks at every line for a mate in at most this many moves, and ends on finding one or on ruling it out.
    pub mate: Option<u8>,
    /// The moves to choose from, or all if it is empty.
    pub only: Vec<Move>,
    /// Until this is raised the search runs in the opponent's time, and no limit of time ends it. That time then counts
    /// as spent.
    #[doc(hidden)]
    pub ponder_hit: Option<Stop>,
}

impl Limits {
    /// Returns limits of so many half-moves alone.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Returns limits of so many positions alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Returns limits of a fixed time alone.
    pub fn move_time(time: Duration) -> Self {
        Self { move_time: Some(time), ..Self::default() }
    }

    /// Returns limits of a clock alone.
    pub fn clock(clock: Clock) -> Self {
        Self { clock: Some(clock), ..Self::default() }
    }

    pub(crate) fn is_pondering(&self) -> bool {
        self.ponder_hit.as_ref().is_some_and(|hit| !hit.is_raised())
    }

    pub(crate) fn out_of_time(&self, elapsed: Duration, nodes: u64) -> bool {
        let is_over = self.move_time.is_some_and(|time| elapsed >= time && nodes >= self.node_floor)
            || self.clock.is_some_and(|clock| elapsed >= clock.budget().1);
        is_over && !self.is_pondering()
    }
}
