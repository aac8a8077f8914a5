//! Judging "from, to": how the piece moves first, and then the king's safety.

use crate::{Attempt, Bitboard, Game, Move, MoveKind, Placed, Position, Refusal, Role, Square, attacks};

impl Game {
    /// Returns the legal move that an attempt means, or why there is none. It does not check whether the game is over.
    pub fn judge(&self, attempt: Attempt) -> Result<Move, Refusal> {
        match self.castling_meant_by(attempt) {
            Some(side) if attempt.promotion.is_none() => self.judge_castling(side),
            _ => self.judge_non_castling(attempt),
        }
    }

    /// Judges any move but castling.
    pub(super) fn judge_non_castling(&self, Attempt { from, to, promotion }: Attempt) -> Result<Move, Refusal> {
        let position = self.position();
        let piece = position.board().piece_at(from).ok_or(Refusal::NoPiece { role: None, square: from })?.on(from);
        if piece.color != position.turn() {
            return Err(Refusal::NotYourPiece { piece, turn: position.turn() });
        }
        let kind = if piece.role == Role::Pawn {
            self.check_pawn_movement(piece, to)?
        } else {
            check_piece_movement(position, piece, to)?
        };
        check_king_safety(position, piece, to, kind)?;
        match (piece.role == Role::Pawn && Bitboard::END_RANKS.contains(to), promotion) {
            (false, None) => Ok(Move::new(from, to, kind)),
            (true, Some(role)) if Role::PROMOTIONS.contains(&role) => {
                Ok(Move::new(from, to, MoveKind::Promotion(role)))
            }
            (true, _) => Err(Refusal::PromotionMissing { from, to }),
            (false, Some(_)) => Err(Refusal::Unreadable),
        }
    }

    fn check_pawn_movement(&self, piece: Placed, to: Square) -> Result<MoveKind, Refusal> {
        let position = self.position();
        let pawn = piece.square;
        let ranks = piece.color.rank(to.rank()).cast_signed() - piece.color.rank(pawn.rank()).cast_signed();
        let files = to.file().abs_diff(pawn.file());
        if files == 0 && ranks > 0 {
            return match position.nearest(pawn, attacks::between(pawn, to) | to.bit()) {
                Some(blocker) => Err(Refusal::PawnBlocked { pawn, blocker }),
                None if ranks > 2 => Err(Refusal::WrongShape { piece, to }),
                None if ranks == 2 && pawn.rank() != piece.color.rank(1) => Err(Refusal::PawnDoubleStep { pawn }),
                None => Ok(MoveKind::Normal),
            };
        }
        check_target_is_free(position, piece, to)?;
        match (files, ranks) {
            (1, 1) if position.board().occupied().contains(to) => Ok(MoveKind::Normal),
            (1, 1) => self.check_en_passant(pawn, to),
            (_, ..=-1) => Err(Refusal::PawnBackward { pawn }),
            _ => Err(Refusal::WrongShape { piece, to }),
        }
    }

    fn check_en_passant(&self, pawn: Square, to: Square) -> Result<MoveKind, Refusal> {
        let position = self.position();
        let us = self.position().turn();
        let victim = to.shifted(-us.forward());
        let nothing = Refusal::PawnNothingToTake { pawn, to };
        if position.skipped_square() == Some(to) {
            return Ok(MoveKind::EnPassant);
        }
        if to.rank() != us.rank(5) || !position.board().pieces(!us, Role::Pawn).contains(victim) {
            return Err(nothing);
        }
        // The ply at which the pawn beside ours came to its square, or 0 if it stood there from the start.
        let arrival = self.moves().iter().rposition(|mv| mv.to() == victim).map_or(0, |index| index + 1);
        let then = &self.positions()[arrival];
        if then.en_passant() == Some(to) && then.en_passant_takers(to).contains(pawn) {
            Err(Refusal::EnPassantExpired { pawn, victim })
        } else {
            Err(nothing)
        }
    }
}

fn check_target_is_free(position: &Position, piece: Placed, to: Square) -> Result<(), Refusal> {
    match position.board().piece_at(to) {
        Some(_) if to == piece.square => Err(Refusal::WrongShape { piece, to }),
        Some(occupant) if occupant.color == piece.color => Err(Refusal::OwnPiece { occupant: occupant.on(to) }),
        _ => Ok(()),
    }
}

fn check_piece_movement(position: &Position, piece: Placed, to: Square) -> Result<MoveKind, Refusal> {
    check_target_is_free(position, piece, to)?;
    if !attacks::of(piece.piece(), piece.square, Bitboard::EMPTY).contains(to) {
        return Err(Refusal::WrongShape { piece, to });
    }
    match position.nearest(piece.square, attacks::between(piece.square, to)) {
        Some(blocker) => Err(Refusal::Blocked { piece, blocker }),
        None => Ok(MoveKind::Normal),
    }
}

fn check_king_safety(position: &Position, piece: Placed, to: Square, kind: MoveKind) -> Result<(), Refusal> {
    let king = position.king(piece.color);
    let other_king = position.king(!piece.color);
    let mut occupied = position.board().occupied() ^ piece.square.bit() | to.bit();
    if kind == MoveKind::EnPassant {
        occupied ^= to.shifted(-piece.color.forward()).bit();
    }
    if piece.role == Role::King {
        if to.distance(other_king) <= 1 {
            return Err(Refusal::KingsAdjacent { to, other_king });
        }
        return match position.nearest(to, position.threats_to(to, occupied)) {
            Some(attacker) => {
                Err(Refusal::IntoCheck { to, attacker, capturing: position.board().occupied().contains(to) })
            }
            None => Ok(()),
        };
    }
    let attackers = position.threats_to(king, occupied) & !to.bit();
    if let Some(pinner) = position.nearest(king, attackers & !position.checkers()) {
        return Err(Refusal::Pinned { piece, pinner, king });
    }
    if let Some(checker) = position.nearest(king, attackers) {
        return Err(Refusal::StillInCheck { checker, king });
    }
    Ok(())
}

impl Position {
    /// Returns the piece on `squares` that is closest to `origin`.
    pub(super) fn nearest(&self, origin: Square, squares: Bitboard) -> Option<Placed> {
        self.board().placed(squares).min_by_key(|placed| placed.square.distance(origin))
    }
}
