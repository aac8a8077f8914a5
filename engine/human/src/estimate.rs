//! A rating from moves alone: the one at which the policy is least surprised by them.

use std::ops::AddAssign;

use oakboard_rules::{Color, Game};
use serde::{Deserialize, Serialize};

use crate::{
    Estimate,
    features::{Features, History, Player},
    model::Model,
    network::softmax,
};

/// The ratings at which each move's chance is found.
const PROBES: [u16; 7] = [600, 900, 1200, 1500, 1800, 2100, 2400];
/// Only so many half-moves of a game are read, which keeps one long ending from outweighing several games.
const MOST_PLIES: usize = 120;
/// One move may speak against a rating by no more than this, in nats, since anybody can slip with the mouse.
const MOST_SURPRISE: f32 = 9.0;
/// The standard error of the estimate from one move, in rating points, as measured on games that training never saw.
const ERROR_OF_A_MOVE: f64 = 1700.0;
/// The error that no number of moves removes, since each player has a style. The games that the model is measured on
/// do not name their players, so this is an assumption.
const ERROR_OF_STYLE: f64 = 120.0;

/// What some moves say about their player. The record stores it in this form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// The logarithm of the moves' chance at each of the probes, in thousandths.
    log_likelihoods: [i32; PROBES.len()],
    moves: u32,
}

impl Evidence {
    /// Reads one side's moves in a game. `time_control` is as PGN has it, if it is known.
    pub fn of_game(game: &Game, side: Color, time_control: Option<&str>) -> Self {
        let is_bullet = time_control.is_some_and(Player::is_bullet);
        let policy = &Model::built_in().policy;
        let mut evidence = Self::default();
        for (ply, (position, played)) in game.turns().enumerate().take(MOST_PLIES) {
            let moves = position.legal_moves();
            if position.turn() != side || moves.len() < 2 {
                continue;
            }
            let Some(index) = moves.iter().position(|&mv| mv == played) else { continue };
            evidence.moves += 1;
            for (sum, rating) in evidence.log_likelihoods.iter_mut().zip(PROBES) {
                let features = Features::new(History::until(game, ply), &moves, Player { rating, is_bullet });
                let mut chances: Vec<f32> = policy.run(&features).1.iter().map(|it| it.score).collect();
                softmax(&mut chances);
                *sum += (1000.0 * (chances[index] + (-MOST_SURPRISE).exp()).ln()).round() as i32;
            }
        }
        evidence
    }

    /// Returns how many moves it has read.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Returns the mean of the ratings from 400 to 2600, each weighted by how likely it makes the moves.
    pub fn estimate(&self) -> Option<Estimate> {
        if self.moves == 0 {
            return None;
        }
        let ratings = (400..=2600).step_by(10).map(f64::from);
        let highest = ratings.clone().map(|rating| self.log_likelihood(rating)).fold(f64::MIN, f64::max);
        let mut total = 0.0;
        let mut weighted = 0.0;
        for rating in ratings {
            let weight = (self.log_likelihood(rating) - highest).exp();
            total += weight;
            weighted += weight * rating;
        }
        let deviation = (ERROR_OF_A_MOVE / f64::from(self.moves).sqrt()).hypot(ERROR_OF_STYLE);
        Some(Estimate { rating: (weighted / total).round() as u16, deviation: deviation.round() as u16 })
    }

    /// Interpolates with the parabola through the three nearest probes.
    fn log_likelihood(&self, rating: f64) -> f64 {
        let place = (rating - f64::from(PROBES[0])) / f64::from(PROBES[1] - PROBES[0]);
        let middle = (place.round() as usize).clamp(1, PROBES.len() - 2);
        let [below, at, above] =
            [middle - 1, middle, middle + 1].map(|probe| f64::from(self.log_likelihoods[probe]) / 1000.0);
        let offset = place - middle as f64;
        at + offset * (above - below) / 2.0 + offset * offset * (above + below - 2.0 * at) / 2.0
    }
}

impl AddAssign for Evidence {
    fn add_assign(&mut self, other: Self) {
        for (sum, more) in self.log_likelihoods.iter_mut().zip(other.log_likelihoods) {
            *sum = sum.saturating_add(more);
        }
        self.moves = self.moves.saturating_add(other.moves);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_is_the_peak_between_the_probes_and_surer_with_more_moves() {
        let log_likelihoods = PROBES.map(|probe| -(i32::from(probe) - 1340).pow(2) / 20);
        let [few, many] = [30, 300].map(|moves| Evidence { log_likelihoods, moves }.estimate().unwrap());
        assert_eq!(few.rating, 1340);
        assert!(many.deviation < few.deviation);
        assert_eq!(Evidence::default().estimate(), None);
    }
}
