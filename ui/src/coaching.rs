//! What goes with the coach's words: shapes on the board, and the passage that teaches the motif.

use oakboard_book::Target;
use oakboard_coach::{
    Explanation, Motif, Reason, Tactic,
    internals::{Draw, Flaw},
};
use oakboard_practice::Pattern;
use oakboard_rules::{MoveFacts, Placed};

use crate::{board::Shape, learn::passage};

fn arrow(facts: &MoveFacts) -> Shape {
    Shape::Arrow(facts.from, facts.to)
}

fn motif_shapes(motif: Motif) -> Vec<Shape> {
    let attack = |from: Placed, to: Placed| Shape::Arrow(from.square, to.square);
    match motif {
        Motif::Hanging { taker, victim }
        | Motif::Exchange { taker, victim }
        | Motif::StandingAttack { taker, victim } => {
            vec![Shape::Ring(victim.square), attack(taker, victim)]
        }
        Motif::RemovedDefender { defender, victim, .. } => {
            vec![Shape::Ring(defender.square), Shape::Ring(victim.square)]
        }
        Motif::Fork { attacker, targets } => targets.map(|target| attack(attacker, target)).into(),
        Motif::Pin { pinner: attacker, pinned: front, behind, .. } | Motif::Skewer { attacker, front, behind } => {
            vec![attack(attacker, behind), Shape::Ring(front.square)]
        }
        Motif::DiscoveredAttack { attacker, target, .. } | Motif::Attack { attacker, victim: target } => {
            vec![attack(attacker, target)]
        }
        Motif::SecondAttack { attacker, victim, other, .. } => {
            vec![attack(attacker, victim), Shape::Ring(other.square)]
        }
        Motif::Trapped { victim } => vec![Shape::Ring(victim.square)],
        Motif::Threat(threat) => vec![arrow(&threat.first)],
        _ => Vec::new(),
    }
}

/// Returns the tactic, and how many moves of the demonstration come before its line.
fn tactic(explanation: &Explanation) -> Option<(&Tactic, usize)> {
    match explanation.reason.as_ref()? {
        Reason::Allowed { tactic, .. } => Some((tactic, 1)),
        Reason::Missed(tactic) => Some((tactic, 0)),
        _ => None,
    }
}

/// Returns the shapes for the board after the move, or after `shown` moves of the demonstration.
pub(crate) fn shapes(explanation: &Explanation, shown: Option<usize>) -> Vec<Shape> {
    let mut shapes = match (shown, tactic(explanation)) {
        (Some(shown), Some((tactic, before))) if shown == before + tactic.after => motif_shapes(tactic.motif),
        (Some(_), _) => Vec::new(),
        // One move ahead, the motif can still be drawn on the board as it is.
        (None, Some((tactic, 1))) => {
            let motif = if tactic.after <= 1 { motif_shapes(tactic.motif) } else { Vec::new() };
            tactic.line.first().map(|step| arrow(&step.facts)).into_iter().chain(motif).collect()
        }
        (None, _) if explanation.verdict.is_marked() => {
            explanation.best_line.iter().take(1).map(|step| arrow(&step.facts)).collect()
        }
        (None, _) => Vec::new(),
    };
    if shapes.first().is_some_and(|first| shapes[1..].contains(first)) {
        shapes.remove(0);
    }
    shapes
}

/// Returns the shapes for a try that has failed, which must not give the answer away.
pub(crate) fn shapes_of_a_try(explanation: &Explanation, shown: Option<usize>) -> Vec<Shape> {
    if matches!(explanation.reason, Some(Reason::Allowed { .. })) { shapes(explanation, shown) } else { Vec::new() }
}

pub(crate) fn reading(explanation: &Explanation) -> Option<Target> {
    Some(Target::parse(match *explanation.reason.as_ref()? {
        Reason::Stalemate
        | Reason::AllowedDraw { by: Draw::Stalemate, .. }
        | Reason::MissedDraw { by: Draw::Stalemate, .. } => {
            passage!("draws#stalemate")
        }
        Reason::PerpetualCheck { .. } | Reason::AllowedDraw { .. } | Reason::MissedDraw { .. } => {
            passage!("draws#repetition")
        }
        Reason::Flawed { flaw, .. } => passage_on_flaw(flaw)?,
        _ => match tactic(explanation)?.0.motif {
            Motif::Exchange { .. } => passage!("piece-values#counting-a-trade"),
            Motif::Threat(_) => passage!("before-you-move#what-checks-captures-and-threats-are-there"),
            _ => return Pattern::behind(explanation).map(passage_on),
        },
    }))
}

