//! Solves king and one piece against king by working backward from the mates. White has the piece.

use oakboard_rules::{Bitboard, Color, Role, Square, attacks};

const POSITIONS: usize = 64 * 64 * 64;
const DRAWN: u8 = u8::MAX;
/// More half-moves than the longest mate takes.
const MAX_PLIES: usize = 64;

/// The squares of the three pieces.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) king: Square,
    pub(super) piece: Square,
    pub(super) bare_king: Square,
}

impl Placement {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let square = Square::from_index;
        (0..POSITIONS).map(move |n| Self { king: square(n >> 12), piece: square(n >> 6), bare_king: square(n) })
    }

    fn index(self) -> usize {
        self.king.index() << 12 | self.piece.index() << 6 | self.bare_king.index()
    }

    fn is_possible(self, role: Role) -> bool {
        self.king.distance(self.bare_king) > 1
            && self.piece != self.king
            && self.piece != self.bare_king
            && !(role == Role::Pawn && Bitboard::END_RANKS.contains(self.piece))
    }

    /// Returns the squares that the piece attacks, through the bare king.
    fn covered(self, role: Role) -> Bitboard {
        attacks::of(role.of(Color::White), self.piece, self.king.bit())
    }

    fn is_check(self, role: Role) -> bool {
        self.covered(role).contains(self.bare_king)
    }

    /// Returns the squares that the bare king may go to, that of an unguarded piece included.
    fn flights(self, role: Role) -> Bitboard {
        attacks::king(self.bare_king) & !attacks::king(self.king) & !self.covered(role)
    }

    fn before_white_moved(self, role: Role) -> impl Iterator<Item = Self> {
        let empty = !(self.king.bit() | self.piece.bit() | self.bare_king.bit());
        let piece_origins = if role == Role::Pawn {
            let step = self.piece.bit().forward(Color::Black) & empty;
            step | (step & Bitboard::rank(2)).forward(Color::Black)
        } else {
            attacks::of(role.of(Color::White), self.piece, !empty)
        };
        let king_moves = (attacks::king(self.king) & empty).into_iter().map(move |king| Self { king, ..self });
        king_moves.chain((piece_origins & empty).into_iter().map(move |piece| Self { piece, ..self }))
    }
}

/// The number of half-moves to mate with best play, for every placement.
pub(super) struct DistanceTable {
    white_to_move: Vec<u8>,
    black_to_move: Vec<u8>,
}

impl DistanceTable {
    /// Returns the number of half-moves to mate, or `None` for a draw.
    pub(super) fn plies(&self, placement: Placement, white_to_move: bool) -> Option<u8> {
        let table = if white_to_move { &self.white_to_move } else { &self.black_to_move };
        let plies = table[placement.index()];
        if plies == DRAWN { None } else { Some(plies) }
    }

    /// Solves the ending with a piece of `role`. `promotions` are the solved endings that a pawn can turn into.
    pub(super) fn solve(role: Role, promotions: &[&Self]) -> Self {
        let mut mates = Self { white_to_move: vec![DRAWN; POSITIONS], black_to_move: vec![DRAWN; POSITIONS] };
        // For each position with black to move, its moves that are not yet known to lose.
        let mut unrefuted_moves = vec![0; POSITIONS];
        // By distance to mate. Even distances have black to move.
        let mut found: Vec<Vec<Placement>> = vec![Vec::new(); MAX_PLIES];

        for placement in Placement::all().filter(|placement| placement.is_possible(role)) {
            unrefuted_moves[placement.index()] = placement.flights(role).count() as u8;
            if unrefuted_moves[placement.index()] == 0 && placement.is_check(role) {
                found[0].push(placement);
            }
            if placement.piece.rank() == 6 && !placement.is_check(role) {
                let promoted = Placement { piece: placement.piece.shifted(8), ..placement };
                if let Some(plies) = promotions.iter().filter_map(|ending| ending.plies(promoted, false)).min() {
                    mates.white_to_move[placement.index()] = plies + 1;
                    found[usize::from(plies) + 1].push(placement);
                }
            }
        }

        for plies in 0..MAX_PLIES as u8 - 1 {
            let reached = std::mem::take(&mut found[usize::from(plies)]);
            let next = &mut found[usize::from(plies) + 1];
            for placement in reached {
                if plies % 2 == 0 {
                    mates.black_to_move[placement.index()] = plies;
                    for earlier in placement.before_white_moved(role) {
                        let known = &mut mates.white_to_move[earlier.index()];
                        if *known > plies + 1 && earlier.is_possible(role) && !earlier.is_check(role) {
                            *known = plies + 1;
                            next.push(earlier);
                        }
                    }
                } else if mates.white_to_move[placement.index()] == plies {
                    for bare_king in
                        attacks::king(placement.bare_king) & !attacks::king(placement.king) & !placement.piece.bit()
                    {
                        let earlier = Placement { bare_king, ..placement };
                        unrefuted_moves[earlier.index()] -= 1;
                        if unrefuted_moves[earlier.index()] == 0 {
                            next.push(earlier);
                        }
                    }
                }
            }
        }
        mates
    }
}
