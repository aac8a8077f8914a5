use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

/// A small repertoire for a learner, which comes with the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    /// For white, with 1. e4.
    E4,
    /// For white, with 1. d4.
    D4,
    /// For black, against 1. e4.
    AgainstE4,
    /// For black, against 1. d4 and the other first moves.
    AgainstD4,
}

impl Starter {
    /// White's first.
    pub const ALL: [Self; 4] = [Self::E4, Self::D4, Self::AgainstE4, Self::AgainstD4];

    /// Returns the side that it is for.
    pub fn side(self) -> Color {
        match self {
            Self::E4 | Self::D4 => Color::White,
            Self::AgainstE4 | Self::AgainstD4 => Color::Black,
        }
    }

    /// Returns its moves, with a sentence on each of that side's.
    #[cfg(feature = "engine")]
    pub fn chapter(self) -> oakboard_pgn::PgnGame {
        let text = match self {
            Self::E4 => include_str!("../starters/e4.pgn"),
            Self::D4 => include_str!("../starters/d4.pgn"),
            Self::AgainstE4 => include_str!("../starters/against-e4.pgn"),
            Self::AgainstD4 => include_str!("../starters/against-d4.pgn"),
        };
        oakboard_pgn::Reader::of_text(text).flatten().next().expect("a test reads each starter")
    }
}
