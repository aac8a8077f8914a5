//! Work on the library that may take a while, and the news of it.

use serde::{Deserialize, Serialize};

use crate::{Cue, EngineLines, EntryId, Error, Selection, StoredFile};

/// Those that need a file ask for it with the system's dialog, so the page never names a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chore {
    Import,
    ImportText(String),
    Export(Selection),
    /// As annotated PGN.
    ExportReview(EntryId),
    ImportPuzzles,
    /// Those that were imported.
    RemovePuzzles,
    BackUp,
    Restore,
    SaveLog,
    Delete(Selection),
    /// Brings back the games that were deleted last.
    UndoDelete,
    Undelete(Selection),
    /// Only deleted games can be erased.
    Erase(Selection),
    Cancel,
    DismissReport,
}

/// What happens in the library without being asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub revision: u64,
    /// Grows whenever the list of games may have changed.
    pub edition: u64,
    pub progress: Option<Progress>,
    /// How the last chore went, and a number that tells it from the one before.
    pub report: Option<(u64, Report)>,
    pub lines: Option<EngineLines>,
    /// Of the review that is under way. At 100 it can be fetched.
    pub review_percent: Option<u8>,
    /// The last choice from the menu, and a number that tells it from the one before.
    pub cue: Option<(u64, Cue)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Importing,
    ImportingPuzzles,
    Exporting,
    BackingUp,
    Restoring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub activity: Activity,
    /// Games or puzzles.
    pub count: usize,
    /// Nothing if the whole is not known.
    pub percent: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Imported(Intake),
    Restored(Intake),
    PuzzlesImported(Intake),
    PuzzlesRemoved(usize),
    Exported(usize),
    BackedUp(usize),
    /// An export or a backup is written, with so many games and without what could not be read.
    Incomplete {
        games: usize,
        omissions: Vec<Omission>,
    },
    /// Several files came in together, and each has its name and its report.
    Several(Vec<(String, Report)>),
    LogSaved,
    Deleted(usize),
    Undeleted(usize),
    Erased(usize),
    Failed(Error),
}

impl Report {
    /// Returns the report on each file if there are several, and otherwise itself.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Several(reports) => reports.iter().map(|(_, report)| report).collect(),
            report => vec![report],
        }
    }

    /// Returns what came of reading a file, if that is what it reports.
    pub fn intake(&self) -> Option<&Intake> {
        match self {
            Self::Imported(intake) | Self::Restored(intake) | Self::PuzzlesImported(intake) => Some(intake),
            _ => None,
        }
    }
}

/// Something stored that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    /// With the words that it is searched by, if even those are left.
    Game(String),
    File {
        file: StoredFile,
        cause: String,
    },
}

/// What came of reading games or puzzles into the library.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intake {
    pub added: usize,
    /// They were there already.
    pub known: usize,
    pub left_out: usize,
    /// They are among those added or known, and may not be whole.
    pub in_doubt: usize,
    /// Why the first of those were left out or are in doubt.
    pub faults: Vec<String>,
    /// What ended it early. Those before that are kept.
    pub stopped_by: Option<Error>,
    pub last: Option<EntryId>,
}

impl Intake {
    const MOST_FAULTS_TOLD: usize = 1000;

    pub fn leave_out(&mut self, fault: String) {
        self.left_out += 1;
        self.tell(fault);
    }

    pub fn doubt(&mut self, fault: String) {
        self.in_doubt += 1;
        self.tell(fault);
    }

    fn tell(&mut self, fault: String) {
        if self.faults.len() < Self::MOST_FAULTS_TOLD {
            self.faults.push(fault);
        }
    }

    /// It is a failure only if nothing at all was read.
    pub fn ended_by(self, outcome: Result<(), Error>) -> Result<Self, Error> {
        match outcome {
            Err(error) if self == Self::default() => Err(error),
            outcome => Ok(Self { stopped_by: outcome.err(), ..self }),
        }
    }

    /// The game, if there was one and nothing else.
    pub fn only_game(&self) -> Option<EntryId> {
        self.last.filter(|_| self.added + self.known == 1 && self.faults.is_empty() && self.stopped_by.is_none())
    }
}
