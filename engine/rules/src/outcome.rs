use serde::{Deserialize, Serialize};

use crate::{Bitboard, Board, Color, Role};

/// How a game ends by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The side to move has lost.
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Repetition,
    FiftyMoves,
}

impl Board {
    /// Bare kings, one minor piece, or only bishops that all stand on one colour.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        let others = self.occupied() ^ self.by_role(Role::King);
        if others == self.by_role(Role::Knight) {
            return !others.has_several();
        }
        others == self.by_role(Role::Bishop) && self.bishops_share_a_color()
    }

    /// Whether `color` has the material to mate, with every help from the other side. It decides a loss on time.
    pub fn could_mate(&self, color: Color) -> bool {
        let army = |color| self.by_color(color) & !self.by_role(Role::King);
        let (ours, theirs) = (army(color), army(!color));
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
