//! What the computer thinks about during a game.

use std::time::Duration;

use oakboard_coach::{Coach, Explanation, Purpose, SearchCache, Verdict};
use oakboard_rules::{Game, Move};
use oakboard_search::{Clock, Engine, Level, Limits, SearchOptions, Stop, choose_move, hint};
use rand::{SeedableRng, rngs::StdRng};

/// A reply that came sooner would seem not to have been thought about, and could be missed.
const NATURAL_PAUSE: Duration = Duration::from_millis(550);
/// The pause takes at most this part of the computer's clock.
const PAUSES_IN_A_CLOCK: u32 = 60;
const DRAW_OFFER_NODES: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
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
    pub(crate) question: Question,
    pub(crate) game: Game,
}

impl Job {
    pub(crate) fn run(&self, stop: &Stop, threads: usize) -> Option<Finding> {
        let mut options = SearchOptions::default();
        options.threads = threads;
        options.stop = stop.clone();
        let coach = || Coach::new(SearchCache::default(), stop.clone());
        let report = match self.question {
            Question::Reply { level, seed, clock, watchful } => {
                if watchful && let Some((position, mv)) = self.game.turns().next_back() {
                    let explanation = coach().explain(position, mv);
                    if explanation.verdict == Verdict::Blunder {
                        return Some(Finding::Blunder(Box::new(explanation)));
                    }
                }
                options.clock = clock;
                choose_move(level, &self.game, &options, &mut StdRng::seed_from_u64(seed))
            }
            Question::Hint => hint(&self.game, &options),
            Question::WeighDraw => Engine::new(4).search(&self.game, &Limits::nodes(DRAW_OFFER_NODES), stop, |_| {}),
        };
        report.best().map(|line| match self.question {
            Question::Reply { .. } => Finding::Reply(line.first),
            Question::Hint => {
                Finding::Hint(line.first, coach().purpose(self.game.position(), line.first).map(Box::new))
            }
            Question::WeighDraw => Finding::Score(line.score.centipawns()),
        })
    }

    /// Returns how long the result is held back at least.
    pub(super) fn pause(&self) -> Duration {
        match self.question {
            Question::Reply { clock: Some(clock), .. } => NATURAL_PAUSE.min(clock.remaining / PAUSES_IN_A_CLOCK),
            Question::Reply { .. } | Question::WeighDraw => NATURAL_PAUSE,
            Question::Hint => Duration::ZERO,
        }
    }
}
