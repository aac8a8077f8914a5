//! What the journal and a backup hold: cards, and first tries.

use oakboard_practice::Drill;
use oakboard_protocol::{Effort, Grade, LessonScore, Milestone};
use oakboard_rules::Color;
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
    pub(crate) id: i64,
    /// In seconds since 1970.
    pub(crate) at: u32,
    /// Orders the tries of one second.
    pub(crate) number: usize,
    pub(crate) of: Item,
    pub(crate) grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    Card(i64),
    Puzzle {
        key: i64,
        rating: u16,
    },
    Drill {
        drill: Drill,
        effort: Effort,
    },
    /// A three-minute run, with the puzzles that it solved.
    Run(u16),
    /// A card of this side's repertoire, which keeps its own schedule.
    Line(Color),
    /// A lesson or a test has been finished.
    Lesson {
        key: i64,
        score: LessonScore,
    },
    /// An exercise has gone wrong in its lesson.
    Missed(i64),
    /// Such an exercise has come back.
    Returned(i64),
    /// The placement has chosen the stage whose test has this key.
    Placed(i64),
    Milestone(Milestone),
}

impl Item {
    /// The names that the journal is searched by.
    pub(super) const KINDS: [&str; 6] = ["card_try", "puzzle_try", "drill_try", "line_try", "course_try", "milestone"];

    pub(super) fn kind(self) -> &'static str {
        let [card, puzzle, drill, line, course, milestone] = Self::KINDS;
        match self {
            Self::Card(_) => card,
            Self::Puzzle { .. } => puzzle,
            Self::Drill { .. } | Self::Run(_) => drill,
            Self::Line(_) => line,
            Self::Lesson { .. } | Self::Missed(_) | Self::Returned(_) | Self::Placed(_) => course,
            Self::Milestone(_) => milestone,
        }
    }
}

/// Puts tries in the order in which they were made.
pub(super) fn sort_tries(tries: &mut [Try], now: u32) {
    // What lies in the future was done while the clock was wrong, and must not have the last word.
    tries.sort_by_key(|attempt| ((attempt.at <= now).then_some(attempt.at), attempt.number, attempt.id));
}
