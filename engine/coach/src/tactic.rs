//! A forced win of material or a mate, as data.

use oakboard_rules::{MoveFacts, Placed, Role, Square, attacks};
use serde::{Deserialize, Serialize};

use crate::LineMove;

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
    /// The move just made threatens something, and the defence against that costs material.
    #[doc(hidden)]
    Threat(Threat),
    /// A piece is under attack at the start, and is taken after a trade or a check elsewhere.
    #[doc(hidden)]
    StandingAttack { taker: Placed, victim: Placed },
    /// The first move attacks a piece while another is under attack too, from before or by an `uncovered` piece.
    #[doc(hidden)]
    SecondAttack { attacker: Placed, victim: Placed, other: Placed, uncovered: Option<Placed> },
}

/// What a side would do if it could move again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    /// The move that it would begin with.
    pub first: MoveFacts,
    /// What that would come to.
    pub kind: ThreatKind,
}

impl Threat {
    /// Returns whether it threatens mate.
    pub fn is_mate(self) -> bool {
        matches!(self.kind, ThreatKind::Mate(_))
    }
}

/// What a [`Threat`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThreatKind {
    /// A mate in so many moves.
    Mate(u32),
    /// The first move simply takes something.
    Capture,
    /// The same, with another piece than the one whose move made the threat.
    CaptureByAnother,
    /// The same, and its piece could take this one instead.
    CaptureOfEither(Placed),
    /// The same, and what it takes has one safe square at most.
    CaptureOfShutIn,
    /// The same, and what it takes is pinned to its king.
    CaptureOfPinned,
    /// The first move is a fork.
    Fork,
    /// The first move traps this piece.
    Trap(Placed),
    /// A pawn promotes.
    Promotion,
    /// The line wins this piece, or else something, in some other way.
    Material(Option<Role>),
}

/// An idea that makes a tactic work, beside its [`Motif`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A sacrifice draws the king or the queen onto the square where the motif strikes it.
    Decoy,
    /// A check or a capture comes before the recapture that was expected.
    InBetweenMove,
    /// One piece guards two, and cannot take back on one square without leaving the other.
    Overload,
    /// A piece supports a capture through one of the other side's.
    XRay,
    /// A pawn runs to promote, and nothing catches it.
    RunawayPawn,
}

#[doc(hidden)]
impl Tactic {
    /// Returns whether it ends in mate.
    pub fn is_mate(&self) -> bool {
        matches!(self.motif, Motif::Mate { .. })
    }

    /// Returns whether its point is there by the winner's second move.
    pub fn is_short(&self) -> bool {
        if matches!(self.motif, Motif::Material | Motif::Attack { .. }) {
            self.line.len() <= 4
        } else {
            self.after <= 3
        }
    }

    /// Returns it as what its side threatens.
    pub fn as_threat(&self) -> Option<Threat> {
        let kind = match self.motif {
            Motif::Mate { moves, .. } => ThreatKind::Mate(moves),
            Motif::Hanging { .. } | Motif::Exchange { .. } => ThreatKind::Capture,
            Motif::Fork { .. } if self.after == 1 => ThreatKind::Fork,
            Motif::Trapped { victim } if self.after == 1 => ThreatKind::Trap(victim),
            Motif::Promotion { .. } if !self.haul.promoted.is_empty() => ThreatKind::Promotion,
            _ => ThreatKind::Material(self.haul.won.first().copied().filter(|_| self.haul.given.is_empty())),
        };
        Some(Threat { first: self.line.first()?.facts, kind })
    }

    /// Returns the idea that makes it work, if it has one. `previous` is the move that allowed it.
    pub fn device(&self, previous: Option<&MoveFacts>) -> Option<Device> {
        let [first, reply, second] = self.line.first_chunk()?.each_ref().map(|line_move| line_move.facts);
        let is_taken = reply.captured.is_some() && reply.to == first.to;
        if let Motif::RemovedDefender { lured_to: Some(square), .. } = self.motif
            && self.line.get(self.after).is_some_and(|it| it.facts.captured.is_some() && it.facts.to == square)
        {
            Some(Device::Overload)
        } else if is_taken && is_sacrifice(&first) && self.after >= 3 && self.strikes(reply.piece.on(reply.to)) {
            Some(Device::Decoy)
        } else if is_taken && second.to == first.to && attacks::between(second.from, second.to).contains(reply.from) {
            Some(Device::XRay)
        } else if let Some(previous) = previous.filter(|previous| previous.captured.is_some())
            && first.to != previous.to
            && (first.check || first.captured.is_some_and(|victim| victim.role != Role::Pawn))
            && reply.from != previous.to
            && second.to == previous.to
        {
            Some(Device::InBetweenMove)
        } else {
            self.is_a_pawns_run().then_some(Device::RunawayPawn)
        }
    }

    fn strikes(&self, piece: Placed) -> bool {
        let targets = match self.motif {
            Motif::Fork { targets, .. } => targets,
            Motif::Pin { pinned: front, behind, .. } | Motif::Skewer { front, behind, .. } => [front, behind],
            Motif::DiscoveredAttack { target, .. } => [target; 2],
            _ => return false,
        };
        piece.role >= Role::Queen && targets.contains(&piece)
    }

    fn is_a_pawns_run(&self) -> bool {
        let own: Vec<_> = self.line.iter().take(self.after).step_by(2).map(|line_move| line_move.facts).collect();
        let is_one_piece = own.windows(2).all(|pair| pair[0].to == pair[1].from);
        matches!(self.motif, Motif::Promotion { .. }) && !self.haul.promoted.is_empty() && own.len() > 1 && is_one_piece
    }
}

fn is_sacrifice(facts: &MoveFacts) -> bool {
    facts.captured.map_or(0, |victim| victim.role.points()) < facts.piece.role.points()
}
