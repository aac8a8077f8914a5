//! The motifs that are about what guards a piece, and where it can run.

use oakboard_rules::{Move, Position, Role};
use oakboard_search::internals::exchange_at_least;

use super::{
    Proof, Sighting,
    board::{attackers, capture_of, guards, is_in_danger, standing, worth},
    haul::points,
};
use crate::Motif;

impl Proof {
    /// A first move that simply takes something.
    pub(super) fn first_capture(&self) -> Option<Sighting> {
        let (taker, victim) = (self.mover(0), self.facts[0].captured.filter(|_| !self.facts[0].is_en_passant())?);
        let (start, mv) = (self.line.start(), self.line.moves()[0]);
        if attackers(self.board(1), victim.square, victim.color).is_empty()
            && attackers(self.board(0), victim.square, victim.color).is_empty()
        {
            Some((Motif::Hanging { taker, victim }, 0))
        } else {
            exchange_at_least(start, mv, 1).then_some((Motif::Exchange { taker, victim }, 0))
        }
    }

    /// Whether the first move is more than taking back.
    pub(super) fn takes_for_nothing(&self) -> bool {
        let paid = self.provocation.filter(|facts| facts.to == self.facts[0].to).and_then(|facts| facts.captured);
        paid.zip(self.facts[0].captured).is_none_or(|(paid, victim)| points(paid.role) < points(victim.role))
    }

    pub(super) fn removed_defender(&self) -> Option<Sighting> {
        self.own_moves().skip(1).find_map(|index| {
            let (victim, board) = (self.facts[index].captured?, self.board(index - 2));
            let (blow, reply) = (self.facts[index - 2], self.facts[index - 1]);
            let guard = guards(board, victim);
            let stood_there =
                standing(board, victim.square) == Some(victim) && reply.to != victim.square && blow.to != victim.square;
            let direct = attackers(board, victim.square, victim.color);
            let defender = board.placed(direct).next().filter(|_| stood_there && !guard.has_several())?;
            let lured_to = match blow.captured {
                Some(taken) if taken == defender => None,
                _ if reply.from == defender.square && (reply.to == blow.to || blow.check) => Some(reply.to),
                _ => return None,
            };
            let is_bare = attackers(self.board(index + 1), victim.square, victim.color).is_empty();
            (is_bare && victim.role != Role::Pawn)
                .then_some((Motif::RemovedDefender { defender, victim, lured_to }, index - 2))
        })
    }

    pub(super) fn trapped(&self) -> Option<Sighting> {
        self.own_moves().find_map(|index| {
            let position = &self.line.positions()[index + 1];
            let (board, moves) = (position.board(), position.legal_moves());
            let pieces = board.by_color(!self.winner) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
            let victim = board.placed(pieces).find(|&victim| {
                let own = || moves.iter().filter(|mv| mv.from() == victim.square);
                // A piece that may not move at all because of its king is pinned, or that king is in check.
                let is_free_to_go = !position.in_check() && !shields_its_king(position, victim.square);
                is_free_to_go
                    && is_in_danger(board, victim)
                    && capture_of(&self.line, index + 1, victim.square).is_some()
                    && self.haul.won.iter().any(|&role| worth(role) == worth(victim.role))
                    && !own().any(|&mv| is_safe(position, mv))
            })?;
            Some((Motif::Trapped { victim }, index + 1))
        })
    }
}

fn is_safe(position: &Position, mv: Move) -> bool {
    exchange_at_least(position, mv, 0)
}

fn shields_its_king(position: &Position, square: oakboard_rules::Square) -> bool {
    let (board, side) = (position.board(), position.turn());
    (board.attackers(position.king(side), board.occupied() ^ square.bit()) & board.by_color(!side)).any()
}
