//! Runs one game: the clocks, the rules and the result.

use std::{
    fmt,
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use oakboard_rules::{Color, Game, Outcome};
use rand::rngs::StdRng;

use super::Adjudication;
use crate::player::{MoveLimit, Player};

const AGREED: Adjudication = Adjudication { won: (700, 6), level: (10, 16), earliest_draw: 80 };
/// By how much a move may be late. A program that holds no time back cannot know how long its answer takes to arrive.
const GRACE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeControl {
    Nodes(u64),
    Clock { start: Duration, increment: Duration },
}

impl FromStr for TimeControl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
        let pace = match text.split_once('+') {
            Some((start, more)) => {
                seconds(start).zip(seconds(more)).map(|(start, increment)| Self::Clock { start, increment })
            }
            None => text.parse().ok().map(Self::Nodes),
        };
        pace.context("a pace is SECONDS+INCREMENT or a number of nodes")
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nodes(nodes) => write!(f, "{nodes} nodes"),
            Self::Clock { start, increment } => write!(f, "{} s + {} s", start.as_secs_f64(), increment.as_secs_f64()),
        }
    }
}

pub(super) enum Ending {
    Rules,
    Adjudication,
    Forfeit(String),
}

pub(crate) struct PlayedGame {
    pub(crate) game: Game,
    pub(super) winner: Option<Color>,
    pub(super) ending: Ending,
}

impl PlayedGame {
    pub(crate) fn half_points(&self, side: Color) -> usize {
        self.winner.map_or(1, |winner| if winner == side { 2 } else { 0 })
    }

    /// Returns the game's length in half-moves.
    pub(crate) fn length(&self) -> usize {
        self.game.moves().len()
    }

    pub(super) fn forfeit(&self) -> Option<(Color, &str)> {
        match &self.ending {
            Ending::Forfeit(why) => Some((!self.winner?, why)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Referee {
    pub(crate) pace: TimeControl,
    pub(crate) adjudicate: bool,
}

impl Referee {
    /// Returns a referee for games between levels, which keep their own pace.
    pub(crate) fn untimed(adjudicate: bool) -> Self {
        Self { pace: TimeControl::Nodes(0), adjudicate }
    }

    pub(crate) fn play(
        self,
        mut players: [&mut dyn Player; 2],
        mut game: Game,
        rng: &mut StdRng,
    ) -> Result<PlayedGame> {
        for player in &mut players {
            player.new_game()?;
        }
        let mut limit = match self.pace {
            TimeControl::Nodes(nodes) => MoveLimit::Nodes(nodes),
            TimeControl::Clock { start, increment } => MoveLimit::Clocks { remaining: [start; 2], increment },
        };
        let mut scores_for_white = Vec::new();
        let (winner, ending) = loop {
            let mover = game.position().turn();
            if let Some(outcome) = game.outcome() {
                break ((outcome == Outcome::Checkmate).then_some(!mover), Ending::Rules);
            }
            if self.adjudicate
                && let Some(winner) = AGREED.result(&scores_for_white)
            {
                break (winner, Ending::Adjudication);
            }
            let player = &mut players[mover.index()];
            let started = Instant::now();
            let reply = match player.reply(&game, limit, rng) {
                Ok(reply) => reply,
                Err(error) => break (Some(!mover), Ending::Forfeit(format!("{error:#}"))),
            };
            if let MoveLimit::Clocks { remaining, increment } = &mut limit
                && player.obeys_the_clock()
            {
                match time_left(remaining[mover.index()], started.elapsed()) {
                    Some(left) => remaining[mover.index()] = left + *increment,
                    None => break (Some(!mover), Ending::Forfeit("out of time".into())),
                }
            }
            scores_for_white.push(reply.score.map(|score| score * mover.choose(1, -1)));
            game.play(reply.mv);
        };
        Ok(PlayedGame { game, winner, ending })
    }
}

/// Returns what is left on a clock after a move, or `None` if the game is lost on time.
fn time_left(remaining: Duration, used: Duration) -> Option<Duration> {
    (used <= remaining + GRACE).then(|| remaining.saturating_sub(used))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_is_just_late_empties_the_clock_and_a_later_one_loses() {
        let left = [15, 21, 71].map(|used| time_left(Duration::from_millis(20), Duration::from_millis(used)));
        assert_eq!(left, [Some(Duration::from_millis(5)), Some(Duration::ZERO), None]);
    }
}
