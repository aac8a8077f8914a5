//! The stored games.

use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Computer, Error, GameId, GameResult, OpponentId};

/// Lists one page of the games that pass a filter. Pages count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListGames {
    pub filter: Filter,
    pub page: usize,
}

/// Lists the results that count in the record, the oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListResults;

/// Writes games as PGN to a file that the player chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportGames(pub Selection);

/// Writes a game with its review as annotated PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportReview(pub StoredGameId);

/// Hides games, until they are brought back or erased.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeleteGames(pub Selection);

/// Brings back the games that were deleted last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoDelete;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndeleteGames(pub Selection);

/// Removes games for good. Only deleted ones can be erased.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EraseGames(pub Selection);

/// A game's number in this profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StoredGameId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Played,
    Imported,
    Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResultFilter {
    /// Against the computer.
    PlayerWon,
    PlayerLost,
    WonBy(Color),
    Drawn,
    Unfinished,
}

/// The default lets every game through that is not deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// Each must be part of a player, the event, site, date, opening or its code.
    pub words: String,
    pub source: Option<Source>,
    pub deleted: bool,
    pub opponent: Option<OpponentId>,
    /// The player's, against the computer.
    pub side: Option<Color>,
    pub result: Option<ResultFilter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    These(Vec<StoredGameId>),
    Matching(Filter),
    MatchingExcept(Filter, Vec<StoredGameId>),
}

/// What is told of a game without its moves. A text that is not known is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub source: Source,
    /// White's and black's.
    pub players: [String; 2],
    pub computer: Option<Computer>,
    /// The side that the player had, if that is known.
    pub own_side: Option<Color>,
    /// How many half-moves a played game began with. They are nobody's here.
    pub given_moves: usize,
    /// As PGN has them.
    pub result: String,
    pub date: String,
    pub time_control: String,
    pub event: String,
    pub opening: String,
    pub half_moves: usize,
    pub hints: u32,
    /// Its id in play, if it can be taken up again.
    pub resumable: Option<GameId>,
}

impl GameSummary {
    /// Returns the result as the player sees it, in a finished game of theirs.
    pub fn own_result(&self) -> Option<GameResult> {
        let side = self.own_side?;
        match self.result.as_str() {
            "1-0" => Some(side.choose(GameResult::Won, GameResult::Lost)),
            "0-1" => Some(side.choose(GameResult::Lost, GameResult::Won)),
            "1/2-1/2" => Some(GameResult::Drawn),
            _ => None,
        }
    }
}

/// One page of the games that pass a filter, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamePage {
    pub games: Vec<(StoredGameId, GameSummary)>,
    /// From 0. It is the last page if a later one was asked for.
    pub page: usize,
    pub matching: usize,
    /// Why the latest moves of played games are not in it.
    pub failure: Option<Error>,
}

impl GamePage {
    pub const PAGE_SIZE: usize = 30;
}

/// A game that counts in the record, for the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DatedResult {
    /// In seconds since 1970.
    pub played_at: u64,
    pub opponent: OpponentId,
    pub result: GameResult,
}
