//! The search's tables and its threads.

use std::{sync::atomic::AtomicU64, thread, time::Instant};

use oakboard_rules::{Bitboard, Game, Position};

use crate::{
    Limits, Report, Stop, endgame,
    eval::{Evaluation, Weights},
    search::{Job, Margins, Memory, Table, Techniques, Worker},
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
    margins: Margins,
    evaluation: Evaluation,
}

impl Engine {
    /// The stack size, in bytes, to give a thread that searches. The deepest search needs about 1 MB, and a phone gives
    /// a thread less by default.
    pub const THREAD_STACK: usize = 8 << 20;

    /// Returns an engine with one thread, one line, and a transposition table of the given size.
    pub fn new(hash_megabytes: usize) -> Self {
        Self::with(hash_megabytes.saturating_mul(1 << 20), Evaluation::default(), Techniques::all(), Margins::default())
    }

    /// Returns the engine on which the steps and the rated opponents were measured: the hand-written evaluation, in a
    /// search that must not change.
    #[doc(hidden)]
    pub fn calibrated(table_bytes: usize) -> Self {
        let evaluation = Evaluation::hand_written(Weights::built_in());
        Self::with(table_bytes, evaluation, Techniques::CALIBRATED, Margins::CALIBRATED)
    }

    fn with(table_bytes: usize, evaluation: Evaluation, techniques: Techniques, margins: Margins) -> Self {
        let memories = vec![Memory::new(&evaluation)];
        Self { table: Table::new(table_bytes), memories, lines: 1, techniques, margins, evaluation }
    }

    /// Empties the table and gives it a new size, or the largest below it that there is memory for.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.table = Table::new(0);
        self.table = Table::new(megabytes.saturating_mul(1 << 20));
    }

    /// Sets how many threads search, counting the caller's. Zero is taken as one.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), || Memory::new(&self.evaluation));
    }

    /// Sets how many of the best moves get a line and a score of their own, as UCI's `MultiPV` does. Zero is taken as
    /// one.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    /// Switches techniques off.
    #[doc(hidden)]
    pub fn leave_out(&mut self, techniques: Techniques) {
        self.techniques -= techniques;
    }

    #[doc(hidden)]
    pub fn margins_mut(&mut self) -> &mut Margins {
        &mut self.margins
    }

    /// Replaces the evaluation, and forgets every earlier search.
    #[doc(hidden)]
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.clear();
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.fill_with(|| Memory::new(&self.evaluation));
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
        let (margins, techniques) = self.selectivity(game.position(), limits);
        let job = Job {
            started: Instant::now(),
            game,
            limits,
            unseen,
            stop,
            finished: Stop::default(),
            nodes: AtomicU64::new(0),
            table: &self.table,
            margins,
            techniques,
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

    /// Returns the margins and the techniques that suit a search.
    fn selectivity(&self, position: &Position, limits: &Limits) -> (Margins, Techniques) {
        if limits.mate.is_some() {
            (self.margins, self.techniques & Techniques::EXHAUSTIVE)
        } else if endgame::mop_up(position).is_some() {
            // The net has no say against a bare king, and pruning that is tuned for it delays the mate.
            (Margins::CALIBRATED, self.techniques & (Techniques::CALIBRATED | Techniques::BARE_KING_EXEMPTION))
        } else {
            (self.margins, self.techniques)
        }
    }
}
