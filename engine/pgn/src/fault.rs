use std::io;

use oakboard_rules::{FenError, Refusal};
use thiserror::Error;

pub(crate) const LONGEST_LINE: usize = 16 << 20;
pub(crate) const LONGEST_COMMENT: usize = 256 << 10;
/// Tags and comments together, in bytes.
pub(crate) const MOST_TEXT: usize = 8 << 20;
pub(crate) const MOST_TAGS: usize = 500;
/// Variations included.
pub(crate) const MOST_HALF_MOVES: usize = 100_000;
pub(crate) const DEEPEST_VARIATION: usize = 100;

/// Why one game was left out.
#[derive(Debug, Error)]
#[error("game {game}, line {line}: {cause}")]
pub struct Fault {
    pub(crate) game: usize,
    pub(crate) line: usize,
    pub(crate) cause: Cause,
}

impl Fault {
    /// The reason alone, without the game's number and line.
    pub fn reason(&self) -> String {
        self.cause.to_string()
    }
}

#[derive(Debug, Error)]
pub(crate) enum Cause {
    #[error("{written} is refused. {refusal}")]
    Refused { written: String, refusal: Refusal },
    #[error("{0} starts with a piece letter of another language. Only K, Q, R, B, N and figurines are read")]
    ForeignLetter(String),
    #[error("{0} passes while the king is in check")]
    PassInCheck(String),
    #[error("the FEN tag is bad: {0}")]
    Fen(#[from] FenError),
    #[error("the variant {0:.40} is not supported. Only standard chess and Chess960 are")]
    Variant(String),
    #[error("the tag {0:.40} is not of the form [Name \"value\"]")]
    Tag(String),
    #[error("{0:.12} is not an annotation from $0 to $255")]
    Glyph(String),
    #[error("a comment is opened with {{ and never closed")]
    OpenComment,
    #[error("a variation is opened with ( and never closed")]
    OpenVariation,
    #[error("{0} stands where it has no meaning")]
    Stray(char),
    #[error("a line is longer than {} MB", LONGEST_LINE >> 20)]
    LongLine,
    #[error("a comment is longer than {} KB", LONGEST_COMMENT >> 10)]
    LongComment,
    #[error("its tags and comments come to more than {} MB", MOST_TEXT >> 20)]
    TooMuchText,
    #[error("it has more than {MOST_TAGS} tags")]
    TooManyTags,
    #[error("it has more than {MOST_HALF_MOVES} half-moves")]
    TooManyMoves,
    #[error("its variations are nested more than {DEEPEST_VARIATION} deep")]
    TooDeep,
    #[error("the rest of the file cannot be read: {0}")]
    Io(#[from] io::Error),
}
