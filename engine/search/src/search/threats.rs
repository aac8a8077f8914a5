//! The squares that the side which is not to move attacks.

use oakboard_rules::{Bitboard, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    pub(super) all: Bitboard,
    by_pawns: Bitboard,
    up_to_minors: Bitboard,
    up_to_rooks: Bitboard,
}

impl Threats {
    /// Returns those of the pawns alone, with `all` left empty.
    pub(super) fn by_pawns(position: &Position) -> Self {
        let them = !position.turn();
        let by_pawns = position.board().pieces(them, Role::Pawn).forward(them).beside();
        Self { all: Bitboard::EMPTY, by_pawns, up_to_minors: by_pawns, up_to_rooks: by_pawns }
    }

    pub(super) fn of(position: &Position) -> Self {
        let board = position.board();
        let them = !position.turn();
        let by = |role: Role| {
            let pieces = board.pieces(them, role).into_iter();
            pieces.fold(Bitboard::EMPTY, |all, square| all | attacks::of(role.of(them), square, board.occupied()))
        };
        let by_pawns = Self::by_pawns(position).by_pawns;
        let up_to_minors = by_pawns | by(Role::Knight) | by(Role::Bishop);
        let up_to_rooks = up_to_minors | by(Role::Rook);
        let all = up_to_rooks | by(Role::Queen) | attacks::king(position.king(them));
        Self { all, by_pawns, up_to_minors, up_to_rooks }
    }

    /// Returns, for each role, the squares on which a cheaper piece could take it.
    #[inline]
    pub(super) fn by_cheaper(&self) -> [Bitboard; 6] {
        [Bitboard::EMPTY, self.by_pawns, self.by_pawns, self.up_to_minors, self.up_to_rooks, self.by_pawns]
    }
}
