//! The course: its path, and the lesson that is on the board.

use oakboard_human::Character;
use oakboard_rules::{Attempt, Color, MoveFacts, Placed, Refusal, Square};
use serde::{Deserialize, Serialize};

use crate::{Clue, Error, Grade, Phase, Scene};

/// Returns the stages, with what is done and what is next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetCourse;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CourseView {
    pub stages: Vec<StageView>,
    /// Nothing once every test is passed.
    pub next: Option<LessonSummary>,
    /// How many missed exercises are due.
    pub due: usize,
    /// Why some of this may be missing.
    pub failure: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageView {
    pub lessons: Vec<LessonSummary>,
    /// Its title and summary are the stage's.
    pub test: LessonSummary,
    pub opponent: Character,
}

/// A lesson or a test. Its texts may hold `{dark}` or `{Dark}`, as all of the course's may.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonSummary {
    pub slug: String,
    pub title: String,
    pub summary: String,
    pub is_test: bool,
    /// The best so far, if it has been finished.
    pub score: Option<LessonScore>,
}

/// How many exercises were right at the first try, with no hint. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonScore {
    pub right: u8,
    pub asked: u8,
}

impl LessonScore {
    /// Returns how many must be right to pass a test: four in five.
    pub fn pass_mark(self) -> u8 {
        self.asked - self.asked / 5
    }

    pub fn passes(self) -> bool {
        self.right >= self.pass_mark()
    }
}

/// What is on the lesson's board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CourseTopic {
    /// A lesson or a test, by its slug.
    Lesson(String),
    /// The missed exercises that are due.
    Missed,
    /// Ten positions that find the stage to start from.
    Placement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonRequest {
    /// Comes back to the topic as it stands if it is unfinished, and otherwise begins it.
    Open(CourseTopic),
    /// Where squares are tapped, from and to are the same.
    Move(Attempt),
    /// Withdraws a move that waits for its promotion.
    Cancel,
    Choose(usize),
    /// Has the move judged or answered, once the page has shown it.
    Proceed,
    Hint,
    /// Takes a wrong move back.
    Retry,
    /// Leaves the step with this index, solved or not. Naming it makes a second tap harmless.
    Leave(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonView {
    /// Nothing for the missed exercises and the placement.
    pub lesson: Option<LessonSummary>,
    /// The Learn page that goes with it.
    pub page: Option<String>,
    /// For each step so far, and the one on the board, how its first try went. A step that only shows has no grade.
    pub grades: Vec<Option<Grade>>,
    pub length: usize,
    /// The last one stays once the lesson has ended.
    pub step: StepView,
    pub end: Option<LessonEnd>,
    pub unsaved: Option<Error>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonEnd {
    pub score: LessonScore,
    pub next: Option<LessonSummary>,
    /// After a test: who ends its stage.
    pub opponent: Option<Character>,
    /// After the placement: the title of the stage to start from.
    pub stage: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepView {
    pub words: String,
    /// It asks nothing.
    pub only_shows: bool,
    pub side: Color,
    pub scene: Scene,
    pub arrows: Vec<(Square, Square)>,
    pub rings: Vec<Square>,
    pub dots: Vec<Square>,
    pub stars: Vec<Square>,
    /// The squares that have been tapped rightly.
    pub found: Vec<Square>,
    pub choices: Vec<ChoiceView>,
    pub count: Option<StepCount>,
    pub phase: Phase,
    /// A wrong move waits to be taken back. Any other wrong answer can be followed by the next at once.
    pub can_retry: bool,
    pub refusal: Option<Refusal>,
    pub clue: Option<Clue>,
    pub note: Option<StepNote>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChoiceView {
    pub label: ChoiceLabel,
    /// Whether it is right, once that has come out.
    pub is_right: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChoiceLabel {
    Words(String),
    San(String),
    Checkmate,
    Stalemate,
    Check,
    NoneOfThem,
}

/// How far a step has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepCount {
    Found { found: u32, all: u32 },
    Moves { made: u32, most: u32 },
    StarMoves { made: u32, fewest: u32 },
}

/// What is said about the last answer, other than by the coach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepNote {
    /// The lesson's own.
    Words(String),
    /// The same, for a square that was tapped.
    WrongSquare(Square, String),
    /// The piece would be taken on this square.
    TakenBy(Placed, Square),
    StarOutOfReach,
    /// These four say why it is not checkmate, stalemate or check after all.
    InCheck {
        checker: Placed,
        king: Square,
    },
    NotInCheck {
        king: Square,
    },
    CanMove(MoveFacts),
    CannotMove {
        king: Square,
    },
    /// A hint.
    TapHere(Square),
}
