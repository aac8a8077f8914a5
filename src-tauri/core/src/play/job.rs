//! Thinking, which happens on a native thread and can be cancelled.

use std::time::{Duration, Instant};

use oakboard_coach::{Coach, Explanation, Purpose, SearchCache, Verdict};
use oakboard_rules::{Game, Move};
use oakboard_search::{Clock, Engine, Level, Limits, SearchOptions, Stop, choose_move, hint};
use rand::{SeedableRng, rngs::StdRng};
use tokio::sync::{mpsc, oneshot};

use crate::context::threads::{search_thread, search_threads};

/// A reply that came sooner would seem not to have been thought about, and could be missed.
const NATURAL_PAUSE: Duration = Duration::from_millis(550);
/// The pause takes at most this part of the computer's clock.
const PAUSES_IN_A_CLOCK: u32 = 60;
const DRAW_OFFER_NODES: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// With `watchful`, it first looks whether the last move was a blunder.
    Reply {
        level: Level,
        seed: u64,
        clock: Option<Clock>,
        watchful: bool,
    },
    Hint,
    WeighDraw,
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Reply(Move),
    /// The computer holds its reply back.
    Blunder(Box<Explanation>),
    Hint(Move, Option<Box<Purpose>>),
    /// In centipawns for the side to move.
    Score(i32),
}

#[derive(Clone)]
pub(crate) struct Job {
    pub(crate) id: u64,
    pub(crate) task: Task,
    pub(crate) game: Game,
    pub(crate) stop: Stop,
}

impl Job {
    pub(crate) fn run(&self) -> Option<Finding> {
        let mut options = SearchOptions::default();
        options.threads = search_threads();
        options.stop = self.stop.clone();
        let coach = || Coach::new(SearchCache::default(), self.stop.clone());
        let report = match self.task {
            Task::Reply { level, seed, clock, watchful } => {
                if watchful && let Some((position, mv)) = self.game.turns().next_back() {
                    let explanation = coach().explain(position, mv);
                    if explanation.verdict == Verdict::Blunder {
                        return Some(Finding::Blunder(Box::new(explanation)));
                    }
                }
                options.clock = clock;
                choose_move(level, &self.game, &options, &mut StdRng::seed_from_u64(seed))
            }
            Task::Hint => hint(&self.game, &options),
            Task::WeighDraw => Engine::new(4).search(&self.game, &Limits::nodes(DRAW_OFFER_NODES), &self.stop, |_| {}),
        };
        report.best().map(|line| match self.task {
            Task::Reply { .. } => Finding::Reply(line.first),
            Task::Hint => Finding::Hint(line.first, coach().purpose(self.game.position(), line.first).map(Box::new)),
            Task::WeighDraw => Finding::Score(line.score.centipawns()),
        })
    }

    fn pause(&self) -> Duration {
        match self.task {
            Task::Reply { clock: Some(clock), .. } => NATURAL_PAUSE.min(clock.remaining / PAUSES_IN_A_CLOCK),
            Task::Reply { .. } | Task::WeighDraw => NATURAL_PAUSE,
            Task::Hint => Duration::ZERO,
        }
    }

    /// Runs on a thread of its own, and reports under the job's id.
    pub(crate) fn spawn(self, reporter: mpsc::UnboundedSender<(u64, Finding)>, is_hurried: bool) {
        let id = self.id;
        let due = Instant::now() + if is_hurried { Duration::ZERO } else { self.pause() };
        tokio::spawn(async move {
            let finding = loop {
                let job = self.clone();
                let (sender, receiver) = oneshot::channel();
                if search_thread().spawn(move || sender.send(job.run())).is_ok() {
                    break receiver.await.ok()??;
                }
                // The system has no thread to spare just now.
                tokio::time::sleep(NATURAL_PAUSE).await;
            };
            tokio::time::sleep_until(due.into()).await;
            reporter.send((id, finding)).ok()
        });
    }
}
