//! A whole game, move by move.

use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Evaluation, Explanation, Verdict, scale};

const MOMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// For white, at the start and after each half-move.
    pub evaluations: Vec<Evaluation>,
    /// For each half-move. A null move has none.
    pub moves: Vec<Option<Explanation>>,
}

impl Review {
    /// Each explanation with its index in `moves`.
    pub fn explanations(&self) -> impl Iterator<Item = (usize, &Explanation)> {
        self.moves.iter().enumerate().filter_map(|(index, explanation)| Some((index, explanation.as_ref()?)))
    }

    /// In percent. Nothing for a side that has not moved.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let chances: Vec<f64> = self.evaluations.iter().map(|evaluation| evaluation.chances()).collect();
        let own = |(explanation, swing): (&Option<Explanation>, f64)| {
            let explanation = explanation.as_ref().filter(|it| it.played.facts.piece.color == side)?;
            Some((scale::move_accuracy(explanation.drop()), swing))
        };
        scale::game_accuracy(&self.moves.iter().zip(scale::swings(&chances)).filter_map(own).collect::<Vec<_>>())
    }

    pub fn count(&self, side: Color, verdict: Verdict) -> usize {
        self.explanations().filter(|(_, it)| it.played.facts.piece.color == side && it.verdict == verdict).count()
    }

    /// The indices of the three marked moves that lost the most, in the order of play.
    pub fn moments(&self) -> Vec<usize> {
        let mut marked: Vec<_> = self.explanations().filter(|(_, it)| it.verdict.is_marked()).collect();
        marked.sort_by(|a, b| b.1.drop().total_cmp(&a.1.drop()));
        let mut moments: Vec<_> = marked.into_iter().take(MOMENTS).map(|(index, _)| index).collect();
        moments.sort_unstable();
        moments
    }
}
