//! What goes with the coach's words: chalk on the board, and the passage that teaches the motif.

use oakboard_book::Target;
use oakboard_coach::{Explanation, Motif, Reason, Tactic};
use oakboard_practice::Pattern;
use oakboard_rules::{MoveFacts, Placed};

use crate::{board::Chalk, learn::passage};

fn arrow(facts: &MoveFacts) -> Chalk {
    Chalk::Arrow(facts.from, facts.to)
}

fn marks(motif: Motif) -> Vec<Chalk> {
    let attack = |from: Placed, to: Placed| Chalk::Arrow(from.square, to.square);
    match motif {
        Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim } => {
            vec![Chalk::Ring(victim.square), attack(taker, victim)]
        }
        Motif::RemovedDefender { defender, victim, .. } => {
            vec![Chalk::Ring(defender.square), Chalk::Ring(victim.square)]
        }
        Motif::Fork { attacker, targets } => targets.map(|target| attack(attacker, target)).into(),
        Motif::Pin { pinner: attacker, pinned: front, behind, .. } | Motif::Skewer { attacker, front, behind } => {
            vec![attack(attacker, behind), Chalk::Ring(front.square)]
        }
        Motif::DiscoveredAttack { attacker, target, .. } | Motif::Attack { attacker, victim: target } => {
            vec![attack(attacker, target)]
        }
        Motif::Trapped { victim } => vec![Chalk::Ring(victim.square)],
        _ => Vec::new(),
    }
}

/// The tactic, and how many moves of the demonstration come before its line.
fn tactic(explanation: &Explanation) -> Option<(&Tactic, usize)> {
    match explanation.reason.as_ref()? {
        Reason::Allowed { tactic, .. } => Some((tactic, 1)),
        Reason::Missed(tactic) => Some((tactic, 0)),
        _ => None,
    }
}

/// For the board after the move, or after `shown` moves of the demonstration.
pub(crate) fn chalk(explanation: &Explanation, shown: Option<usize>) -> Vec<Chalk> {
    let mut chalk = match (shown, tactic(explanation)) {
        (Some(shown), Some((tactic, before))) if shown == before + tactic.after => marks(tactic.motif),
        (Some(_), _) => Vec::new(),
        // One move ahead, the motif can still be drawn on the board as it is.
        (None, Some((tactic, 1))) => {
            let motif = Some(marks(tactic.motif)).filter(|_| tactic.after <= 1).unwrap_or_default();
            tactic.line.first().map(|step| arrow(&step.facts)).into_iter().chain(motif).collect()
        }
        (None, _) if explanation.verdict.is_marked() => {
            explanation.best_line.iter().take(1).map(|step| arrow(&step.facts)).collect()
        }
        (None, _) => Vec::new(),
    };
    if chalk.first().is_some_and(|first| chalk[1..].contains(first)) {
        chalk.remove(0);
    }
    chalk
}

/// A try that has failed must not give the answer away.
pub(crate) fn chalk_of_a_try(explanation: &Explanation, shown: Option<usize>) -> Vec<Chalk> {
    if matches!(explanation.reason, Some(Reason::Allowed { .. })) { chalk(explanation, shown) } else { Vec::new() }
}

pub(crate) fn reading(explanation: &Explanation) -> Option<Target> {
    Some(Target::parse(match tactic(explanation).map(|(tactic, _)| tactic.motif) {
        None if explanation.reason == Some(Reason::Stalemate) => passage!("draws#stalemate"),
        None if matches!(explanation.reason, Some(Reason::PerpetualCheck { .. })) => passage!("draws#repetition"),
        Some(Motif::Exchange { .. }) => passage!("piece-values#counting-a-trade"),
        _ => return Pattern::behind(explanation).map(passage_on),
    }))
}

pub(crate) fn passage_on(pattern: Pattern) -> Target {
    Target::parse(match pattern {
        Pattern::BackRankMate => passage!("king-safety#the-back-rank-mate"),
        Pattern::MateInOne | Pattern::MateInTwo | Pattern::LongerMate => passage!("checkmate#how-to-recognise-it"),
        Pattern::Fork => passage!("fork"),
        Pattern::Skewer => passage!("skewers-and-discoveries#the-skewer"),
        Pattern::DiscoveredAttack => passage!("skewers-and-discoveries#the-discovered-attack"),
        Pattern::Pin => passage!("pin"),
        Pattern::TrappedPiece => passage!("traps-and-guards#the-trapped-piece"),
        Pattern::RemovedDefender => passage!("traps-and-guards#removing-the-guard"),
        Pattern::Promotion => passage!("endgame#push-passed-pawns"),
        Pattern::HangingPiece => passage!("before-you-move"),
    })
}
