//! What the coach finds, as data.

use oakboard_rules::{MoveFacts, Placed, Role, Square};
use serde::{Deserialize, Serialize};

use crate::{Evaluation, Verdict};

/// A move of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    pub uci: String,
    pub facts: MoveFacts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    pub played: Step,
    pub verdict: Verdict,
    /// The mover's, with the best move and with the one that was played.
    pub with_best: Evaluation,
    pub with_played: Evaluation,
    /// The best move, and the best play after it.
    pub best_line: Vec<Step>,
    /// The best play from the opponent's reply on.
    pub refutation: Vec<Step>,
    /// What the refutation gains by, in Lichess's names for puzzle themes.
    pub motifs: Vec<String>,
    /// Only a marked move has one, and only if the lines bear it out.
    pub reason: Option<Reason>,
}

impl Explanation {
    /// The points of winning chances that the move lost.
    pub fn drop(&self) -> f64 {
        (self.with_best.chances() - self.with_played.chances()).max(0.0)
    }

    /// The moves that show what the explanation says, from the position before the move.
    pub fn demonstration(&self) -> Vec<&Step> {
        /// Of a line that proves nothing in particular.
        const GLIMPSE: usize = 4;
        match &self.reason {
            Some(Reason::Allowed { tactic, .. }) => [&self.played].into_iter().chain(&tactic.line).collect(),
            Some(Reason::Missed(tactic)) => tactic.line.iter().collect(),
            Some(Reason::PerpetualCheck { plies } | Reason::Positional { plies, .. }) => {
                [&self.played].into_iter().chain(self.refutation.iter().take(*plies)).collect()
            }
            Some(Reason::Stalemate) => vec![&self.played],
            None => self.best_line.iter().take(GLIMPSE).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The tactic is the opponent's. `saved` says that the best move keeps the piece which it wins.
    Allowed { tactic: Tactic, cause: Cause, saved: bool },
    /// The tactic begins with the best move.
    Missed(Tactic),
    /// The move stalemates a side that was losing.
    Stalemate,
    /// The opponent draws by checks, and a position comes back after `plies` half-moves of the refutation.
    PerpetualCheck { plies: usize },
    /// It shows after `plies` half-moves of the refutation.
    Positional { aspect: Aspect, plies: usize },
}

/// What the move had to do with the tactic that it allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// It was threatened already.
    Ignored,
    /// The piece that moved is the one that is taken.
    Offered,
    /// It was guarding the piece that is taken.
    LeftItsPost,
    /// It stood between that piece and its taker.
    OpenedTheWay,
    Other,
}

/// A part of the evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aspect {
    OwnKing,
    AttackOnKing,
    OwnPassedPawn,
    OtherPassedPawn,
    Pawns,
    Activity,
}

/// A line that mates or wins material by force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tactic {
    pub motif: Motif,
    pub line: Vec<Step>,
    /// The motif's pieces stand as it says after this many of the line's moves.
    pub after: usize,
    /// At the line's end. For an allowed tactic it takes in what the move itself captured.
    pub haul: Haul,
}

/// What changes hands, from the winner's side and with even trades left out. The dearest comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Haul {
    pub won: Vec<Role>,
    pub given: Vec<Role>,
    /// What the winner's pawns become and stay.
    pub promoted: Vec<Role>,
    /// All told, with a pawn as 1.
    pub points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motif {
    /// Nothing guards the victim.
    Hanging {
        taker: Placed,
        victim: Placed,
    },
    /// It is guarded, and the captures on its square still go the taker's way.
    Exchange {
        taker: Placed,
        victim: Placed,
    },
    /// The next move takes the defender, or makes it take something elsewhere.
    RemovedDefender {
        defender: Placed,
        victim: Placed,
        lured_to: Option<Square>,
    },
    Fork {
        attacker: Placed,
        targets: [Placed; 2],
    },
    /// `barred` is where it could otherwise capture. Without one, the pinned piece is itself won.
    Pin {
        pinner: Placed,
        pinned: Placed,
        behind: Placed,
        barred: Option<Square>,
    },
    Skewer {
        attacker: Placed,
        front: Placed,
        behind: Placed,
    },
    /// `mover` has just stepped from between the other two.
    DiscoveredAttack {
        mover: Placed,
        attacker: Placed,
        target: Placed,
    },
    Trapped {
        victim: Placed,
    },
    Promotion {
        square: Square,
        role: Role,
    },
    /// In so many moves. The line is cut short if it is a long one.
    Mate {
        moves: u32,
        back_rank: bool,
    },
    /// The first move attacks the victim, and there is no good way to keep it.
    Attack {
        attacker: Placed,
        victim: Placed,
    },
    /// The line wins material in a way that has no name.
    Material,
}

/// What a good move is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    Wins(Tactic),
    /// The tactic is what the opponent threatens.
    Parries(Tactic),
}
