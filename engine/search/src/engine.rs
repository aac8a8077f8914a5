//! The search's tables and its threads.

use std::{
    sync::{Arc, atomic::AtomicU64},
    thread,
    time::Instant,
};

use oakboard_rules::{Bitboard, Game};

use crate::{
    Limits, Report, Stop,
    eval::Weights,
    search::{Job, Memory, Table, Techniques, Worker},
};

/// A search that keeps what it has learnt, from one position to the next, until it is cleared.
///
/// With several threads it is a lazy SMP search: all of them search the same position and share only the table.
///
/// ```
/// use oakboard_rules::Game;
/// use oakboard_search::{Engine, Limits, Report, Stop};
///
/// let mut engine = Engine::new(1);
/// engine.set_lines(3);
/// let mut depths = Vec::new();
/// let on_depth = |so_far: &Report| depths.push(so_far.depth);
/// let report = engine.search(&Game::default(), &Limits::depth(4), &Stop::default(), on_depth);
/// assert_eq!(depths, [1, 2, 3, 4]);
/// assert_eq!(report.lines.len(), 3);
/// ```
pub struct Engine {
    table: Table,
    /// The history tables and caches of each thread.
    memories: Vec<Memory>,
    lines: usize,
    techniques: Techniques,
    weights: Arc<Weights>,
}

impl Engine {
    /// The stack size, in bytes, to give a thread that searches. The deepest search needs about 1 MB, and a phone gives
    /// a thread less by default.
    pub const THREAD_STACK: usize = 8 << 20;

    /// Returns an engine with one thread, one line, and a transposition table of the given size.
    pub fn new(hash_megabytes: usize) -> Self {
        Self::with_table_bytes(hash_megabytes.saturating_mul(1 << 20))
    }

    #[doc(hidden)]
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self {
            table: Table::new(bytes),
            memories: vec![Memory::new()],
            lines: 1,
            techniques: Techniques::all(),
            weights: Weights::built_in(),
        }
    }

    /// Empties the table and gives it a new size, or the largest below it that there is memory for.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.table = Table::new(0);
        self.table = Table::new(megabytes.saturating_mul(1 << 20));
    }

    /// Sets how many threads search, counting the caller's. Zero is taken as one.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), Memory::new);
    }

    /// Sets how many of the best moves get a line and a score of their own, as UCI's `MultiPV` does. Zero is taken as
    /// one.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    #[doc(hidden)]
    pub fn set_techniques(&mut self, techniques: Techniques) {
        self.techniques = techniques;
    }

    /// Replaces the evaluation's weights. The engine must not have searched since it was cleared.
    #[doc(hidden)]
    pub fn set_weights(&mut self, weights: Arc<Weights>) {
        self.weights = weights;
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.fill_with(Memory::new);
    }

    /// Searches the game's current position on the calling thread and its helpers, and reports each finished depth.
    pub fn search(&mut self, game: &Game, limits: &Limits, stop: &Stop, on_depth: impl FnMut(&Report)) -> Report {
        self.search_without(game, limits, Bitboard::EMPTY, stop, on_depth)
    }

    /// Searches as if the pieces on `unseen` could not move.
    pub(crate) fn search_without(
        &mut self,
        game: &Game,
        limits: &Limits,
        unseen: Bitboard,
        stop: &Stop,
        mut on_depth: impl FnMut(&Report),
    ) -> Report {
        self.table.new_search();
        let job = Job {
            started: Instant::now(),
            game,
            limits,
            unseen,
            stop,
            finished: Stop::default(),
            nodes: AtomicU64::new(0),
            table: &self.table,
            weights: &self.weights,
            techniques: if limits.mate.is_some() { self.techniques & Techniques::EXHAUSTIVE } else { self.techniques },
            lines: self.lines,
        };
        let (main, helpers) = self.memories.split_at_mut(1);
        thread::scope(|scope| {
            for memory in helpers {
                let helper = thread::Builder::new().name("search".into()).stack_size(Self::THREAD_STACK);
                // A helper that the system won't start only makes the search slower.
                let _ = helper.spawn_scoped(scope, || Worker::new(&job, memory).search_as_helper());
            }
            let report = Worker::new(&job, &mut main[0]).search_as_main(&mut on_depth);
            job.finished.raise();
            report
        })
    }
}
