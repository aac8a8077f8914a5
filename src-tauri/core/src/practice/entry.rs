//! What the journal and a backup hold: cards, and first tries.

use oakboard_practice::Drill;
use oakboard_protocol::{Effort, Grade};
use serde::{Deserialize, Serialize};

use super::Card;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum JournalEntry {
    Card(Card),
    Try(Try),
}

impl JournalEntry {
    pub(crate) fn id(&self) -> i64 {
        match self {
            Self::Card(card) => card.id,
            Self::Try(attempt) => attempt.id,
        }
    }

    pub(super) fn into_card(self) -> Option<Card> {
        if let Self::Card(card) = self { Some(card) } else { None }
    }

    pub(super) fn into_try(self) -> Option<Try> {
        if let Self::Try(attempt) = self { Some(attempt) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub(super) id: i64,
    /// In seconds since 1970.
    pub(super) at: u32,
    /// Orders the tries of one second.
    pub(super) number: usize,
    pub(super) of: Item,
    pub(super) grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    Card(i64),
    Puzzle { key: i64, rating: u16 },
    Drill { drill: Drill, effort: Effort },
}

/// Puts tries in the order in which they were made.
pub(super) fn sort_tries(tries: &mut [Try], now: u32) {
    // What lies in the future was done while the clock was wrong, and must not have the last word.
    tries.sort_by_key(|attempt| ((attempt.at <= now).then_some(attempt.at), attempt.number, attempt.id));
}
