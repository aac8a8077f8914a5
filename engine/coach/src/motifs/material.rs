//! Counts the material that changes hands in a line.

use std::cmp::Reverse;

use oakboard_rules::{Color, MoveFacts, Placed, Role};

use crate::MaterialGain;

/// The most half-moves that a tactic may take.
pub(super) const LONGEST_PROOF: usize = 9;
/// The most that a gain may take which is told for want of any other reason.
pub(super) const LONGEST_GAIN: usize = 13;
/// The number of half-moves for which a gain must last.
const LASTING: usize = 4;

pub(super) fn points(role: Role) -> i32 {
    role.points().cast_signed()
}

impl MaterialGain {
    pub(super) fn of<'a>(winner: Color, moves: impl IntoIterator<Item = &'a MoveFacts>) -> Self {
        // By side, what it has taken, and where its promoted pieces stand.
        let mut taken = [Vec::new(), Vec::new()];
        let mut promoted: [Vec<Placed>; 2] = [Vec::new(), Vec::new()];
        for facts in moves {
            let us = facts.piece.color.index();
            let them = (!facts.piece.color).index();
            if let Some(victim) = facts.captured {
                if let Some(index) = promoted[them].iter().position(|piece| piece.square == victim.square) {
                    // A new queen that is taken has cost only the pawn.
                    promoted[them].remove(index);
                    taken[us].push(Role::Pawn);
                } else {
                    taken[us].push(victim.role);
                }
            }
            for piece in &mut promoted[us] {
                if piece.square == facts.from {
                    piece.square = facts.to;
                }
            }
            if let Some(role) = facts.promotion {
                promoted[us].push(role.of(facts.piece.color).on(facts.to));
            }
        }
        let total = |side: Color| {
            let by_capture: i32 = taken[side.index()].iter().copied().map(points).sum();
            let by_promotion: i32 = promoted[side.index()].iter().map(|piece| points(piece.role) - 1).sum();
            by_capture + by_promotion
        };
        let mut won = taken[winner.index()].clone();
        let mut given = taken[(!winner).index()].clone();
        cancel_trades(&mut won, &mut given, |one, other| one == other);
        cancel_trades(&mut won, &mut given, |one, other| points(one) == points(other));
        won.sort_by_key(|&role| Reverse(points(role)));
        given.sort_by_key(|&role| Reverse(points(role)));
        Self {
            won,
            given,
            promoted: promoted[winner.index()].iter().map(|piece| piece.role).collect(),
            points: total(winner) - total(!winner),
        }
    }
}

/// Removes from both lists each pair of pieces that makes an even trade.
fn cancel_trades(won: &mut Vec<Role>, given: &mut Vec<Role>, is_even: impl Fn(Role, Role) -> bool) {
    for role in std::mem::take(won) {
        if let Some(index) = given.iter().position(|&other| is_even(role, other)) {
            given.remove(index);
        } else {
            won.push(role);
        }
    }
}

/// Returns after how many of its moves a line has won material for `winner`, who begins it.
pub(super) fn proof_length(
    winner: Color,
    previous_move: Option<MoveFacts>,
    line: &[MoveFacts],
    longest: usize,
) -> Option<usize> {
    let lead: Vec<i32> = (0..=line.len())
        .map(|length| MaterialGain::of(winner, previous_move.iter().chain(&line[..length])).points)
        .collect();
    let is_settled = |&length: &usize| {
        let last = line[length - 1];
        let next = line.get(length);
        let is_retaken = next.is_some_and(|next| next.captured.is_some() && next.to == last.to);
        // The winner's lead is looked at after its own moves, when it has had the chance to take back.
        let later = (length + 1..=(length + LASTING).min(line.len())).filter(|later| later % 2 == 1);
        let lasting = later.map(|later| lead[later]).min().unwrap_or(lead[length]);
        let lasts = lasting >= lead[length] || lasting >= 2 && lasting + 1 == lead[length];
        (last.captured.is_some() || last.promotion.is_some()) && !is_retaken && lead[length] > 0 && lasts
    };
    let ends: Vec<usize> = (1..=line.len().min(longest)).filter(is_settled).collect();
    let most = ends.iter().map(|&length| lead[length]).max()?;
    // A side that is ahead goes on picking things up, which is no part of the tactic.
    ends.into_iter().find(|&length| lead[length] == most || lead[length] >= 2 && 2 * lead[length] >= most)
}
