//! Quick games for the tuner. Each is a line: white's points, then the moves in UCI. A move that was searched
//! carries white's score after a colon.

use std::{
    fmt::Write as _,
    fs::File,
    io::{BufWriter, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use anyhow::{Context, Result};
use oakboard_rules::Game;
use oakboard_search::{Book, Engine, Limits, Stop, internals::Evaluation};
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};

use super::load_weights;
use crate::{matches::Adjudication, parallel::Pool};

const PLAIN_END: Adjudication = Adjudication { won: (1100, 4), level: (8, 12), earliest_draw: 70 };

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Where to write the games
    out: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// A weights file to play with instead of the built-in one, or `none` for material alone
    #[arg(long)]
    weights: Option<PathBuf>,
    #[command(flatten)]
    pool: Pool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let weights = load_weights(options.weights.as_deref())?;
    let file = File::create(&options.out).with_context(|| format!("cannot create {}", options.out.display()))?;
    let mut out = BufWriter::new(file);
    let make_engine = || {
        let mut engine = Engine::calibrated(1 << 20);
        engine.set_evaluation(Evaluation::hand_written(weights.clone()));
        Ok(engine)
    };
    options.pool.run(
        options.games,
        make_engine,
        |engine, _, rng| play(engine, options.nodes, rng),
        |line, _| Ok(ControlFlow::Continue(writeln!(out, "{line}")?)),
    )?;
    Ok(out.flush()?)
}

/// Plays some of a book line and then a few random moves, so that the games cover lopsided positions too.
fn scrambled_opening(rng: &mut StdRng) -> Game {
    let mut game = Game::default();
    let book_moves = Book::built_in().lines().choose(rng).map_or(&[][..], |line| &line.moves);
    for &mv in book_moves.iter().take(rng.random_range(0..16)) {
        game.play(mv);
    }
    for _ in 0..rng.random_range(3..8) {
        if let Some(&mv) = game.position().legal_moves().choose(rng) {
            game.play(mv);
        }
    }
    game
}

fn play(engine: &mut Engine, nodes: u64, rng: &mut StdRng) -> Result<String> {
    engine.clear();
    let mut game = scrambled_opening(rng);
    let mut moves: String = game.turns().flat_map(|(position, mv)| [" ".into(), position.uci(mv)]).collect();
    let mut scores = Vec::new();
    let points = loop {
        if let Some(winner) = PLAIN_END.result_of(&game, &scores) {
            break winner.map_or(0.5, |winner| winner.choose(1.0, 0.0));
        }
        let report = engine.search(&game, &Limits::nodes(nodes), &Stop::default(), |_| {});
        let best = report.best().context("no move in an unfinished game")?;
        let score = best.score.centipawns() * game.position().turn().choose(1, -1);
        write!(moves, " {}:{score}", game.position().uci(best.first))?;
        scores.push(Some(score));
        game.play(best.first);
    };
    Ok(format!("{points}{moves}"))
}
