//! The opponent: the one engine, with a level's blind spots drawn afresh at each move.

mod book;
mod level;

pub use book::{Book, BookLine};
pub use level::{Horizon, Level, Style};
use oakboard_rules::{Bitboard, Game};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Clock, Engine, Limits, Line, Report, Score, Stop,
    eval::Weights,
    score::is_mate,
    search::{Techniques, exchange_at_least},
};

const TABLE_BYTES_PER_NODE: usize = 16;
const SMALLEST_TABLE: usize = 128 << 10;
const LARGEST_TABLE: usize = 32 << 20;

/// What an opponent has to think with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Means {
    /// Used only where the horizon is a time, since a count of nodes must play alike everywhere.
    pub threads: usize,
    pub stop: Stop,
    /// Cuts the thinking short when the level's own pace would lose on time.
    pub clock: Option<Clock>,
    /// Whether a level that has a book may use it.
    pub book: bool,
}

impl Default for Means {
    fn default() -> Self {
        Self { threads: 1, stop: Stop::default(), clock: None, book: true }
    }
}

/// The move that `level` plays, as the report's best line. A book move has no depth and no score.
///
/// Every call starts from nothing, so no earlier search can make a level stronger.
pub fn choose_move(level: Level, game: &Game, means: &Means, rng: &mut impl Rng) -> Report {
    let (style, position) = (level.style(), game.position());
    if let Some(first) = (style.book && means.book).then(|| Book::built_in().pick(position, rng)).flatten() {
        let line = Line { first, continuation: Vec::new(), score: Score::default() };
        return Report { lines: vec![line], ..Report::default() };
    }
    let mut overlook = |side, chance| -> Bitboard {
        position.board().by_color(side).into_iter().filter(|_| rng.random_bool(chance)).collect()
    };
    let unseen = overlook(position.turn(), style.forgets) | overlook(!position.turn(), style.misses);
    let mut report = think(&style, game, unseen, means);
    let best = report.best().map_or(0, |line| line.score.centipawns());
    let tolerance = if is_mate(best) { 0 } else { style.tolerance };
    report.lines.retain(|line| line.score.centipawns() >= best - tolerance);
    report.lines = report.lines.choose(rng).cloned().into_iter().collect();
    report
}

/// The engine's own choice, at Expert's full strength and with no book.
pub fn hint(game: &Game, means: &Means) -> Report {
    think(&Level::EXPERT.style(), game, Bitboard::EMPTY, means)
}

fn think(style: &Style, game: &Game, unseen: Bitboard, means: &Means) -> Report {
    let mut limits = Limits::default();
    let (table_bytes, threads, mut techniques) = match style.horizon {
        Horizon::Plies(plies) => {
            limits.depth = Some(plies);
            (SMALLEST_TABLE, 1, Techniques::HISTORY)
        }
        Horizon::Nodes(nodes) => {
            limits.nodes = Some(nodes);
            (
                nodes as usize * TABLE_BYTES_PER_NODE,
                1,
                Techniques::all() - Techniques::ENDGAME_TABLES - Techniques::THREEFOLD,
            )
        }
        Horizon::Time { time, floor } => {
            (limits.move_time, limits.node_floor) = (Some(time), floor);
            (LARGEST_TABLE, means.threads, Techniques::all())
        }
    };
    limits.clock = means.clock;
    techniques.set(Techniques::QUIESCENCE, style.quiescence);
    let mut engine = Engine::with_table_bytes(table_bytes.clamp(SMALLEST_TABLE, LARGEST_TABLE));
    engine.set_threads(threads);
    engine.set_techniques(techniques);
    engine.set_lines(if style.tolerance > 0 { usize::MAX } else { 1 });
    if !style.quiescence {
        engine.set_weights(Weights::unwary());
    }

    let mut first_glance = None;
    let report = engine.search_without(game, &limits, unseen, &means.stop, |report| {
        first_glance.get_or_insert_with(|| report.clone());
    });
    // The longest defence to a forced mate is often to give every piece away, which no person does. So a level
    // below Expert then plays what it would have at first glance.
    let is_futile_sacrifice = |line: &Line| {
        line.score.mate_in().is_some_and(|moves| moves < 0) && !exchange_at_least(game.position(), line.first, 0)
    };
    first_glance
        .filter(|_| limits.move_time.is_none() && report.best().is_some_and(is_futile_sacrifice))
        .unwrap_or(report)
}
