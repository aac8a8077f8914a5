use crate::{Bitboard, Color, Piece, Placed, Role, Square, attacks};

/// A placement of pieces, which need not be legal. A [`Position`](crate::Position) is one that has been checked.
///
/// ```
/// use oakboard_rules::{Board, Color, Role, Square};
///
/// let board = Board::from_fen("4k3/8/8/8/8/8/8/R3K3")?;
/// assert_eq!(board.piece_at(Square::new(0, 0)), Some(Role::Rook.of(Color::White)));
/// assert_eq!(board.by_role(Role::King).count(), 2);
/// assert_eq!(board.points(Color::White), 5);
/// # Ok::<(), oakboard_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    roles: [Option<Role>; 64],
}

impl Board {
    /// The board with no pieces on it.
    pub const EMPTY: Self = Self { by_role: [Bitboard::EMPTY; 6], by_color: [Bitboard::EMPTY; 2], roles: [None; 64] };

    /// Returns the squares on which a piece of either side stands.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// Returns the squares of one side's pieces, its pawns and king included.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    /// Returns the squares of both sides' pieces of one kind.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// Returns the squares of one side's pieces of one kind.
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Returns the squares of both sides' bishops and queens.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    /// Returns the squares of both sides' rooks and queens.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// Returns the kind of piece on `square`, or `None` if it is empty.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// Returns the piece on `square`, or `None` if it is empty.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.by_color(Color::White).contains(square) { Color::White } else { Color::Black };
        self.role_at(square).map(|role| role.of(color))
    }

    /// Returns the pieces on `squares`, from a1 to h8.
    #[inline]
    pub fn placed(&self, squares: Bitboard) -> impl Iterator<Item = Placed> {
        squares.into_iter().filter_map(|square| self.piece_at(square).map(|piece| piece.on(square)))
    }

    /// Returns a side's material by the traditional values, which is 39 at the start.
    pub fn points(&self, color: Color) -> u32 {
        Role::ALL.into_iter().map(|role| role.points() * self.pieces(color, role).count()).sum()
    }

    /// Returns the pieces of either side that attack `square` when only `occupied` blocks the way.
    #[inline]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::pawn(Color::White, square) & self.pieces(Color::Black, Role::Pawn)
            | attacks::pawn(Color::Black, square) & self.pieces(Color::White, Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub(crate) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = Some(piece.role);
    }

    /// Removes a piece that stands on `square`.
    #[inline]
    pub(crate) fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role.index()] ^= square.bit();
        self.by_color[piece.color.index()] ^= square.bit();
    }
}

impl FromIterator<Placed> for Board {
    /// Builds a board from pieces. Of two pieces on one square, the first stays.
    #[inline]
    fn from_iter<I: IntoIterator<Item = Placed>>(pieces: I) -> Self {
        let mut board = Self::EMPTY;
        for placed in pieces {
            if board.role_at(placed.square).is_none() {
                board.put(placed.piece(), placed.square);
            }
        }
        board
    }
}
