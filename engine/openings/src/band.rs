use serde::{Deserialize, Serialize};

/// A range of ratings on Lichess's scale. A game is in the band of its players' mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    /// Under 1400.
    Low,
    /// From 1400 to 1699.
    Middle,
    /// From 1700 up.
    High,
}

impl Band {
    /// The lowest first.
    pub const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::High];
    /// The lowest ratings of the second and the third.
    pub const BOUNDS: [u16; 2] = [1400, 1700];

    /// Returns the band that a rating lies in.
    pub fn of(rating: u16) -> Self {
        Self::ALL[Self::BOUNDS.partition_point(|&bound| bound <= rating)]
    }
}
