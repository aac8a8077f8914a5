//! What a move had to do with the tactic that follows it.

use oakboard_rules::{Board, attacks};

use super::BadMove;
use crate::{
    Cause, Motif, Tactic,
    motifs::{attacked_by, is_captured, is_in_danger},
};

/// A piece is saved if it is still there after so many half-moves.
pub(super) const KEPT_FOR: usize = 6;

pub(super) fn is_same(one: &Tactic, other: &Tactic) -> bool {
    let first = |tactic: &Tactic| {
        tactic.line.first().map(|line_move| (line_move.facts.from, line_move.facts.to, line_move.facts.captured))
    };
    let is_capture = |tactic: &Tactic| matches!(tactic.motif, Motif::Hanging { .. } | Motif::Exchange { .. });
    first(one) == first(other) && (one.motif == other.motif || is_capture(one) && is_capture(other))
}

pub(super) fn cause(bad_move: &BadMove, tactic: &Tactic, was_threatened: bool) -> Cause {
    let before = bad_move.position().board();
    let after = bad_move.refutation.start().board();
    let from = bad_move.mv.from();
    if was_threatened {
        return Cause::Ignored;
    }
    match tactic.motif {
        Motif::Hanging { taker, victim } | Motif::Exchange { taker, victim } if tactic.after == 0 => {
            // A piece guards also from behind the one that takes.
            let defenders = |board: &Board| board.attackers(victim.square, board.occupied() & !taker.square.bit());
            let stops_guarding = defenders(before).contains(from) && !defenders(after).contains(bad_move.mv.landing());
            if victim.square == bad_move.mv.landing() {
                Cause::Offered
            } else if attacks::between(taker.square, victim.square).contains(from) {
                Cause::OpenedTheWay
            } else if is_in_danger(before, victim) && attacked_by(before, taker).contains(victim.square) {
                Cause::Ignored
            } else if stops_guarding {
                Cause::LeftItsPost
            } else {
                Cause::Other
            }
        }
        Motif::StandingAttack { taker, victim } if before.piece_at(victim.square) == Some(victim.piece()) => {
            if attacked_by(before, taker).contains(victim.square) && is_in_danger(before, victim) {
                Cause::Ignored
            } else {
                Cause::Other
            }
        }
        _ => Cause::Other,
    }
}

/// Returns whether the piece that the tactic takes at once is still on the board well into the best line.
pub(super) fn is_saved(bad_move: &BadMove, tactic: &Tactic) -> bool {
    let (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }) = tactic.motif else { return false };
    let is_there = bad_move.position().board().piece_at(victim.square) == Some(victim.piece());
    let mut line = bad_move.best_line.clone();
    line.truncate(KEPT_FOR);
    tactic.after == 0 && is_there && !is_captured(&line, 0, victim.square)
}
