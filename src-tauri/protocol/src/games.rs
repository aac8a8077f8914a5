//! The stored games.

use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Computer, Error, GameId, GameResult, OpponentId, TimeControl};

/// Lists one page of the games that pass a filter. Pages count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListGames {
    pub filter: Filter,
    pub order: Order,
    pub page: usize,
}

/// Lists the names that the player has in imported games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListNames;

/// Makes the imported games that have this name the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddName(pub String);

/// Says that a name is not the player's, whether it was listed or only offered. It is not offered again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RefuseName(pub String);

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
    /// Against the computer, or under one of the player's names.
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
    /// The player's, against the computer or under one of their names.
    pub side: Option<Color>,
    pub result: Option<ResultFilter>,
    /// The FEN of a position that its main line must reach. No analysis does.
    pub position: Option<String>,
}

impl Filter {
    /// Returns whether it lets only games through in which the player's side is known.
    pub fn asks_about_the_player(&self) -> bool {
        self.side.is_some() || matches!(self.result, Some(ResultFilter::PlayerWon | ResultFilter::PlayerLost))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SortKey {
    #[default]
    DatePlayed,
    DateAdded,
    Length,
    Opening,
}

/// The order of the list, in which games that lack the key come last. The default has the newest game first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub key: SortKey,
    pub is_ascending: bool,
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
    pub clock: Option<TimeControl>,
    /// As PGN has them.
    pub result: String,
    pub date: String,
    pub event: String,
    /// This and the next are the game's own tags, or else follow from its moves.
    pub eco: String,
    pub opening: String,
    pub half_moves: usize,
    pub hints: u32,
    /// It has comments, variations, glyphs or drawings. Clocks and evaluations do not count.
    pub has_notes: bool,
    /// How a game that counts in the record first ended, whatever happened after an Undo.
    pub first_result: Option<GameResult>,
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

    /// Returns the result that the record has, if the game has since gone otherwise.
    pub fn undone_result(&self) -> Option<GameResult> {
        self.first_result.filter(|&first| Some(first) != self.own_result())
    }
}

/// One page of the games that pass a filter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamePage {
    pub games: Vec<(StoredGameId, GameSummary)>,
    /// Those of the games that have a review of all their moves.
    pub reviewed: Vec<StoredGameId>,
    /// From 0. It is the last page if a later one was asked for.
    pub page: usize,
    pub matching: usize,
    /// Why the latest moves of played games are not in it.
    pub failure: Option<Error>,
    /// The name that is in most of the games imported last, until the player says whether it is theirs.
    pub offered_name: Option<String>,
}

impl GamePage {
    pub const PAGE_SIZE: usize = 30;
}

/// A name that the player has in imported games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnName {
    pub name: String,
    /// How many of the listed games have it.
    pub games: usize,
}

impl OwnName {
    /// In characters.
    pub const LONGEST: usize = 120;
}
