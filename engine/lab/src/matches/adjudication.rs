use oakboard_rules::{Color, Game, Outcome};

/// The rule for ending a game whose result is so plain that it need not be played out.
pub(crate) struct Adjudication {
    /// A lead in centipawns, and for how many half-moves in a row it must hold.
    pub(crate) won: (i32, usize),
    /// The most by which a score may differ from zero, and for how many half-moves in a row.
    pub(crate) level: (i32, usize),
    /// No game is called a draw before this many half-moves have been searched.
    pub(crate) earliest_draw: usize,
}

impl Adjudication {
    /// Returns `Some` once the game is over or its end is plain, with the winner inside, or `None` inside for a draw.
    pub(crate) fn result_of(&self, game: &Game, scores: &[Option<i32>]) -> Option<Option<Color>> {
        match game.outcome() {
            Some(outcome) => Some((outcome == Outcome::Checkmate).then_some(!game.position().turn())),
            None => self.result(scores),
        }
    }

    /// Adjudicates by white's score at each move, where the mover gave one. The result is as for `result_of`.
    pub(crate) fn result(&self, scores: &[Option<i32>]) -> Option<Option<Color>> {
        let lately = |plies, holds: &dyn Fn(i32) -> bool| {
            scores.len() >= plies && scores.iter().rev().take(plies).all(|score| score.is_some_and(holds))
        };
        let has_won = |side: &Color| lately(self.won.1, &|score| side.choose(score, -score) >= self.won.0);
        let is_level = scores.len() >= self.earliest_draw && lately(self.level.1, &|score| score.abs() <= self.level.0);
        let winner = Color::ALL.into_iter().find(has_won);
        (winner.is_some() || is_level).then_some(winner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unbroken_run_of_scores_decides() {
        let rule = Adjudication { won: (500, 2), level: (10, 2), earliest_draw: 3 };
        assert_eq!(rule.result(&[Some(0), Some(-500), Some(-900)]), Some(Some(Color::Black)));
        assert_eq!(rule.result(&[Some(900), None, Some(900)]), None);
        assert_eq!(rule.result(&[Some(0), Some(5)]), None);
        assert_eq!(rule.result(&[Some(90), Some(0), Some(5)]), Some(None));
    }
}
