//! Counting what changes hands.

use std::cmp::Reverse;

use oakboard_rules::{Color, MoveFacts, Role};

use crate::Haul;

/// In half-moves. A gain that comes later than this is no tactic that a learner could be shown.
const LONGEST_PROOF: usize = 9;
/// For how many half-moves a gain must last.
const LASTING: usize = 4;

pub(super) fn points(role: Role) -> i32 {
    role.points().cast_signed()
}

impl Haul {
    pub(super) fn of<'a>(winner: Color, moves: impl IntoIterator<Item = &'a MoveFacts>) -> Self {
        // By side, what it has taken, and where its new pieces stand.
        let (mut taken, mut new) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for facts in moves {
            let (us, them) = (facts.piece.color.index(), (!facts.piece.color).index());
            if let Some(victim) = facts.captured {
                // A new queen that is taken has cost only the pawn.
                let was_new = new[them]
                    .iter()
                    .position(|&(square, _)| square == victim.square)
                    .map(|index| new[them].remove(index));
                taken[us].push(was_new.map_or(victim.role, |_| Role::Pawn));
            }
            new[us].iter_mut().filter(|(square, _)| *square == facts.from).for_each(|piece| piece.0 = facts.to);
            new[us].extend(facts.promotion.map(|role| (facts.to, role)));
        }
        let total = |side: Color| {
            let promoted = new[side.index()].iter().map(|&(_, role)| points(role) - 1);
            taken[side.index()].iter().copied().map(points).chain(promoted).sum::<i32>()
        };
        let (mut won, mut given) = (taken[winner.index()].clone(), taken[(!winner).index()].clone());
        for is_even in [|a, b| a == b, |a, b| points(a) == points(b)] {
            won.retain(|&role| {
                given.iter().position(|&other| is_even(role, other)).map(|index| given.remove(index)).is_none()
            });
        }
        [&mut won, &mut given].into_iter().for_each(|roles| roles.sort_by_key(|&role| Reverse(points(role))));
        Self {
            won,
            given,
            promoted: new[winner.index()].iter().map(|piece| piece.1).collect(),
            points: total(winner) - total(!winner),
        }
    }
}

/// After how many of its moves a line has won material for `winner`, who begins it.
pub(super) fn proof_length(winner: Color, provocation: Option<MoveFacts>, line: &[MoveFacts]) -> Option<usize> {
    let lead: Vec<i32> =
        (0..=line.len()).map(|length| Haul::of(winner, provocation.iter().chain(&line[..length])).points).collect();
    let is_settled = |&length: &usize| {
        let (last, next) = (line[length - 1], line.get(length));
        let is_retaken = next.is_some_and(|next| next.captured.is_some() && next.to == last.to);
        // The winner's lead is looked at after its own moves, when it has had the chance to take back.
        let later = (length + 1..=(length + LASTING).min(line.len())).filter(|later| later % 2 == 1);
        let lasting = later.map(|later| lead[later]).min().unwrap_or(lead[length]);
        let lasts = lasting >= lead[length] || lasting >= 2 && lasting + 1 == lead[length];
        (last.captured.is_some() || last.promotion.is_some()) && !is_retaken && lead[length] > 0 && lasts
    };
    let ends: Vec<usize> = (1..=line.len().min(LONGEST_PROOF)).filter(is_settled).collect();
    let most = ends.iter().map(|&length| lead[length]).max()?;
    // A side that is ahead goes on picking things up, which is no part of the tactic.
    ends.into_iter().find(|&length| lead[length] == most || lead[length] >= 2 && 2 * lead[length] >= most)
}
