//! Which line to ask for. The other side's moves come as often as people play them, among those that lead to a card
//! that is wanted.

use oakboard_human::Rating;
use oakboard_rules::{Game, Move};
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{CardKey, Edge, Node, Repertoire};
use crate::People;

impl Repertoire {
    /// Returns the moves up to the first wanted card of a line.
    pub fn line_to(&self, is_wanted: impl Fn(CardKey) -> bool, rating: Rating, rng: &mut impl Rng) -> Option<Game> {
        let leads_on = self.leading_to(&is_wanted);
        let roots = self.order.iter().filter(|&&index| leads_on[index] && self.nodes[index].reached_by.is_none());
        let root = *roots.choose(rng)?;
        let mut game = Game::new(self.nodes[root].position);
        let mut node = &self.nodes[root];
        while !self.card_of(node).is_some_and(&is_wanted) {
            let edge = self.choose(node, &game, &leads_on, rating, rng)?;
            game.play(edge.mv);
            node = &self.nodes[edge.to];
        }
        Some(game)
    }

    /// Returns the other side's move at the end of a game, unless no wanted card lies ahead or the game has come round.
    pub fn reply(
        &self,
        game: &Game,
        is_wanted: impl Fn(CardKey) -> bool,
        rating: Rating,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        let node = &self.nodes[self.find(game.position()).filter(|_| game.occurrences() == 1)?];
        Some(self.choose(node, game, &self.leading_to(is_wanted), rating, rng)?.mv)
    }

    /// Returns for each node whether it has a wanted card, or one lies ahead of it.
    fn leading_to(&self, is_wanted: impl Fn(CardKey) -> bool) -> Vec<bool> {
        let mut leads_on = vec![false; self.nodes.len()];
        for &index in self.order.iter().rev() {
            let node = &self.nodes[index];
            leads_on[index] =
                self.onward(node).any(|edge| leads_on[edge.to]) || self.card_of(node).is_some_and(&is_wanted);
        }
        leads_on
    }

    /// Returns the edges that do not lead back, so that no line goes round in a circle.
    fn onward<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Edge> {
        node.edges.iter().filter(|edge| self.nodes[edge.to].rank > node.rank)
    }

    fn choose<'a>(
        &'a self,
        node: &'a Node,
        game: &Game,
        leads_on: &[bool],
        rating: Rating,
        rng: &mut impl Rng,
    ) -> Option<&'a Edge> {
        let edges: Vec<&Edge> = self.onward(node).filter(|edge| leads_on[edge.to]).collect();
        if edges.len() < 2 || node.position.turn() == self.side {
            return edges.first().copied();
        }
        let replies = People::built_in().replies(game, rating);
        let chance = |edge: &&Edge| replies.iter().find(|reply| reply.mv == edge.mv).map_or(0.0, |reply| reply.chance);
        edges.choose_weighted(rng, chance).ok().or(edges.first()).copied()
    }
}
