//! What can be wrong with a game.

use std::{fmt, io};

use oakboard_rules::{FenError, Refusal};
use thiserror::Error;

use crate::{Record, limits::Limits};

const LIMITS: Limits = Limits::IMPORTED;

/// Why one game could not be read whole, and what could be kept of it.
///
/// ```
/// use oakboard_pgn::Reader;
///
/// let fault = Reader::new("1. e4 e5 2. Ke2 Ke7 3. Kd4 1-0".as_bytes())?.next().unwrap().unwrap_err();
/// assert!(fault.reason().starts_with("3. Kd4 is refused"));
/// assert!(fault.kept().unwrap().to_string().ends_with("1. e4 e5 2. Ke2 Ke7 1-0\n"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Error)]
pub struct Fault {
    pub(crate) game: usize,
    pub(crate) line: usize,
    pub(crate) cause: Box<Cause>,
    pub(crate) kept: Option<Box<Record>>,
}

impl Fault {
    /// Returns the reason alone, without the game's number and line.
    pub fn reason(&self) -> String {
        self.cause.to_string()
    }

    /// Returns the game if it is worth keeping all the same: only its last move is bad, or all its moves are legal and
    /// something suggests that they are not the whole game.
    pub fn kept(&self) -> Option<&Record> {
        self.kept.as_deref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}: ", self.game, self.line)?;
        let reason = self.reason();
        match &self.kept {
            None => f.write_str(&reason),
            Some(_) if self.cause.is_bad_move() => {
                write!(f, "{}. The moves before it are kept.", reason.trim_end_matches('.'))
            }
            Some(_) => write!(f, "{reason}. The game is kept as it reads."),
        }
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
    #[error("move {written} stands where move {expected} is due, so moves may be missing")]
    SkippedNumber { written: u32, expected: u32 },
    #[error("the moves begin with number {0}, and no FEN tag gives their position")]
    LateStart(u32),
    #[error("the number {0} has no move after it")]
    LoneNumber(u32),
    #[error("N {0:.12} could be a knight's move, or the sign for a novelty and a pawn's move")]
    SpacedKnight(String),
    #[error("a semicolon makes a comment of “{}”, which may be meant as moves", format!("{:.20}", .0.trim()))]
    MovesAfterSemicolon(String),
    #[error("a comment has a move and then another {{, so a }} may be missing")]
    NestedComment,
    #[error("the Result tag says {tagged}, and the moves end with {marked}")]
    TwoResults { tagged: &'static str, marked: &'static str },
    #[error("the result {0} stands before the moves")]
    EarlyResult(&'static str),
    #[error("{0:.20} follows the result of a game")]
    AfterResult(String),
    #[error("“{0:.40}” may be moves, and cannot be read as such")]
    Prose(String),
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
    #[error("a line is longer than {} MB", LIMITS.line >> 20)]
    LongLine { is_tag: bool },
    #[error("a comment is longer than {} KB", LIMITS.comment >> 10)]
    LongComment,
    #[error("its tags and comments come to more than {} MB", LIMITS.text >> 20)]
    TooMuchText,
    #[error("it has more than {} tags", LIMITS.tags)]
    TooManyTags,
    #[error("it has more than {} half-moves", LIMITS.half_moves)]
    TooManyMoves,
    #[error("its variations are nested more than {} deep", LIMITS.depth)]
    TooDeep,
    #[error("the rest of the file cannot be read: {0}")]
    Io(#[from] io::Error),
}

impl Cause {
    pub(crate) fn is_bad_move(&self) -> bool {
        matches!(self, Self::Refused { .. } | Self::ForeignLetter(_) | Self::PassInCheck(_))
    }
}
