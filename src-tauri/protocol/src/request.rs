use oakboard_rules::Attempt;
use serde::{Deserialize, Serialize};

use crate::{Change, GameId};

/// What becomes of a game in progress when another begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    Resign,
    Keep,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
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
    Resign,
    /// Two players have agreed before this is sent. The computer makes up its own mind.
    OfferDraw,
    NewGame(Leaving),
    Resume(GameId),
    /// Shows the position after this many moves, without changing the game.
    Show {
        ply: usize,
    },
    /// Shows the position this many moves after the one that is shown.
    Browse {
        by: isize,
    },
    Change(Change),
    ClearRecord,
    DismissNotices,
    /// Clocks run only while the app can be seen.
    Visible(bool),
    /// The address of the page that is open.
    Page(String),
}
