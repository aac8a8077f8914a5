//! Who the computer plays as.

use std::{cmp::Ordering, fmt, str::FromStr};

use oakboard_human::{Character, Rating, rating_of_step};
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

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::BEGINNER.0..=Self::EXPERT.0).map(Self)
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

/// One of the computer's opponents. It is stored and sent as a name: `ladder-4`, `rated-1250` or `character-fox`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "StoredOpponent")]
pub enum OpponentId {
    Ladder(Step),
    Rated(Rating),
    Character(Character),
}

impl OpponentId {
    /// Returns the opponent whom a player of this rating beats about half the time. Beyond the range of the rated
    /// opponents, that may be a step.
    pub fn matched_to(player: u16) -> Self {
        let rated = Self::Rated(Rating::matched_to(player));
        let beyond = Step::all().map(Self::Ladder).filter(|step| Rating::new(step.rating()).is_none());
        [rated].into_iter().chain(beyond).min_by_key(|opponent| opponent.rating().abs_diff(player)).unwrap_or(rated)
    }

    pub fn rating(self) -> u16 {
        match self {
            Self::Ladder(step) => rating_of_step(step.0),
            Self::Rated(rating) => rating.points(),
            Self::Character(character) => character.rating().points(),
        }
    }

    /// Returns the next step or character up, or else down. A plain rating has no neighbours.
    pub fn neighbour(self, is_up: bool) -> Option<Self> {
        match self {
            Self::Ladder(step) => Step::new(if is_up { step.0 + 1 } else { step.0 - 1 }).map(Self::Ladder),
            Self::Rated(_) => None,
            Self::Character(this) if is_up => Character::all().find(|&other| other > this).map(Self::Character),
            Self::Character(this) => Character::all().rfind(|&other| other < this).map(Self::Character),
        }
    }
}

/// The stronger is the greater.
impl Ord for OpponentId {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rating().cmp(&other.rating()).then_with(|| self.to_string().cmp(&other.to_string()))
    }
}

impl PartialOrd for OpponentId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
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
            Self::Rated(rating) => write!(f, "rated-{rating}"),
            Self::Character(character) => write!(f, "character-{}", character.id()),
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
        let opponent = match name.split_once('-') {
            Some(("ladder", number)) => number.parse().ok().and_then(Step::new).map(Self::Ladder),
            Some(("rated", points)) => points.parse().ok().map(Self::Rated),
            Some(("character", id)) => Character::with_id(id).map(Self::Character),
            _ => None,
        };
        opponent.ok_or_else(|| format!("there is no opponent {name:.40}"))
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

    #[test]
    fn every_kind_comes_back_from_its_name() {
        for name in ["ladder-20", "rated-1250", "character-fox"] {
            assert_eq!(name.parse::<OpponentId>().unwrap().to_string(), name);
        }
        assert!(
            ["rated-399", "rated-", "character-wolf", "fox"].iter().all(|name| name.parse::<OpponentId>().is_err())
        );
    }

    #[test]
    fn a_match_is_a_round_rating_and_a_step_only_beyond_their_range() {
        let matched = [0, 420, 1234, 2400, 4000].map(|player| OpponentId::matched_to(player).to_string());
        assert_eq!(matched, ["ladder-1", "rated-400", "rated-1250", "rated-2400", "ladder-20"]);
    }
}
