//! The findings, as data. `G` names a game.

use oakboard_rules::Square;
use oakboard_text::{Message, Value, message};
use serde::{Deserialize, Serialize};

use crate::Habit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insights<G> {
    /// How many games the findings rest on.
    pub games: usize,
    /// How many more it takes before there are any.
    pub games_needed: usize,
    /// The rating whose players this one is set against.
    pub rating: u16,
    /// The costliest habits, the most marked first, and then what costs most among the rest, up to three in all.
    pub findings: Vec<Finding<G>>,
    pub breakdown: Breakdown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding<G> {
    pub habit: Habit,
    /// It happens more often than chance and a player's style can account for.
    pub is_habit: bool,
    /// How often in a game it happens: to the player, at their rating, and 200 points above it.
    pub rates: [f64; 3],
    /// The latest, each from another game.
    pub examples: Vec<(G, Lapse)>,
    /// The player's rate in each of the latest months that have enough games, the earliest first.
    pub months: Vec<(Month, f64)>,
}

/// One time that a habit showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapse {
    pub habit: Habit,
    /// How many half-moves lead up to it and include it.
    pub ply: usize,
    /// The position before it.
    pub fen: String,
    pub from: Square,
    pub to: Square,
    /// In points of winning chances.
    pub cost: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Month {
    pub year: u16,
    pub month: u8,
}

/// Where the points go. Whatever has too few games or moves behind it is missing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Breakdown {
    /// The opening, the middlegame and the ending: the moves made there, and the games that ended there.
    pub stages: [Option<Slice>; 3],
    /// As white and as black.
    pub colors: [Option<Slice>; 2],
    /// The commonest first.
    pub openings: Vec<(String, Slice)>,
    /// The games that were won, of those in which the player stood to win.
    pub converted: Option<Share>,
    /// The games that were not lost, of those in which the player stood to lose.
    pub saved: Option<Share>,
    /// The mistakes among the moves made with over a half, a quarter and a tenth of the time left, and with less.
    pub by_time_left: [Option<Share>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slice {
    pub outcomes: Outcomes,
    /// The mean of its moves', in percent.
    pub accuracy: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcomes {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub part: u32,
    pub whole: u32,
}

impl<G> Finding<G> {
    /// Returns a rate as it is shown: in percent of the games for a habit of the opening, and else as times a game.
    pub fn written(&self, rate: f64) -> Value {
        if self.habit.is_of_the_opening() {
            format!("{:.0}", 100.0 * rate).into()
        } else {
            Message::decimal(rate, if self.rates[0] < 0.5 { 2 } else { 1 }, false).into()
        }
    }

    /// Returns the sentences that set the player against others.
    pub fn message(&self) -> Message {
        let habit = self.habit.message();
        let [rate, usual, above] = self.rates.map(|rate| self.written(rate));
        if self.habit.is_of_the_opening() {
            message!(habit_share, habit, rate, usual, above)
        } else {
            message!(habit_rate, habit, rate, usual, above)
        }
    }
}

impl<G> Insights<G> {
    /// Returns what the findings rest on and whether any is a habit, or else how many more games it takes.
    pub fn messages(&self) -> Vec<Message> {
        if self.games_needed > 0 {
            return vec![message!(insights_more_needed, count = self.games_needed)];
        }
        let basis = message!(insights_basis, games = self.games, rating = (self.rating + 25) / 50 * 50);
        let no_habit = self.findings.iter().all(|finding| !finding.is_habit).then(|| message!(insights_no_habit));
        [basis].into_iter().chain(no_habit).collect()
    }
}
