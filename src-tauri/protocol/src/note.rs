use oakboard_coach::{Explanation, Purpose, internals::Remark};
use oakboard_rules::{Color, MoveFacts, Placed, Refusal, Square};
use serde::{Deserialize, Serialize};

use crate::GameResult;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Checkmate {
        loser: Color,
    },
    Stalemate {
        stuck: Color,
    },
    InsufficientMaterial,
    Repetition,
    FiftyMoves,
    Resignation {
        loser: Color,
    },
    Agreement,
    OutOfTime {
        loser: Color,
    },
    /// Time ran out, but the other side could not possibly have mated.
    OutOfTimeDrawn {
        flagged: Color,
    },
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate { loser } | Self::Resignation { loser } | Self::OutOfTime { loser } => Some(!loser),
            _ => None,
        }
    }
}

/// Why a mated or stalemated king cannot move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub king: Square,
    pub checkers: Vec<Placed>,
    /// The squares that the king could step to if they were not attacked.
    pub flights: Vec<Square>,
}

/// Something for the line under the status to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Refused(Refusal),
    /// The queued move was not legal after the computer's reply.
    PremoveRefused(Refusal),
    Premove {
        from: Square,
        to: Square,
    },
    /// A move that was typed while the computer thinks. It is read once the reply has been made.
    TypedPremove(String),
    /// The move waits to be confirmed.
    Proposed(MoveFacts),
    /// A hint's first stage, which gives only the idea of its move.
    HintIdea(MoveFacts, Box<Purpose>),
    /// Its second, which gives the piece as well.
    HintPiece(MoveFacts, Box<Purpose>),
    Hint(MoveFacts, Box<Purpose>),
    /// The coach's short word to the player of this side.
    Coach(Color, Box<Remark>),
    /// The game waits for the player to take the move back or to play on.
    Blunder(Box<Explanation>),
    /// Each attacker with what it attacks, of the attacks that the computer's last move made.
    Attacks(Vec<(Placed, Placed)>),
    DrawDeclined,
    /// A move was typed on an earlier position, and the game has come back to the present without it.
    TypedInThePast,
    /// The game has gone on after its end, and the record keeps this result.
    FirstResultStands(GameResult),
    Check {
        checker: Placed,
        king: Square,
    },
    RepeatedOnce,
    /// Moves left to each side before the fifty-move draw.
    MovesUntilDraw(u16),
    EnPassantOpen(MoveFacts),
    EnPassantPlayed(MoveFacts),
    Ended {
        ending: Ending,
        trap: Option<Trap>,
    },
    LookingBack,
}

impl Note {
    /// Returns whether it is a hint, at any of its stages.
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::HintIdea(..) | Self::HintPiece(..) | Self::Hint(..))
    }
}
