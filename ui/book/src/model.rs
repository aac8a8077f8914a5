use std::collections::BTreeMap;

use oakboard_rules::{Color, Placed, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Book {
    pub sections: Vec<Section>,
    /// By the slug of a page, or by `practice:` and the name of a topic.
    pub thumbnails: BTreeMap<String, Thumbnail>,
    /// What [`in_words`](Self::in_words) puts in the place of each name in braces.
    pub figures: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub blurb: String,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub slug: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Heading {
        anchor: String,
        text: String,
    },
    Paragraph(Vec<Inline>),
    List {
        ordered: bool,
        items: Vec<Vec<Inline>>,
    },
    Table {
        head: Vec<Vec<Inline>>,
        rows: Vec<Vec<Vec<Inline>>>,
    },
    Diagram(Diagram),
    Exercise(Exercise),
    Line(Line),
    /// The names of the openings that the page is about. It is not shown.
    Openings(Vec<String>),
    /// What readers may type when they want this passage. It is not shown.
    Queries(Vec<String>),
    /// A button that starts a game against a step of the ladder.
    Play {
        label: String,
        step: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Inline {
    Text(String),
    Code(String),
    Emphasis(Vec<Inline>),
    Strong(Vec<Inline>),
    Link { target: Target, label: Vec<Inline> },
}

/// A page, or a heading on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub slug: String,
    pub anchor: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub pieces: Vec<Placed>,
    /// The lowest and highest rank shown, counted from 0.
    pub ranks: (u8, u8),
    pub last_move: Option<(Square, Square)>,
    /// A king that is in check.
    pub check: Option<Square>,
    pub arrows: Vec<(Square, Square)>,
    pub rings: Vec<Square>,
    pub dots: Vec<Square>,
    pub caption: String,
    pub description: String,
}

/// A few squares of a position, as many across as up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    /// The square at the bottom left.
    pub corner: Square,
    pub size: u8,
    pub pieces: Vec<Placed>,
    /// A king that is in check.
    pub check: Option<Square>,
    pub arrows: Vec<(Square, Square)>,
    pub rings: Vec<Square>,
    pub dots: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub fen: String,
    /// The moves, in SAN, that lead from `fen` to the position to solve.
    pub after: Vec<String>,
    pub solver: Color,
    pub task: String,
    /// The moves that solve it, in SAN exactly as the rules write it.
    pub answers: Vec<String>,
    pub solved: String,
    /// Legal moves in SAN that have a reason of their own for failing.
    pub wrong: Vec<(Vec<String>, String)>,
    pub otherwise: String,
    pub description: String,
}

/// Moves from the standard start, to step through or to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<LineMove>,
    /// How many of them are on the board when the reader begins to play.
    pub given: usize,
    /// The reader's.
    pub side: Color,
    /// About its last position.
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineMove {
    pub san: String,
    pub from: Square,
    pub to: Square,
}

impl Book {
    /// Returns the pages of all sections, in reading order.
    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.sections.iter().flat_map(|section| &section.pages)
    }

    pub fn page(&self, slug: &str) -> Option<&Page> {
        self.pages().find(|page| page.slug == slug)
    }

    /// Returns the page about an opening, or else about the nearest one that it is a variation of.
    pub fn page_on_opening(&self, name: &str) -> Option<&Page> {
        let covers =
            |own: &&String| name.strip_prefix(*own).is_some_and(|rest| rest.is_empty() || rest.starts_with([':', ',']));
        let covering = self.pages().flat_map(|page| page.openings().filter(covers).map(move |own| (own.len(), page)));
        covering.max_by_key(|&(length, _)| length).map(|(_, page)| page)
    }

    /// Returns whether a link to `target` leads anywhere.
    pub fn contains(&self, target: &Target) -> bool {
        self.page(&target.slug).is_some_and(|page| target.anchor.as_ref().is_none_or(|anchor| page.has_anchor(anchor)))
    }
}

impl Page {
    /// Returns the names of the openings that it is about.
    pub fn openings(&self) -> impl Iterator<Item = &String> {
        self.blocks.iter().flat_map(|block| if let Block::Openings(names) = block { &names[..] } else { &[] })
    }

    pub(crate) fn has_anchor(&self, wanted: &str) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Heading { anchor, .. } if anchor == wanted))
    }
}

impl Target {
    /// Reads `slug` or `slug#anchor`.
    pub fn parse(link: &str) -> Self {
        let (slug, anchor) = link.split_once('#').unwrap_or((link, ""));
        Self { slug: slug.into(), anchor: (!anchor.is_empty()).then(|| anchor.into()) }
    }
}

impl Exercise {
    /// Returns what to say about a legal move, written as the rules write it, that has been judged.
    pub fn feedback(&self, san: &str, is_solved: bool) -> &str {
        if is_solved {
            return &self.solved;
        }
        let reason = self.wrong.iter().find(|(moves, _)| moves.iter().any(|listed| listed == san));
        reason.map_or(&self.otherwise, |(_, reason)| reason)
    }
}
