//! The engine that follows the analysis board.

use std::{
    iter,
    sync::{Arc, Mutex},
    time::Duration,
};

use oakboard_coach::Evaluation;
use oakboard_protocol::{EngineLine, EngineLines};
use oakboard_rules::{Attempt, Game, Position};
use oakboard_search::{Engine, Limits, Line, Report, Stop};

use super::view::written;
use crate::context::{
    Context, lock,
    threads::{search_thread, search_threads},
};

const LINES: usize = 3;
const HASH_MEGABYTES: usize = 32;
/// More would warm a phone for nothing.
const LONGEST_LOOK: Duration = Duration::from_secs(30);
/// Shallower results come and go too fast to be read.
const LEAST_DEPTH_SHOWN: u8 = 8;
const HALF_MOVES_SHOWN: usize = 12;

pub(super) struct LiveEngine {
    context: Arc<Context>,
    /// Nothing while it is off. One search at a time has it, and the next starts from what that one learnt.
    engine: Option<Arc<Mutex<Engine>>>,
    search: Option<(Game, Stop)>,
}

impl LiveEngine {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, engine: None, search: None }
    }

    pub(super) fn switch(&mut self, on: bool) {
        if !on {
            self.halt();
            self.engine = None;
        } else if self.engine.is_none() {
            let mut engine = Engine::new(HASH_MEGABYTES);
            engine.set_lines(LINES);
            engine.set_threads(search_threads());
            self.engine = Some(Arc::new(Mutex::new(engine)));
        }
    }

    pub(super) fn halt(&mut self) {
        if let Some((_, stop)) = self.search.take() {
            stop.raise();
            self.context.announce(|news| news.lines = None);
        }
    }

    pub(super) fn follow(&mut self, game: &Game) {
        let is_followed = self.search.as_ref().is_some_and(|(searched, _)| searched == game);
        if is_followed {
            return;
        }
        let Some(engine) = self.engine.clone() else { return };
        self.halt();
        let (game, stop) = self.search.insert((game.clone(), Stop::default())).clone();
        let context = self.context.clone();
        let search = move || {
            // The flag is read inside the announcement, so that a halted search cannot have the last word.
            let publish = |report: &Report| {
                context.announce(|news| {
                    if !stop.is_raised() {
                        news.lines = describe(game.position(), report);
                    }
                });
            };
            let on_depth = |report: &Report| {
                if report.depth >= LEAST_DEPTH_SHOWN {
                    publish(report);
                }
            };
            publish(&lock(&engine).search(&game, &Limits::move_time(LONGEST_LOOK), &stop, on_depth));
        };
        if search_thread().spawn(search).is_err() {
            self.search = None;
        }
    }
}

impl Drop for LiveEngine {
    fn drop(&mut self) {
        self.halt();
    }
}

fn describe(position: &Position, report: &Report) -> Option<EngineLines> {
    let line = |&Line { first, ref continuation, score, .. }: &Line| EngineLine {
        evaluation: position.turn().choose(score.into(), -Evaluation::from(score)),
        first: position.facts(first),
        attempt: Attempt { from: first.from(), to: first.to(), promotion: first.promotion() },
        moves: written(*position, iter::once(first).chain(continuation.iter().copied()).take(HALF_MOVES_SHOWN)),
    };
    report.best()?;
    Some(EngineLines {
        fen: position.unambiguous_fen(),
        depth: report.depth,
        lines: report.lines.iter().map(line).collect(),
    })
}
