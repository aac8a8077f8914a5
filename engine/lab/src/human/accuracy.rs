//! How well chances foresee the moves that were played.

use std::fmt;

#[derive(Clone, Copy, Default)]
pub(super) struct Accuracy {
    pub(super) positions: usize,
    hits: usize,
    surprise: f64,
}

impl Accuracy {
    pub(super) fn add(&mut self, chances: &[f32], played: usize) {
        let is_likelier = |(other, &chance): (usize, &f32)| other != played && chance >= chances[played];
        self.positions += 1;
        self.hits += usize::from(!chances.iter().enumerate().any(is_likelier));
        self.surprise -= f64::from(chances[played].max(f32::MIN_POSITIVE)).ln();
    }

    /// Returns the mean of minus the logarithm of the played move's chance.
    pub(super) fn cross_entropy(self) -> f64 {
        self.surprise / self.positions as f64
    }

    /// Returns how often the likeliest move was the one played.
    pub(super) fn percent(self) -> f64 {
        100.0 * self.hits as f64 / self.positions as f64
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}% of {} moves, cross-entropy {:.4}", self.percent(), self.positions, self.cross_entropy())
    }
}
