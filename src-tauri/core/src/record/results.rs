//! Results, hints and the start of the rating, as a file of the record and a backup hold them.

use std::collections::{BTreeMap, HashSet};

use oakboard_human::{Estimate, Evidence};
use oakboard_protocol::{GameId, GameResult, OpponentId, StoredFile};
use serde::{Deserialize, Serialize};

use crate::context::{store::Stored, time::now};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CountedGame {
    pub(crate) game: GameId,
    #[serde(alias = "step")]
    pub(crate) opponent: OpponentId,
    pub(crate) result: GameResult,
    /// Nothing if the game does not count towards the rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rated: Option<Rated>,
}

/// What the rating needs to know of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rated {
    /// The opponent's rating at the time, so that a later calibration rewrites nobody's history.
    pub(crate) opponent: u16,
    /// What the player's moves say, in the first games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<Evidence>,
}

impl Rated {
    pub(crate) fn against(opponent: OpponentId) -> Self {
        Self { opponent: opponent.rating(), moves: None }
    }
}

/// A result as the record holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DatedGame {
    #[serde(flatten)]
    pub(crate) counted: CountedGame,
    /// In seconds since 1970. Version 1 had none.
    pub(crate) played_at: Option<u32>,
}

/// The game has just ended.
impl From<CountedGame> for DatedGame {
    fn from(counted: CountedGame) -> Self {
        Self { counted, played_at: Some(now()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// The oldest first.
    pub(super) results: Vec<DatedGame>,
    /// By game, so that two devices' counts can be merged.
    pub(super) hints: BTreeMap<GameId, u32>,
    /// Rated games that were left unfinished. Each is rated as a loss unless it has a result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) set_aside: Vec<DatedGame>,
    /// Where the rating starts. Only the first part has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Estimate>,
}

impl Stored for Results {
    const FILE: StoredFile = StoredFile::Record;
    const VERSION: u64 = 2;

    fn complete_from(&mut self, copy: &Self) {
        self.merge(copy);
    }
}

impl Results {
    pub(super) fn len(&self) -> usize {
        (self.results.len() + self.set_aside.len()).max(self.hints.len())
    }

    /// Takes in other results, as the older ones. Doing it twice changes nothing.
    pub(super) fn merge(&mut self, other: &Self) {
        for (ours, theirs) in [(&mut self.results, &other.results), (&mut self.set_aside, &other.set_aside)] {
            let mut known: HashSet<_> = ours.iter().map(|dated| dated.counted.game).collect();
            ours.splice(..0, theirs.iter().copied().filter(|dated| known.insert(dated.counted.game)));
        }
        self.start = self.start.or(other.start);
        for (&game, &theirs) in &other.hints {
            let ours = self.hints.entry(game).or_default();
            *ours = theirs.max(*ours);
        }
    }
}
