//! Solves king and one piece against king by working backward from the mates. White has the piece.

use oakboard_rules::{Bitboard, Color, Role, Square, attacks};

const POSITIONS: usize = 64 * 64 * 64;
const DRAWN: u8 = u8::MAX;
/// More half-moves than the longest mate takes.
const HORIZON: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Trio {
    pub(super) king: Square,
    pub(super) piece: Square,
    pub(super) bare_king: Square,
}

impl Trio {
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

    /// What the piece attacks, through the bare king.
    fn covered(self, role: Role) -> Bitboard {
        attacks::of(role.of(Color::White), self.piece, self.king.bit())
    }

    fn is_check(self, role: Role) -> bool {
        self.covered(role).contains(self.bare_king)
    }

    /// Where the bare king may go, the square of an unguarded piece included.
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

/// Half-moves to mate with best play.
pub(super) struct Mates {
    white_to_move: Vec<u8>,
    black_to_move: Vec<u8>,
}

impl Mates {
    /// Nothing for a draw.
    pub(super) fn plies(&self, trio: Trio, white_to_move: bool) -> Option<u8> {
        let table = if white_to_move { &self.white_to_move } else { &self.black_to_move };
        Some(table[trio.index()]).filter(|&plies| plies != DRAWN)
    }

    /// `promotions` are the solved endings that a pawn can turn into.
    pub(super) fn solve(role: Role, promotions: &[&Self]) -> Self {
        let mut mates = Self { white_to_move: vec![DRAWN; POSITIONS], black_to_move: vec![DRAWN; POSITIONS] };
        // For each position with black to move, its moves that are not yet known to lose.
        let mut hopes = vec![0; POSITIONS];
        // By distance to mate. Even distances have black to move.
        let mut found: Vec<Vec<Trio>> = vec![Vec::new(); HORIZON];

        for trio in Trio::all().filter(|trio| trio.is_possible(role)) {
            hopes[trio.index()] = trio.flights(role).count() as u8;
            if hopes[trio.index()] == 0 && trio.is_check(role) {
                found[0].push(trio);
            }
            if trio.piece.rank() == 6 && !trio.is_check(role) {
                let promoted = Trio { piece: trio.piece.shifted(8), ..trio };
                if let Some(plies) = promotions.iter().filter_map(|ending| ending.plies(promoted, false)).min() {
                    mates.white_to_move[trio.index()] = plies + 1;
                    found[usize::from(plies) + 1].push(trio);
                }
            }
        }

        for plies in 0..HORIZON as u8 - 1 {
            let (reached, next) = (std::mem::take(&mut found[usize::from(plies)]), &mut found[usize::from(plies) + 1]);
            for trio in reached {
                if plies % 2 == 0 {
                    mates.black_to_move[trio.index()] = plies;
                    for earlier in trio.before_white_moved(role) {
                        let known = &mut mates.white_to_move[earlier.index()];
                        if *known > plies + 1 && earlier.is_possible(role) && !earlier.is_check(role) {
                            *known = plies + 1;
                            next.push(earlier);
                        }
                    }
                } else if mates.white_to_move[trio.index()] == plies {
                    for bare_king in attacks::king(trio.bare_king) & !attacks::king(trio.king) & !trio.piece.bit() {
                        let earlier = Trio { bare_king, ..trio };
                        hopes[earlier.index()] -= 1;
                        if hopes[earlier.index()] == 0 {
                            next.push(earlier);
                        }
                    }
                }
            }
        }
        mates
    }
}
