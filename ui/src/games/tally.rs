//! The counting behind the charts.

use std::collections::BTreeMap;

use oakboard_protocol::{DatedResult, GameResult};

/// How many periods the chart over time has room for.
pub(super) const COLUMNS: i64 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) won: usize,
    pub(super) drawn: usize,
    pub(super) lost: usize,
}

impl Tally {
    pub(super) fn total(self) -> usize {
        self.won + self.drawn + self.lost
    }

    /// Returns the parts of a stacked bar that are not empty: each one's result, its start and its length, in games.
    pub(super) fn parts(self) -> impl Iterator<Item = (GameResult, usize, usize)> {
        let Self { won, drawn, lost } = self;
        let parts = [(GameResult::Won, 0, won), (GameResult::Drawn, won, drawn), (GameResult::Lost, won + drawn, lost)];
        parts.into_iter().filter(|&(.., count)| count > 0)
    }
}

/// Returns a tally for each key that some result has.
pub(super) fn tallies<K: Ord>(results: &[DatedResult], key: impl Fn(&DatedResult) -> Option<K>) -> BTreeMap<K, Tally> {
    let mut tallies = BTreeMap::<K, Tally>::new();
    for dated in results {
        let Some(key) = key(dated) else { continue };
        let tally = tallies.entry(key).or_default();
        match dated.result {
            GameResult::Won => tally.won += 1,
            GameResult::Drawn => tally.drawn += 1,
            GameResult::Lost => tally.lost += 1,
        }
    }
    tallies
}

/// Returns the greatest total, which sets a chart's scale.
pub(super) fn greatest<K>(tallies: &BTreeMap<K, Tally>) -> usize {
    tallies.values().map(|tally| tally.total()).max().unwrap_or(1)
}

/// A day of the local calendar.
#[derive(Clone, Copy)]
pub(super) struct Day {
    pub(super) since_1970: i64,
    pub(super) year: i64,
    /// The month, counted from 0.
    pub(super) month: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Period {
    Day,
    Week,
    Month,
    Year,
}

impl Period {
    /// Returns the shortest period by which both days fit in the chart, or else the year.
    pub(super) fn fitting(first: Day, last: Day) -> Self {
        let fits = |period: &Self| period.number(last) - period.number(first) < COLUMNS;
        [Self::Day, Self::Week, Self::Month].into_iter().find(fits).unwrap_or(Self::Year)
    }

    /// Returns the number of the period that a day falls in. Neighbours have consecutive numbers.
    pub(super) fn number(self, day: Day) -> i64 {
        match self {
            Self::Day => day.since_1970,
            // 1970 began on a Thursday.
            Self::Week => (day.since_1970 + 3).div_euclid(7),
            Self::Month => day.year * 12 + day.month,
            Self::Year => day.year,
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{
        GameResult::{Drawn, Lost, Won},
        Step,
    };

    use super::*;

    fn day(since_1970: i64, year: i64, month: i64) -> Day {
        Day { since_1970, year, month }
    }

    #[test]
    fn results_are_counted_by_their_key_and_stacked_without_gaps() {
        let results = [(Step::HARD, Drawn), (Step::EASY, Won), (Step::EASY, Lost), (Step::EASY, Won)];
        let results = results.map(|(step, result)| DatedResult { played_at: None, opponent: step.into(), result });
        let tallies = tallies(&results, |dated| Some(dated.opponent));
        let bars: Vec<Vec<_>> = tallies.values().map(|tally| tally.parts().collect()).collect();
        assert_eq!(bars, [vec![(Won, 0, 2), (Lost, 2, 1)], vec![(Drawn, 0, 1)]]);
        assert_eq!(greatest(&tallies), 3);
    }

    #[test]
    fn a_week_begins_on_monday() {
        assert_eq!([3, 4, 10, 11].map(|number| Period::Week.number(day(number, 1970, 0))), [0, 1, 1, 2]);
    }

    #[test]
    fn the_period_grows_until_twelve_of_it_hold_every_game() {
        for (last, expected) in [
            (day(11, 1970, 0), Period::Day),
            (day(12, 1970, 0), Period::Week),
            (day(80, 1970, 2), Period::Week),
            (day(81, 1970, 2), Period::Month),
            (day(364, 1970, 11), Period::Month),
            (day(365, 1971, 0), Period::Year),
        ] {
            assert_eq!(Period::fitting(day(0, 1970, 0), last), expected);
        }
    }
}
