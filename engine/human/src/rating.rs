//! Lichess's scale, and the places on it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The rating of each step of the ladder, from its matches against the rated opponents. Those above step 15
/// are too strong for that, and are only spread evenly.
const STEPS: [u16; 20] =
    [300, 380, 490, 650, 760, 900, 1110, 1320, 1460, 1590, 1720, 1980, 2280, 2460, 2620, 2750, 2880, 3000, 3120, 3250];

/// Returns the rating of a step from 1 to 20. The lowest and the highest lie outside the range of a [`Rating`].
pub fn rating_of_step(step: u8) -> u16 {
    STEPS[usize::from(step).clamp(1, STEPS.len()) - 1]
}

/// A player's rating, and how far it may be off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate {
    /// On Lichess's scale.
    pub rating: u16,
    /// Its standard error.
    pub deviation: u16,
}

impl Estimate {
    /// Of somebody who is new to chess.
    pub const NEWCOMER: Self = Self { rating: 400, deviation: 250 };
    /// Of somebody who knows the moves, or who has said nothing.
    pub const KNOWS_THE_MOVES: Self = Self { rating: 800, deviation: 350 };

    /// Returns that of somebody who has this rating elsewhere, which may be on another scale.
    pub fn online(rating: Rating) -> Self {
        Self { rating: rating.0, deviation: 220 }
    }
}

/// A rating that an opponent can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Rating(pub(crate) u16);

impl Rating {
    /// The weakest opponent's.
    pub const LOWEST: Self = Self(400);
    /// The strongest opponent's.
    pub const HIGHEST: Self = Self(2400);

    /// Returns the rating, if it is in the range.
    pub fn new(points: u16) -> Option<Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).contains(&points).then_some(Self(points))
    }

    /// Returns the rating in the range that is nearest to a number.
    pub fn nearest(points: f64) -> Self {
        Self((points.round() as u16).clamp(Self::LOWEST.0, Self::HIGHEST.0))
    }

    /// Returns the opponent's rating that gives a player an even game, as a round number.
    pub fn matched_to(player: u16) -> Self {
        Self::nearest((f64::from(player) / 50.0).round() * 50.0)
    }

    /// Returns it as a number.
    pub const fn points(self) -> u16 {
        self.0
    }

    /// Returns whether too few people's games have this rating to check an opponent against.
    pub fn is_estimate(self) -> bool {
        !(900..=2200).contains(&self.0)
    }
}

impl TryFrom<u16> for Rating {
    type Error = String;

    fn try_from(points: u16) -> Result<Self, String> {
        Self::new(points).ok_or_else(out_of_range)
    }
}

impl FromStr for Rating {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().ok().and_then(Self::new).ok_or_else(out_of_range)
    }
}

fn out_of_range() -> String {
    format!("a rating is a whole number from {} to {}", Rating::LOWEST, Rating::HIGHEST)
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_has_a_nearest_rating_and_only_one_in_the_range_is_read() {
        let nearest = [-5.0, f64::NAN, 1234.4, 1e9].map(|points| Rating::nearest(points).points());
        assert_eq!(nearest, [400, 400, 1234, 2400]);
        assert_eq!(
            ["399", "400", "2400", "2401", "12.5"].map(|it| it.parse::<Rating>().is_ok()),
            [false, true, true, false, false]
        );
    }

    #[test]
    fn each_step_is_rated_above_the_last() {
        assert!(STEPS.is_sorted_by(|lower, upper| lower < upper));
    }
}