fn passage_on_flaw(flaw: Flaw) -> Option<&'static str> {
    Some(match flaw {
        Flaw::AllowsThreat(_) => passage!("before-you-move#what-checks-captures-and-threats-are-there"),
        Flaw::WeakensKing | Flaw::OpenToCheck(_) | Flaw::KingOpened | Flaw::KingAttacked => passage!("king-safety"),
        Flaw::LosesCastling | Flaw::KingInTheMiddle => passage!("king-safety#castle-early"),
        Flaw::EarlyQueen | Flaw::SlowDevelopment(_) => passage!("opening#bring-out-your-pieces"),
        Flaw::GivesUpCentre => passage!("opening#the-centre"),
        Flaw::TradesWhenBehind => passage!("endgame#trade-when-you-are-ahead"),
        Flaw::PassedPawn(_) => passage!("endgame#push-passed-pawns"),
        Flaw::PassiveKing(_) => passage!("endgame#use-your-king"),
        Flaw::PawnEnding | Flaw::LeavesSquare(_) => passage!("king-and-pawn"),
        Flaw::LosesOpposition => passage!("king-and-pawn#the-opposition"),
        _ => return None,
    })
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
        Pattern::HangingPiece | Pattern::Defence => passage!("before-you-move"),
    })
}

#[cfg(test)]
mod tests {
    use oakboard_book::Target;
    use oakboard_coach::{Explanation, Motif, Reason, Tactic, Verdict};

    use super::{reading, shapes, shapes_of_a_try};
    use crate::words::samples::{allowing, blunder, knight_takes_queen, line, placed, tactic};

    fn drawn(explanation: &Explanation, shown: Option<usize>) -> String {
        format!("{:?}", shapes(explanation, shown))
    }

    /// Returns a knight's fork that stands on the board after so many moves.
    fn fork(after: usize) -> Tactic {
        let motif = Motif::Fork { attacker: placed("nc2"), targets: [placed("Ke1"), placed("Ra1")] };
        tactic(motif, &line("7k/8/8/8/1n6/8/8/R3K3 b", "Nc2+ Kd2 Nxa1"), after)
    }

    #[test]
    fn an_allowed_tactic_has_its_first_move_drawn_once_and_its_motif_if_that_is_near() {
        assert_eq!(drawn(&allowing(knight_takes_queen()), None), "[Ring(d4), Arrow(c6, d4)]");
        assert_eq!(drawn(&allowing(fork(1)), None), "[Arrow(b4, c2), Arrow(c2, e1), Arrow(c2, a1)]");
        assert_eq!(drawn(&allowing(fork(3)), None), "[Arrow(b4, c2)]");
    }

    #[test]
    fn a_demonstration_draws_the_motif_only_while_it_stands_on_the_board() {
        let motif = "[Arrow(c2, e1), Arrow(c2, a1)]";
        assert_eq!([1, 2, 3].map(|shown| drawn(&allowing(fork(1)), Some(shown))), ["[]", motif, "[]"]);
        let missed = blunder(Some(Reason::Missed(fork(1))));
        assert_eq!([1, 2, 3].map(|shown| drawn(&missed, Some(shown))), [motif, "[]", "[]"]);
    }

    #[test]
    fn the_better_move_is_drawn_for_a_marked_move_but_never_for_a_try() {
        let mut explanation = blunder(Some(Reason::Missed(fork(1))));
        assert_eq!(drawn(&explanation, None), "[Arrow(d4, e3)]");
        assert!(shapes_of_a_try(&explanation, None).is_empty());
        explanation.verdict = Verdict::Good;
        assert_eq!(drawn(&explanation, None), "[]");
        let allowed = allowing(knight_takes_queen());
        assert_eq!(shapes_of_a_try(&allowed, None), shapes(&allowed, None));
    }

    #[test]
    fn a_reason_links_to_the_passage_that_teaches_it() {
        let with_motif = |motif| allowing(tactic(motif, &[], 0));
        let exchange = Motif::Exchange { taker: placed("nc6"), victim: placed("Qd4") };
        for (explanation, link) in [
            (allowing(knight_takes_queen()), "before-you-move"),
            (blunder(Some(Reason::Missed(fork(1)))), "fork"),
            (with_motif(exchange), "piece-values#counting-a-trade"),
            (with_motif(Motif::Mate { moves: 1, back_rank: true }), "king-safety#the-back-rank-mate"),
            (blunder(Some(Reason::Stalemate)), "draws#stalemate"),
            (blunder(Some(Reason::PerpetualCheck { plies: 4 })), "draws#repetition"),
        ] {
            assert_eq!(reading(&explanation), Some(Target::parse(link)));
        }
        assert_eq!(reading(&blunder(None)), None);
    }
}
