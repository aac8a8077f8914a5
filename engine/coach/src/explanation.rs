//! What the coach finds, as data.

use oakboard_rules::{MoveFacts, Placed, Role, Square};
use serde::{Deserialize, Serialize};

use crate::{Evaluation, Verdict};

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
            Some(Reason::PerpetualCheck { plies } | Reason::Positional { plies, .. }) => {
                [&self.played].into_iter().chain(self.refutation.iter().take(*plies)).collect()
            }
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

/// A line that mates or wins material by force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tactic {
    /// The pattern that best describes how the line wins.
    pub motif: Motif,
    /// The moves of both sides, from the winner's first until the mate or the gain.
    pub line: Vec<LineMove>,
    /// The number of the line's moves after which the motif's pieces stand on the squares that it gives.
    pub after: usize,
    /// The material won by the line's end. For an allowed tactic, what the bad move itself captured is set against it.
    pub haul: MaterialGain,
}

/// The material that changes hands in a line, from the winner's side and with even trades left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MaterialGain {
    /// The pieces that the winner takes, the most valuable first.
    pub won: Vec<Role>,
    /// The pieces that the winner gives up for them, the most valuable first.
    pub given: Vec<Role>,
    /// The pieces that the winner's pawns become, if they stay on the board.
    pub promoted: Vec<Role>,
    /// The net gain by the traditional values, with a pawn as 1.
    pub points: i32,
}

/// The released name of [`MaterialGain`].
pub type Haul = MaterialGain;

/// A tactical pattern, with the pieces that form it. [`Tactic::after`] says when they stand on these squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motif {
    /// The first move takes a piece that nothing guards.
    Hanging {
        /// The piece that captures.
        taker: Placed,
        /// The unguarded piece.
        victim: Placed,
    },
    /// The first move takes a guarded piece, and the captures on its square still go the taker's way.
    Exchange {
        /// The piece that captures first.
        taker: Placed,
        /// The piece that it takes.
        victim: Placed,
    },
    /// The next move takes a piece's only defender or draws it away, and the piece is then won.
    RemovedDefender {
        /// The piece that is taken or drawn away.
        defender: Placed,
        /// The piece that it was guarding.
        victim: Placed,
        /// The square that the defender is drawn to, or `None` if it is taken.
        lured_to: Option<Square>,
    },
    /// One piece attacks two at once.
    Fork {
        /// The piece that attacks both.
        attacker: Placed,
        /// The two pieces that it attacks, the king or else the more valuable first.
        targets: [Placed; 2],
    },
    /// A piece cannot move without exposing a more valuable one behind it.
    Pin {
        /// The bishop, rook or queen that attacks along the line.
        pinner: Placed,
        /// The piece that is held in place.
        pinned: Placed,
        /// The piece that it shields.
        behind: Placed,
        /// The square on which the pinned piece could otherwise capture, or `None` if it is itself won.
        barred: Option<Square>,
    },
    /// An attacked piece steps aside, and a less valuable one behind it is taken.
    Skewer {
        /// The bishop, rook or queen that attacks along the line.
        attacker: Placed,
        /// The piece that steps aside.
        front: Placed,
        /// The piece that is then taken.
        behind: Placed,
    },
    /// A move uncovers another piece's attack.
    DiscoveredAttack {
        /// The piece that has just stepped from between the other two, on its new square.
        mover: Placed,
        /// The piece whose line is opened.
        attacker: Placed,
        /// The piece that it now attacks.
        target: Placed,
    },
    /// An attacked piece has no safe square to go to.
    Trapped {
        /// The piece that is lost.
        victim: Placed,
    },
    /// One of the winner's pawns promotes.
    Promotion {
        /// The square on which it promotes.
        square: Square,
        /// The piece that it becomes.
        role: Role,
    },
    /// The line ends in checkmate.
    Mate {
        /// The number of the winner's moves, the mating one included.
        moves: u32,
        /// Whether the king is mated along its first rank, behind its own pieces.
        back_rank: bool,
    },
    /// The first move attacks a piece, and there is no good way to keep it.
    Attack {
        /// The piece that has made the first move.
        attacker: Placed,
        /// The piece that is lost.
        victim: Placed,
    },
    /// The line wins material in a way that has no name.
    Material,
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
}
