//! How often players of each rating lapse.

use std::sync::LazyLock;

use crate::Habit;

/// A habit's rate, as a curve whose logarithm is a straight line over the ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usual {
    /// The rate at [`Self::MIDDLE`], for each unit of [`BriefReview::exposure`](crate::BriefReview::exposure).
    pub rate: f64,
    /// The factor by which it changes for every 200 points.
    pub factor: f64,
}

impl Usual {
    pub const MIDDLE: f64 = 1500.0;

    /// Returns the curve that `oakboard-lab habits usual` has fitted to people's games.
    pub(crate) fn of(habit: Habit) -> Self {
        static ALL: LazyLock<[Usual; Habit::ALL.len()]> = LazyLock::new(|| {
            let read = |habit: Habit| {
                let figures = include_str!("usual.txt").lines().find_map(|line| line.strip_prefix(habit.id()))?;
                let (rate, factor) = figures.trim().split_once(' ')?;
                Some(Usual { rate: rate.parse().ok()?, factor: factor.parse().ok()? })
            };
            Habit::ALL.map(|habit| read(habit).expect("the file has a line for each habit"))
        });
        ALL[habit as usize]
    }

    pub fn at(self, rating: f64) -> f64 {
        self.rate * self.factor.powf((rating - Self::MIDDLE) / 200.0)
    }
}
