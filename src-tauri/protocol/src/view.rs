use oakboard_rules::{Color, Move, MoveFacts, Piece, Position, Square};
use serde::{Deserialize, Serialize};

use crate::{Ending, Note, Notice, RecordView, Settings, Step};

/// Random, and small enough for a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    pub fn from_bits(bits: u64) -> Self {
        Self(bits >> (u64::BITS - f64::MANTISSA_DIGITS))
    }
}

/// All that the page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Grows with every view, so that one that arrives late can be ignored.
    pub revision: u64,
    pub game: GameView,
    pub settings: Settings,
    pub record: RecordView,
    /// The unfinished games that were set aside, the latest first.
    pub kept: Vec<KeptGame>,
    pub notices: Vec<Notice>,
    /// The page to open on, after the app was killed while suspended.
    pub bookmark: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub step: Step,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// Nothing when two people play.
    pub computer: Option<Computer>,
    pub scene: Scene,
    /// How many of the moves `scene` shows.
    pub shown: usize,
    pub moves: Vec<Played>,
    pub opening: Option<String>,
    pub status: Status,
    pub notes: Vec<Note>,
    pub clocks: Option<Clocks>,
    /// A person has moved, and the game is not over.
    pub in_progress: bool,
    pub can_undo: bool,
    /// Its result has yet to enter the record.
    pub counts: bool,
    /// The choices for a new game have changed during this one.
    pub settings_wait: bool,
    /// This is the one time that the player is asked whether to stop after blunders.
    pub offers_to_stop: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub number: u16,
    pub color: Color,
    pub san: String,
}

impl Played {
    /// `mv` is nothing for a null move.
    pub fn new(position: &Position, mv: Option<Move>) -> Self {
        let san = mv.map_or_else(|| "--".into(), |mv| position.san(mv));
        Self { number: position.move_number(), color: position.turn(), san }
    }

    /// Such as `3.` or `3…`. Black's move needs none straight after white's.
    pub fn label(&self, follows_a_move: bool) -> Option<String> {
        (self.color == Color::White || !follows_a_move)
            .then(|| format!("{}{}", self.number, self.color.choose('.', '…')))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    ToMove(Color),
    Confirming,
    /// The coach has stopped the game after a blunder.
    Halted,
    Thinking,
    FindingHint,
    WeighingDraw,
    Over(Ending),
}

/// A board to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// By id.
    pub chips: Vec<Chip>,
    /// The side whose chips can be picked up.
    pub movable: Option<Color>,
    /// Set while a position is being made up, when no rule holds.
    pub editing: Option<Editing>,
    /// The legal moves, as the two squares that a player taps.
    pub targets: Vec<(Square, Square)>,
    pub last_move: Option<MoveFacts>,
    /// A king that is in check.
    pub check: Option<Square>,
    /// White's and black's material.
    pub points: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Editing {
    /// Any chip can be put anywhere.
    Carry,
    /// No chip is picked up, and a tap names its square.
    Stamp,
}

/// A piece that keeps its identity through the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chip {
    pub id: u8,
    pub piece: Piece,
    /// Nothing while it is in the stacks.
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// White's and black's, when the view was made.
    pub remaining_ms: [u64; 2],
    pub running: Option<Color>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptGame {
    pub id: GameId,
    pub computer: Option<Computer>,
    pub half_moves: usize,
    /// When it was last played, in seconds since 1970.
    pub played_at: u64,
}
