//! The many ways in which a result is written.

use crate::spelling;

pub(crate) const UNKNOWN: &str = "*";

const PLAYED: [(&str, &[&str]); 4] = [
    ("1/2-1/2", &["1/2-1/2", "1/2:1/2", "0.5-0.5", "0,5-0,5", "0.5:0.5", "0,5:0,5", "1/2", "=-="]),
    ("1-0", &["1-0", "1:0"]),
    ("0-1", &["0-1", "0:1"]),
    (UNKNOWN, &["*"]),
];

/// What an arbiter awards. PGN has no result for a game that nobody won and that was not drawn.
const FORFEITS: [(&str, &[&str]); 3] = [
    ("1-0", &["+--", "+-", "+/-", "+:-", "+/--", "1F-0F", "1-0F", "1F-0"]),
    ("0-1", &["--+", "-+", "-/+", "-:+", "--/+", "0F-1F", "0F-1", "0-1F"]),
    (UNKNOWN, &["0-0", "0:0", "---", "-/-", "-:-", "0F-0F", "1/2-0", "0-1/2"]),
];

fn look_up(table: &[(&'static str, &[&str])], word: &str) -> Option<&'static str> {
    table.iter().find(|(_, spellings)| spellings.contains(&word)).map(|(result, _)| *result)
}

/// Returns the result that a word can only mean.
pub(crate) fn played(word: &str) -> Option<&'static str> {
    look_up(&PLAYED, word)
}

/// Returns the result that a word means if it is a forfeit. Some of these are also castling or signs.
pub(crate) fn forfeit(word: &str) -> Option<&'static str> {
    look_up(&FORFEITS, word)
}

/// What a game's `Result` tag says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tagged {
    /// There is no tag, or it says that the game is unfinished.
    Nothing,
    Played(&'static str),
    Forfeit(&'static str),
    Unrecognised,
}

impl Tagged {
    pub(crate) fn of(value: Option<&str>) -> Self {
        let word = spelling::plain(value.unwrap_or(UNKNOWN)).replace(' ', "").to_uppercase();
        if word == UNKNOWN || word == "?" {
            return Self::Nothing;
        }
        let awarded = || forfeit(&word).or_else(|| played(word.strip_suffix("FF")?));
        played(&word).map(Self::Played).or_else(|| awarded().map(Self::Forfeit)).unwrap_or(Self::Unrecognised)
    }

    pub(crate) fn result(self) -> &'static str {
        match self {
            Self::Played(result) | Self::Forfeit(result) => result,
            Self::Nothing | Self::Unrecognised => UNKNOWN,
        }
    }
}
