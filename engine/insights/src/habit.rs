use oakboard_text::{Message, message};
use serde::{Deserialize, Serialize};

/// A kind of lapse that a player can make a habit of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Habit {
    /// A piece or pawn is put or left where it is simply taken.
    LoosePiece,
    /// A threat to win material goes unanswered.
    IgnoredThreat,
    AllowedFork,
    /// A pin, skewer, discovered attack, trap or removed guard is allowed.
    AllowedTactic,
    AllowedMate,
    /// Something could simply have been taken.
    MissedCapture,
    MissedFork,
    /// One of the tactics of [`Self::AllowedTactic`] is missed.
    MissedTactic,
    MissedMate,
    /// The queen comes out in the first moves, other than to take something.
    EarlyQueen,
    /// The king has not castled by the time that the opening is over, with the queens on.
    KingInTheMiddle,
    /// A mistake in an ending that is none of the others.
    EndingMistake,
}

impl Habit {
    pub const ALL: [Self; 12] = [
        Self::LoosePiece,
        Self::IgnoredThreat,
        Self::AllowedFork,
        Self::AllowedTactic,
        Self::AllowedMate,
        Self::MissedCapture,
        Self::MissedFork,
        Self::MissedTactic,
        Self::MissedMate,
        Self::EarlyQueen,
        Self::KingInTheMiddle,
        Self::EndingMistake,
    ];

    /// Returns the name that programs know it by, which is also how it is serialised.
    pub fn id(self) -> &'static str {
        match self {
            Self::LoosePiece => "loosePiece",
            Self::IgnoredThreat => "ignoredThreat",
            Self::AllowedFork => "allowedFork",
            Self::AllowedTactic => "allowedTactic",
            Self::AllowedMate => "allowedMate",
            Self::MissedCapture => "missedCapture",
            Self::MissedFork => "missedFork",
            Self::MissedTactic => "missedTactic",
            Self::MissedMate => "missedMate",
            Self::EarlyQueen => "earlyQueen",
            Self::KingInTheMiddle => "kingInTheMiddle",
            Self::EndingMistake => "endingMistake",
        }
    }

    /// Returns its title.
    pub fn message(self) -> Message {
        match self {
            Self::LoosePiece => message!(habit_loose_piece),
            Self::IgnoredThreat => message!(habit_ignored_threat),
            Self::AllowedFork => message!(habit_allowed_fork),
            Self::AllowedTactic => message!(habit_allowed_tactic),
            Self::AllowedMate => message!(habit_allowed_mate),
            Self::MissedCapture => message!(habit_missed_capture),
            Self::MissedFork => message!(habit_missed_fork),
            Self::MissedTactic => message!(habit_missed_tactic),
            Self::MissedMate => message!(habit_missed_mate),
            Self::EarlyQueen => message!(habit_early_queen),
            Self::KingInTheMiddle => message!(habit_king_in_the_middle),
            Self::EndingMistake => message!(habit_ending_mistake),
        }
    }

    /// Returns whether it can happen only once in a game, and so is counted by games rather than by moves.
    pub fn is_of_the_opening(self) -> bool {
        matches!(self, Self::EarlyQueen | Self::KingInTheMiddle)
    }
}
