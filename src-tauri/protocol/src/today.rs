//! The plan for today, the days that were practised, and the milestones.

use oakboard_human::Character;
use oakboard_practice::Pattern;
use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{LessonSummary, OpponentId, StoredGameId};

/// Returns what fits into the player's minutes today, and how much of it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetToday;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TodayView {
    /// In the order in which to do them.
    pub parts: Vec<Part>,
    pub next_lesson: Option<LessonSummary>,
    pub opponent: OpponentId,
    /// Today's game, while it waits for its review.
    pub unreviewed: Option<StoredGameId>,
    pub gains: Gains,
}

impl TodayView {
    /// Returns the first part that is not done.
    pub fn next(&self) -> Option<Part> {
        self.parts.iter().copied().find(|part| !part.is_done())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub kind: PartKind,
    pub planned: usize,
    pub done: usize,
}

impl Part {
    pub fn is_done(self) -> bool {
        self.done >= self.planned
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartKind {
    /// Exercises of the course that were missed.
    Missed,
    Mistakes,
    /// Cards of a side's repertoire.
    Lines(Color),
    Lessons,
    Puzzles(Option<Pattern>),
    Game,
    Review,
}

/// What has got better today.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gains {
    /// The title of the last lesson that was finished.
    pub lesson: Option<String>,
    /// Exercises and mistakes that had gone wrong before, and were right today.
    pub put_right: usize,
    pub puzzles_solved: usize,
}

/// Returns the calendar and the milestones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetCalendar;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    /// That of the first of the days, from 1 for Monday.
    pub first_weekday: u8,
    /// From a Monday to today.
    pub days: Vec<Day>,
    pub milestones: Vec<Milestone>,
    pub beaten: Vec<Character>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub month: u8,
    pub day: u8,
    pub was_practised: bool,
}

/// A milestone that one game reaches. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    FirstMate,
    NothingLeftLoose,
}

impl Milestone {
    pub const ALL: [Self; 2] = [Self::FirstMate, Self::NothingLeftLoose];
}
