//! Lichess's scale of winning chances, verdicts and accuracy, so that figures compare.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// The lead, in centipawns, at which a game is decided even without a mate.
const DECIDED: i32 = 800;

/// The value of a position for one side, on Lichess's scale. Negating it gives the other side's.
///
/// ```
/// use oakboard_coach::Evaluation;
///
/// assert_eq!(Evaluation::Centipawns(0).chances(), 50.0);
/// assert_eq!(Evaluation::Centipawns(100).chances().round(), 59.0);
/// assert_eq!(-Evaluation::Mates(2), Evaluation::IsMated(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evaluation {
    /// The side leads by this many hundredths of a pawn, or trails if the number is negative.
    Centipawns(i32),
    /// The side mates in this many moves. Zero is a mate that has been given.
    Mates(u32),
    /// The side is mated in this many moves. Zero is a mate that has been given.
    IsMated(u32),
}

impl Neg for Evaluation {
    type Output = Self;

    /// Returns the same evaluation from the other side.
    fn neg(self) -> Self {
        match self {
            Self::Centipawns(centipawns) => Self::Centipawns(centipawns.saturating_neg()),
            Self::Mates(moves) => Self::IsMated(moves),
            Self::IsMated(moves) => Self::Mates(moves),
        }
    }
}

impl Evaluation {
    /// Returns the side's winning chances in percent, which are 50 in a level position.
    pub fn chances(self) -> f64 {
        match self {
            Self::Centipawns(centipawns) => 100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns)).exp()),
            Self::Mates(_) => 100.0,
            Self::IsMated(_) => 0.0,
        }
    }

    /// Returns a number that is greater for a better evaluation, such as a faster mate.
    #[cfg(feature = "engine")]
    pub(crate) fn order(self) -> i64 {
        match self {
            Self::Centipawns(centipawns) => centipawns.into(),
            Self::Mates(moves) => i64::MAX - i64::from(moves),
            Self::IsMated(moves) => i64::MIN + i64::from(moves),
        }
    }
}

/// The grade of a move, by the winning chances that it loses. A worse one compares as greater.
///
/// ```
/// use oakboard_coach::{Evaluation, Verdict};
///
/// let verdict = Verdict::of(Evaluation::Centipawns(0), Evaluation::Centipawns(-300));
/// assert_eq!(verdict, Verdict::Blunder);
/// assert!(verdict.is_marked() && verdict > Verdict::Mistake);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The move is the engine's choice, or mates at once.
    Best,
    /// The move is another one that loses less than 5 percentage points.
    Good,
    /// The move loses at least 5 points, or misses or allows a mate in a game that is decided anyway.
    Inaccuracy,
    /// The move loses at least 10 points, or misses or allows a mate in a game that is not yet decided.
    Mistake,
    /// The move loses at least 15 points.
    Blunder,
}

impl Verdict {
    /// Returns the verdict on a move other than the best. Both evaluations are the mover's.
    pub fn of(best: Evaluation, played: Evaluation) -> Self {
        let by_drop = match best.chances() - played.chances() {
            15.0.. => Self::Blunder,
            10.0.. => Self::Mistake,
            5.0.. => Self::Inaccuracy,
            _ => Self::Good,
        };
        // A mate matters less, the more the game is decided without it.
        let by_mate = |lead: i32| if lead >= DECIDED { Self::Inaccuracy } else { Self::Mistake };
        match (best, played) {
            (Evaluation::Mates(_), Evaluation::Centipawns(lead)) => by_mate(lead).max(by_drop),
            (Evaluation::Centipawns(lead), Evaluation::IsMated(_)) => by_mate(lead.saturating_neg()).max(by_drop),
            _ => by_drop,
        }
    }

    /// Returns whether the move is an inaccuracy or worse, which a review marks with a glyph.
    pub fn is_marked(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Returns the English name in lower case, which is also the serialised form.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Returns PGN's number for `?!`, `?` or `??`, or `None` for a move that is not marked.
    pub fn glyph(self) -> Option<u8> {
        [None, None, Some(6), Some(2), Some(4)][self as usize]
    }
}

/// Returns the accuracy, in percent, of a move that lost `drop` points of winning chances.
pub fn move_accuracy(drop: f64) -> f64 {
    (103.1668 * (-0.04354 * drop).exp() - 2.1669).clamp(0.0, 100.0)
}

/// Returns the standard deviation of the chances around each move. `chances` has the start, and the position after each
/// move.
pub(crate) fn volatilities(chances: &[f64]) -> impl Iterator<Item = f64> {
    let moves = chances.len().saturating_sub(1);
    let window = (moves / 10).clamp(2, 8).min(chances.len());
    (0..moves).map(move |index| {
        let around = &chances[(index + 2).saturating_sub(window)..][..window];
        let mean = around.iter().sum::<f64>() / window as f64;
        let variance = around.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / window as f64;
        variance.sqrt().clamp(0.5, 12.0)
    })
}

/// Returns a side's accuracy from each of its moves' accuracy and volatility, or `None` if there are no moves.
pub(crate) fn game_accuracy(moves: &[(f64, f64)]) -> Option<f64> {
    let sum =
        |part: fn(f64, f64) -> f64| moves.iter().map(|&(accuracy, volatility)| part(accuracy, volatility)).sum::<f64>();
    let weighted = sum(|accuracy, volatility| accuracy * volatility) / sum(|_, volatility| volatility);
    // One move of no accuracy would otherwise make the whole mean zero.
    let harmonic = moves.len() as f64 / sum(|accuracy, _| accuracy.max(1.0).recip());
    (!moves.is_empty()).then(|| weighted.midpoint(harmonic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formulas_give_the_figures_worked_out_by_hand() {
        let tenths = |value: f64| (value * 10.0).round() as i32;
        assert_eq!([0, 100, -300].map(|lead| tenths(Evaluation::Centipawns(lead).chances())), [500, 591, 249]);
        assert_eq!([0.0, 10.0, 95.0].map(|drop| tenths(move_accuracy(drop))), [1000, 646, 0]);
        assert_eq!(volatilities(&[50.0, 50.0, 60.0, 10.0]).collect::<Vec<_>>(), [0.5, 5.0, 12.0]);
        assert_eq!(game_accuracy(&[(100.0, 1.0), (25.0, 4.0)]).map(tenths), Some(400));
        assert_eq!(game_accuracy(&[]), None);
    }

    #[test]
    fn mates_that_are_allowed_or_missed_are_marked_and_slower_ones_are_not() {
        let level = Evaluation::Centipawns(0);
        let winning = Evaluation::Centipawns(1500);
        for (best, played, verdict) in [
            (level, Evaluation::Centipawns(-54), Verdict::Good),
            (level, Evaluation::Centipawns(-55), Verdict::Inaccuracy),
            (level, Evaluation::Centipawns(-111), Verdict::Mistake),
            (level, Evaluation::Centipawns(-169), Verdict::Blunder),
            (Evaluation::Mates(1), winning, Verdict::Inaccuracy),
            (-winning, Evaluation::IsMated(3), Verdict::Inaccuracy),
            (Evaluation::Mates(1), Evaluation::IsMated(1), Verdict::Blunder),
            (Evaluation::Mates(1), Evaluation::Mates(9), Verdict::Good),
            (Evaluation::IsMated(9), Evaluation::IsMated(1), Verdict::Good),
        ] {
            assert_eq!(Verdict::of(best, played), verdict, "{best:?} {played:?}");
        }
    }
}
