//! The moves that a review takes the player through, one at a time.

use oakboard_coach::Verdict;
use oakboard_protocol::MarkedMove;
use oakboard_rules::Color;

/// The plies of the moves that cost most, and of the player's other mistakes, in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Moments(Vec<usize>);

impl Moments {
    pub(super) fn new(marked: &[MarkedMove], own_side: Option<Color>) -> Self {
        let is_own_mistake = |it: &MarkedMove| Some(it.played.color) == own_side && it.verdict >= Verdict::Mistake;
        Self(marked.iter().filter(|it| it.decisive || is_own_mistake(it)).map(|it| it.ply).collect())
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns which of them a move is, from 1.
    pub(super) fn number_of(&self, ply: usize) -> Option<usize> {
        Some(self.0.binary_search(&ply).ok()? + 1)
    }

    pub(super) fn before(&self, ply: usize) -> Option<usize> {
        self.0.iter().copied().rfind(|&moment| moment < ply)
    }

    pub(super) fn after(&self, ply: usize) -> Option<usize> {
        self.0.iter().copied().find(|&moment| moment > ply)
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::MoveLabel;

    use super::*;

    #[test]
    fn they_are_what_decided_the_game_and_the_players_own_mistakes() {
        let marked = [
            (3, Verdict::Mistake, false),
            (4, Verdict::Inaccuracy, false),
            (6, Verdict::Mistake, false),
            (9, Verdict::Blunder, true),
        ];
        let marked = marked.map(|(ply, verdict, decisive)| {
            let played = MoveLabel { number: 1, color: Color::ALL[(ply + 1) % 2], san: String::new() };
            MarkedMove { ply, played, verdict, decisive }
        });
        assert_eq!(Moments::new(&marked, Some(Color::Black)).0, [6, 9]);
        assert_eq!(Moments::new(&marked, None).0, [9]);
    }

    #[test]
    fn any_move_has_its_neighbours_among_them() {
        let moments = Moments(vec![3, 8]);
        let around = |ply| (moments.before(ply), moments.number_of(ply), moments.after(ply));
        assert_eq!(around(0), (None, None, Some(3)));
        assert_eq!(around(3), (None, Some(1), Some(8)));
        assert_eq!(around(5), (Some(3), None, Some(8)));
        assert_eq!(around(8), (Some(3), Some(2), None));
    }
}
