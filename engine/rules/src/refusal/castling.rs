//! Castling's conditions, in the order in which a player is told about them.

use crate::{
    Attempt, CastlingSide, Game, Move, MoveKind, Refusal, Role, Variant,
    castling::{Castle, KING_HOME_FILE},
};

impl Game {
    /// Returns the side toward which an attempt means to castle, if it does. A player castles by moving the king along
    /// its home rank to its castled square, or onto its rook.
    pub(super) fn castling_meant_by(&self, Attempt { from, to, .. }: Attempt) -> Option<CastlingSide> {
        let position = self.position();
        let us = self.position().turn();
        let home = us.rank(0);
        if from != position.king(us) || from.rank() != home || to.rank() != home {
            return None;
        }
        let side = CastlingSide::toward(from, to);
        let onto_rook = position.board().pieces(us, Role::Rook).contains(to);
        let to_castled_square = to == side.king_target(home) && from.distance(to) >= 2;
        let meant = match position.variant() {
            Variant::Standard => {
                from.file() == KING_HOME_FILE && (to_castled_square || onto_rook && to == side.corner(home))
            }
            Variant::Chess960 => {
                from == self.start().king(us)
                    && (to_castled_square || onto_rook && self.start().castling_rooks().contains(to))
            }
        };
        meant.then_some(side)
    }

    pub(super) fn judge_castling(&self, side: CastlingSide) -> Result<Move, Refusal> {
        let position = self.position();
        let us = self.position().turn();
        let king = position.king(us);
        let rook = side.outermost(king, position.castling_rooks() & position.board().by_color(us));
        let castle = Castle::new(king, rook.ok_or_else(|| self.lost_right(side))?);
        if let Some(blocker) = position.nearest(king, castle.must_be_empty()) {
            return Err(Refusal::CastleBlocked { blocker });
        }
        if let Some(checker) = position.nearest(king, position.checkers()) {
            return Err(Refusal::CastleInCheck { checker, king });
        }
        let occupied = position.board().occupied();
        let attacker_of = |square, occupied| position.nearest(square, position.threats_to(square, occupied));
        for square in castle.crossed() {
            if let Some(attacker) = attacker_of(square, occupied) {
                return Err(Refusal::CastleThroughCheck { square, attacker });
            }
        }
        match attacker_of(castle.king_to, occupied ^ castle.movers()) {
            Some(attacker) => Err(Refusal::CastleIntoCheck { square: castle.king_to, attacker }),
            None => Ok(Move::new(king, castle.rook, MoveKind::Castle)),
        }
    }

    /// Returns why the side to move has no right to castle toward `side`.
    fn lost_right(&self, side: CastlingSide) -> Refusal {
        let start = self.start();
        let position = self.position();
        let us = self.position().turn();
        let first_rook = side.outermost(start.king(us), start.castling_rooks() & start.board().by_color(us));
        let home = first_rook.unwrap_or(side.corner(us.rank(0)));
        let our_turns = || self.turns().filter(|(before, _)| before.turn() == us);
        if our_turns().any(|(before, mv)| before.moved(mv) == Role::King) {
            Refusal::CastleKingMoved { king: position.king(us) }
        } else if our_turns().any(|(before, mv)| before.moved(mv) == Role::Rook && mv.from() == home) {
            Refusal::CastleRookMoved { home }
        } else {
            Refusal::CastleNoRight { side, home, rook_is_there: position.board().pieces(us, Role::Rook).contains(home) }
        }
    }
}
