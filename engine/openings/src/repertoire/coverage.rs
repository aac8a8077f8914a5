//! How much of what people play a repertoire is ready for.

use std::collections::BTreeMap;

use oakboard_human::{MoveChance, Rating};
use oakboard_rules::{Game, Position};

use super::Repertoire;
use crate::People;

/// A line that is rarer than this is not followed, and counts as not covered.
const RAREST: f32 = 1e-4;
/// Gaps are looked for up to this move.
const LAST_MOVE: usize = 12;

/// What comes of a repertoire against people of one rating, if the player always makes its main move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    /// For each of the player's first moves, the share of games in which it has had an answer up to and with that move.
    pub shares: [f32; Self::MOVES],
    /// The likeliest first.
    pub gaps: Vec<Gap>,
}

impl Coverage {
    /// How many moves it has shares for.
    pub const MOVES: usize = 6;
    const MOST_GAPS: usize = 8;
}

/// A reply that a repertoire has no answer to.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// From the standard start. The reply is its last move.
    pub line: Game,
    /// Of all games with this colour.
    pub share: f32,
}

/// The share of games that have come to each node, at one move.
type Reach = BTreeMap<usize, f32>;

impl Repertoire {
    /// Follows it from the standard start, against the replies of people with this rating.
    pub fn coverage(&self, rating: Rating) -> Coverage {
        let mut coverage = Coverage::default();
        let mut reach = Reach::from_iter(self.find(&Position::default()).map(|start| (start, 1.0)));
        if Position::default().turn() != self.side {
            reach = self.after_replies(reach, rating, &mut coverage.gaps);
        }
        // A game that is over needs no more answers.
        let mut ended = 0.0;
        for number in 0..LAST_MOVE {
            let mut answered = Reach::new();
            for (index, share) in reach {
                if let Some(main) = self.nodes[index].edges.first() {
                    *answered.entry(main.to).or_default() += share;
                }
            }
            if let Some(covered) = coverage.shares.get_mut(number) {
                *covered = answered.values().fold(ended, |sum, share| sum + share);
            }
            let is_over = |index: usize| self.nodes[index].position.legal_moves().is_empty();
            ended += answered.iter().filter(|(index, _)| is_over(**index)).map(|(_, share)| share).sum::<f32>();
            reach = self.after_replies(answered, rating, &mut coverage.gaps);
        }
        coverage
    }

    /// Has the other side move, and keeps the likeliest of the replies that have no answer among the gaps.
    fn after_replies(&self, reach: Reach, rating: Rating, gaps: &mut Vec<Gap>) -> Reach {
        let mut next = Reach::new();
        for (index, reached) in reach.into_iter().filter(|(_, share)| *share >= RAREST) {
            let game = self.game_to(index);
            for MoveChance { mv, chance } in People::built_in().replies(&game, rating) {
                let share = reached * chance;
                // A reply that no chapter has may still transpose into one.
                match self.find(&game.position().after(mv)).filter(|&to| !self.nodes[to].edges.is_empty()) {
                    Some(to) => *next.entry(to).or_default() += share,
                    None if gaps.get(Coverage::MOST_GAPS - 1).is_none_or(|rarest| rarest.share < share) => {
                        let mut line = game.clone();
                        line.play(mv);
                        gaps.insert(gaps.partition_point(|gap| gap.share >= share), Gap { line, share });
                        gaps.truncate(Coverage::MOST_GAPS);
                    }
                    None => {}
                }
            }
        }
        next
    }
}
