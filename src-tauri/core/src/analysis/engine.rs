//! The engine that follows the analysis board.

use std::{
    iter,
    sync::{Arc, Mutex},
    time::Duration,
};

use oakboard_coach::Evaluation;
use oakboard_protocol::{EngineLine, EngineLines, Error, Event};
use oakboard_rules::{Attempt, Game, Position};
use oakboard_search::{Engine, Limits, Line, Report};

use crate::{
    context::{Context, Priority, Task, TaskHandle, lock},
    notation::written,
};

const LINES: usize = 3;
const HASH_MEGABYTES: usize = 32;
/// More would warm a phone for nothing.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// Shallower results come and go too fast to be read.
const LEAST_DEPTH_SHOWN: u8 = 8;
const HALF_MOVES_SHOWN: usize = 12;

pub(super) struct LiveEngine {
    context: Arc<Context>,
    /// Nothing while it is off. One search at a time has it, and the next starts from what that one learnt.
    engine: Option<Arc<Mutex<Engine>>>,
    search: Option<(Game, TaskHandle)>,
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
            self.engine = Some(Arc::new(Mutex::new(engine)));
        }
    }

    pub(super) fn halt(&mut self) {
        if self.search.take().is_some() {
            self.context.events.publish(Event::EngineLines(None));
        }
    }

    /// Searches the end of `game`, unless it is off or doing so already.
    pub(super) fn follow(&mut self, game: &Game) -> Result<(), Error> {
        let is_followed = self.search.as_ref().is_some_and(|(searched, _)| searched == game);
        let Some(engine) = self.engine.clone() else { return Ok(()) };
        if is_followed {
            return Ok(());
        }
        self.halt();
        let searched = game.clone();
        let work = move |task: &Task| {
            search(&mut lock(&engine), &searched, task);
            Ok(())
        };
        let context = self.context.clone();
        let done = move |outcome: Result<(), Error>| {
            if let Err(error) = outcome {
                context.report(Err(error));
            }
        };
        self.search = Some((game.clone(), self.context.tasks.spawn(Priority::Foreground, None, work, done)?));
        Ok(())
    }
}

fn search(engine: &mut Engine, game: &Game, task: &Task) {
    let publish = |report: &Report| task.publish(Event::EngineLines(describe(game.position(), report)));
    let on_depth = |report: &Report| {
        if report.depth >= LEAST_DEPTH_SHOWN {
            publish(report);
        }
    };
    engine.set_threads(task.threads);
    publish(&engine.search(game, &Limits::move_time(LONGEST_SEARCH), &task.stop, on_depth));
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
