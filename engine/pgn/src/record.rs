use oakboard_rules::{Game, Move, Position};

use crate::{spelling, tags};

/// A game as PGN has it: tags, moves, variations and comments. It displays as clean PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The seven standard tags first.
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) start: Position,
    pub(crate) main_line: Line,
    pub(crate) result: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// Those that come before the first move.
    pub(crate) comments: Vec<String>,
    pub(crate) plies: Vec<Ply>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ply {
    /// Nothing for a null move.
    pub(crate) mv: Option<Move>,
    pub(crate) glyphs: Vec<u8>,
    pub(crate) comments: Vec<String>,
    /// What could have been played instead.
    pub(crate) variations: Vec<Line>,
}

impl Ply {
    pub(crate) fn after(&self, position: &Position) -> Position {
        self.mv.map(|mv| position.after(mv)).or_else(|| position.after_pass()).unwrap_or(*position)
    }
}

impl Line {
    /// Puts a comment after whatever came last.
    pub(crate) fn comment(&mut self, text: String) {
        self.plies.last_mut().map_or(&mut self.comments, |ply| &mut ply.comments).push(text);
    }
}

impl Record {
    /// A game with no variations. The `Result` tag gives its result, and the tags that describe its start are added.
    pub fn new<'a>(game: &Game, tags: impl IntoIterator<Item = (&'a str, String)>) -> Self {
        let tags: Vec<_> = tags.into_iter().map(|(name, value)| (name.into(), tags::tidy(&value))).collect();
        let result = tags::value(&tags, "Result").and_then(spelling::result).unwrap_or(spelling::UNKNOWN_RESULT);
        let plies = game.moves().iter().map(|&mv| Ply { mv: Some(mv), ..Ply::default() }).collect();
        let (start, main_line) = (*game.start(), Line { plies, ..Line::default() });
        Self { tags: tags::standardise(tags, &start, result), start, main_line, result }
    }

    /// Each name and value, the seven standard tags first.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    /// Sets a tag that is neither the result nor one that describes the start.
    #[doc(hidden)]
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|tag| tag.0 != name);
        self.tags.push((name.into(), tags::tidy(value)));
        self.tags = tags::standardise(std::mem::take(&mut self.tags), &self.start, self.result);
    }

    /// The start and the position after each move of the main line, and those moves. A null move is nothing.
    pub fn main_line(&self) -> (Vec<Position>, Vec<Option<Move>>) {
        let mut positions = vec![self.start];
        for ply in &self.main_line.plies {
            positions.push(ply.after(&positions[positions.len() - 1]));
        }
        (positions, self.main_line.plies.iter().map(|ply| ply.mv).collect())
    }

    /// Where the main line ends.
    pub fn final_position(&self) -> Position {
        self.main_line.plies.iter().fold(self.start, |position, ply| ply.after(&position))
    }
}
