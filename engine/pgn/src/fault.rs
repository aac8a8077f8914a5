//! What can be wrong with a game.

use std::{fmt, io};

use oakboard_input::verbatim_io_message;
use oakboard_rules::{FenError, Names, Refusal};
use oakboard_text::{Message, message};
use thiserror::Error;

use crate::{PgnGame, limits::Limits};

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
    pub(crate) kept: Option<Box<PgnGame>>,
}

impl Fault {
    /// Returns the reason alone in English, without the game's number and line.
    pub fn reason(&self) -> String {
        self.reason_message().english()
    }

    /// Returns the game if it is worth keeping all the same: only its last move is bad, or all its moves are legal and
    /// something suggests that they are not the whole game.
    pub fn kept(&self) -> Option<&PgnGame> {
        self.kept.as_deref()
    }
}

/// The same as messages, which can be put in any language. They are the app's insides, as `oakboard-text` is.
#[doc(hidden)]
impl Fault {
    /// Returns what `Display` says: the game's number and line, the reason, and what is kept.
    pub fn message(&self) -> Message {
        let Self { game, line, .. } = *self;
        let reason = self.reason_message();
        if self.kept.is_none() {
            message!(pgn_fault, game, line, reason)
        } else if matches!(*self.cause, Cause::Refused { .. }) {
            message!(pgn_fault_refused_moves_kept, game, line, reason)
        } else if self.cause.is_bad_move() {
            message!(pgn_fault_moves_kept, game, line, reason)
        } else {
            message!(pgn_fault_game_kept, game, line, reason)
        }
    }

    /// Returns the reason alone, as a clause that can follow a colon.
    pub fn reason_message(&self) -> Message {
        self.cause.message()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().english())
    }
}

#[derive(Debug, Error)]
#[error("{}", self.message().english())]
pub(crate) enum Cause {
    Refused { written: String, refusal: Refusal },
    ForeignLetter(String),
    PassInCheck(String),
    SkippedNumber { written: u32, expected: u32 },
    LateStart(u32),
    LoneNumber(u32),
    SpacedKnight(String),
    MovesAfterSemicolon(String),
    NestedComment,
    TwoResults { tagged: &'static str, marked: &'static str },
    EarlyResult(&'static str),
    AfterResult(String),
    Prose(String),
    Fen(#[from] FenError),
    Variant(String),
    Tag(String),
    Glyph(String),
    OpenComment,
    OpenVariation,
    Stray(char),
    LongLine { is_tag: bool },
    LongComment,
    TooMuchText,
    TooManyTags,
    TooManyMoves,
    TooDeep,
    Io(#[from] io::Error),
}

impl Cause {
    pub(crate) fn is_bad_move(&self) -> bool {
        matches!(self, Self::Refused { .. } | Self::ForeignLetter(_) | Self::PassInCheck(_))
    }

    /// Returns its words, in which a quotation from the file is cut short.
    fn message(&self) -> Message {
        match self {
            Self::Refused { written, refusal } => {
                message!(pgn_refused, written, refusal = Names::CLASSIC.refusal_message(refusal))
            }
            Self::ForeignLetter(written) => message!(pgn_foreign_letter, written),
            Self::PassInCheck(written) => message!(pgn_pass_in_check, written),
            Self::SkippedNumber { written, expected } => {
                message!(pgn_skipped_number, written = *written, expected = *expected)
            }
            Self::LateStart(number) => message!(pgn_late_start, number = *number),
            Self::LoneNumber(number) => message!(pgn_lone_number, number = *number),
            Self::SpacedKnight(text) => message!(pgn_spaced_knight, written = format!("{text:.12}")),
            Self::MovesAfterSemicolon(text) => {
                message!(pgn_moves_after_semicolon, written = format!("{:.20}", text.trim()))
            }
            Self::NestedComment => message!(pgn_nested_comment),
            Self::TwoResults { tagged, marked } => message!(pgn_two_results, tagged = *tagged, marked = *marked),
            Self::EarlyResult(result) => message!(pgn_early_result, result = *result),
            Self::AfterResult(text) => message!(pgn_after_result, written = format!("{text:.20}")),
            Self::Prose(text) => message!(pgn_prose, written = format!("{text:.40}")),
            Self::Fen(error) => message!(pgn_bad_fen, error = Names::CLASSIC.fen_error_message(error)),
            Self::Variant(text) => message!(pgn_variant, written = format!("{text:.40}")),
            Self::Tag(text) => message!(pgn_bad_tag, written = format!("{text:.40}")),
            Self::Glyph(text) => message!(pgn_bad_glyph, written = format!("{text:.12}")),
            Self::OpenComment => message!(pgn_open_comment),
            Self::OpenVariation => message!(pgn_open_variation),
            Self::Stray(character) => message!(pgn_stray, written = character.to_string()),
            Self::LongLine { .. } => message!(pgn_long_line, megabytes = LIMITS.line >> 20),
            Self::LongComment => message!(pgn_long_comment, kilobytes = LIMITS.comment >> 10),
            Self::TooMuchText => message!(pgn_too_much_text, megabytes = LIMITS.text >> 20),
            Self::TooManyTags => message!(pgn_too_many_tags, limit = LIMITS.tags),
            Self::TooManyMoves => message!(pgn_too_many_moves, limit = LIMITS.half_moves),
            Self::TooDeep => message!(pgn_too_deep, limit = LIMITS.depth),
            Self::Io(error) => message!(pgn_rest_unreadable, cause = verbatim_io_message(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Game;

    use super::*;

    #[test]
    fn each_sentence_of_a_kept_game_has_one_full_stop() {
        let refused = Cause::Refused { written: "1. e4".into(), refusal: Refusal::GameOver };
        for (cause, expected) in [
            (
                refused,
                "1. e4 is refused. The game is over, so no more moves can be made. The moves before it are kept.",
            ),
            (Cause::PassInCheck("--".into()), "-- passes while the king is in check. The moves before it are kept."),
            (Cause::OpenComment, "a comment is opened with { and never closed. The game is kept as it reads."),
        ] {
            let kept = PgnGame::new(&Game::default(), []);
            let fault = Fault { game: 1000, line: 20_000, cause: cause.into(), kept: Some(kept.into()) };
            assert_eq!(fault.to_string(), format!("game 1000, line 20000: {expected}"));
        }
    }
}
