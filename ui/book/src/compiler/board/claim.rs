//! What a block may assert about its position.

use oakboard_rules::{Game, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Check,
    Ends(Outcome),
}

impl Claim {
    const ALL: [Self; 6] = [
        Self::Check,
        Self::Ends(Outcome::Checkmate),
        Self::Ends(Outcome::Stalemate),
        Self::Ends(Outcome::InsufficientMaterial),
        Self::Ends(Outcome::Repetition),
        Self::Ends(Outcome::FiftyMoves),
    ];

    pub(super) fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|claim| claim.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Ends(Outcome::Checkmate) => "checkmate",
            Self::Ends(Outcome::Stalemate) => "stalemate",
            Self::Ends(Outcome::InsufficientMaterial) => "insufficient_material",
            Self::Ends(Outcome::Repetition) => "repetition",
            Self::Ends(Outcome::FiftyMoves) => "fifty_moves",
        }
    }

    pub(super) fn holds(self, game: &Game) -> bool {
        match self {
            Self::Check => game.position().in_check(),
            Self::Ends(outcome) => game.outcome() == Some(outcome),
        }
    }
}
