//! The player's results against the computer. It is stored in this form.

use std::collections::{BTreeMap, HashSet};

use oakboard_protocol::{GameId, GameResult, Mark, RecordView, Step, Total};
use serde::{Deserialize, Serialize};

use crate::context::store::Stored;

/// This many wins or losses in a row suggest another step.
const RUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordEntry {
    pub(crate) game: GameId,
    pub(crate) step: Step,
    pub(crate) result: GameResult,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ResultRecord {
    results: Vec<RecordEntry>,
    /// By game, so that two devices' counts can be merged.
    hints: BTreeMap<GameId, u32>,
}

impl Stored for ResultRecord {
    fn complete_from(&mut self, copy: &Self) {
        self.merge(copy);
    }
}

impl ResultRecord {
    /// A game counts once, however often it is entered.
    pub(crate) fn enter(&mut self, entry: RecordEntry) {
        if !self.results.iter().any(|known| known.game == entry.game) {
            self.results.push(entry);
        }
    }

    pub(crate) fn count_hint(&mut self, game: GameId) {
        let count = self.hints.entry(game).or_default();
        *count = count.saturating_add(1);
    }

    /// Takes in another device's results, as the older ones. Doing it twice changes nothing.
    pub(crate) fn merge(&mut self, other: &Self) {
        let mut known: HashSet<_> = self.results.iter().map(|entry| entry.game).collect();
        self.results.splice(..0, other.results.iter().copied().filter(|entry| known.insert(entry.game)));
        for (&game, &theirs) in &other.hints {
            let ours = self.hints.entry(game).or_default();
            *ours = theirs.max(*ours);
        }
    }

    pub(crate) fn view(&self, chosen: Step) -> RecordView {
        let mut totals = BTreeMap::new();
        for &RecordEntry { step, result, .. } in &self.results {
            let total = totals.entry(step).or_insert(Total { step, won: 0, drawn: 0, lost: 0 });
            *match result {
                GameResult::Won => &mut total.won,
                GameResult::Drawn => &mut total.drawn,
                GameResult::Lost => &mut total.lost,
            } += 1;
        }
        RecordView {
            marks: self.results.iter().map(|entry| Mark { step: entry.step, result: entry.result }).collect(),
            totals: totals.into_values().collect(),
            hints: self.hints.values().fold(0, |sum, &count| sum.saturating_add(count)),
            suggestion: self.suggestion(chosen),
        }
    }

    fn suggestion(&self, chosen: Step) -> Option<Step> {
        let run = self.results.last_chunk::<RUN>()?;
        let all = |result| run.iter().all(|entry| entry.step == chosen && entry.result == result);
        if all(GameResult::Won) {
            Step::new(chosen.number() + 1)
        } else if all(GameResult::Lost) {
            Step::new(chosen.number() - 1)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suggestion(step: Step, results: &str, chosen: Step) -> Option<u8> {
        let mut record = ResultRecord::default();
        for (id, letter) in (0..).zip(results.chars()) {
            let result = [GameResult::Won, GameResult::Drawn, GameResult::Lost]["WDL".find(letter).unwrap()];
            record.enter(RecordEntry { game: GameId(id), step, result });
        }
        record.view(chosen).suggestion.map(Step::number)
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
