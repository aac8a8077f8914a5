//! The motifs that are about a piece's defenders and escape squares.

use oakboard_rules::{Move, Position, Role};
use oakboard_search::internals::exchange_at_least;

use super::{
    MotifAt, Proof,
    board::{attackers, capture_of, defenders, is_in_danger, placed_at, worth},
    material::points,
};
use crate::Motif;

impl Proof {
    /// Finds a first move that wins material simply by taking it.
    pub(super) fn first_capture(&self) -> Option<MotifAt> {
        if self.facts[0].is_en_passant() {
            return None;
        }
        let taker = self.mover(0);
        let victim = self.facts[0].captured?;
        let start = self.line.start();
        let mv = self.line.moves()[0];
        if attackers(self.board(1), victim.square, victim.color).is_empty()
            && attackers(self.board(0), victim.square, victim.color).is_empty()
        {
            Some((Motif::Hanging { taker, victim }, 0))
        } else {
            exchange_at_least(start, mv, 1).then_some((Motif::Exchange { taker, victim }, 0))
        }
    }

    /// Finds a piece that is in danger from the start, and is taken where it stands once a trade or a check is over.
    pub(super) fn standing_attack(&self) -> Option<MotifAt> {
        let last = self.facts.get(2).filter(|_| self.facts.len() <= 4)?;
        let victim = last.captured.filter(|victim| self.gain.won.first() == Some(&victim.role))?;
        let taker = self.mover(2);
        let board = self.board(0);
        let were_there = [victim, taker].into_iter().all(|it| placed_at(board, it.square) == Some(it));
        let is_attacked = attackers(board, victim.square, self.winner).contains(taker.square);
        (were_there && is_attacked && victim.square != self.facts[0].to && is_in_danger(board, victim))
            .then_some((Motif::StandingAttack { taker, victim }, 0))
    }

    /// Returns whether the first move does more than take back what the previous move took.
    pub(super) fn is_more_than_a_recapture(&self) -> bool {
        let paid = self.previous_move.filter(|facts| facts.to == self.facts[0].to).and_then(|facts| facts.captured);
        paid.zip(self.facts[0].captured).is_none_or(|(paid, victim)| points(paid.role) < points(victim.role))
    }

    pub(super) fn removed_defender(&self) -> Option<MotifAt> {
        self.own_moves().skip(1).find_map(|index| {
            let victim = self.facts[index].captured?;
            let board = self.board(index - 2);
            let first_move = self.facts[index - 2];
            let reply = self.facts[index - 1];
            let stood_there = placed_at(board, victim.square) == Some(victim)
                && reply.to != victim.square
                && first_move.to != victim.square;
            if !stood_there || defenders(board, victim).has_several() {
                return None;
            }
            let defender = board.placed(attackers(board, victim.square, victim.color)).next()?;
            let lured_to = match first_move.captured {
                Some(taken) if taken == defender => None,
                _ if reply.from == defender.square && (reply.to == first_move.to || first_move.check) => Some(reply.to),
                _ => return None,
            };
            let is_unguarded = attackers(self.board(index + 1), victim.square, victim.color).is_empty();
            (is_unguarded && victim.role != Role::Pawn)
                .then_some((Motif::RemovedDefender { defender, victim, lured_to }, index - 2))
        })
    }

    pub(super) fn trapped(&self) -> Option<MotifAt> {
        self.own_moves().find_map(|index| {
            let position = &self.line.positions()[index + 1];
            let board = position.board();
            let moves = position.legal_moves();
            let pieces = board.by_color(!self.winner) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
            let victim = board.placed(pieces).find(|&victim| {
                let own = || moves.iter().filter(|mv| mv.from() == victim.square);
                // A piece that may not move at all because of its king is pinned, or that king is in check.
                let is_free_to_go = !position.in_check() && !shields_its_king(position, victim.square);
                is_free_to_go
                    && is_in_danger(board, victim)
                    && capture_of(&self.line, index + 1, victim.square).is_some()
                    && self.gain.won.iter().any(|&role| worth(role) == worth(victim.role))
                    && !own().any(|&mv| is_safe(position, mv))
            })?;
            Some((Motif::Trapped { victim }, index + 1))
        })
    }
}

fn is_safe(position: &Position, mv: Move) -> bool {
    exchange_at_least(position, mv, 0)
}

pub(crate) fn shields_its_king(position: &Position, square: oakboard_rules::Square) -> bool {
    let board = position.board();
    let side = position.turn();
    (board.attackers(position.king(side), board.occupied() ^ square.bit()) & board.by_color(!side)).any()
}
