//! Which habit, if any, a move is a case of.

use oakboard_coach::{Cause, Explanation, Motif, Reason, Verdict, internals::Stage};
use oakboard_rules::{Position, Role};

use crate::{Habit, Lapse};

/// By this move a king should have castled.
pub(crate) const OPENING_MOVES: usize = 13;
/// Until this move, a queen that comes out does so early.
const EARLY_MOVES: usize = 6;
/// The same lapse within so many half-moves is the same oversight, such as a piece that goes on hanging.
const SAME_OVERSIGHT: usize = 4;
/// A lapse is taken to cost at least this. That of an early queen, or of a missed mate in a won game, shows only later.
const LEAST_COST: f64 = 5.0;
/// Only a mate in up to so many moves can be held against anybody.
const PLAIN_MATE: u32 = 3;
/// In percent of winning chances.
const LOST: f64 = 15.0;

fn lapse(habit: Habit, positions: &[Position], (index, explanation): &(usize, Explanation)) -> Lapse {
    let played = explanation.played.facts;
    let cost = explanation.drop().max(LEAST_COST).round() as u8;
    Lapse { habit, ply: index + 1, fen: positions[*index].fen(), from: played.from, to: played.to, cost }
}

fn habit(position: &Position, explanation: &Explanation) -> Option<Habit> {
    let (tactic, cause) = match &explanation.reason {
        Some(Reason::Allowed { tactic, cause, .. }) => (Some(tactic), Some(*cause)),
        Some(Reason::Missed(tactic)) => (Some(tactic), None),
        _ => (None, None),
    };
    let either = |allowed, missed| Some(if cause.is_some() { allowed } else { missed });
    match tactic.map(|tactic| tactic.motif) {
        // A decided game has many mates if it is played to its end, and none if it is resigned.
        Some(Motif::Mate { .. }) if explanation.with_best.chances() < LOST => None,
        Some(Motif::Mate { moves: 2.., .. }) if explanation.with_played.chances() > 100.0 - LOST => None,
        Some(Motif::Mate { moves: ..=PLAIN_MATE, .. }) => either(Habit::AllowedMate, Habit::MissedMate),
        _ if explanation.verdict < Verdict::Mistake => None,
        Some(Motif::Fork { .. }) => either(Habit::AllowedFork, Habit::MissedFork),
        Some(Motif::Hanging { .. } | Motif::Exchange { .. } | Motif::StandingAttack { .. })
            if cause == Some(Cause::Ignored) =>
        {
            Some(Habit::IgnoredThreat)
        }
        Some(Motif::Hanging { .. } | Motif::Exchange { .. } | Motif::StandingAttack { .. }) => {
            either(Habit::LoosePiece, Habit::MissedCapture)
        }
        Some(
            Motif::Pin { .. }
            | Motif::Skewer { .. }
            | Motif::DiscoveredAttack { .. }
            | Motif::SecondAttack { .. }
            | Motif::Trapped { .. }
            | Motif::RemovedDefender { .. },
        ) => either(Habit::AllowedTactic, Habit::MissedTactic),
        _ => (Stage::of(position) == Stage::Ending).then_some(Habit::EndingMistake),
    }
}

pub(crate) fn of_mistakes(positions: &[Position], explanations: &[(usize, Explanation)]) -> Vec<Lapse> {
    let mut lapses = Vec::new();
    let mut last: Option<(Habit, usize)> = None;
    for explained @ (index, explanation) in explanations {
        let Some(habit) = habit(&positions[*index], explanation) else { continue };
        if last.is_none_or(|(earlier, at)| earlier != habit || index - at > SAME_OVERSIGHT) {
            lapses.push(lapse(habit, positions, explained));
        }
        last = Some((habit, *index));
    }
    lapses
}

/// `explanations` are of one side's moves from its first on.
pub(crate) fn of_the_opening(
    positions: &[Position],
    explanations: &[(usize, Explanation)],
) -> impl Iterator<Item = Lapse> {
    let early_queen = explanations.iter().take(EARLY_MOVES).find(|(index, explanation)| {
        let played = explanation.played.facts;
        let row = played.to.relative_to(played.piece.color).rank();
        let leaves_home = played.from.rank() == played.piece.color.rank(0) && row >= 2;
        played.piece.role == Role::Queen && played.captured.is_none() && leaves_home && !positions[*index].in_check()
    });
    let uncastled = explanations.get(OPENING_MOVES - 1).filter(|(index, explanation)| {
        let position = &positions[index + 1];
        let side = explanation.played.facts.piece.color;
        let has_castled = explanations[..OPENING_MOVES].iter().any(|(_, it)| it.played.facts.castling.is_some());
        !has_castled
            && (3..=5).contains(&position.king(side).file())
            && position.board().pieces(!side, Role::Queen).any()
    });
    let early_queen = early_queen.map(|explained| lapse(Habit::EarlyQueen, positions, explained));
    early_queen.into_iter().chain(uncastled.map(|explained| lapse(Habit::KingInTheMiddle, positions, explained)))
}
