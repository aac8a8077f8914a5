//! The ratings that best explain all pairings at once (the Bradley-Terry model), by Newton's method.

use crate::{matches::MatchScore, matrix::invert};

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
const ITERATIONS: usize = 50;

/// Returns each player's Elo above player 0, with half the width of its 95% interval. A pairing's score is that of the
/// first of its two players.
pub(super) fn fit(players: usize, pairings: &[([usize; 2], MatchScore)]) -> Vec<(f64, f64)> {
    let mut strengths = vec![0.0_f64; players];
    let mut covariance = Vec::new();
    for _ in 0..ITERATIONS {
        let mut gradient = vec![0.0; players];
        let mut information = vec![vec![0.0; players]; players];
        for &([a, b], tally) in pairings {
            // One imagined draw keeps a clean sweep from meaning an infinite gap.
            let games = f64::from(tally.games()) + 1.0;
            let expected = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
            let unexpected_points = tally.score() * (games - 1.0) + 0.5 - games * expected;
            for (player, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                gradient[player] += sign * unexpected_points;
                information[player][player] += games * expected * (1.0 - expected);
                information[player][other] -= games * expected * (1.0 - expected);
            }
        }
        // Player 0 is the anchor, as if its rating were known exactly.
        information[0][0] = 1e12;
        covariance = invert(information);
        for (strength, row) in strengths.iter_mut().zip(&covariance) {
            *strength += row.iter().zip(&gradient).map(|(weight, gradient)| weight * gradient).sum::<f64>();
        }
    }
    (0..players).map(|n| (ELO_PER_LOGIT * strengths[n], 1.96 * ELO_PER_LOGIT * covariance[n][n].sqrt())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_add_up_along_a_chain_and_errors_grow() {
        let mut three_quarters = MatchScore::default();
        for _ in 0..5000 {
            three_quarters.add_pair([2, 1]);
        }
        let ratings = fit(3, &[([1, 0], three_quarters), ([2, 1], three_quarters)]);
        let rounded: Vec<_> = ratings.iter().map(|(elo, error)| (elo.round(), error.round())).collect();
        assert_eq!(rounded, [(0.0, 0.0), (191.0, 8.0), (382.0, 11.0)]);
    }
}
