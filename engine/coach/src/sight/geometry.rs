//! The motifs that are shapes on the board. Each is named only if the line goes on to profit from it.

use oakboard_rules::{Placed, Role, attacks};

use super::{
    Proof, Sighting,
    board::{attackers, behind, capture_of, guards, is_in_danger, is_worth_taking, reach, standing, worth},
};
use crate::Motif;

impl Proof {
    /// The piece that has just made the move at `index`.
    fn arrived(&self, index: usize) -> Option<Placed> {
        standing(self.board(index + 1), self.facts[index].to)
    }

    /// Whether the piece is taken within two moves of the winner's.
    fn soon_falls(&self, after: usize, piece: Placed) -> bool {
        capture_of(&self.line, after, piece.square).is_some_and(|index| index <= after + 3)
    }

    pub(super) fn fork(&self) -> Option<Sighting> {
        self.own_moves().find_map(|index| {
            let (board, attacker) = (self.board(index + 1), self.arrived(index)?);
            let is_target = |target: &Placed| {
                let strikes_back = reach(board, *target).contains(attacker.square) && target.role != Role::King;
                target.role != Role::Pawn
                    && (worth(target.role) > worth(attacker.role) || guards(board, *target).is_empty() && !strikes_back)
            };
            let mut targets: Vec<_> = board.placed(reach(board, attacker) & board.by_color(!self.winner)).filter(is_target).collect();
            targets.sort_by_key(|target| -worth(target.role));
            let won = *targets.iter().find(|&&target| self.soon_falls(index + 1, target))?;
            let other = *targets.iter().find(|&&target| target != won)?;
            let targets = if worth(other.role) >= worth(won.role) { [other, won] } else { [won, other] };
            (!is_in_danger(board, attacker)).then_some((Motif::Fork { attacker, targets }, index + 1))
        })
    }

    pub(super) fn skewer(&self) -> Option<Sighting> {
        self.own_moves().skip(1).find_map(|index| {
            let (attacker, front, victim) = (self.mover(index), self.mover(index - 1), self.facts[index].captured?);
            let steps_aside = attacks::between(attacker.square, victim.square).contains(front.square) && self.facts[index - 1].to != victim.square;
            let is_won = is_in_danger(self.board(index), victim);
            (steps_aside && is_won && worth(front.role) > worth(victim.role) && self.mate.is_none())
                .then_some((Motif::Skewer { attacker, front, behind: victim }, index - 1))
        })
    }

    pub(super) fn discovered_attack(&self) -> Option<Sighting> {
        self.own_moves().filter(|&index| self.facts[index].castling.is_none()).find_map(|index| {
            let (before, board, mover) = (self.board(index), self.board(index + 1), self.arrived(index)?);
            let left = self.facts[index].from;
            before.placed(attackers(before, left, self.winner)).find_map(|attacker| {
                let target = behind(before, attacker, left).filter(|target| target.color != self.winner)?;
                let is_uncovered = reach(board, attacker).contains(target.square) && target.square != mover.square;
                let takes_it = self.facts.get(index + 2).is_some_and(|next| next.from == attacker.square && next.captured == Some(target));
                // A target that runs, or takes the attacker, leaves the mover its own prize.
                let must_answer = target.role != Role::Pawn && is_worth_taking(board, attacker, target) && self.facts.get(index + 2).is_some_and(|next| next.from == mover.square && next.captured.is_some());
                (is_uncovered && (target.role == Role::King || takes_it || must_answer))
                    .then_some((Motif::DiscoveredAttack { mover, attacker, target }, index + 1))
            })
        })
    }

    /// Each pinner, pinned piece and the dearer piece behind it, after so many moves.
    fn pins(&self, after: usize) -> impl Iterator<Item = [Placed; 3]> {
        let board = self.board(after);
        let sliders = (board.diagonal_sliders() | board.straight_sliders()) & board.by_color(self.winner);
        board.placed(sliders).flat_map(move |pinner| {
            board.placed(reach(board, pinner) & board.by_color(!self.winner)).filter_map(move |pinned| {
                let shielded = behind(board, pinner, pinned.square).filter(|it| it.color == pinned.color)?;
                (worth(shielded.role) > worth(pinned.role).max(worth(pinner.role))).then_some([pinner, pinned, shielded])
            })
        })
    }

    pub(super) fn pin(&self) -> Option<Sighting> {
        self.own_moves().find_map(|index| {
            let (after, board, mover) = (index + 1, self.board(index + 1), self.arrived(index)?);
            self.pins(after).find_map(|[pinner, pinned, behind]| {
                let off_the_line = reach(board, pinned) & !attacks::line(pinner.square, behind.square);
                let is_taken_anyway = self.facts.get(after).is_some_and(|reply| reply.from == pinned.square && reply.to == mover.square);
                let cannot_take = off_the_line.contains(mover.square) && !is_taken_anyway && is_worth_taking(board, pinned, mover);
                let is_won = pinned.role != Role::Pawn
                    && self.soon_falls(after, pinned)
                    && (is_in_danger(board, pinned) || attackers(board, pinned.square, self.winner).count() > guards(board, pinned).count())
                    && off_the_line.any();
                let barred = cannot_take.then_some(mover.square);
                let motif = Motif::Pin { pinner, pinned, behind, barred };
                // A pin that was there before the first move is told as the board then stood.
                let was_there = index == 0 && cannot_take && self.pins(0).any(|pin| pin == [pinner, pinned, behind]);
                (cannot_take || is_won).then_some((motif, if was_there { 0 } else { after }))
            })
        })
    }
}
