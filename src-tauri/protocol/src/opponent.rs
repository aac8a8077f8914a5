//! Who the computer plays as.

use std::{fmt, str::FromStr};

use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

/// A step of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Step(u8);

impl Step {
    pub const BEGINNER: Self = Self(1);
    pub const EASY: Self = Self(4);
    pub const MEDIUM: Self = Self(8);
    pub const HARD: Self = Self(12);
    pub const EXPERT: Self = Self(20);

    pub fn new(number: u8) -> Option<Self> {
        (Self::BEGINNER.0..=Self::EXPERT.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Step {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("the ladder has no step {number}"))
    }
}

/// One of the computer's opponents. It is stored and sent as a name, such as `ladder-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "StoredOpponent")]
pub enum OpponentId {
    Ladder(Step),
}

impl From<Step> for OpponentId {
    fn from(step: Step) -> Self {
        Self::Ladder(step)
    }
}

impl fmt::Display for OpponentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ladder(step) => write!(f, "ladder-{}", step.0),
        }
    }
}

impl From<OpponentId> for String {
    fn from(id: OpponentId) -> Self {
        id.to_string()
    }
}

impl FromStr for OpponentId {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let step = name.strip_prefix("ladder-").and_then(|number| Step::new(number.parse().ok()?));
        step.map(Self::Ladder).ok_or_else(|| format!("there is no opponent {name:.40}"))
    }
}

/// The first formats have the number of a step.
#[derive(Deserialize)]
#[serde(untagged)]
enum StoredOpponent {
    Name(String),
    Step(Step),
}

impl TryFrom<StoredOpponent> for OpponentId {
    type Error = String;

    fn try_from(stored: StoredOpponent) -> Result<Self, String> {
        match stored {
            StoredOpponent::Name(name) => name.parse(),
            StoredOpponent::Step(step) => Ok(step.into()),
        }
    }
}

/// The computer in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    #[serde(alias = "step")]
    pub opponent: OpponentId,
    pub color: Color,
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn an_opponent_is_stored_by_name_and_read_from_a_step_too() {
        let easy = OpponentId::from(Step::EASY);
        assert_eq!(json!(easy), "ladder-4");
        for (stored, expected) in
            [(json!("ladder-4"), Some(easy)), (json!(4), Some(easy)), (json!("ladder-21"), None), (json!(0), None)]
        {
            assert_eq!(from_value(stored).ok(), expected);
        }
    }
}
