//! The analysis board.

use oakboard_coach::Evaluation;
use oakboard_rules::{Attempt, Color, MoveFacts, Outcome, Refusal, Square};
use serde::{Deserialize, Serialize};

use crate::{
    ChapterId, Error, Feedback, GameId, GameSummary, MoveLabel, OpeningName, ReviewSummary, Scene, StoredGameId,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Stored(StoredGameId),
    Played(GameId),
    Fen(String),
    Opening(String),
    /// These moves from the standard start, in SAN or UCI's notation.
    Line(Vec<String>),
    Chapter(ChapterId),
    /// The chapter that has the lines which the player has played in for this side, after these moves.
    OwnLines(Color, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Navigation {
    Start,
    Back,
    Forward,
    End,
    /// To the next move that could have been played instead.
    Sideways,
}

/// The four colours that PGN has for arrows and rings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShapeColor {
    #[default]
    Green,
    Red,
    Yellow,
    Blue,
}

impl ShapeColor {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];
}

/// An arrow that is kept with a position of a game, or a ring if its two ends are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawnShape {
    pub from: Square,
    pub to: Square,
    pub color: ShapeColor,
}

/// How the page shows a game. The core only remembers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presentation {
    pub flipped: bool,
    pub engine_on: bool,
    pub shows_review: bool,
    pub shows_explorer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnalysisRequest {
    Open(Subject),
    /// Stops the engine too.
    Close,
    /// Opens a game where it was left, if that was lately, and takes up a review that it has outgrown.
    Return(Subject),
    /// Closes the game, and remembers the place for `Return`.
    Leave(Presentation),
    Move(Attempt),
    /// Withdraws a move that waits for its promotion, and ends a demonstration.
    Cancel,
    /// To the move at this index of the move text.
    GoTo(usize),
    Navigate(Navigation),
    Comment(String),
    /// Names an analysis. An empty text gives it a name like a new one's.
    Rename(String),
    /// Draws an arrow or a ring at this position, or rubs it out if it is there.
    Draw(DrawnShape),
    /// Rubs out all of this position's arrows and rings.
    ClearShapes,
    Remove,
    Promote,
    Undo,
    Engine(bool),
    CopyPgn,
    /// Offers it to a phone's other apps.
    SharePgn,
    /// Starts a review, which shows its progress as a task and ends in `Event::ReviewEnded`.
    Review,
    CancelReview,
    /// Changes nothing.
    Refresh,
    /// To the position after this many moves of the main line.
    GoToPly(usize),
    /// Puts this many moves of the explanation's demonstration on the board.
    ShowMe(usize),
    /// Lets the player look for a better move than this one of the main line.
    TryAgain(usize),
    /// Makes cards of this side's mistakes, in a reviewed game.
    Practise(Color),
    /// Adds the moves that lead to this position to a side's repertoire.
    AddToRepertoire(Color),
}

/// Returns the moves that lead to the position on the board, as the start of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetLine;

/// Lists every opening that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListOpenings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub eco: String,
    pub name: String,
    /// In SAN, with move numbers.
    pub moves: String,
    /// How many of the games that the explorer counts went on from its position.
    pub games: u32,
}

/// One piece of a game's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Move { played: MoveLabel, glyphs: Vec<u8> },
    Comment(String),
    Open,
    Close,
}

/// What changes only when a game is opened or edited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveText {
    pub summary: GameSummary,
    pub tags: Vec<(String, String)>,
    pub tokens: Vec<Token>,
    pub review: Option<ReviewSummary>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisView {
    /// Nothing until there is something to keep.
    pub id: Option<StoredGameId>,
    /// Nothing if it is as it was.
    pub move_text: Option<MoveText>,
    /// The index in the move text of the move that led here.
    pub at: Option<usize>,
    /// How many half-moves in it is, while it is on the main line.
    pub ply: Option<usize>,
    pub scene: Scene,
    pub fen: String,
    pub opening: Option<OpeningName>,
    /// The side whose repertoire it is a chapter of, if it is one.
    pub chapter_of: Option<Color>,
    pub outcome: Option<Outcome>,
    pub refusal: Option<Refusal>,
    pub comment: String,
    /// Nothing while the coach has the board.
    pub shapes: Option<Vec<DrawnShape>>,
    /// White's and black's, as the game's comments give them.
    pub clocks: [Option<String>; 2],
    pub reviewing: bool,
    pub feedback: Option<Feedback>,
    pub can_remove: bool,
    pub can_promote: bool,
    pub can_undo: bool,
    /// Why the last change is not stored yet.
    pub unsaved: Option<Error>,
    /// In the answer to `Return`, how the game was shown when it was left.
    pub left_as: Option<Presentation>,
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
