//! The figures of the model and of the rated opponents.

pub(super) mod endings;
pub(super) mod errors;
pub(super) mod estimates;
mod judge;
pub(super) mod placement;
pub(super) mod prediction;
pub(super) mod recaptures;
pub(super) mod spacing;
pub(super) mod speed;

use std::ops::Range;

use oakboard_human::{Opponent, Rating};

use super::sample::Turn;

/// The ratings at which opponents are compared with people, and the people who stand for each. Few are under 1000.
const BANDS: [(u16, Range<u16>); 4] = [(900, 750..1050), (1300, 1200..1400), (1700, 1600..1800), (2100, 2000..2200)];

/// Returns the opponent who has the rating of the person whose turn it is.
fn stand_in(turn: Turn) -> Opponent {
    Rating::nearest(turn.player().rating.into()).into()
}
