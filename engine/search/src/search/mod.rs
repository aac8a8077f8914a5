//! One thread's alpha-beta search.

mod correction;
mod credit;
mod deepen;
mod depth;
mod exchange;
mod history;
mod margins;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod table;
mod techniques;
mod threats;

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Instant,
};

use arrayvec::ArrayVec;
use correction::Correction;
pub use exchange::exchange_at_least;
use history::{Context, History, PieceTo, PreviousMoves, QuietMove};
pub use margins::Margins;
use oakboard_rules::{Bitboard, Game, Move, MoveList, Position, Selection};
pub(crate) use table::Table;
pub use techniques::Techniques;
use threats::Threats;

use crate::{
    Limits, Stop, endgame,
    eval::{Evaluation, Evaluator},
    score::{MATE_FOUND, MAX_PLY, mated_at},
};

/// How often a thread looks at the clock and the stop flags, in nodes.
const POLL_INTERVAL: u64 = 512;

/// One search, as all of its threads see it.
pub(crate) struct Job<'a> {
    pub(crate) started: Instant,
    pub(crate) game: &'a Game,
    pub(crate) limits: &'a Limits,
    /// The pieces, of either side, whose moves the search does not see.
    pub(crate) unseen: Bitboard,
    /// The flag that the caller raises.
    pub(crate) stop: &'a Stop,
    /// The flag that the main thread raises to end its helpers.
    pub(crate) finished: Stop,
    pub(crate) nodes: AtomicU64,
    pub(crate) table: &'a Table,
    pub(crate) margins: Margins,
    pub(crate) techniques: Techniques,
    pub(crate) lines: usize,
}

/// What a thread keeps from one search to the next.
pub(crate) struct Memory {
    history: History,
    correction: Correction,
    evaluator: Evaluator,
}

impl Memory {
    pub(crate) fn new(evaluation: &Evaluation) -> Self {
        Self { history: History::new(), correction: Correction::new(), evaluator: Evaluator::new(evaluation) }
    }
}

/// What the search knows about one ply of the line that it is in.
#[derive(Clone, Default)]
struct Frame {
    /// The static evaluation, unless the king is in check.
    eval: Option<i32>,
    /// The move being searched from here, or nothing for a pass.
    piece_to: Option<PieceTo>,
    /// The same move's entries in the history, if it is quiet.
    quiet_move: Option<QuietMove>,
    /// The plies by which that move's search is reduced.
    reduction: i32,
    killer: Option<Move>,
    /// How many nodes at this ply have failed high since their grandparent was entered.
    cutoffs: u32,
    unseen: Bitboard,
    double_extensions: u8,
    best_line: ArrayVec<Move, MAX_PLY>,
}

