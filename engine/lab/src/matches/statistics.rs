//! Elo, its error, and the sequential test. The two games of an opening are not independent, so pairs are the unit.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::player::PlayerSpec;

/// The log-likelihood ratio that ends the test: ln(0.95 / 0.05), for a 5% chance of either wrong verdict.
const SPRT_BOUND: f64 = 2.944;
/// Fewer pairs than this say too little about their variance.
const SPRT_PAIRS: u32 = 20;

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MatchScore {
    /// The numbers of losses, draws and wins.
    games: [u32; 3],
    /// The numbers of pairs in which the player made 0, 1, 2, 3 and 4 half points.
    pairs: [u32; 5],
}

impl MatchScore {
    pub(crate) fn add_pair(&mut self, [first, second]: [usize; 2]) {
        self.games[first] += 1;
        self.games[second] += 1;
        self.pairs[first + second] += 1;
    }

    pub(crate) fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    /// Returns the share of the points, from 0 to 1.
    pub(crate) fn score(&self) -> f64 {
        f64::from(self.games[1] + 2 * self.games[2]) / f64::from(2 * self.games().max(1))
    }

    fn variance_of_score(&self) -> f64 {
        let spread =
            (0..).zip(self.pairs).map(|(points, n)| f64::from(n) * (f64::from(points) / 4.0 - self.score()).powi(2));
        spread.sum::<f64>() / f64::from((self.games() / 2).max(1)).powi(2)
    }

    /// Returns the lead in Elo with half the width of its 95% interval, or `None` after a clean sweep.
    fn elo_difference(&self) -> Option<(i32, i32)> {
        let score = self.score();
        let margin = 1.96 * self.variance_of_score().sqrt();
        let error = (elo(score + margin) - elo(score - margin)) / 2.0;
        (score > 0.0 && score < 1.0).then(|| (elo(score).round() as i32, error.round() as i32))
    }

    pub(crate) fn to_json(self, player: &PlayerSpec, opponent: &PlayerSpec) -> Value {
        let [losses, draws, wins] = self.games;
        json!({
            "player": player.to_string(),
            "opponent": opponent.to_string(),
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "percent": (self.score() * 1000.0).round() / 10.0,
            "elo": self.elo_difference().map(|(elo, _)| elo),
            "error": self.elo_difference().map(|(_, error)| error),
        })
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let score = self.score();
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%", 100.0 * score)?;
        if let Some((elo, error)) = self.elo_difference() {
            write!(f, ", {elo:+} ± {error} Elo")?;
        }
        Ok(())
    }
}

/// The sequential probability ratio test between two Elo differences.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sprt([f64; 2]);

impl Sprt {
    pub(super) fn log_likelihood_ratio(self, tally: &MatchScore) -> f64 {
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.variance_of_score().max(1e-9))
    }

    /// Returns the Elo difference that the results speak for, once they do.
    pub(super) fn verdict(self, tally: &MatchScore) -> Option<f64> {
        let ratio = self.log_likelihood_ratio(tally);
        (tally.games() >= 2 * SPRT_PAIRS && ratio.abs() >= SPRT_BOUND).then(|| self.0[usize::from(ratio > 0.0)])
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let bounds = text.split_once(',').and_then(|(low, high)| Some([low.parse().ok()?, high.parse().ok()?]));
        bounds
            .filter(|[low, high]| low < high)
            .map(Self)
            .context("give two Elo differences, the lower first, as in 0,10")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> MatchScore {
        let mut tally = MatchScore::default();
        for &(pair, times) in pairs {
            for _ in 0..times {
                tally.add_pair(pair);
            }
        }
        tally
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        // Pair scores of 1 and 0.5 have a deviation of 0.25, so 100 pairs give 0.75 ± 0.049.
        assert_eq!(tally(&[([2, 2], 50), ([1, 1], 50)]).to_string(), "+100 =100 -0, 75.0%, +191 ± 46 Elo");
    }

    #[test]
    fn a_clean_sweep_has_no_elo() {
        assert_eq!(tally(&[([2, 2], 40)]).elo_difference(), None);
    }

    #[test]
    fn the_test_waits_for_evidence_and_then_follows_it() {
        let sprt: Sprt = "0,20".parse().unwrap();
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 16), ([0, 1], 14)])), None);
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 200), ([0, 1], 100)])), Some(20.0));
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 300), ([0, 1], 300)])), Some(0.0));
    }
}
