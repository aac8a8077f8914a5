//! The search's memory and its threads.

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

/// Searches positions, and remembers what it learnt until it is cleared.
///
/// With several threads it is a lazy SMP search: all of them search the same position and share only the table.
pub struct Engine {
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
    lines: usize,
    techniques: Techniques,
    weights: Arc<Weights>,
}

impl Engine {
    /// The deepest search needs about 1 MB, and a phone gives a thread less by default.
    pub const THREAD_STACK: usize = 8 << 20;

    /// An engine with one thread.
    pub fn new(hash_megabytes: usize) -> Self {
        Self::with_table_bytes(hash_megabytes.saturating_mul(1 << 20))
    }

    pub(crate) fn with_table_bytes(bytes: usize) -> Self {
        let (techniques, weights) = (Techniques::all(), Weights::built_in());
        Self { table: Table::new(bytes), memories: vec![Memory::new()], lines: 1, techniques, weights }
    }

    /// Empties the table and gives it a new size, or the largest below it that there is memory for.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.table = Table::new(0);
        self.table = Table::new(megabytes.saturating_mul(1 << 20));
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), Memory::new);
    }

    /// How many of the best moves get a line and a score of their own.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    #[doc(hidden)]
    pub fn set_techniques(&mut self, techniques: Techniques) {
        self.techniques = techniques;
    }

    /// Only for an engine that has not searched since it was cleared.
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
        self.table.grow_older();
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
                let _ = helper.spawn_scoped(scope, || Worker::new(&job, memory).assist());
            }
            let report = Worker::new(&job, &mut main[0]).lead(&mut on_depth);
            job.finished.raise();
            report
        })
    }
}
