//! The opponent: the one engine, with a level's blind spots drawn afresh at each move.

mod book;
mod level;

pub use book::{Book, BookLine};
pub use level::{Horizon, Level, LevelSettings, Style};
use oakboard_rules::{Bitboard, Game, Position};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Clock, Engine, Limits, Line, Report, Score, Stop,
    eval::{Evaluation, Weights},
    score::is_mate,
    search::{Techniques, exchange_at_least},
};

const TABLE_BYTES_PER_NODE: usize = 16;
/// In points of material.
const FAR_BEHIND: u32 = 5;
const SMALLEST_TABLE: usize = 128 << 10;
const EXPERT_HASH_MEGABYTES: usize = 32;

/// The resources that [`choose_move`] and [`hint`] may use. The default is one thread and the book, with no clock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The number of threads. It applies only where the horizon is a time, since a count of nodes must play alike
    /// everywhere.
    pub threads: usize,
    /// The flag that ends the search early, with the best move so far.
    pub stop: Stop,
    /// The mover's clock, which cuts the search short when the level's own pace would lose on time.
    pub clock: Option<Clock>,
    /// Whether a level that has a book may use it.
    pub book: bool,
}

/// The released name of [`SearchOptions`].
pub type Means = SearchOptions;

impl Default for SearchOptions {
    fn default() -> Self {
        Self { threads: 1, stop: Stop::default(), clock: None, book: true }
    }
}

/// Returns the move that `level` plays, as the report's best line. A book move has no depth and no score.
///
/// Every call starts from nothing, so no earlier search can make a level stronger.
///
/// ```
/// use oakboard_rules::Game;
/// use oakboard_search::{Level, SearchOptions, choose_move};
/// use rand::{SeedableRng, rngs::StdRng};
///
/// let mut game = Game::default();
/// let mut rng = StdRng::seed_from_u64(7);
/// let report = choose_move(Level::EASY, &game, &SearchOptions::default(), &mut rng);
/// game.play(report.best().expect("white has moves").first);
/// assert_eq!(game.moves().len(), 1);
/// ```
pub fn choose_move(level: Level, game: &Game, options: &SearchOptions, rng: &mut impl Rng) -> Report {
    let settings = level.style();
    let position = game.position();
    if settings.book
        && options.book
        && let Some(first) = Book::built_in().pick(position, rng)
    {
        let line = Line { first, continuation: Vec::new(), score: Score::default() };
        return Report { lines: vec![line], ..Report::default() };
    }
    let mut overlook = |side, chance| {
        let mut overlooked = Bitboard::EMPTY;
        for square in position.board().by_color(side) {
            if rng.random_bool(chance) {
                overlooked |= square.bit();
            }
        }
        overlooked
    };
    let unseen = overlook(position.turn(), settings.forgets) | overlook(!position.turn(), settings.misses);
    let mut report = search_with(&settings, game, unseen, options);
    let best = report.best().map_or(0, |line| line.score.centipawns());
    let tolerance = if is_mate(best) { 0 } else { settings.tolerance };
    report.lines.retain(|line| line.score.centipawns() >= best - tolerance);
    if settings.hides {
        keep_the_king_hidden(position, &mut report.lines);
    }
    report.lines = report.lines.choose(rng).cloned().into_iter().collect();
    report
}

/// If the mover is far behind, leaves the lines that bring its king nearest to a corner, and of those the ones that give
/// the fewest chances to stalemate it.
fn keep_the_king_hidden(position: &Position, lines: &mut Vec<Line>) {
    let us = position.turn();
    if position.board().points(!us) < position.board().points(us) + FAR_BEHIND {
        return;
    }
    let rank = |line: &Line| {
        let next = position.after(line.first);
        let is_stalemate = |after: &Position| !after.in_check() && after.legal_moves().is_empty();
        let stalemates = next.legal_moves().into_iter().map(|reply| next.after(reply)).filter(is_stalemate).count();
        let king = next.king(us);
        (king.file().min(7 - king.file()) + king.rank().min(7 - king.rank()), stalemates)
    };
    let first = lines.iter().map(rank).min();
    lines.retain(|line| Some(rank(line)) == first);
}

/// Returns the engine's own choice, at Expert's full strength and with no book.
pub fn hint(game: &Game, options: &SearchOptions) -> Report {
    search_with(&Level::EXPERT.style(), game, Bitboard::EMPTY, options)
}

fn search_with(settings: &LevelSettings, game: &Game, unseen: Bitboard, options: &SearchOptions) -> Report {
    let mut limits = Limits::default();
    let mut engine = match settings.horizon {
        Horizon::Plies(plies) => {
            limits.depth = Some(plies);
            let mut engine = Engine::calibrated(SMALLEST_TABLE);
            engine.leave_out(!(Techniques::HISTORY | Techniques::QUIESCENCE));
            engine
        }
        Horizon::Nodes(nodes) => {
            limits.nodes = Some(nodes);
            let mut engine = Engine::calibrated(SMALLEST_TABLE.max(nodes as usize * TABLE_BYTES_PER_NODE));
            engine.leave_out(Techniques::ENDGAME_TABLES | Techniques::THREEFOLD);
            engine
        }
        Horizon::Time { time, floor } => {
            limits.move_time = Some(time);
            limits.node_floor = floor;
            let mut engine = Engine::new(EXPERT_HASH_MEGABYTES);
            engine.set_threads(options.threads);
            engine
        }
    };
    limits.clock = options.clock;
    engine.set_lines(if settings.tolerance > 0 { usize::MAX } else { 1 });
    if !settings.quiescence {
        engine.leave_out(Techniques::QUIESCENCE);
        engine.set_evaluation(Evaluation::hand_written(Weights::without_threats()));
    }

    let mut first_depth = None;
    let report = engine.search_without(game, &limits, unseen, &options.stop, |report| {
        first_depth.get_or_insert_with(|| report.clone());
    });
    // The longest defence to a forced mate is often to give every piece away, which no person does. So a level
    // below Expert then plays what its first depth chose.
    let is_futile_sacrifice = |line: &Line| {
        line.score.mate_in().is_some_and(|moves| moves < 0) && !exchange_at_least(game.position(), line.first, 0)
    };
    if limits.move_time.is_none() && report.best().is_some_and(is_futile_sacrifice) {
        return first_depth.unwrap_or(report);
    }
    report
}
