use oakboard_rules::{Move, Position};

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
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    /// Where the main line ends.
    pub fn final_position(&self) -> Position {
        self.main_line.plies.iter().fold(self.start, |position, ply| ply.after(&position))
    }
}
