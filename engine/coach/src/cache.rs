//! The results of the coach's searches. They are all that needs keeping of a review, since the rest follows from them.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use oakboard_rules::{Game, Move, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Evaluation;

/// The most half-moves of a line that are replayed.
const LONGEST_LINE: usize = 60;

/// A position's evaluation for the side to move, and the best play from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    pub(crate) evaluation: Evaluation,
    /// The best play in UCI's notation, with spaces between the moves.
    pub(crate) line: String,
}

impl Analysis {
    pub(crate) fn of(line: &Game, evaluation: Evaluation) -> Self {
        Self { evaluation, line: line.turns().map(|(position, mv)| position.uci(mv)).collect::<Vec<_>>().join(" ") }
    }

    /// Returns the analysis of the position before, in which `mv` leads to this one.
    pub(crate) fn preceded_by(&self, position: &Position, mv: Move) -> Self {
        let evaluation = match -self.evaluation {
            Evaluation::Mates(moves) => Evaluation::Mates(moves.saturating_add(1)),
            other => other,
        };
        Self { evaluation, line: format!("{} {}", position.uci(mv), self.line) }
    }

    pub(crate) fn first_move(&self, start: &Position) -> Option<Move> {
        Game::new(*start).read_move(self.line.split(' ').next()?).ok()
    }

    /// Returns the line played out from `start`, as far as it is legal.
    pub(crate) fn game(&self, start: &Position) -> Game {
        let mut game = Game::new(*start);
        for uci in self.line.split(' ').take(LONGEST_LINE) {
            let Ok(mv) = game.read_move(uci) else { break };
            game.play(mv);
        }
        game
    }
}

/// The size of a search.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effort {
    Quick,
    Side,
    Usual,
    Deep,
    /// For a move that still seems to draw.
    Deepest,
}

/// The results of the coach's searches, by position. Clones share one cache, and its serialised form is a stored
/// format.
///
/// ```
/// use oakboard_coach::{Reviewer, SearchCache};
/// use oakboard_rules::{Game, Position, Variant};
///
/// let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w", Variant::Standard)?);
/// let reviewer = Reviewer::default();
/// reviewer.explain(game.position(), game.read_move("Ra8")?)?;
///
/// let kept = SearchCache::default();
/// assert!(!kept.cover(game.positions()));
/// kept.absorb(&reviewer.searches);
/// assert!(kept.cover(game.positions()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SearchCache(Arc<Mutex<BTreeMap<String, Analysis>>>);

/// The released name of [`SearchCache`].
pub type Searches = SearchCache;

/// Returns the name of a plain search's result. That of any other search adds to it.
pub(crate) fn key(position: &Position, effort: Effort) -> String {
    let suffix = match effort {
        Effort::Quick => " glance",
        Effort::Side => " side",
        Effort::Usual => "",
        Effort::Deep => " deep",
        Effort::Deepest => " deepest",
    };
    position.fen() + suffix
}

impl SearchCache {
    fn all(&self) -> MutexGuard<'_, BTreeMap<String, Analysis>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn get(&self, key: &str) -> Option<Analysis> {
        self.all().get(key).cloned()
    }

    pub(crate) fn insert(&self, key: String, analysis: Analysis) {
        self.all().insert(key, analysis);
    }

    /// Returns whether a review of a game with these positions would need next to no searching.
    pub fn cover(&self, positions: &[Position]) -> bool {
        positions.iter().all(|position| self.get(&key(position, Effort::Usual)).is_some())
    }

    /// Copies every result of `other` into this cache. Where both have one, that of `other` stays.
    pub fn absorb(&self, other: &Self) {
        let theirs = other.all().clone();
        self.all().extend(theirs);
    }
}

impl Serialize for SearchCache {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.all().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SearchCache {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BTreeMap::deserialize(deserializer).map(|all| Self(Arc::new(Mutex::new(all))))
    }
}
