use oakboard_coach::{Explanation, Motif, Reason};
use serde::{Deserialize, Serialize};

/// A kind of tactic that can be practised. The one that says most about a puzzle comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    BackRankMate,
    MateInOne,
    MateInTwo,
    LongerMate,
    Fork,
    Skewer,
    DiscoveredAttack,
    Pin,
    TrappedPiece,
    RemovedDefender,
    Promotion,
    HangingPiece,
    /// The one move that meets a threat.
    Defence,
}

impl Pattern {
    pub const ALL: [Self; 13] = [
        Self::BackRankMate,
        Self::MateInOne,
        Self::MateInTwo,
        Self::LongerMate,
        Self::Fork,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::Pin,
        Self::TrappedPiece,
        Self::RemovedDefender,
        Self::Promotion,
        Self::HangingPiece,
        Self::Defence,
    ];

    /// Returns the name that it is stored by, which is also how it is serialised.
    pub fn name(self) -> &'static str {
        match self {
            Self::BackRankMate => "back_rank_mate",
            Self::MateInOne => "mate_in_one",
            Self::MateInTwo => "mate_in_two",
            Self::LongerMate => "longer_mate",
            Self::Fork => "fork",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered_attack",
            Self::Pin => "pin",
            Self::TrappedPiece => "trapped_piece",
            Self::RemovedDefender => "removed_defender",
            Self::Promotion => "promotion",
            Self::HangingPiece => "hanging_piece",
            Self::Defence => "defence",
        }
    }

    pub fn is_mate(self) -> bool {
        matches!(self, Self::BackRankMate | Self::MateInOne | Self::MateInTwo | Self::LongerMate)
    }

    /// Lichess's names for it.
    pub fn themes(self) -> &'static [&'static str] {
        match self {
            Self::BackRankMate => &["backRankMate"],
            Self::MateInOne => &["mateIn1"],
            Self::MateInTwo => &["mateIn2"],
            Self::LongerMate => &["mateIn3", "mateIn4", "mateIn5"],
            Self::Fork => &["fork"],
            Self::Skewer => &["skewer"],
            Self::DiscoveredAttack => &["discoveredAttack"],
            Self::Pin => &["pin"],
            Self::TrappedPiece => &["trappedPiece"],
            Self::RemovedDefender => &["capturingDefender", "deflection"],
            Self::Promotion => &["promotion"],
            Self::HangingPiece => &["hangingPiece"],
            Self::Defence => &["defensiveMove"],
        }
    }

    /// Returns those of its names that a list of themes has, in whatever case and with whatever between them.
    pub fn themes_in(self, list: &str) -> impl Iterator<Item = &'static str> {
        let is_listed =
            |name: &&str| list.split(|c: char| !c.is_alphanumeric()).any(|it| it.eq_ignore_ascii_case(name));
        self.themes().iter().copied().filter(is_listed)
    }

    /// Returns those that a list of Lichess's themes names.
    pub fn among(list: &str) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|pattern| pattern.themes_in(list).next().is_some())
    }

    /// The one that a move allowed or missed.
    pub fn behind(explanation: &Explanation) -> Option<Self> {
        let (Reason::Allowed { tactic, .. } | Reason::Missed(tactic)) = explanation.reason.as_ref()? else {
            return None;
        };
        Some(match tactic.motif {
            Motif::Mate { back_rank: true, .. } => Self::BackRankMate,
            Motif::Mate { moves: 1, .. } => Self::MateInOne,
            Motif::Mate { moves: 2, .. } => Self::MateInTwo,
            Motif::Mate { .. } => Self::LongerMate,
            Motif::Fork { .. } => Self::Fork,
            Motif::Skewer { .. } => Self::Skewer,
            Motif::DiscoveredAttack { .. } => Self::DiscoveredAttack,
            Motif::Pin { .. } => Self::Pin,
            Motif::Trapped { .. } => Self::TrappedPiece,
            Motif::RemovedDefender { .. } => Self::RemovedDefender,
            Motif::Promotion { .. } => Self::Promotion,
            Motif::Hanging { .. } | Motif::Exchange { .. } | Motif::StandingAttack { .. } => Self::HangingPiece,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Pattern;

    #[test]
    fn the_stored_name_is_the_serialised_one() {
        for pattern in Pattern::ALL {
            assert_eq!(serde_json::json!(pattern), pattern.name());
        }
    }
}
