//! The Practice page, and the exercise that is on its board.

use oakboard_coach::{Explanation, Tactic};
use oakboard_insights::Habit;
use oakboard_practice::{Drill, Pattern, Slip};
use oakboard_rules::{Attempt, Color, MoveFacts, Outcome, Refusal, Square};
use serde::{Deserialize, Serialize};

use crate::{CardCounts, Error, MoveLabel, OpeningName, Scene, Start, StoredGameId};

/// Returns how far the player has come, and what to practise next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetOverview;

/// Removes the puzzles that were imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RemovePuzzles;

/// What is being practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The cards that are due.
    Mistakes,
    /// Every card once, whether it is due or not.
    AllMistakes,
    Puzzles(Option<Pattern>),
    /// The imported puzzles alone.
    Imported,
    /// The built-in puzzles whose last try failed.
    FailedPuzzles,
    /// As many puzzles as can be solved in three minutes.
    Run,
    Drill(Drill),
    /// The lines of a side's repertoire that have cards which are due or new.
    Lines(Color),
    /// Any of its lines, from the first move.
    AllLines(Color),
}

impl Topic {
    /// Returns the exercises that work against a habit.
    pub fn against(habit: Habit) -> Self {
        Self::Puzzles(Some(match habit {
            Habit::LoosePiece | Habit::IgnoredThreat | Habit::MissedCapture => Pattern::HangingPiece,
            Habit::AllowedFork | Habit::MissedFork => Pattern::Fork,
            Habit::AllowedTactic | Habit::MissedTactic => Pattern::Pin,
            Habit::AllowedMate => Pattern::MateInOne,
            Habit::KingInTheMiddle | Habit::MissedMate => Pattern::MateInTwo,
            Habit::EarlyQueen => Pattern::TrappedPiece,
            Habit::EndingMistake => return Self::Drill(Drill::PawnWin),
        }))
    }

    /// Returns the side whose repertoire it drills, if it drills one.
    pub fn repertoire(self) -> Option<Color> {
        if let Self::Lines(side) | Self::AllLines(side) = self { Some(side) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PracticeRequest {
    /// Goes on with the topic's exercise if one is unfinished, and otherwise begins its next.
    Open(Topic),
    /// Comes back to the topic's exercise as it stands, even if it is finished, and otherwise begins its next.
    Resume(Topic),
    Next,
    Move(Attempt),
    /// Withdraws a move that waits for its promotion.
    Cancel,
    /// Has the move judged or answered, once the page has shown it.
    Proceed,
    Hint,
    /// Takes a wrong move back.
    Retry,
    /// Only looks at the clock of a run.
    Refresh,
}

/// How a first try went. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Solved,
    Helped,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    ToMove,
    /// This and the next wait for `Proceed`.
    Judging,
    Replying,
    /// With what is wrong with the move, where the coach has judged it.
    Wrong(Option<Box<Explanation>>),
    /// With a move that would have done.
    Slipped(Slip, Option<MoveFacts>),
    /// For a card, with what was wrong with the move of the game.
    Done(Option<Box<Explanation>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    /// The right move carries this tactic out.
    Pattern(Pattern),
    /// The opponent threatens this tactic, and the right move stops it.
    Threat(Pattern),
    /// The move of the game let the opponent have this tactic, and the right move does not.
    Allowed(Pattern),
    Piece(Square),
    Move(MoveFacts),
}

/// The moves that a mate took, and the fewest possible where the tables know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub moves: u32,
    pub fewest: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillRecord {
    pub tried: usize,
    /// With no hint and no slip.
    pub done: usize,
    pub longest_run: usize,
    pub best: Option<Effort>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExerciseInfo {
    Card {
        played: MoveFacts,
        /// How many of the topic's cards are still to come, this one included until it is graded.
        to_go: usize,
        /// It had been solved when it last came, so a hint sets it back.
        has_progress: bool,
        /// In seconds. Nothing once it is learnt.
        returns_in: Option<u32>,
    },
    Puzzle {
        difficulty: u16,
        is_estimate: bool,
        patterns: Vec<Pattern>,
        /// Why its solution works, once it is solved.
        solution: Option<Box<Tactic>>,
        /// The player's, now and when the puzzle began.
        rating: u16,
        earlier_rating: u16,
    },
    Drill {
        drill: Drill,
        effort: Effort,
        /// To mate from here, with the player to move.
        moves_left: Option<u32>,
        /// When the drill began.
        earlier: DrillRecord,
        is_best: bool,
    },
    Line(Box<LineInfo>),
}

impl ExerciseInfo {
    pub fn line(&self) -> Option<&LineInfo> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }
}

/// A line of a repertoire, as far as it has been drilled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineInfo {
    /// The moves on the board, in SAN and with their numbers.
    pub written: String,
    /// The same, to play on from.
    pub start: Start,
    pub opening: Option<OpeningName>,
    /// The card that is asked for has never been shown.
    pub is_new: bool,
    /// The move to make, where the card is new or has been missed.
    pub answer: Option<PreparedMove>,
    /// The player's last move that was right.
    pub last: Option<PreparedMove>,
    /// How many of its cards the player has missed.
    pub missed: usize,
    /// Of the whole repertoire.
    pub cards: CardCounts,
    /// No other line follows it.
    pub is_last: bool,
}

/// A move of a repertoire, with what its chapter says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PreparedMove {
    pub label: MoveLabel,
    pub facts: MoveFacts,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseView {
    /// Tells one exercise from the next.
    pub number: u64,
    pub info: ExerciseInfo,
    pub side: Color,
    pub scene: Scene,
    /// Where the exercise is set, for the analysis board.
    pub fen: String,
    pub phase: Phase,
    pub has_moved: bool,
    pub outcome: Option<Outcome>,
    pub refusal: Option<Refusal>,
    pub clue: Option<Clue>,
    pub grade: Option<Grade>,
    /// It does not for a puzzle that has been tried before, nor for a card that is not due.
    pub counts: bool,
    pub run: Option<RunInfo>,
    pub unsaved: Option<Error>,
}

/// How a three-minute run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunInfo {
    pub solved: u16,
    pub seconds_left: u32,
    /// Before this run.
    pub best: u16,
}

impl RunInfo {
    pub fn is_over(self) -> bool {
        self.seconds_left == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Suggestion {
    Review(StoredGameId),
    Practise(Topic),
}

/// What one kind of mistake has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub pattern: Pattern,
    pub mistakes: usize,
    /// Of winning chances, added up.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub suggestion: Suggestion,
    pub cards: usize,
    pub due: usize,
    pub learnt: usize,
    /// In seconds, for the first card that is not due yet.
    pub next_due_in: Option<u32>,
    /// The dearest first.
    pub costs: Vec<Cost>,
    pub rating: u16,
    pub puzzles_tried: usize,
    pub puzzles_solved: usize,
    /// The built-in puzzles whose last try failed.
    pub failed: usize,
    pub best_run: u16,
    pub built_in: usize,
    pub imported: usize,
    pub drills: Vec<(Drill, DrillRecord)>,
    /// Why some of this may be missing.
    pub failure: Option<Error>,
}
