use std::{iter::Sum, ops::AddAssign};

use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

/// How some games went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// White's and black's.
    pub wins: [u32; 2],
    /// The drawn games.
    pub draws: u32,
    /// The games that have no result.
    pub unfinished: u32,
}

impl Tally {
    /// Returns that of one finished game.
    pub fn of_game(winner: Option<Color>) -> Self {
        let wins = Color::ALL.map(|side| u32::from(winner == Some(side)));
        Self { wins, draws: u32::from(winner.is_none()), unfinished: 0 }
    }

    /// Returns how many games have a result.
    pub fn finished(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// Returns how many games there are.
    pub fn games(self) -> u32 {
        self.finished() + self.unfinished
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.wins[0] += other.wins[0];
        self.wins[1] += other.wins[1];
        self.draws += other.draws;
        self.unfinished += other.unfinished;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        for tally in tallies {
            sum += tally;
        }
        sum
    }
}
