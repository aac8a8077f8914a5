//! The player's results against the computer.

use oakboard_human::Estimate;
use serde::{Deserialize, Serialize};

use crate::{OpponentId, RatingView};

/// Forgets every result and hint, and the rating. The games stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClearRecord;

/// Lists every result in the record: those without a date, and then the others from the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListResults;

/// A result as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub opponent: OpponentId,
    pub result: GameResult,
}

/// A result in the record, for the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DatedResult {
    /// In seconds since 1970. The first release kept it only with the game, which may have been erased.
    pub played_at: Option<u64>,
    pub opponent: OpponentId,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub opponent: OpponentId,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordView {
    /// The latest results, the oldest first.
    pub marks: Vec<Mark>,
    /// For each opponent that has been played, from the weakest.
    pub totals: Vec<Total>,
    pub hints: u32,
    /// Nothing until the player has said where they start, or has played a rated game.
    pub rating: Option<RatingView>,
}

impl RecordView {
    pub const MOST_MARKS: usize = 200;
    /// This many wins or losses in a row suggest another opponent.
    const RUN: usize = 3;

    /// Returns the rating that Match me goes by.
    pub fn strength(&self) -> u16 {
        self.rating.map_or(Estimate::KNOWS_THE_MOVES, |rating| rating.estimate).rating
    }

    /// Returns whether it has only a few games, and nothing says that their player knows more than the moves.
    pub fn is_a_newcomers(&self) -> bool {
        const FIRST_GAMES: usize = 5;
        const NO_NEWCOMER: u16 = 1000;
        self.marks.len() < FIRST_GAMES && self.strength() < NO_NEWCOMER
    }

    /// Returns whether Match me asks how well the player plays. After the first games, the answer would change little.
    pub fn wants_start(&self) -> bool {
        self.rating.is_none_or(|rating| rating.is_provisional && !rating.has_start)
    }

    /// Returns the opponent to try next, after a run of wins or losses against `current`.
    pub fn suggestion(&self, current: OpponentId) -> Option<OpponentId> {
        let run = self.marks.last_chunk::<{ Self::RUN }>()?;
        let all = |result| run.iter().all(|&mark| mark == Mark { opponent: current, result });
        let has_won = all(GameResult::Won);
        if has_won || all(GameResult::Lost) { current.neighbour(has_won) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_alike_in_a_row_suggest_the_next_opponent_while_there_is_one() {
        for (played, results, current, expected) in [
            ("ladder-4", "LWWW", "ladder-4", Some("ladder-5")),
            ("ladder-4", "LLL", "ladder-4", Some("ladder-3")),
            ("ladder-4", "WW", "ladder-4", None),
            ("ladder-4", "WWDW", "ladder-4", None),
            ("ladder-4", "WWW", "ladder-12", None),
            ("ladder-20", "WWW", "ladder-20", None),
            ("ladder-1", "LLL", "ladder-1", None),
            ("character-fox", "WWW", "character-fox", Some("character-badger")),
            ("character-fox", "LLL", "character-fox", Some("character-cat")),
            ("character-owl", "WWW", "character-owl", None),
            ("rated-900", "WWW", "rated-900", None),
        ] {
            let mark = |letter| {
                let result = [GameResult::Won, GameResult::Drawn, GameResult::Lost]["WDL".find(letter).unwrap()];
                Mark { opponent: played.parse().unwrap(), result }
            };
            let record = RecordView { marks: results.chars().map(mark).collect(), ..RecordView::default() };
            assert_eq!(record.suggestion(current.parse().unwrap()), expected.map(|name| name.parse().unwrap()));
        }
    }
}
