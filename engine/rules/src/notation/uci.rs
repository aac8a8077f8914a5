//! Writing moves as UCI does.

use crate::{Move, Position, Variant};

impl Position {
    /// Returns a legal move in UCI's notation. Castling is `e1g1`, or in Chess960 the king onto its rook.
    pub fn uci(&self, mv: Move) -> String {
        let to = if self.variant() == Variant::Chess960 { mv.to() } else { mv.landing() };
        let mut uci = format!("{}{to}", mv.from());
        uci.extend(mv.promotion().map(|role| role.letter().to_ascii_lowercase()));
        uci
    }
}
