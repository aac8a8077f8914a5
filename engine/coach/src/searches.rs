//! What the engine has found. It is all that needs keeping of a review, since the rest follows from it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use oakboard_rules::{Game, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Evaluation;

/// In half-moves.
const LONGEST_LINE: usize = 60;

/// How a position stands for the side to move, and the best play from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    pub(crate) evaluation: Evaluation,
    /// In UCI's notation, with spaces between.
    pub(crate) line: String,
}

impl Appraisal {
    pub(crate) fn game(&self, start: &Position) -> Game {
        let mut game = Game::new(*start);
        for uci in self.line.split(' ').take(LONGEST_LINE) {
            let Ok(mv) = game.read_move(uci) else { break };
            game.play(mv);
        }
        game
    }
}

/// How long a position is looked at.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Look {
    Glance,
    Usual,
    Deep,
}

/// Results of the coach's searches, which its clones share. The form in which it is serialised is a stored format.
#[derive(Clone, Debug, Default)]
pub struct Searches(Arc<Mutex<BTreeMap<String, Appraisal>>>);

fn key(position: &Position, look: Look) -> String {
    position.fen() + [" glance", "", " deep"][look as usize]
}

impl Searches {
    fn all(&self) -> MutexGuard<'_, BTreeMap<String, Appraisal>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn get(&self, position: &Position, look: Look) -> Option<Appraisal> {
        let key = key(position, look);
        self.all().get(&key).cloned()
    }

    pub(crate) fn insert(&self, position: &Position, look: Look, appraisal: Appraisal) {
        self.all().insert(key(position, look), appraisal);
    }

    /// Whether a review of a game with these positions would need next to no searching.
    pub fn cover(&self, positions: &[Position]) -> bool {
        positions.iter().all(|position| self.get(position, Look::Usual).is_some())
    }

    pub fn absorb(&self, other: &Self) {
        let theirs = other.all().clone();
        self.all().extend(theirs);
    }
}

impl Serialize for Searches {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.all().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Searches {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BTreeMap::deserialize(deserializer).map(|all| Self(Arc::new(Mutex::new(all))))
    }
}
