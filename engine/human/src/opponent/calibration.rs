//! How the model's chances are bent at each rating, so that an opponent errs as much as people do and no more.

use crate::Rating;

/// The numbers for one rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// The power to which the chances are raised. Above one, the likelier moves gain.
    pub sharpness: f32,
    /// How much a move's chance shrinks with the advantage that it loses, in nats for each unit.
    pub caution: f32,
    /// The nodes of a further search, which then measures that loss. With none, the shortlist's search does.
    pub nodes: u64,
}

const fn row(rating: u16, sharpness: f32, caution: f32, nodes: u64) -> (u16, Calibration) {
    (rating, Calibration { sharpness, caution, nodes })
}

/// Ratings between two rows get numbers in proportion.
const ROWS: [(u16, Calibration); 6] = [
    row(400, 0.45, -0.2, 0),
    row(900, 0.73, -0.02, 0),
    row(1300, 0.86, 0.0, 0),
    row(1700, 1.0, 0.42, 0),
    row(2100, 1.1, 1.8, 0),
    row(2400, 1.1, 4.5, 9000),
];

impl Calibration {
    /// Returns the numbers that ship for a rating.
    pub fn at(rating: Rating) -> Self {
        let points = rating.points();
        let upper = ROWS.partition_point(|(rating, _)| *rating < points).clamp(1, ROWS.len() - 1);
        let (low_rating, low) = ROWS[upper - 1];
        let (high_rating, high) = ROWS[upper];
        let share = f32::from(points - low_rating) / f32::from(high_rating - low_rating);
        let between = |low: f32, high: f32| low + share * (high - low);
        Self {
            sharpness: between(low.sharpness, high.sharpness),
            caution: between(low.caution, high.caution),
            nodes: between(low.nodes as f32, high.nodes as f32) as u64,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_span_the_ratings_and_those_between_lie_between() {
        assert_eq!(Calibration::at(Rating::LOWEST), ROWS[0].1);
        assert_eq!(Calibration::at(Rating::HIGHEST), ROWS[ROWS.len() - 1].1);
        let [(low_rating, low), (high_rating, high), ..] = ROWS;
        let halfway = Calibration::at(Rating(low_rating.midpoint(high_rating)));
        assert!((halfway.sharpness - low.sharpness.midpoint(high.sharpness)).abs() < 1e-6);
    }
}
