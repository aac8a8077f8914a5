//! What a quiet move does well or badly, as data.

use oakboard_rules::{Placed, Role, Square};
use serde::{Deserialize, Serialize};

use crate::tactic::Threat;

/// A plain thing that a move achieves. A piece stands where the move finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each has its sentence in the language files")]
pub enum Principle {
    LeavesCheck,
    Rescues(Placed),
    Guards(Placed),
    /// It guards a square against this piece, which is given as standing there.
    Covers(Placed),
    /// It takes the square that this piece wants, which is given as standing there.
    Blocks(Placed),
    /// The piece is lost, and takes something first.
    Sells {
        piece: Placed,
        price: Role,
    },
    /// The next move or this one takes as much as is lost. The piece stands where it is taken.
    StrikesBack(Placed),
    Captures(Placed),
    TradesWhenAhead,
    RemovesAttacker(Placed),
    DamagesPawns,
    Castles,
    Develops,
    TakesCentre,
    Pins {
        pinned: Placed,
        behind: Placed,
    },
    Chases(Placed),
    OpensKing,
    /// A pawn attacks one of those on the other king's wing.
    AttacksKingsPawns,
    /// It is the first of several checks.
    AttacksKing,
    StopsCastling,
    DrivesKing,
    JoinsAttack,
    DefendsKing,
    MakesEscapeSquare,
    TakesOpenFile,
    ReachesSeventhRow,
    GetsBehindPawn(Placed),
    StopsPawn(Placed),
    PushesPassedPawn,
    MakesPassedPawn,
    TakesOpposition,
    EntersSquare(Placed),
    ActivatesKing,
    /// The piece has more safe squares afterwards. It may be another than the one that moves.
    Frees(Placed),
    GainsSpace,
    /// None of the others holds. Only a hint says this.
    Waits,
}

/// A plain thing that is wrong with a move which loses no material that would account for its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    /// The refutation's last shown move makes this threat.
    AllowsThreat(Threat),
    /// The move takes with the wrong piece, and the reply wins this one.
    WrongTaker(Placed),
    /// The move advances a pawn that covered the king.
    WeakensKing,
    /// After the reply, the queen could check from this square.
    OpenToCheck(Square),
    /// The refutation takes a pawn that covers the king, or draws it away.
    KingOpened,
    /// The refutation checks the king, or brings pieces up to it.
    KingAttacked,
    /// The king moves, or has to, and can no longer castle.
    LosesCastling,
    /// The king stays on its first square, where the best move castles.
    KingInTheMiddle,
    /// The queen moves while the knights and bishops are at home.
    EarlyQueen,
    /// The move brings nothing out, while so many knights and bishops are at home.
    SlowDevelopment(u32),
    /// The reply attacks this piece with a cheaper one, and it moves again.
    LosesTime(Placed),
    /// The reply's pawn advances, and this piece has to give way.
    DrivenAway(Placed),
    /// The piece that moves was guarding the square to which the reply comes.
    GivesUpSquare {
        /// That square.
        square: Square,
        /// Whether a knight comes there that no pawn can attack.
        is_outpost: bool,
    },
    /// The reply pins a piece.
    AllowsPin {
        /// That piece.
        pinned: Placed,
        /// The one that it shields.
        behind: Placed,
    },
    /// The reply puts a pawn in the centre.
    GivesUpCentre,
    /// The reply puts a piece deep in the mover's half.
    LetsPieceIn,
    /// The move leads to an even trade, for the side with less material.
    TradesWhenBehind,
    /// The move trades the queens, and with them the mover's attack.
    TradesAttackAway,
    /// The mover is left with two pawns on the file of this square.
    DoubledPawns(Square),
    /// The mover's pawn on this square is left with none on the files beside it.
    IsolatedPawn(Square),
    /// This piece is left with one safe square at most.
    ShutsIn(Placed),
    /// The opponent's passed pawn gets to this square.
    PassedPawn(Square),
    /// The move leads to an ending of kings and pawns.
    PawnEnding,
    /// The king is no longer near enough to catch this pawn.
    LeavesSquare(Placed),
    /// The reply takes the opposition.
    LosesOpposition,
    /// The other king gets to this square, among the mover's pawns.
    PassiveKing(Square),
}
