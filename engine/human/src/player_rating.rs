//! The player's own rating: Glicko-2, helped by the moves of the first games.
//!
//! Ten results alone leave an error of over 100 points even between equal players. The moves of those games say as much
//! again, and say it most when a game is one-sided and its result says nothing.

use std::time::Duration;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::{Estimate, Evidence};

/// The moves of so many games count.
const PLACEMENT_GAMES: u32 = 10;
/// How far an opponent's label may be off.
const OPPONENTS_DEVIATION: f64 = 40.0;
/// The deviation grows for every such time without a game.
const RATING_PERIOD: Duration = Duration::from_secs(5 * 24 * 60 * 60);
/// It has long reached its limit after this many.
const MOST_PERIODS: u64 = 1200;
const RANGE: (f64, f64) = (100.0, 4000.0);

/// A rating as it stands after some games.
#[derive(Clone, Copy, Debug)]
pub struct PlayerRating {
    /// It takes the moves in only once the placement games are over, so that they count once.
    glicko: Glicko2Rating,
    moves: Evidence,
    games: u32,
}

impl PlayerRating {
    /// Returns the rating of somebody who has yet to play.
    pub fn starting_at(start: Estimate) -> Self {
        let glicko = Glicko2Rating {
            rating: f64::from(start.rating).clamp(RANGE.0, RANGE.1),
            deviation: f64::from(start.deviation).clamp(OPPONENTS_DEVIATION, 350.0),
            ..Glicko2Rating::new()
        };
        Self { glicko, moves: Evidence::default(), games: 0 }
    }

    /// Returns whether the next game's moves would count.
    pub fn is_provisional(&self) -> bool {
        self.games < PLACEMENT_GAMES
    }

    /// Returns how many games it has counted.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Counts a game, in which the player made 0, 1 or 2 half points.
    pub fn add_game(&mut self, opponent: u16, half_points: usize, moves: Option<Evidence>) {
        let opponent =
            Glicko2Rating { rating: opponent.into(), deviation: OPPONENTS_DEVIATION, ..Glicko2Rating::new() };
        let outcome = match half_points {
            0 => Outcomes::LOSS,
            1 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        };
        (self.glicko, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        self.glicko.rating = self.glicko.rating.clamp(RANGE.0, RANGE.1);
        if self.is_provisional() {
            self.moves += moves.unwrap_or_default();
        }
        self.games += 1;
        if self.games == PLACEMENT_GAMES {
            self.glicko = self.with_moves();
            self.moves = Evidence::default();
        }
    }

    /// Lets time pass without a game, which makes the rating less sure.
    pub fn rest(&mut self, time: Duration) {
        for _ in 0..(time.as_secs() / RATING_PERIOD.as_secs()).min(MOST_PERIODS) {
            self.glicko = decay_deviation(&self.glicko);
        }
    }

    /// Returns the rating to show.
    pub fn estimate(&self) -> Estimate {
        let Glicko2Rating { rating, deviation, .. } = self.with_moves();
        Estimate { rating: rating.round() as u16, deviation: deviation.round() as u16 }
    }

    /// Weighs results and moves, each by the inverse of its variance.
    fn with_moves(&self) -> Glicko2Rating {
        let Some(by_moves) = self.moves.estimate() else { return self.glicko };
        let of_results = self.glicko.deviation.powi(-2);
        let of_moves = f64::from(by_moves.deviation).powi(-2);
        let total = of_results + of_moves;
        let rating = (of_results * self.glicko.rating + of_moves * f64::from(by_moves.rating)) / total;
        Glicko2Rating { rating, deviation: total.sqrt().recip(), ..self.glicko }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(start: Estimate, results: &[(u16, usize)]) -> PlayerRating {
        let mut rating = PlayerRating::starting_at(start);
        for &(opponent, half_points) in results {
            rating.add_game(opponent, half_points, None);
        }
        rating
    }

    #[test]
    fn the_games_of_glickmans_example_give_about_his_result() {
        // He rates the three as one period, against less certain opponents, and gets 1464 and 152.
        let found = after(Estimate { rating: 1500, deviation: 200 }, &[(1400, 2), (1550, 0), (1700, 0)]).estimate();
        assert!(found.rating.abs_diff(1464) < 15 && found.deviation.abs_diff(152) < 10, "{found:?}");
    }

    #[test]
    fn a_year_away_makes_it_less_sure_and_no_run_of_losses_takes_it_below_the_floor() {
        let mut rating = after(Estimate::NEWCOMER, &[(100, 0); 60]);
        let before = rating.estimate();
        rating.rest(Duration::from_secs(365 * 24 * 60 * 60));
        assert_eq!((before.rating, rating.estimate().rating), (100, 100));
        assert!(rating.estimate().deviation > before.deviation + 30);
    }
}
