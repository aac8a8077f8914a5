//! Collecting stars with one white piece, on a board where nothing else moves.

use std::collections::{HashSet, VecDeque};

use oakboard_blocks::free_moves;
use oakboard_rules::{Bitboard, Board, Color, Placed, Refusal, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarHunt {
    pub board: Board,
    pub piece: Placed,
    /// Those that are still to collect.
    pub stars: Bitboard,
}

/// Why the piece stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    Refused(Refusal),
    /// This piece would take it there.
    TakenBy(Placed),
}

impl StarHunt {
    /// Returns where the piece can go, safely or not.
    pub fn reach(&self) -> Bitboard {
        free_moves(&self.board, self.piece.square)
    }

    pub fn after(&self, to: Square) -> Result<Self, Misstep> {
        if !self.reach().contains(to) {
            return Err(Misstep::Refused(self.refusal(to)));
        }
        let piece = Placed { square: to, ..self.piece };
        let board: Board = [piece].into_iter().chain(self.board.placed(!self.piece.square.bit())).collect();
        match board.placed(board.attackers(to, board.occupied()) & board.by_color(Color::Black)).next() {
            Some(taker) => Err(Misstep::TakenBy(taker)),
            None => Ok(Self { board, piece, stars: self.stars & !to.bit() }),
        }
    }

    /// Returns the squares of a shortest way to collect every star, if there is still a way.
    pub fn shortest_way(&self) -> Option<Vec<Square>> {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(*self, Vec::new())]);
        while let Some((hunt, way)) = queue.pop_front() {
            if hunt.stars.is_empty() {
                return Some(way);
            }
            for next in hunt.reach().into_iter().filter_map(|to| hunt.after(to).ok()) {
                if seen.insert((next.piece.square, next.stars.0, next.board.by_color(Color::Black).0)) {
                    queue.push_back((next, [&way[..], &[next.piece.square]].concat()));
                }
            }
        }
        None
    }

    fn refusal(&self, to: Square) -> Refusal {
        let piece = self.piece;
        let from = piece.square;
        let nearest = |squares| self.board.placed(squares).min_by_key(|placed| placed.square.distance(from));
        let has_the_shape = attacks::of(piece.piece(), from, Bitboard::EMPTY).contains(to);
        if piece.role == Role::Pawn {
            let ahead = if to.file() == from.file() { attacks::between(from, to) | to.bit() } else { Bitboard::EMPTY };
            match nearest(ahead) {
                _ if to.rank() < from.rank() => return Refusal::PawnBackward { pawn: from },
                Some(blocker) => return Refusal::PawnBlocked { pawn: from, blocker },
                None if ahead.count() == 2 => return Refusal::PawnDoubleStep { pawn: from },
                None => {}
            }
        }
        match (nearest(attacks::between(from, to)), nearest(to.bit())) {
            _ if !has_the_shape => Refusal::WrongShape { piece, to },
            (Some(blocker), _) => Refusal::Blocked { piece, blocker },
            (None, Some(occupant)) => Refusal::OwnPiece { occupant },
            (None, None) => Refusal::PawnNothingToTake { pawn: from, to },
        }
    }
}
