//! The game in play.

use oakboard_rules::{Attempt, Color, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    Computer, Ending, FirstMove, GameResult, MoveLabel, Note, Opponent, OpponentId, Pairing, ProfileId, Scene,
    Settings, TimeControl,
};

/// Random, and small enough for a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    pub fn from_bits(bits: u64) -> Self {
        Self(bits >> (u64::BITS - f64::MANTISSA_DIGITS))
    }
}

/// How a game is set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameConfig {
    /// Nothing when two people play.
    pub opponent: Option<OpponentId>,
    /// The profile that the second of two people has.
    pub partner: Option<ProfileId>,
    /// The player's side against the computer or a partner, or nothing to draw lots.
    pub color: Option<Color>,
    pub clock: Option<TimeControl>,
    pub start: Start,
    /// The pieces are hidden.
    pub is_blindfold: bool,
}

impl GameConfig {
    /// Returns the game that the settings describe, for a player of this rating.
    pub fn new(settings: &Settings, rating: u16) -> Self {
        Self {
            opponent: match settings.opponent {
                Opponent::Computer => Some(settings.level),
                Opponent::Matched => Some(OpponentId::matched_to(rating)),
                Opponent::Friend => None,
            },
            partner: settings.partner.filter(|_| settings.opponent == Opponent::Friend),
            color: match settings.first_move {
                FirstMove::Player => Some(Color::White),
                FirstMove::Computer => Some(Color::Black),
                FirstMove::Random => None,
            },
            clock: settings.clock,
            start: Start::Variant(settings.variant),
            is_blindfold: settings.blindfold,
        }
    }
}

/// Where a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    /// The usual position, or for Chess960 a random one.
    Variant(Variant),
    /// The end of these moves, in UCI's notation, which cannot be taken back. The FEN may be of either variant.
    Line { fen: String, moves: Vec<String> },
}

/// What becomes of a game in progress when another begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    Resign,
    Keep,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayRequest {
    /// `ply` is how many moves the player saw on the board, so that a move sent twice is played once.
    Move {
        attempt: Attempt,
        ply: usize,
    },
    TypeMove {
        text: String,
        ply: usize,
    },
    /// Plays the move that waits to be confirmed, or plays on after a blunder.
    Confirm,
    /// Withdraws a move that is queued, waits to be confirmed, or waits for its promotion.
    Cancel,
    Undo,
    Hint,
    /// Resigns for the player, or between two people for the side to move. Nothing ends a game before a person's move.
    Resign,
    /// Resigns for either of two people.
    ResignFor(Color),
    /// Two players have agreed before this is sent. The computer makes up its own mind.
    OfferDraw,
    /// Starts the game that `config` describes, or else the one that the settings do. It never changes the settings.
    NewGame {
        config: Option<GameConfig>,
        leaving: Leaving,
    },
    /// Starts a game like this one.
    PlayAgain,
    Resume(GameId),
    /// Shows the position after this many moves, without changing the game.
    Show {
        ply: usize,
    },
    /// Shows the position this many moves after the one that is shown.
    Browse {
        by: isize,
    },
    /// Hides the pieces, or shows them.
    Blindfold(bool),
    /// Clocks run only while the app can be seen.
    Visible(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayView {
    /// Grows with every view, so that one that arrives late can be ignored.
    pub revision: u64,
    pub game: GameView,
    /// The unfinished games that were set aside, the latest first.
    pub kept: Vec<KeptGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// Nothing when two people play.
    pub computer: Option<Computer>,
    pub pairing: Option<Pairing>,
    pub scene: Scene,
    /// How many of the moves `scene` shows.
    pub shown: usize,
    pub moves: Vec<MoveLabel>,
    pub opening: Option<crate::OpeningName>,
    pub status: Status,
    pub notes: Vec<Note>,
    pub clocks: Option<Clocks>,
    /// A person has moved, and the game is not over.
    pub in_progress: bool,
    pub can_undo: bool,
    /// Its result has yet to enter the record.
    pub counts: bool,
    /// Its first result counts towards the rating.
    pub is_rated: bool,
    /// What the record has for it.
    pub recorded: Option<GameResult>,
    pub is_blindfold: bool,
    /// This is the one time that the player is asked whether to stop after blunders.
    pub offers_to_stop: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// White's and black's, when the view was made.
    pub remaining_ms: [u64; 2],
    pub running: Option<Color>,
    /// How long the running clock still waits before it counts down.
    pub delay_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptGame {
    pub id: GameId,
    pub computer: Option<Computer>,
    pub pairing: Option<Pairing>,
    pub clock: Option<TimeControl>,
    pub variant: Variant,
    /// It began from a position that the player chose.
    pub is_set_up: bool,
    pub half_moves: usize,
    /// When it was last played, in seconds since 1970.
    pub played_at: u64,
}
