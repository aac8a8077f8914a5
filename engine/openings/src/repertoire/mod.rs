//! One side's repertoire, as a graph of positions, so that lines which transpose are one.

mod coverage;
mod departure;
mod drill;
mod reading;

use std::collections::{HashMap, VecDeque};

pub use coverage::{Coverage, Gap};
pub use departure::Departure;
use oakboard_pgn::PgnGame;
use oakboard_rules::{Color, Game, Move, Position};
use serde::{Deserialize, Serialize};

/// Names a position together with the repertoire's first move in it, so that a changed move is learnt afresh.
///
/// It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardKey(pub i64);

/// The moves that a player means to play with one colour, and the replies that they are prepared for.
pub struct Repertoire {
    side: Color,
    nodes: Vec<Node>,
    by_position: HashMap<u64, usize>,
    /// Every node, breadth first from the standard start and then from each chapter's own.
    order: Vec<usize>,
}

struct Node {
    position: Position,
    /// In the order of the chapters, and a main line's before its variations'.
    edges: Vec<Edge>,
    /// Its place in the order, once it has one.
    rank: Option<usize>,
    /// The last step of the shortest way to it.
    reached_by: Option<(usize, Move)>,
}

struct Edge {
    mv: Move,
    to: usize,
    /// Those of the first chapter that has any on this move.
    comments: Vec<String>,
}

impl Repertoire {
    /// Joins chapters, with all their variations.
    ///
    /// A move of `side`'s that is marked `?`, `??` or `?!` is there as a warning, and is left out with what follows it.
    pub fn new<'a>(side: Color, chapters: impl IntoIterator<Item = &'a PgnGame>) -> Self {
        let mut repertoire = Self { side, nodes: Vec::new(), by_position: HashMap::new(), order: Vec::new() };
        for chapter in chapters {
            repertoire.read(chapter);
        }
        let standard_start = repertoire.find(&Position::default());
        for root in standard_start.into_iter().chain(0..repertoire.nodes.len()) {
            repertoire.rank_from(root);
        }
        repertoire
    }

    fn rank_from(&mut self, root: usize) {
        let mut queue = VecDeque::from([(root, None)]);
        while let Some((index, reached_by)) = queue.pop_front() {
            let node = &mut self.nodes[index];
            if node.rank.is_none() {
                node.rank = Some(self.order.len());
                node.reached_by = reached_by;
                self.order.push(index);
                queue.extend(node.edges.iter().map(|edge| (edge.to, Some((index, edge.mv)))));
            }
        }
    }

    /// Returns the colour that the player has in it.
    pub fn side(&self) -> Color {
        self.side
    }

    /// Returns its moves in a position, of whichever side is to move. The main one is first.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        self.edges(position).iter().map(|edge| edge.mv).collect()
    }

    /// Returns the comments that follow one of its moves.
    pub fn comments(&self, position: &Position, mv: Move) -> &[String] {
        self.edges(position).iter().find(|edge| edge.mv == mv).map_or(&[], |edge| &edge.comments)
    }

    /// Returns a card for each position in which the player has a move.
    pub fn cards(&self) -> impl Iterator<Item = CardKey> {
        self.nodes.iter().filter_map(|node| self.card_of(node))
    }

    /// Returns the card of one position.
    pub fn card(&self, position: &Position) -> Option<CardKey> {
        self.card_of(&self.nodes[self.find(position)?])
    }

    fn card_of(&self, node: &Node) -> Option<CardKey> {
        let main = node.edges.first().filter(|_| node.position.turn() == self.side)?;
        Some(CardKey((node.position.key() ^ self.nodes[main.to].position.key().rotate_left(1)).cast_signed()))
    }

    fn find(&self, position: &Position) -> Option<usize> {
        self.by_position.get(&position.key()).copied().filter(|&it| self.nodes[it].position.board() == position.board())
    }

    fn edges(&self, position: &Position) -> &[Edge] {
        self.find(position).map_or(&[], |index| &self.nodes[index].edges)
    }

    /// Returns the shortest way to a node.
    fn game_to(&self, mut index: usize) -> Game {
        let mut moves = Vec::new();
        while let Some((before, mv)) = self.nodes[index].reached_by {
            moves.push(mv);
            index = before;
        }
        let mut game = Game::new(self.nodes[index].position);
        for mv in moves.into_iter().rev() {
            game.play(mv);
        }
        game
    }
}
