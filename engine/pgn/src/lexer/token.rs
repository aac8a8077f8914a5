//! What the lexer gives.

use super::prose::Prose;
use crate::{fault::Cause, spelling::Number};

#[derive(Debug)]
pub(crate) enum Token {
    Tag(String, String),
    Comment(String),
    /// A line, or the rest of one, that is not movetext.
    Prose(Prose),
    Number(Number),
    Move(String),
    /// About the move before it.
    Glyph(u8),
    /// About the move after it.
    Prefix(u8),
    /// The word `N`: a novelty, or a knight that a space has parted from its square.
    Novelty,
    Open,
    Close,
    Result(&'static str),
    /// A word such as `0-0` or `+/-`, which only its place makes a result, and the result that it would be.
    Forfeit(String, &'static str),
    /// A forum's mark for the end of a game.
    Break,
    /// What reads, but perhaps not as it was meant.
    Doubt(Box<Cause>),
    Bad(Box<Cause>),
    End,
}

impl From<Cause> for Token {
    fn from(cause: Cause) -> Self {
        Self::Bad(Box::new(cause))
    }
}

/// What parts a token from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Space,
    LineEnd,
    BlankLine,
}

/// A token, and where it stands.
#[derive(Debug)]
pub(crate) struct Lexeme {
    pub(crate) token: Token,
    pub(crate) gap: Gap,
    pub(crate) line: usize,
}
