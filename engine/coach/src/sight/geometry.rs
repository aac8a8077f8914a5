//! The motifs that are shapes on the board.

use oakboard_rules::{Board, Placed, Role, attacks};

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

    /// Whether the line takes the piece that stands there after `after` moves.
    pub(super) fn falls(&self, after: usize, piece: Placed) -> bool {
        capture_of(&self.line, after, piece.square).is_some()
    }

    /// A fork by the line's last move has won nothing, and is left out.
    pub(super) fn forks(&self) -> impl Iterator<Item = Sighting> {
        self.own_moves().filter(|index| index + 1 < self.facts.len()).filter_map(|index| {
            let (board, attacker) = (self.board(index + 1), self.arrived(index)?);
            let is_target = |target: &Placed| {
                let strikes_back = reach(board, *target).contains(attacker.square);
                target.role != Role::Pawn
                    && (worth(target.role) > worth(attacker.role) || guards(board, *target).is_empty() && !strikes_back)
            };
            let mut targets: Vec<_> =
                board.placed(reach(board, attacker) & board.by_color(!self.winner)).filter(is_target).collect();
            // Of more than two, the one that is won and the dearest of the others.
            targets.sort_by_key(|&target| (!self.falls(index + 1, target), -worth(target.role)));
            let mut targets = *targets.first_chunk::<2>()?;
            targets.sort_by_key(|target| -worth(target.role));
            (!is_in_danger(board, attacker)).then_some((Motif::Fork { attacker, targets }, index + 1))
        })
    }

    /// A first move that attacks the dearest piece which the line wins.
    pub(super) fn attack(&self) -> Option<Sighting> {
        let (board, attacker) = (self.board(1), self.arrived(0)?);
        let mut targets = board.placed(reach(board, attacker) & board.by_color(!self.winner));
        let victim = targets.find(|&it| self.haul.won.first() == Some(&it.role) && self.falls(1, it))?;
        Some((Motif::Attack { attacker, victim }, 1))
    }

    pub(super) fn skewer(&self) -> Option<Sighting> {
        self.own_moves().skip(1).find_map(|index| {
            let (attacker, front, victim) = (self.mover(index), self.mover(index - 1), self.facts[index].captured?);
            let steps_aside = attacks::between(attacker.square, victim.square).contains(front.square)
                && self.facts[index - 1].to != victim.square;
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
                let next = self.facts.get(index + 2);
                // The way may be clear only once the reply has taken the mover.
                let taken = next
                    .filter(|next| next.from == attacker.square && next.to != mover.square)
                    .and_then(|next| next.captured);
                if let Some(target) =
                    taken.filter(|target| attacks::between(attacker.square, target.square).contains(left))
                {
                    let after = if standing(board, target.square) == Some(target)
                        && reach(board, attacker).contains(target.square)
                    {
                        index + 1
                    } else {
                        index + 2
                    };
                    let has_come = self.facts[index + 1].to == target.square;
                    return (!has_come).then_some((Motif::DiscoveredAttack { mover, attacker, target }, after));
                }
                // A double check works by itself, whatever was uncovered.
                let king = behind(before, attacker, left).filter(|it| it.piece() == Role::King.of(!self.winner))?;
                let checks_alone = self.line.positions()[index + 1].checkers() == attacker.square.bit();
                checks_alone.then_some((Motif::DiscoveredAttack { mover, attacker, target: king }, index + 1))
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
                (worth(shielded.role) > worth(pinned.role).max(worth(pinner.role)))
                    .then_some([pinner, pinned, shielded])
            })
        })
    }

    /// Those that keep a piece from taking one of the winner's, or from running.
    pub(super) fn telling_pins(&self) -> impl Iterator<Item = Sighting> {
        self.own_moves().flat_map(move |index| {
            let (after, board) = (index + 1, self.board(index + 1));
            self.pins(after).filter_map(move |[pinner, pinned, behind]| {
                let off_the_line = reach(board, pinned) & !attacks::line(pinner.square, behind.square);
                let moves_anyway = self
                    .facts
                    .get(after)
                    .is_some_and(|reply| reply.from == pinned.square && off_the_line.contains(reply.to));
                let spared = board.placed(off_the_line & board.by_color(self.winner));
                let spared =
                    spared.filter(|&it| it.role != Role::King && is_worth_taking(board, pinned, it) && !moves_anyway);
                let barred = spared.map(|it| it.square).max_by_key(|&square| square == self.facts[index].to);
                let is_stuck = is_pinned_to_its_cost(board, pinner, pinned)
                    || self.piles_on(index, pinned) && self.falls(after, pinned) && index == 0;
                // A pin that lets the first move pass is told as the board stood before it.
                let was_there = index == 0
                    && barred == Some(self.facts[0].to)
                    && self.pins(0).any(|pin| pin == [pinner, pinned, behind]);
                let barred = barred.filter(|_| was_there || !is_stuck || !self.falls(after, pinned));
                (barred.is_some() || is_stuck)
                    .then_some((Motif::Pin { pinner, pinned, behind, barred }, if was_there { 0 } else { after }))
            })
        })
    }

    /// Whether the move at `index` brings a cheaper piece to bear on `target`.
    fn piles_on(&self, index: usize, target: Placed) -> bool {
        let threatens = |mover: Placed| {
            reach(self.board(index + 1), mover).contains(target.square) && worth(mover.role) < worth(target.role)
        };
        self.arrived(index).is_some_and(threatens)
    }
}

/// Whether the pinner would gain by taking it, and it cannot take the pinner first.
fn is_pinned_to_its_cost(board: &Board, pinner: Placed, pinned: Placed) -> bool {
    worth(pinned.role) > worth(pinner.role)
        || guards(board, pinned).is_empty() && !reach(board, pinned).contains(pinner.square)
}
