use std::ops::Range;

use oakboard_rules::{Color, Game, Move, Position};

use crate::{comment::Comment, results, tags};

/// A game as PGN has it: tags, moves, variations and comments. It displays as clean PGN.
///
/// ```
/// use oakboard_pgn::PgnGame;
/// use oakboard_rules::Game;
///
/// let mut game = Game::default();
/// game.play(game.read_move("e4")?);
/// let pgn_game = PgnGame::new(&game, [("White", "Ann".to_owned())]);
/// assert_eq!(pgn_game.tag("White"), Some("Ann"));
/// assert!(pgn_game.to_string().ends_with("1. e4 *\n"));
/// # Ok::<(), oakboard_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PgnGame {
    /// The seven standard tags first.
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) start: Position,
    pub(crate) main_line: Line,
    pub(crate) result: &'static str,
}

/// The released name of [`PgnGame`].
pub type Record = PgnGame;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// Those that come before the first move.
    pub(crate) comments: Vec<Comment>,
    pub(crate) plies: Vec<Ply>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ply {
    /// Nothing for a null move.
    pub(crate) mv: Option<Move>,
    pub(crate) glyphs: Vec<u8>,
    pub(crate) comments: Vec<Comment>,
    /// What could have been played instead.
    pub(crate) variations: Vec<Line>,
}

/// What may follow a move.
pub(crate) enum Note<'a> {
    Comment(&'a str),
    /// With its index among the move's variations.
    Variation(usize, &'a Line),
}

impl Ply {
    /// Returns its comments and variations, in the order in which they are written.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Note<'_>> {
        let mut comments = self.comments.iter().peekable();
        let mut variations = self.variations.iter().enumerate().peekable();
        std::iter::from_fn(move || {
            let next_variation = variations.peek().map_or(usize::MAX, |(index, _)| *index);
            match comments.next_if(|comment| comment.after_variations <= next_variation) {
                Some(comment) => Some(Note::Comment(&comment.text)),
                None => variations.next().map(|(index, line)| Note::Variation(index, line)),
            }
        })
    }

    /// Removes and returns some of its variations. Each comment stays after those that remain before it.
    pub(crate) fn take_variations(&mut self, range: Range<usize>) -> Vec<Line> {
        for comment in &mut self.comments {
            comment.after_variations -= comment.after_variations.clamp(range.start, range.end) - range.start;
        }
        self.variations.drain(range).collect()
    }

    pub(crate) fn after(&self, position: &Position) -> Position {
        self.mv.map(|mv| position.after(mv)).or_else(|| position.after_pass()).unwrap_or(*position)
    }
}

impl Line {
    /// Puts a comment after whatever came last.
    pub(crate) fn comment(&mut self, text: String) {
        match self.plies.last_mut() {
            Some(ply) => ply.comments.push(Comment { text, after_variations: ply.variations.len() }),
            None => self.comments.push(Comment::new(text)),
        }
    }
}

impl PgnGame {
    /// A game with no variations. The `Result` tag gives its result, and the tags that describe its start are added.
    pub fn new<'a>(game: &Game, tags: impl IntoIterator<Item = (&'a str, String)>) -> Self {
        let tags: Vec<_> = tags.into_iter().map(|(name, value)| (name.into(), tags::tidy(&value))).collect();
        let result = tags::value(&tags, "Result").and_then(results::played).unwrap_or(results::UNKNOWN);
        let plies = game.moves().iter().map(|&mv| Ply { mv: Some(mv), ..Ply::default() }).collect();
        let start = *game.start();
        let main_line = Line { plies, ..Line::default() };
        Self { tags: tags::standardise(tags, &start, result), start, main_line, result }
    }

    /// Each name and value, the seven standard tags first.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Returns the value of the first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    /// Returns the side that its result says has won.
    #[doc(hidden)]
    pub fn winner(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|side| self.result == side.choose("1-0", "0-1"))
    }

    /// Sets the result, which is unknown unless this is `1-0`, `0-1` or `1/2-1/2`.
    #[doc(hidden)]
    pub fn set_result(&mut self, result: &str) {
        self.result = results::played(result).unwrap_or(results::UNKNOWN);
        self.set_tag("Result", self.result);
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
