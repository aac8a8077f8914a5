//! Writing Standard Algebraic Notation.

use crate::{Bitboard, CastlingSide, Move, MoveKind, MoveList, Position, Role, Selection};

impl Position {
    /// Returns a legal move in SAN, such as `Nbd2`, `O-O` or `exd8=Q#`.
    pub fn san(&self, mv: Move) -> String {
        let mut san = match (mv.kind(), CastlingSide::toward(mv.from(), mv.to())) {
            (MoveKind::Castle, CastlingSide::Short) => "O-O".into(),
            (MoveKind::Castle, CastlingSide::Long) => "O-O-O".into(),
            _ => format!("{}{}{}", self.san_mover(mv), if self.captured(mv).is_some() { "x" } else { "" }, mv.to()),
        };
        if let Some(role) = mv.promotion() {
            san.extend(['=', role.letter()]);
        }
        let next = self.after(mv);
        if next.in_check() {
            san.push(if next.legal_moves().is_empty() { '#' } else { '+' });
        }
        san
    }

    /// Names the moving piece, with as much of its square as is needed to disambiguate the move.
    fn san_mover(&self, mv: Move) -> String {
        let role = self.moved(mv);
        let from = mv.from();
        if role == Role::Pawn {
            return if self.captured(mv).is_some() { from.file_letter().into() } else { String::new() };
        }
        let mut others = MoveList::new();
        self.push_moves(Selection::All, self.board().by_role(role) ^ from.bit(), &mut others);
        let rivals: Bitboard = others.iter().filter(|other| other.to() == mv.to()).map(|other| other.from()).collect();
        let letter = role.letter();
        if rivals.is_empty() {
            letter.into()
        } else if (rivals & Bitboard::file(from.file())).is_empty() {
            format!("{letter}{}", from.file_letter())
        } else if (rivals & Bitboard::rank(from.rank())).is_empty() {
            format!("{letter}{}", from.rank_digit())
        } else {
            format!("{letter}{from}")
        }
    }
}
