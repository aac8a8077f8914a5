//! Work that takes a while: its progress, and the report that it ends in.

use serde::{Deserialize, Serialize};

use crate::{Error, ImportSummary, Omission};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TaskId(pub u64);

/// Stops a task. One that has ended already is left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CancelTask(pub TaskId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Importing,
    ImportingPuzzles,
    ImportingChapters,
    Exporting,
    ExportingChapters,
    BackingUp,
    Restoring,
    Reviewing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub task: TaskId,
    pub activity: Activity,
    /// Games, puzzles or positions.
    pub count: usize,
    /// Nothing if the whole is not known.
    pub percent: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Imported(ImportSummary),
    Restored(ImportSummary),
    PuzzlesImported(ImportSummary),
    PuzzlesRemoved(usize),
    ChaptersImported(ImportSummary),
    ChaptersExported(usize),
    Exported(usize),
    BackedUp(usize),
    AllBackedUp(usize),
    /// An export or a backup is written, with so many games and without what could not be read.
    Incomplete {
        games: usize,
        omissions: Vec<Omission>,
    },
    /// Several files came in together, or several profiles in one, and each has its name and its report.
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
            Self::Several(reports) => reports.iter().flat_map(|(_, report)| report.parts()).collect(),
            report => vec![report],
        }
    }

    /// Returns what came of reading a file, if that is what it reports.
    pub fn summary(&self) -> Option<&ImportSummary> {
        match self {
            Self::Imported(summary)
            | Self::Restored(summary)
            | Self::PuzzlesImported(summary)
            | Self::ChaptersImported(summary) => Some(summary),
            _ => None,
        }
    }
}
