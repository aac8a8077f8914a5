//! Any position, played out against the engine. Unlike a drill it has no tables, so a search judges each move.

use oakboard_rules::{Game, Move, Outcome};
use oakboard_search::{Engine, Limits, Line, Stop};

use crate::Slip;

/// It sees far in an ending, and takes a phone a moment.
const NODES: u64 = 100_000;
/// In centipawns, for the player. A drawn ending with a pawn less may score well below zero, so the bounds are wide.
const STILL_WON: i32 = 100;
const STILL_DRAWN: i32 = -350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Mate,
    /// With the game still won, and the new piece not taken at once.
    Promote,
    /// Not to lose.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayOut {
    pub aim: Aim,
    /// The most that the player has, or how many they must last.
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Done,
    Slipped(Slip),
    /// Play goes on, with this reply.
    Open(Move),
}

fn best_line(game: &Game, stop: &Stop) -> Option<Line> {
    Engine::new(4).search(game, &Limits::nodes(NODES), stop, |_| {}).best().cloned()
}

impl PlayOut {
    /// Returns the best move for whoever is to make one.
    pub fn best_move(game: &Game, stop: &Stop) -> Option<Move> {
        best_line(game, stop).map(|line| line.first)
    }

    /// Judges the player's move at the end of `game`, which is the last of the `made` that they have played.
    pub fn standing(self, game: &Game, made: u32, stop: &Stop) -> Standing {
        if let Some(outcome) = game.outcome() {
            return self.ending(outcome);
        }
        let Some(reply) = best_line(game, stop) else { return Standing::Done };
        let score = -reply.score.centipawns();
        let has_a_queen = game.moves().last().is_some_and(|mv| mv.promotion().is_some() && mv.to() != reply.first.to());
        match self.aim {
            Aim::Hold if score < STILL_DRAWN => Standing::Slipped(Slip::DrawIsGone),
            Aim::Hold if made >= self.moves => Standing::Done,
            Aim::Hold => Standing::Open(reply.first),
            _ if score < STILL_WON => Standing::Slipped(Slip::WinIsGone),
            Aim::Promote if has_a_queen => Standing::Done,
            _ if made >= self.moves => Standing::Slipped(Slip::OutOfMoves),
            _ => Standing::Open(reply.first),
        }
    }

    /// Judges a game that has ended, other than by the player's being mated, which `standing` sees coming.
    pub fn ending(self, outcome: Outcome) -> Standing {
        match outcome {
            _ if self.aim == Aim::Hold => Standing::Done,
            Outcome::Checkmate => Standing::Done,
            Outcome::Stalemate => Standing::Slipped(Slip::Stalemate),
            Outcome::Repetition => Standing::Slipped(Slip::Repetition),
            _ => Standing::Slipped(Slip::WinIsGone),
        }
    }
}
