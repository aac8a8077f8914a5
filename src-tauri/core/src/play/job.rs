//! What the computer thinks about during a game.

use std::time::Duration;

use oakboard_coach::{Coach, Explanation, Purpose, SearchCache, Verdict, internals::Remark};
use oakboard_human::Opponent;
use oakboard_protocol::OpponentId;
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
    /// With `watchful`, it first looks whether the last move was a blunder. With `speaks`, the coach may add a word.
    Reply {
        opponent: OpponentId,
        seed: u64,
        clock: Option<Clock>,
        watchful: bool,
        speaks: bool,
        may_resign: bool,
    },
    Hint,
    WeighDraw,
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Reply(Move),
    ReplyAndRemark(Move, Box<Remark>),
    Resignation,
    /// The computer holds its reply back.
    Blunder(Box<Explanation>),
    Hint(Move, Box<Purpose>),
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
    /// Returns what it has found, and for how long from its start that is to be held back.
    pub(crate) fn run(&self, stop: &Stop, threads: usize) -> Option<(Finding, Duration)> {
        let mut options = SearchOptions::default();
        options.threads = threads;
        options.stop = stop.clone();
        let coach = || Coach::new(SearchCache::default(), stop.clone());
        match self.question {
            Question::Reply { opponent, seed, clock, watchful, speaks, may_resign } => {
                options.clock = clock;
                if watchful && let Some(&mv) = self.game.moves().last() {
                    let mut before = self.game.clone();
                    before.truncate(self.game.moves().len() - 1);
                    let explanation = coach().criticise(&before, mv);
                    if explanation.verdict == Verdict::Blunder {
                        return Some((Finding::Blunder(Box::new(explanation)), natural_pause(clock)));
                    }
                }
                let (finding, pause) = self.reply(opponent, &options, may_resign, &mut StdRng::seed_from_u64(seed))?;
                Some((if speaks { self.with_remark(finding, stop) } else { finding }, pause))
            }
            Question::Hint => {
                let mv = hint(&self.game, &options).best()?.first;
                Some((Finding::Hint(mv, Box::new(coach().purpose_of_hint(self.game.position(), mv))), Duration::ZERO))
            }
            Question::WeighDraw => {
                let report = Engine::new(4).search(&self.game, &Limits::nodes(DRAW_OFFER_NODES), stop, |_| {});
                Some((Finding::Score(report.best()?.score.centipawns()), NATURAL_PAUSE))
            }
        }
    }

    fn with_remark(&self, finding: Finding, stop: &Stop) -> Finding {
        let Finding::Reply(mv) = finding else { return finding };
        let mut game = self.game.clone();
        game.play(mv);
        Coach::brief(stop.clone()).remark(&game).map_or(finding, |remark| Finding::ReplyAndRemark(mv, Box::new(remark)))
    }

    fn reply(
        &self,
        opponent: OpponentId,
        options: &SearchOptions,
        may_resign: bool,
        rng: &mut StdRng,
    ) -> Option<(Finding, Duration)> {
        let opponent = match opponent {
            OpponentId::Ladder(step) => {
                let report = choose_move(Level::new(step.number())?, &self.game, options, rng);
                return Some((Finding::Reply(report.best()?.first), natural_pause(options.clock)));
            }
            OpponentId::Rated(rating) => Opponent::from(rating),
            OpponentId::Character(character) => Opponent::from(character),
        };
        let reply = opponent.reply(&self.game, options.clock, rng)?;
        let finding = if reply.resigns && may_resign { Finding::Resignation } else { Finding::Reply(reply.mv) };
        Some((finding, reply.thinking_time))
    }
}

fn natural_pause(clock: Option<Clock>) -> Duration {
    clock.map_or(NATURAL_PAUSE, |clock| NATURAL_PAUSE.min(clock.remaining / PAUSES_IN_A_CLOCK))
}
