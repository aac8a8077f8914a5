//! The player's two repertoires.

use oakboard_openings::Starter;
use oakboard_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Error, GameId, GameSummary, MoveLabel, StoredGameId};

/// Returns the cards of white's repertoire and of black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountCards;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetRepertoire(pub Color);

/// Returns how much a repertoire covers of what people of the player's rating play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetCoverage(pub Color);

/// Returns where a game of the player's left their repertoire, if they have one for its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GetDeparture {
    Stored(StoredGameId),
    Played(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddStarter(pub Starter);

/// Removes chapters for good. What has been learnt of their positions is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemoveChapters(pub Vec<ChapterId>);

/// Writes a repertoire as PGN to a file that the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportRepertoire(pub Color);

/// Names a chapter on every device. It is stored, and small enough for JavaScript to hold exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChapterId(pub u64);

/// One PGN game of a repertoire, with its variations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    pub id: ChapterId,
    /// It is empty if its tags give none.
    pub name: String,
    /// Its first moves, in SAN and with their numbers.
    pub beginning: String,
}

/// A repertoire has a card for each position in which the player has a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardCounts {
    pub all: usize,
    /// They have never been shown, and are not due.
    pub new: usize,
    /// With those that have just been shown or missed, and come again within minutes.
    pub due: usize,
    /// In seconds, for the first of the others.
    pub next_due_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepertoireView {
    pub cards: CardCounts,
    pub chapters: Vec<Chapter>,
    /// Those of its colour that it does not have.
    pub starters: Vec<Starter>,
    /// Of the player's latest games with its colour.
    pub departures: Vec<(StoredGameId, GameSummary, Departure)>,
    /// Why a change is not stored yet.
    pub unsaved: Option<Error>,
}

/// The last position of a game that the player's repertoire has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    /// The player's.
    pub side: Color,
    /// How many half-moves lead to it.
    pub ply: usize,
    /// The move that was played in it, unless the game ended there.
    pub played: Option<MoveLabel>,
    /// The repertoire's moves in it. There are none at the end of a line.
    pub expected: Vec<MoveLabel>,
    /// The player left, and has not drilled the position since.
    pub is_due: bool,
    /// The moves up to where the player had no answer, in UCI's notation, if they lead from the standard start.
    pub gap: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoverageView {
    /// That of the people whose replies are counted.
    pub rating: u16,
    /// For each of the player's first six moves, the share of games in which the repertoire has an answer up to there.
    pub percents: Vec<u8>,
    /// The likeliest first.
    pub gaps: Vec<GapView>,
}

/// A reply that a repertoire has no answer to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GapView {
    /// From the standard start, in UCI's notation. The reply is the last.
    pub moves: Vec<String>,
    /// The same in SAN, with their numbers.
    pub written: String,
    /// It comes in one of so many games with this colour.
    pub one_in: u32,
}
