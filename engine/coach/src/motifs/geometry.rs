//! The motifs that are shapes on the board: forks, skewers, discovered attacks and pins.

use oakboard_rules::{Board, Placed, Role, attacks};

use super::{
    MotifAt, Proof,
    board::{attacked_by, attackers, behind, capture_of, defenders, is_in_danger, is_worth_taking, placed_at, worth},
};
use crate::Motif;

impl Proof {
    /// Returns the piece that has just made the move at `index`, on its new square.
    fn moved_piece(&self, index: usize) -> Option<Placed> {
        placed_at(self.board(index + 1), self.facts[index].to)
    }

    /// Returns whether the line takes `piece`, which stands on its square after `after` moves.
    pub(super) fn is_taken(&self, after: usize, piece: Placed) -> bool {
        capture_of(&self.line, after, piece.square).is_some()
    }

    /// Finds the winner's forks. One by the line's last move has won nothing, and is left out.
    pub(super) fn forks(&self) -> impl Iterator<Item = MotifAt> {
        self.own_moves().filter(|index| index + 1 < self.facts.len()).filter_map(|index| {
            let board = self.board(index + 1);
            let attacker = self.moved_piece(index)?;
            let is_target = |target: &Placed| {
                let strikes_back = attacked_by(board, *target).contains(attacker.square);
                target.role != Role::Pawn
                    && (worth(target.role) > worth(attacker.role)
                        || defenders(board, *target).is_empty() && !strikes_back)
            };
            let mut targets: Vec<_> =
                board.placed(attacked_by(board, attacker) & board.by_color(!self.winner)).filter(is_target).collect();
            // Of more than two, the one that is won and the most valuable of the others.
            targets.sort_by_key(|&target| (!self.is_taken(index + 1, target), -worth(target.role)));
            let mut targets = *targets.first_chunk::<2>()?;
            targets.sort_by_key(|target| -worth(target.role));
            (!is_in_danger(board, attacker)).then_some((Motif::Fork { attacker, targets }, index + 1))
        })
    }

    /// Finds a fork that Lichess would not tag: a pawn is among its targets, or the piece that forks can be taken.
    pub(super) fn double_attack(&self) -> Option<MotifAt> {
        self.own_moves().take(2).find_map(|index| {
            let board = self.board(index + 1);
            let attacker = self.moved_piece(index)?;
            let next = self.facts.get(index + 2).filter(|next| next.from == attacker.square)?;
            let won = next.captured.filter(|victim| self.gain.won.contains(&victim.role))?;
            let attacked = board.placed(attacked_by(board, attacker) & board.by_color(!self.winner));
            let mut targets: Vec<_> =
                attacked.filter(|&it| it == won || is_worth_taking(board, attacker, it)).collect();
            targets.sort_by_key(|&target| (target != won, -worth(target.role)));
            let mut targets = *targets.first_chunk::<2>()?;
            targets.sort_by_key(|target| -worth(target.role));
            // Two pawns are no fork, and neither is a pair of which nothing like the prize is a part.
            if targets[0].role == Role::Pawn || !targets.iter().any(|it| worth(it.role) == worth(won.role)) {
                return None;
            }
            Some((Motif::Fork { attacker, targets }, index + 1))
        })
    }

    /// Finds a first move that checks and attacks a piece which it then takes, whatever that comes to in the end.
    pub(super) fn checking_fork(&self) -> Option<MotifAt> {
        let board = self.board(1);
        let attacker = self.moved_piece(0)?;
        let next = self.facts.iter().step_by(2).find(|next| next.from == attacker.square)?;
        let victim = next.captured.filter(|&it| it.role != Role::Pawn && placed_at(board, it.square) == Some(it))?;
        let targets = [placed_at(board, self.line.positions()[1].king(!self.winner))?, victim];
        let attacked = attacked_by(board, attacker);
        (targets.iter().all(|it| attacked.contains(it.square)) && is_worth_taking(board, attacker, victim))
            .then_some((Motif::Fork { attacker, targets }, 1))
    }

