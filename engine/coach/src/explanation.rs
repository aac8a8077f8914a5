//! What the coach finds, as data.

use oakboard_rules::MoveFacts;
use serde::{Deserialize, Serialize};

use crate::{
    Evaluation, Tactic, Verdict,
    principle::{Flaw, Principle},
    tactic::Threat,
};

/// One move of a line, in a form that can be shown without its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename = "Step")]
pub struct LineMove {
    /// The move in UCI's notation, which [`Game::read_move`](oakboard_rules::Game::read_move) reads.
    pub uci: String,
    /// The pieces and squares that the move involves.
    pub facts: MoveFacts,
}

/// The released name of [`LineMove`].
pub type Step = LineMove;

/// The coach's judgement of one move, with the lines that support it. A [`Voice`](crate::Voice) puts it in words.
///
/// ```
/// use oakboard_coach::{Evaluation, Reason, Reviewer};
/// use oakboard_rules::{Game, Position, Variant};
///
/// let game = Game::new(Position::from_fen("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w", Variant::Standard)?);
/// let explanation = Reviewer::default().explain(game.position(), game.read_move("Ra1")?)?;
/// assert_eq!(explanation.with_best, Evaluation::Mates(1));
/// assert!(matches!(explanation.reason, Some(Reason::Missed(_))));
/// assert_eq!(explanation.demonstration()[0].uci, "d1d8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The move that is judged.
    pub played: LineMove,
    /// The grade that the move gets.
    pub verdict: Verdict,
    /// The mover's evaluation with the best move.
    pub with_best: Evaluation,
    /// The mover's evaluation with the move that was played.
    pub with_played: Evaluation,
    /// The best move, and the best play after it.
    pub best_line: Vec<LineMove>,
    /// The best play from the opponent's reply on.
    pub refutation: Vec<LineMove>,
    /// The motifs that the refutation gains by, in Lichess's names for puzzle themes, such as `hangingPiece`.
    pub motifs: Vec<String>,
    /// The reason why the move is bad. Only a marked move has one, and only if the lines bear it out.
    pub reason: Option<Reason>,
    #[doc(hidden)]
    #[serde(default)]
    pub details: Details,
}

/// What the coach adds to the verdict and the reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// Why the natural answer to the reason's tactic fails.
    pub natural_reply: Option<NaturalReply>,
    /// What the better move does, or what a move that is not marked has won or parried.
    pub purpose: Option<Purpose>,
    /// Hardly anyone at the player's rating would have avoided the mistake.
    pub is_hard_to_find: bool,
    /// Why a move that is not marked stands out.
    pub distinction: Option<Distinction>,
}

/// A defence that a learner would ask about, and that the best play passes up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NaturalReply {
    /// The number of the tactic's moves that come before it.
    pub after: usize,
    /// The defence itself.
    pub reply: LineMove,
    /// What it loses to.
    pub answer: Tactic,
    /// Whether the answer only wins back what the defence takes, and so leaves that out of its gain.
    #[serde(default)]
    pub only_wins_back: bool,
}

/// Why a good move stands out. A greater one is worth more praise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Distinction {
    /// Every other move is a mistake.
    OnlyMove,
    /// Few at the player's rating find it, and their likeliest move is a mistake.
    RarelyFound,
    /// The player went wrong in this position in another game.
    MistakeNotRepeated,
}

impl Explanation {
    /// Returns the percentage points of winning chances that the move lost, which are never negative.
    pub fn drop(&self) -> f64 {
        (self.with_best.chances() - self.with_played.chances()).max(0.0)
    }

    /// Returns the moves that show what the explanation says, from the position before the move.
    pub fn demonstration(&self) -> Vec<&LineMove> {
        /// The half-moves to show of a line that proves nothing in particular.
        const SHOWN_PLIES: usize = 4;
        match &self.reason {
            Some(Reason::Allowed { tactic, .. }) => [&self.played].into_iter().chain(&tactic.line).collect(),
            Some(Reason::Missed(tactic)) => tactic.line.iter().collect(),
            Some(
                Reason::PerpetualCheck { plies }
                | Reason::Positional { plies, .. }
                | Reason::AllowedDraw { plies, .. }
                | Reason::Flawed { plies, .. },
            ) => [&self.played].into_iter().chain(self.refutation.iter().take(*plies)).collect(),
            Some(Reason::MissedDraw { plies, .. }) => self.best_line.iter().take(*plies).collect(),
            Some(Reason::Stalemate) => vec![&self.played],
            None => self.best_line.iter().take(SHOWN_PLIES).collect(),
        }
    }
}

/// The main thing that is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The move lets the opponent mate or win material.
    Allowed {
        /// The opponent's tactic, from the reply on.
        tactic: Tactic,
        /// The way in which the move made it possible.
        cause: Cause,
        /// Whether the best move keeps the piece that the tactic wins.
        saved: bool,
    },
    /// The move passes up this tactic, which begins with the best move.
    Missed(Tactic),
    /// The move stalemates a side that was losing.
    Stalemate,
    /// The move lets the opponent draw by repeated checks.
    PerpetualCheck {
        /// The number of half-moves of the refutation after which a position comes back.
        plies: usize,
    },
    /// The move worsens the position, and no tactic accounts for that.
    Positional {
        /// The part of the evaluation that accounts for most of the loss.
        aspect: Aspect,
        /// The number of half-moves of the refutation after which the loss shows.
        plies: usize,
    },
    /// The move lets a won game be drawn, after so many half-moves of the refutation.
    #[doc(hidden)]
    AllowedDraw { by: Draw, plies: usize },
    /// The move passes up a draw in a lost game, which takes so many half-moves of the best line.
    #[doc(hidden)]
    MissedDraw { by: Draw, plies: usize },
    /// The move has a flaw, which shows in so many half-moves of the refutation.
    #[doc(hidden)]
    Flawed { flaw: Flaw, plies: usize },
}

/// A way to force a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    /// A position of the game comes up for the third time.
    Repetition,
    /// The losing side gives up the last piece that can move.
    Stalemate,
    /// The king cannot get away from the checks.
    PerpetualCheck,
}

/// The way in which a move allowed a tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The tactic was threatened already, and the move did nothing about it.
    Ignored,
    /// The piece that moved is the one that is taken.
    Offered,
    /// The piece that moved was guarding the one that is taken.
    LeftItsPost,
    /// The piece that moved stood between the one that is taken and its taker.
    OpenedTheWay,
    /// None of the other causes fits.
    Other,
}

/// A part of the evaluation that a move can worsen, seen from the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aspect {
    /// The mover's king has less shelter, or comes under more attack.
    OwnKing,
    /// The mover's attack on the other king is weaker.
    AttackOnKing,
    /// The mover's passed pawns are worth less.
    OwnPassedPawn,
    /// The opponent's passed pawns are worth more.
    OtherPassedPawn,
    /// The mover's pawn structure is weaker.
    Pawns,
    /// The mover's pieces are less active, compared with the opponent's.
    Activity,
}

/// The point of a good move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    /// The move begins this tactic.
    Wins(Tactic),
    /// The move defends against this tactic, which the opponent threatens.
    Parries(Tactic),
    #[doc(hidden)]
    Threatens(Threat),
    #[doc(hidden)]
    Follows(Principle),
}
