//! From a chapter's tree of variations to nodes and edges.

use oakboard_pgn::{PgnGame, internals::Item};
use oakboard_rules::{Move, Position};

use super::{Edge, Node, Repertoire};

/// PGN's numbers for `?`, `??` and `?!`.
const WARNINGS: [u8; 3] = [2, 4, 6];

/// How far the reading of one line has come.
#[derive(Clone, Copy, Default)]
struct Line {
    /// The node and the edge that comments go to, unless that move is left out or has some from elsewhere.
    commented: Option<(usize, usize)>,
    is_left_out: bool,
    /// Before its last move, which a variation replaces.
    was_left_out: bool,
}

impl Repertoire {
    /// The main line goes first, since a variation that transposes into it is written before it.
    pub(super) fn read(&mut self, chapter: &PgnGame) {
        self.read_to_depth(chapter, 0);
        self.read_to_depth(chapter, usize::MAX);
    }

    fn read_to_depth(&mut self, chapter: &PgnGame, depth: usize) {
        let mut line = Line::default();
        let mut outer = Vec::new();
        chapter.walk(|item| match item {
            Item::Move { .. } if outer.len() > depth => {}
            Item::Move { before, mv, glyphs, .. } => {
                let is_warning = before.turn() == self.side && glyphs.iter().any(|glyph| WARNINGS.contains(glyph));
                // What follows a null move only shows a threat.
                let kept = mv.filter(|_| !line.is_left_out && !is_warning);
                let edge = kept.map(|mv| self.add_edge(before, mv));
                line = Line {
                    commented: edge.filter(|&(node, edge)| self.nodes[node].edges[edge].comments.is_empty()),
                    is_left_out: kept.is_none(),
                    was_left_out: line.is_left_out,
                };
            }
            Item::Comment(text) => {
                if let Some((node, edge)) = line.commented {
                    self.nodes[node].edges[edge].comments.push(text.into());
                }
            }
            Item::OpenVariation => {
                outer.push(line);
                line = Line { is_left_out: line.was_left_out, ..Line::default() };
            }
            Item::CloseVariation => line = outer.pop().unwrap_or_default(),
        });
    }

    fn add_edge(&mut self, before: &Position, mv: Move) -> (usize, usize) {
        let from = self.add_node(before);
        let known = self.nodes[from].edges.iter().position(|edge| edge.mv == mv);
        let edge = known.unwrap_or_else(|| {
            let to = self.add_node(&before.after(mv));
            self.nodes[from].edges.push(Edge { mv, to, comments: Vec::new() });
            self.nodes[from].edges.len() - 1
        });
        (from, edge)
    }

    fn add_node(&mut self, position: &Position) -> usize {
        self.find(position).unwrap_or_else(|| {
            self.nodes.push(Node { position: *position, edges: Vec::new(), rank: None, reached_by: None });
            self.by_position.insert(position.key(), self.nodes.len() - 1);
            self.nodes.len() - 1
        })
    }
}