    /// Finds a quiet first move that attacks a piece, while another is in danger from before or by a discovery.
    pub(super) fn second_attack(&self) -> Option<MotifAt> {
        let [before, board] = [0, 1].map(|after| self.board(after));
        let attacker = self.moved_piece(0).filter(|_| self.facts[0].captured.is_none())?;
        let pieces = board.by_color(!self.winner) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
        let attacked = attacked_by(board, attacker);
        let victim = board.placed(pieces & attacked).find(|&it| is_worth_taking(board, attacker, it))?;
        let other = board.placed(pieces & !attacked).find(|&it| is_in_danger(board, it))?;
        let [earlier, now] = [before, board].map(|board| attackers(board, other.square, self.winner));
        let uncovered = board.placed(now & !earlier).next().filter(|_| !is_in_danger(before, other));
        let is_won = |piece: Placed| self.is_taken(1, piece) && self.gain.won.contains(&piece.role);
        (is_won(victim) || is_won(other)).then_some((Motif::SecondAttack { attacker, victim, other, uncovered }, 1))
    }

    /// Finds a quiet first move that attacks a piece and a pawn, when the line wins a pawn.
    pub(super) fn fork_for_a_pawn(&self) -> Option<MotifAt> {
        let [before, board] = [0, 1].map(|after| self.board(after));
        let attacker = self.moved_piece(0).filter(|_| self.facts[0].captured.is_none() && self.gain.points == 1)?;
        let targets = || board.placed(attacked_by(board, attacker) & board.by_color(!self.winner));
        let piece = targets().find(|&it| it.role != Role::Pawn && is_worth_taking(board, attacker, it))?;
        let is_won = |pawn| is_in_danger(board, pawn) && !is_in_danger(before, pawn) && self.is_taken(1, pawn);
        let pawn = targets().find(|&it| it.role == Role::Pawn && is_won(it))?;
        Some((Motif::Fork { attacker, targets: [piece, pawn] }, 1))
    }

    /// Finds a pin after the first move, on a piece that the line wins where it stands. If that move makes the pin,
    /// another of its worth may go instead.
    pub(super) fn opening_pin(&self) -> Option<MotifAt> {
        let is_paid_for = |pinned: Placed| self.gain.won.iter().any(|won| won.points() == pinned.role.points());
        // A piece that the first move takes for nothing is the point, whatever is pinned.
        if self.facts[0].captured.is_some() && self.facts.get(1)?.to != self.facts[0].to {
            return None;
        }
        let falls = |pinned| self.facts.iter().skip(1).any(|facts| facts.captured == Some(pinned));
        let [pinner, pinned, behind] = self.pins(1).find(|&[pinner, pinned, _]| {
            pinned.role != Role::Pawn && is_paid_for(pinned) && (pinner.square == self.facts[0].to || falls(pinned))
        })?;
        Some((Motif::Pin { pinner, pinned, behind, barred: None }, 1))
    }

    /// Finds a first move that checks, and uncovers a second check.
    pub(super) fn double_check(&self) -> Option<MotifAt> {
        let position = &self.line.positions()[1];
        let mover = self.moved_piece(0).filter(|mover| position.checkers().contains(mover.square))?;
        let attacker = position.board().placed(position.checkers() & !mover.square.bit()).next()?;
        Some((
            Motif::DiscoveredAttack {
                mover,
                attacker,
                target: placed_at(position.board(), position.king(!self.winner))?,
            },
            1,
        ))
    }

    /// Finds a first move that attacks the most valuable piece which the line wins.
    pub(super) fn attack(&self) -> Option<MotifAt> {
        let board = self.board(1);
        let attacker = self.moved_piece(0)?;
        let mut targets = board.placed(attacked_by(board, attacker) & board.by_color(!self.winner));
        let victim = targets
            .find(|&it| it.role != Role::Pawn && self.gain.won.first() == Some(&it.role) && self.is_taken(1, it))?;
        Some((Motif::Attack { attacker, victim }, 1))
    }

    pub(super) fn skewer(&self) -> Option<MotifAt> {
        self.own_moves().skip(1).find_map(|index| {
            let attacker = self.mover(index);
            let front = self.mover(index - 1);
            let victim = self.facts[index].captured?;
            let steps_aside = attacks::between(attacker.square, victim.square).contains(front.square)
                && self.facts[index - 1].to != victim.square;
            let is_won = is_in_danger(self.board(index), victim);
            (steps_aside && is_won && worth(front.role) > worth(victim.role) && self.mate.is_none())
                .then_some((Motif::Skewer { attacker, front, behind: victim }, index - 1))
        })
    }

