//! Writing Standard Algebraic Notation.

use crate::{Bitboard, CastlingSide, Move, MoveKind, MoveList, Position, Role, Selection};

impl Position {
    /// A legal move in SAN, such as `Nbd2`, `O-O` or `exd8=Q#`.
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

    /// Names the moving piece with as little of its square as tells it from its twins.
    fn san_mover(&self, mv: Move) -> String {
        let (role, from) = (self.moved(mv), mv.from());
        if role == Role::Pawn {
            return self.captured(mv).map(|_| from.file_letter()).into_iter().collect();
        }
        let mut others = MoveList::new();
        self.push_moves(Selection::All, self.board().by_role(role) ^ from.bit(), &mut others);
        let twins: Bitboard = others.iter().filter(|other| other.to() == mv.to()).map(|other| other.from()).collect();
        let letter = role.letter();
        if twins.is_empty() {
            letter.into()
        } else if (twins & Bitboard::file(from.file())).is_empty() {
            format!("{letter}{}", from.file_letter())
        } else if (twins & Bitboard::rank(from.rank())).is_empty() {
            format!("{letter}{}", from.rank_digit())
        } else {
            format!("{letter}{from}")
        }
    }
}
