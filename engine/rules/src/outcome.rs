use serde::{Deserialize, Serialize};

use crate::{Bitboard, Board, Color, Role};

/// A way in which the rules end a game, as [`Game::outcome`](crate::Game::outcome) finds it. All but checkmate are
/// draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The side to move is in check and has no legal move, so it has lost.
    Checkmate,
    /// The side to move has no legal move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to give mate.
    InsufficientMaterial,
    /// The position has stood on the board three times.
    Repetition,
    /// Each side has made fifty moves without a capture or a pawn move.
    FiftyMoves,
}

impl Board {
    /// Returns whether the kings are left with nothing, one minor piece, or only bishops on squares of one colour.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        let others = self.occupied() ^ self.by_role(Role::King);
        if others == self.by_role(Role::Knight) {
            return !others.has_several();
        }
        others == self.by_role(Role::Bishop) && self.bishops_share_a_color()
    }

    /// Returns whether `color` has the material to mate, with every help from the other side. It decides a loss on
    /// time.
    pub fn could_mate(&self, color: Color) -> bool {
        let without_king = |color| self.by_color(color) & !self.by_role(Role::King);
        let ours = without_king(color);
        let theirs = without_king(!color);
        if ours.is_empty() {
            false
        } else if ours == self.pieces(color, Role::Knight) && !ours.has_several() {
            // The king must be hemmed in by its own pieces, and a queen next to it could take the knight.
            (theirs & !self.by_role(Role::Queen)).any()
        } else if ours == self.pieces(color, Role::Bishop) && self.bishops_share_a_color() {
            // A rook or queen that hems the king in could also block the check.
            (theirs & (self.by_role(Role::Pawn) | self.by_role(Role::Knight))).any()
        } else {
            true
        }
    }

    #[inline]
    fn bishops_share_a_color(&self) -> bool {
        let bishops = self.by_role(Role::Bishop);
        (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty()
    }
}
