//! Results and hints, as a file of the record and a backup hold them.

use std::collections::{BTreeMap, HashSet};

use oakboard_protocol::{GameId, GameResult, OpponentId, StoredFile};
use serde::{Deserialize, Serialize};

use crate::context::{store::Stored, time::now};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CountedGame {
    pub(crate) game: GameId,
    #[serde(alias = "step")]
    pub(crate) opponent: OpponentId,
    pub(crate) result: GameResult,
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
        self.results.len().max(self.hints.len())
    }

    /// Takes in other results, as the older ones. Doing it twice changes nothing.
    pub(super) fn merge(&mut self, other: &Self) {
        let mut known: HashSet<_> = self.results.iter().map(|dated| dated.counted.game).collect();
        self.results.splice(..0, other.results.iter().copied().filter(|dated| known.insert(dated.counted.game)));
        for (&game, &theirs) in &other.hints {
            let ours = self.hints.entry(game).or_default();
            *ours = theirs.max(*ours);
        }
    }
}
