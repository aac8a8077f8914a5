//! The names under which the command line gives an explanation's reasons. Programs read them, so they never change.

use crate::{
    Aspect, Cause, Explanation, Motif, Purpose, Reason, Tactic,
    explanation::Draw,
    principle::{Flaw, Principle},
    tactic::{Device, Threat},
};

impl Explanation {
    /// Returns the ids of what its sentences give as the cause. There is none if they only name a better move.
    #[doc(hidden)]
    pub fn reason_ids(&self) -> Vec<&'static str> {
        let mut ids = match &self.reason {
            Some(Reason::Allowed { tactic, cause, .. }) => {
                let ignored = (*cause == Cause::Ignored).then_some("ignoredThreat");
                let device = tactic.device(Some(&self.played.facts)).map(device);
                [Some(motif(tactic)), device, ignored].into_iter().flatten().collect()
            }
            Some(Reason::Missed(tactic)) => {
                [Some(motif(tactic)), tactic.device(None).map(device), Some("missedTactic")]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Some(Reason::Stalemate) => vec!["stalemate"],
            Some(Reason::PerpetualCheck { .. }) => vec![draw(Draw::PerpetualCheck)],
            Some(Reason::AllowedDraw { by, .. } | Reason::MissedDraw { by, .. }) => vec![draw(*by)],
            Some(Reason::Flawed { flaw: it, .. }) => vec![flaw(*it)],
            Some(Reason::Positional { aspect: it, .. }) => vec![aspect(*it)],
            None => Vec::new(),
        };
        let natural_reply = self.details.natural_reply.as_ref().map(|natural| motif(&natural.answer));
        for id in natural_reply.into_iter().chain(self.details.purpose.as_ref().and_then(purpose)) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids
    }
}

fn motif(tactic: &Tactic) -> &'static str {
    match tactic.motif {
        Motif::Hanging { .. } | Motif::StandingAttack { .. } => "hangingPiece",
        Motif::Exchange { .. } => "losingExchange",
        Motif::RemovedDefender { lured_to: None, .. } => "capturingDefender",
        Motif::RemovedDefender { .. } => "deflection",
        Motif::Fork { .. } => "fork",
        Motif::Pin { .. } => "pin",
        Motif::Skewer { .. } => "skewer",
        Motif::DiscoveredAttack { .. } | Motif::SecondAttack { uncovered: Some(_), .. } => "discoveredAttack",
        Motif::Trapped { .. } => "trappedPiece",
        Motif::Promotion { .. } => "promotion",
        Motif::Mate { back_rank: true, .. } => "backRankMate",
        Motif::Mate { .. } => "mate",
        Motif::SecondAttack { .. } => "doubleAttack",
        Motif::Threat(it) => threat(it),
        Motif::Attack { .. } | Motif::Material => "material",
    }
}

fn threat(threat: Threat) -> &'static str {
    if threat.is_mate() { "matingThreat" } else { "threat" }
}

fn device(device: Device) -> &'static str {
    match device {
        Device::Decoy => "decoy",
        Device::InBetweenMove => "inBetweenMove",
        Device::Overload => "overloadedGuard",
        Device::XRay => "xRay",
        Device::RunawayPawn => "unstoppablePawn",
    }
}

fn draw(draw: Draw) -> &'static str {
    match draw {
        Draw::Repetition => "repetition",
        Draw::Stalemate => "stalemateTrick",
        Draw::PerpetualCheck => "perpetualCheck",
    }
}

fn aspect(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::OwnKing | Aspect::AttackOnKing => "kingAttack",
        Aspect::OwnPassedPawn | Aspect::OtherPassedPawn => "passedPawn",
        Aspect::Pawns => "pawnStructure",
        Aspect::Activity => "activity",
    }
}

fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::AllowsThreat(it) => threat(it),
        Flaw::WrongTaker(_) => "hangingPiece",
        Flaw::WeakensKing | Flaw::OpenToCheck(_) | Flaw::KingOpened => "kingCover",
        Flaw::KingAttacked | Flaw::TradesAttackAway => "kingAttack",
        Flaw::LosesCastling | Flaw::KingInTheMiddle => "kingInTheMiddle",
        Flaw::EarlyQueen => "earlyQueen",
        Flaw::SlowDevelopment(_) => "development",
        Flaw::LosesTime(_) | Flaw::DrivenAway(_) => "tempo",
        Flaw::AllowsPin { .. } => "pin",
        Flaw::GivesUpCentre => "centre",
        Flaw::LetsPieceIn | Flaw::GivesUpSquare { .. } => "activity",
        Flaw::TradesWhenBehind => "tradeWhenBehind",
        Flaw::DoubledPawns(_) | Flaw::IsolatedPawn(_) => "pawnStructure",
        Flaw::ShutsIn(_) => "pieceShutIn",
        Flaw::PassedPawn(_) => "passedPawn",
        Flaw::PawnEnding => "pawnEnding",
        Flaw::LeavesSquare(_) => "squareOfThePawn",
        Flaw::LosesOpposition => "opposition",
        Flaw::PassiveKing(_) => "activeKing",
    }
}

fn purpose(purpose: &Purpose) -> Option<&'static str> {
    let principle = match purpose {
        Purpose::Wins(tactic) => return Some(motif(tactic)),
        Purpose::Parries(_) => return Some("defence"),
        Purpose::Threatens(it) => return Some(threat(*it)),
        Purpose::Follows(principle) => principle,
    };
    Some(match principle {
        Principle::LeavesCheck
        | Principle::Covers(_)
        | Principle::Blocks(_)
        | Principle::Rescues(_)
        | Principle::Guards(_)
        | Principle::RemovesAttacker(_) => "defence",
        Principle::Captures(_) | Principle::Sells { .. } | Principle::StrikesBack(_) => "material",
        Principle::TradesWhenAhead => "tradeWhenAhead",
        Principle::DamagesPawns => "pawnStructure",
        Principle::Castles => "castling",
        Principle::Develops => "development",
        Principle::TakesCentre | Principle::GainsSpace => "centre",
        Principle::Pins { .. } => "pin",
        Principle::Chases(_) => "tempo",
        Principle::StopsCastling => "kingInTheMiddle",
        Principle::OpensKing
        | Principle::AttacksKing
        | Principle::AttacksKingsPawns
        | Principle::DrivesKing
        | Principle::JoinsAttack => "kingAttack",
        Principle::DefendsKing | Principle::MakesEscapeSquare => "kingCover",
        Principle::TakesOpenFile | Principle::ReachesSeventhRow | Principle::Frees(_) => "activity",
        Principle::GetsBehindPawn(_) => "rookBehindPawn",
        Principle::StopsPawn(_) | Principle::PushesPassedPawn | Principle::MakesPassedPawn => "passedPawn",
        Principle::TakesOpposition => "opposition",
        Principle::EntersSquare(_) => "squareOfThePawn",
        Principle::ActivatesKing => "activeKing",
        Principle::Waits => return None,
    })
}
