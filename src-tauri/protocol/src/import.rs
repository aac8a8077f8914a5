//! Files and text that come in.

use oakboard_rules::Color;
use oakboard_text::Message;
use serde::{Deserialize, Serialize};

use crate::{Error, StoredGameId};

/// Asks for files with the system's dialog, so that the page never names a path, and reads each by what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImportFiles {
    Games,
    /// Anything else is read too, but a file with nothing in it is said to have no puzzle.
    Puzzles,
    /// PGN goes into this side's repertoire, and not into the library.
    Repertoire(Color),
    /// Nothing else is read.
    Backups,
}

/// Imports pasted PGN.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportText(pub String);

/// What came of reading games, puzzles or chapters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportSummary {
    pub added: usize,
    /// They are among those added, and are played games that went another way here.
    pub diverged: usize,
    /// They were there already, and nothing about them has changed.
    pub known: usize,
    /// They were there already, and have taken in new notes, moves, tags or a review.
    pub merged: usize,
    /// They were there already, and have been edited since the version that came, which is left out.
    pub outdated: usize,
    pub left_out: usize,
    /// They are among those counted above, and may not be whole.
    pub in_doubt: usize,
    /// Why the first of those were left out or are in doubt.
    pub faults: Vec<Message>,
    /// What ended it early. Those before that are kept.
    pub stopped_by: Option<Error>,
    pub last: Option<StoredGameId>,
}

impl ImportSummary {
    const MOST_FAULTS_TOLD: usize = 1000;

    pub fn leave_out(&mut self, fault: Message) {
        self.left_out += 1;
        self.tell(fault);
    }

    pub fn doubt(&mut self, fault: Message) {
        self.in_doubt += 1;
        self.tell(fault);
    }

    fn tell(&mut self, fault: Message) {
        if self.faults.len() < Self::MOST_FAULTS_TOLD {
            self.faults.push(fault);
        }
    }

    /// Adds how the reading ended, which is a failure only if nothing at all was read.
    pub fn ended_by(self, outcome: Result<(), Error>) -> Result<Self, Error> {
        match outcome {
            Err(error) if self == Self::default() => Err(error),
            outcome => Ok(Self { stopped_by: outcome.err(), ..self }),
        }
    }

    /// Returns how many were read, whatever became of them.
    pub fn read(&self) -> usize {
        self.added + self.known + self.merged + self.outdated
    }

    /// Returns the game, if there was one and nothing else to tell.
    pub fn only_game(&self) -> Option<StoredGameId> {
        let is_plain = self.merged + self.outdated == 0 && self.faults.is_empty() && self.stopped_by.is_none();
        if is_plain && self.read() == 1 { self.last } else { None }
    }
}