    pub(super) fn discovered_attack(&self) -> Option<MotifAt> {
        self.own_moves().filter(|&index| self.facts[index].castling.is_none()).find_map(|index| {
            let before = self.board(index);
            let board = self.board(index + 1);
            let mover = self.moved_piece(index)?;
            let left = self.facts[index].from;
            before.placed(attackers(before, left, self.winner)).find_map(|attacker| {
                // The way may be clear only once the reply has taken the mover.
                if let Some(next) = self.facts.get(index + 2)
                    && next.from == attacker.square
                    && next.to != mover.square
                    && let Some(target) = next.captured
                    && attacks::between(attacker.square, target.square).contains(left)
                {
                    let after = if placed_at(board, target.square) == Some(target)
                        && attacked_by(board, attacker).contains(target.square)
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

    /// Returns each pinner, pinned piece and the more valuable piece behind it, after `after` moves.
    fn pins(&self, after: usize) -> impl Iterator<Item = [Placed; 3]> {
        let board = self.board(after);
        let sliders = (board.diagonal_sliders() | board.straight_sliders()) & board.by_color(self.winner);
        board.placed(sliders).flat_map(move |pinner| {
            board.placed(attacked_by(board, pinner) & board.by_color(!self.winner)).filter_map(move |pinned| {
                let shielded = behind(board, pinner, pinned.square).filter(|it| it.color == pinned.color)?;
                (worth(shielded.role) > worth(pinned.role).max(worth(pinner.role)))
                    .then_some([pinner, pinned, shielded])
            })
        })
    }

    /// Finds the pins that keep a piece from taking one of the winner's, or from escaping.
    pub(super) fn effective_pins(&self) -> impl Iterator<Item = MotifAt> {
        self.own_moves().flat_map(move |index| self.pins(index + 1).filter_map(move |pin| self.pin_effect(index, pin)))
    }

    /// Returns the motif for a pin that stands after the move at `index`, if the pin makes a difference.
    fn pin_effect(&self, index: usize, pin: [Placed; 3]) -> Option<MotifAt> {
        let [pinner, pinned, behind] = pin;
        let after = index + 1;
        let board = self.board(after);
        let off_the_line = attacked_by(board, pinned) & !attacks::line(pinner.square, behind.square);
        let moves_anyway =
            self.facts.get(after).is_some_and(|reply| reply.from == pinned.square && off_the_line.contains(reply.to));
        let mut barred = None;
        if !moves_anyway {
            let attacked = board.placed(off_the_line & board.by_color(self.winner));
            let spared = attacked.filter(|&piece| piece.role != Role::King && is_worth_taking(board, pinned, piece));
            barred = spared.map(|piece| piece.square).max_by_key(|&square| square == self.facts[index].to);
        }
        let is_taken = self.is_taken(after, pinned);
        let is_stuck = is_lost_to_the_pin(board, pinner, pinned)
            || index == 0 && is_taken && self.attacks_with_cheaper_piece(index, pinned);
        // A pin that lets the first move pass is told as the board stood before it.
        let was_there = index == 0 && barred == Some(self.facts[0].to) && self.pins(0).any(|earlier| earlier == pin);
        if is_stuck && is_taken && !was_there {
            barred = None;
        }
        if barred.is_none() && !is_stuck {
            return None;
        }
        Some((Motif::Pin { pinner, pinned, behind, barred }, if was_there { 0 } else { after }))
    }

    /// Returns whether the move at `index` attacks `target` with a less valuable piece.
    fn attacks_with_cheaper_piece(&self, index: usize, target: Placed) -> bool {
        let threatens = |mover: Placed| {
            attacked_by(self.board(index + 1), mover).contains(target.square) && worth(mover.role) < worth(target.role)
        };
        self.moved_piece(index).is_some_and(threatens)
    }
}

/// Returns whether the pinner would gain by taking the pinned piece, which cannot take the pinner first.
fn is_lost_to_the_pin(board: &Board, pinner: Placed, pinned: Placed) -> bool {
    worth(pinned.role) > worth(pinner.role)
        || defenders(board, pinned).is_empty() && !attacked_by(board, pinned).contains(pinner.square)
}