pub(crate) struct Worker<'a> {
    job: &'a Job<'a>,
    memory: &'a mut Memory,
    frames: Vec<Frame>,
    /// The keys of the game's positions and then the line's, up to the parent of the current node.
    keys: Vec<u64>,
    nodes: u64,
    next_poll: u64,
    root_depth: i32,
    deepest_ply: usize,
    /// Whether a limit has been reached, after which every score that comes back is meaningless.
    aborted: bool,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(job: &'a Job<'a>, memory: &'a mut Memory) -> Self {
        if job.techniques.contains(Techniques::HISTORY_AGEING) {
            memory.history.age();
        }
        let mut frames = vec![Frame::default(); MAX_PLY + 2];
        frames[0].unseen = job.unseen;
        let earlier = &job.game.positions()[..job.game.moves().len()];
        let keys = earlier.iter().map(Position::key).collect();
        Self { job, memory, frames, keys, nodes: 0, next_poll: 0, root_depth: 0, deepest_ply: 0, aborted: false }
    }

    #[inline]
    fn uses(&self, technique: Techniques) -> bool {
        self.job.techniques.contains(technique)
    }

    /// Makes a move in the line. Every call is matched by one of `unmake_move`.
    #[inline]
    fn make_move(&mut self, position: &Position, mv: Move, ply: usize) -> Position {
        self.push_ply(position, Some(PieceTo::new(position, mv)), ply);
        self.frames[ply + 1].unseen &= !mv.to().bit();
        position.after(mv)
    }

    #[inline]
    fn push_ply(&mut self, position: &Position, piece_to: Option<PieceTo>, ply: usize) {
        self.keys.push(position.key());
        self.frames[ply].piece_to = piece_to;
        self.frames[ply].quiet_move = None;
        self.frames[ply].reduction = 0;
        self.frames[ply + 1].unseen = self.frames[ply].unseen;
        self.frames[ply + 1].double_extensions = self.frames[ply].double_extensions;
        self.frames[ply + 1].best_line.clear();
        self.deepest_ply = self.deepest_ply.max(ply + 1);
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[inline]
    fn unmake_move(&mut self) {
        self.keys.pop();
    }

    /// Hands this thread's nodes to the job and checks the limits. The first depth always finishes, to have a move.
    #[cold]
    fn poll(&mut self) {
        let job = self.job;
        let limits = self.job.limits;
        let total = self.total_nodes();
        let nodes_left = limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(total));
        self.next_poll = nodes_left.min(POLL_INTERVAL);
        let interrupted = job.stop.is_raised() || job.finished.is_raised();
        let overdue = interrupted || nodes_left == 0 || limits.out_of_time(job.started.elapsed(), total);
        self.aborted |= overdue && (self.root_depth > 1 || total > Self::FIRST_DEPTH_GRACE);
    }

    /// Nodes after which even the first depth is given up, as in a position crowded with queens.
    const FIRST_DEPTH_GRACE: u64 = 20_000;

    fn total_nodes(&mut self) -> u64 {
        let own = std::mem::take(&mut self.nodes);
        self.next_poll = self.next_poll.saturating_sub(own);
        self.job.nodes.fetch_add(own, Ordering::Relaxed) + own
    }

    /// Returns the moves that led to `ply`, as far back as the histories look.
    #[inline]
    fn previous_moves(&self, ply: usize) -> PreviousMoves {
        let continued = self.uses(Techniques::CONTINUATION_HISTORY);
        [1, 2, 4].map(|back| if continued && back <= ply { self.frames[ply - back].piece_to } else { None })
    }

    /// Returns what the history of a node's quiet moves is kept by.
    #[inline]
    fn context(&self, position: &Position, ply: usize) -> Context {
        let threats = if self.uses(Techniques::THREATS) { Threats::of(position) } else { Threats::by_pawns(position) };
        Context { previous_moves: self.previous_moves(ply), threats }
    }

    /// Returns the pieces whose moves are searched. A blind spot never hides the only moves there are.
    #[inline]
    fn movers(&self, position: &Position, ply: usize) -> Bitboard {
        let seen = !self.frames[ply].unseen;
        if seen == Bitboard::ALL {
            return seen;
        }
        let mut moves = MoveList::new();
        position.push_moves(Selection::All, seen, &mut moves);
        if moves.is_empty() { Bitboard::ALL } else { seen }
    }

    /// Returns the score of a position that needs no search: a draw by the rules, or an entry in the endgame tables.
    #[inline]
    fn terminal_score(&mut self, position: &Position, ply: usize) -> Option<i32> {
        if position.halfmove_clock() >= Game::FIFTY_MOVES {
            let mated = position.is_checkmate();
            return Some(if mated { mated_at(ply) } else { 0 });
        }
        if self.repeats(position, ply) || position.board().has_insufficient_material() {
            return Some(0);
        }
        if ply >= MAX_PLY {
            return Some(self.evaluate(position));
        }
        if self.uses(Techniques::ENDGAME_TABLES) { endgame::probe(position, ply) } else { None }
    }

    /// Returns whether the position is drawn by repetition. One repetition inside the search is enough, since what was
    /// best once will be best again.
    #[inline]
    fn repeats(&self, position: &Position, ply: usize) -> bool {
        let reach = usize::from(position.halfmove_clock()).min(self.keys.len());
        let mut earlier = (4..=reach).step_by(2).filter(|back| self.keys[self.keys.len() - back] == position.key());
        earlier.next().is_some_and(|back| back < ply || !self.uses(Techniques::THREEFOLD) || earlier.next().is_some())
    }

    #[inline]
    fn evaluate(&mut self, position: &Position) -> i32 {
        self.memory.evaluator.evaluate(position)
    }

    /// Returns the evaluation, shrunk as the fifty moves run out and corrected by its past errors.
    #[inline]
    fn adjust(&self, position: &Position, raw_eval: i32, ply: usize) -> i32 {
        if !self.uses(Techniques::CORRECTION_HISTORY) {
            return raw_eval;
        }
        let faded = raw_eval * (256 - i32::from(position.halfmove_clock().min(Game::FIFTY_MOVES))) / 256;
        let correction =
            self.memory.correction.sum(position, self.previous_moves(ply)) / self.job.margins.correction_grain;
        (faded + correction).clamp(1 - MATE_FOUND, MATE_FOUND - 1)
    }

    fn extend_best_line(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.frames.split_at_mut(ply + 1);
        let line = &mut above[ply].best_line;
        line.clear();
        line.push(mv);
        line.extend(below[0].best_line.iter().copied().take(MAX_PLY - 1));
    }
}
