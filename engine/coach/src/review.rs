//! A whole game, move by move.

use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Evaluation, Explanation, Verdict, scale};

const MOMENTS: usize = 3;

/// The coach's judgement of every move on a game's main line, as `Reviewer::review` makes it.
///
/// ```
/// use oakboard_coach::{Reviewer, Verdict};
/// use oakboard_pgn::Reader;
/// use oakboard_rules::Color;
///
/// let pgn = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1\"]\n\n1. Rd2 Rxd2 *";
/// let pgn_game = Reader::new(pgn.as_bytes())?.next().expect("there is a game")?;
/// let review = Reviewer::default().review(&pgn_game, |_done, _total| {})?;
/// assert_eq!(review.moments(), [0]);
/// assert_eq!(review.count(Color::White, Verdict::Blunder), 1);
/// assert!(review.accuracy(Color::White) < review.accuracy(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// White's evaluation at the start and after each half-move.
    pub evaluations: Vec<Evaluation>,
    /// The explanation of each half-move, or `None` for a null move and for one that is left out.
    pub moves: Vec<Option<Explanation>>,
}

impl Review {
    /// Returns the review with no judgement of its first half-moves, such as those that a game was given to start from.
    /// They then count in no accuracy, count or moment.
    #[must_use]
    pub fn without_first(mut self, half_moves: usize) -> Self {
        for explanation in self.moves.iter_mut().take(half_moves) {
            *explanation = None;
        }
        self
    }

    /// Shortens it to the game's first half-moves. It does nothing if it has no more than that.
    pub fn truncate(&mut self, half_moves: usize) {
        self.moves.truncate(half_moves);
        self.evaluations.truncate(self.moves.len() + 1);
    }

    /// Returns each explanation with its index in `moves`.
    pub fn explanations(&self) -> impl Iterator<Item = (usize, &Explanation)> {
        self.moves.iter().enumerate().filter_map(|(index, explanation)| Some((index, explanation.as_ref()?)))
    }

    /// Returns a side's accuracy in percent, or `None` if it has not moved.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let chances: Vec<f64> = self.evaluations.iter().map(|evaluation| evaluation.chances()).collect();
        let mut own_moves = Vec::new();
        for (explanation, volatility) in self.moves.iter().zip(scale::volatilities(&chances)) {
            if let Some(explanation) = explanation
                && explanation.played.facts.piece.color == side
            {
                own_moves.push((scale::move_accuracy(explanation.drop()), volatility));
            }
        }
        scale::game_accuracy(&own_moves)
    }

    /// Returns how many of a side's moves got this verdict.
    pub fn count(&self, side: Color, verdict: Verdict) -> usize {
        self.explanations().filter(|(_, it)| it.played.facts.piece.color == side && it.verdict == verdict).count()
    }

    /// Returns the indices of up to three marked moves that lost the most, in the order of play.
    pub fn moments(&self) -> Vec<usize> {
        self.moments_of(None)
    }

    /// Returns the same among the moves of one side, if one is given.
    #[doc(hidden)]
    pub fn moments_of(&self, side: Option<Color>) -> Vec<usize> {
        let is_own = |it: &Explanation| side.is_none_or(|side| it.played.facts.piece.color == side);
        let mut marked: Vec<_> = self.explanations().filter(|(_, it)| it.verdict.is_marked() && is_own(it)).collect();
        marked.sort_by(|(_, one), (_, other)| other.drop().total_cmp(&one.drop()));
        let mut moments: Vec<_> = marked.into_iter().take(MOMENTS).map(|(index, _)| index).collect();
        moments.sort_unstable();
        moments
    }
}
