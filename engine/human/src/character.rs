//! The opponents who have a face. Their portraits are the page's, and their habits are in `opponent`.

use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::Rating;

/// A rated opponent with habits and favourite openings. A stronger one compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs)]
pub enum Character {
    Mouse,
    Rabbit,
    Frog,
    Squirrel,
    Hedgehog,
    Boar,
    Cat,
    Fox,
    Badger,
    Bear,
    Stag,
    Owl,
}

/// Each with the id that is stored, and its rating.
const CHARACTERS: [(Character, &str, u16); 12] = [
    (Character::Mouse, "mouse", 400),
    (Character::Rabbit, "rabbit", 550),
    (Character::Frog, "frog", 700),
    (Character::Squirrel, "squirrel", 850),
    (Character::Hedgehog, "hedgehog", 1000),
    (Character::Boar, "boar", 1150),
    (Character::Cat, "cat", 1300),
    (Character::Fox, "fox", 1500),
    (Character::Badger, "badger", 1700),
    (Character::Bear, "bear", 1900),
    (Character::Stag, "stag", 2150),
    (Character::Owl, "owl", 2400),
];

impl Character {
    /// Returns all of them, from the weakest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        CHARACTERS.into_iter().map(|(character, ..)| character)
    }

    /// Returns the one with this id.
    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|character| character.id() == id)
    }

    /// Returns the word by which it is stored.
    pub fn id(self) -> &'static str {
        CHARACTERS[self as usize].1
    }

    /// Returns what it is called.
    pub fn name(self) -> Message {
        match self {
            Self::Mouse => message!(character_mouse),
            Self::Rabbit => message!(character_rabbit),
            Self::Frog => message!(character_frog),
            Self::Squirrel => message!(character_squirrel),
            Self::Hedgehog => message!(character_hedgehog),
            Self::Boar => message!(character_boar),
            Self::Cat => message!(character_cat),
            Self::Fox => message!(character_fox),
            Self::Badger => message!(character_badger),
            Self::Bear => message!(character_bear),
            Self::Stag => message!(character_stag),
            Self::Owl => message!(character_owl),
        }
    }

    /// Returns its rating.
    pub fn rating(self) -> Rating {
        Rating(CHARACTERS[self as usize].2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_variants_and_of_strength() {
        assert!(Character::all().all(|character| Character::with_id(character.id()) == Some(character)));
        assert!(Character::all().enumerate().all(|(index, character)| character as usize == index));
        assert!(Character::all().map(Character::rating).is_sorted());
    }
}
