//! The player's results against the computer.

use serde::{Deserialize, Serialize};

use crate::{OpponentId, Step};

/// Forgets every result and hint. The games stay.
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
}

impl RecordView {
    pub const MOST_MARKS: usize = 200;
    /// This many wins or losses in a row suggest another step.
    const RUN: usize = 3;

    /// Returns the step to try next, after a run of wins or losses against `current`.
    pub fn suggestion(&self, current: OpponentId) -> Option<Step> {
        let OpponentId::Ladder(step) = current;
        let run = self.marks.last_chunk::<{ Self::RUN }>()?;
        let all = |result| run.iter().all(|&mark| mark == Mark { opponent: current, result });
        if all(GameResult::Won) {
            Step::new(step.number() + 1)
        } else if all(GameResult::Lost) {
            Step::new(step.number() - 1)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suggestion(played: Step, results: &str, current: Step) -> Option<u8> {
        let mark = |letter| {
            let result = [GameResult::Won, GameResult::Drawn, GameResult::Lost]["WDL".find(letter).unwrap()];
            Mark { opponent: played.into(), result }
        };
        let record = RecordView { marks: results.chars().map(mark).collect(), ..RecordView::default() };
        record.suggestion(current.into()).map(Step::number)
    }

    #[test]
    fn three_alike_in_a_row_suggest_the_next_step_while_there_is_one() {
        assert_eq!(suggestion(Step::EASY, "LWWW", Step::EASY), Some(5));
        assert_eq!(suggestion(Step::EASY, "LLL", Step::EASY), Some(3));
        assert_eq!(suggestion(Step::EASY, "WW", Step::EASY), None);
        assert_eq!(suggestion(Step::EASY, "WWDW", Step::EASY), None);
        assert_eq!(suggestion(Step::EASY, "WWW", Step::HARD), None);
        assert_eq!(suggestion(Step::EXPERT, "WWW", Step::EXPERT), None);
        assert_eq!(suggestion(Step::BEGINNER, "LLL", Step::BEGINNER), None);
    }
}
