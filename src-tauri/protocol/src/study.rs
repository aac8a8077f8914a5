//! The analysis board.

use oakboard_coach::Evaluation;
use oakboard_rules::{Attempt, Color, MoveFacts, Outcome, Refusal};
use serde::{Deserialize, Serialize};

use crate::{EntryId, Error, GameId, Lesson, Listing, Played, ReviewSummary, Scene};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Entry(EntryId),
    Played(GameId),
    Fen(String),
    Opening(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stride {
    Start,
    Back,
    Forward,
    End,
    /// To the next move that could have been played instead.
    Sideways,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyRequest {
    Open(Subject),
    /// Stops the engine too.
    Close,
    Move(Attempt),
    /// Withdraws a move that waits for its promotion, and ends a demonstration.
    Cancel,
    /// To the move at this index of the script.
    GoTo(usize),
    Step(Stride),
    Comment(String),
    Remove,
    Promote,
    Undo,
    Engine(bool),
    /// Starts a game from here, with the player on this side.
    PlayOn(Color),
    CopyPgn,
    /// Its progress comes as news, and the first request after it is done gets it.
    Review,
    CancelReview,
    /// Changes nothing.
    Look,
    /// To the position after this many moves of the main line.
    GoToPly(usize),
    /// Puts this many moves of the explanation's demonstration on the board.
    ShowMe(usize),
    /// Lets the player look for a better move than this one of the main line.
    TryAgain(usize),
    /// Makes cards of this side's mistakes, in a reviewed game that does not say which side the player had.
    Practise(Color),
}

/// One piece of a game's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Move { played: Played, glyphs: Vec<u8> },
    Comment(String),
    Open,
    Close,
}

/// What changes only when a game is opened or edited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    pub listing: Listing,
    pub tags: Vec<(String, String)>,
    pub tokens: Vec<Token>,
    pub review: Option<ReviewSummary>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyView {
    /// Nothing until there is something to keep.
    pub entry: Option<EntryId>,
    /// Nothing if it is as it was.
    pub script: Option<Script>,
    /// The index in the script of the move that led here.
    pub at: Option<usize>,
    /// How many half-moves in it is, while it is on the main line.
    pub ply: Option<usize>,
    pub scene: Scene,
    pub fen: String,
    pub opening: Option<String>,
    pub outcome: Option<Outcome>,
    pub refusal: Option<Refusal>,
    pub comment: String,
    /// White's and black's, as the game's comments give them.
    pub clocks: [Option<String>; 2],
    pub reviewing: bool,
    pub lesson: Option<Lesson>,
    pub can_remove: bool,
    pub can_promote: bool,
    pub can_undo: bool,
    /// Why the last change is not in the library yet.
    pub unsaved: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineLine {
    /// White's.
    pub evaluation: Evaluation,
    pub first: MoveFacts,
    /// The first move, as a player would make it.
    pub attempt: Attempt,
    /// In SAN, with move numbers.
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineLines {
    pub fen: String,
    pub depth: u8,
    pub lines: Vec<EngineLine>,
}
