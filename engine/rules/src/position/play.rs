//! Making a move. Positions are small, so each move makes a new one and nothing is ever unmade.

use super::Position;
use crate::{Bitboard, Color, Move, MoveKind, Piece, Role, Square, attacks, castling::Castle, zobrist};

impl Position {
    /// Returns the position after `mv`, which must be one of this position's legal moves.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Returns the key after `mv`, without making it. It is wrong where the move promotes, or touches castling or en
    /// passant, so it serves only to prefetch.
    #[doc(hidden)]
    #[inline]
    pub fn likely_key_after(&self, mv: Move) -> u64 {
        let piece = self.moved(mv).of(self.turn);
        let victim = self.board.role_at(mv.to()).map_or(0, |role| zobrist::piece(role.of(!self.turn), mv.to()));
        self.key ^ zobrist::BLACK_TO_MOVE ^ zobrist::piece(piece, mv.from()) ^ zobrist::piece(piece, mv.to()) ^ victim
    }

    /// Returns the position after a null move, which only hands over the turn, or `None` if the side to move is in
    /// check.
    pub fn after_pass(&self) -> Option<Self> {
        if self.in_check() {
            return None;
        }
        let mut next = *self;
        next.halfmove_clock = next.halfmove_clock.saturating_add(1);
        next.end_turn();
        Some(next)
    }

    fn play(&mut self, mv: Move) {
        let us = self.turn;
        let from = mv.from();
        let to = mv.to();
        let role = self.moved(mv);
        self.halfmove_clock = if role == Role::Pawn { 0 } else { self.halfmove_clock.saturating_add(1) };
        if let Some(captured) = self.captured(mv) {
            self.remove(captured.of(!us), self.victim_square(mv));
            self.halfmove_clock = 0;
        }
        self.remove(role.of(us), from);
        if mv.kind() == MoveKind::Castle {
            let castle = Castle::new(from, to);
            self.remove(Role::Rook.of(us), castle.rook);
            self.put(Role::Rook.of(us), castle.rook_to);
            self.put(Role::King.of(us), castle.king_to);
        } else {
            self.put(mv.promotion().unwrap_or(role).of(us), to);
        }

        let rights_lost = if role == Role::King { Bitboard::rank(us.rank(0)) } else { from.bit() } | to.bit();
        self.key ^= zobrist::castling(self.castling & rights_lost);
        self.castling &= !rights_lost;

        self.end_turn();
        if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 {
            self.open_en_passant(from.shifted(us.forward()));
        }
    }

    #[inline]
    fn end_turn(&mut self) {
        self.skipped.0 = None;
        if let Some(target) = self.en_passant.take() {
            self.key ^= zobrist::en_passant(target);
        }
        self.move_number = self.move_number.saturating_add(u16::from(self.turn == Color::Black));
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    #[inline]
    pub(super) fn open_en_passant(&mut self, target: Square) {
        self.skipped.0 = Some(target);
        if self.en_passant_takers(target).any() {
            self.en_passant = Some(target);
            self.key ^= zobrist::en_passant(target);
        }
    }

    #[inline]
    pub(super) fn find_checks_and_pins(&mut self) {
        let board = &self.board;
        let king = self.king(self.turn);
        let enemies = board.by_color(!self.turn);
        let leapers = attacks::knight(king) & board.by_role(Role::Knight)
            | attacks::pawn(self.turn, king) & board.by_role(Role::Pawn);
        let aligned_sliders =
            attacks::diagonals(king) & board.diagonal_sliders() | attacks::straights(king) & board.straight_sliders();
        let mut checkers = leapers & enemies;
        let mut blockers = Bitboard::EMPTY;
        for slider in aligned_sliders & enemies {
            let in_the_way = attacks::between(king, slider) & board.occupied();
            if in_the_way.is_empty() {
                checkers |= slider.bit();
            } else if !in_the_way.has_several() {
                blockers |= in_the_way;
            }
        }
        self.checkers = checkers;
        self.pinned = blockers & !enemies;
    }

    #[inline]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.board.put(piece, square);
        self.toggle_keys(piece, square);
    }

    #[inline]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.board.remove(piece, square);
        self.toggle_keys(piece, square);
    }

    #[inline]
    fn toggle_keys(&mut self, piece: Piece, square: Square) {
        let key = zobrist::piece(piece, square);
        self.key ^= key;
        self.pawn_key ^= if piece.role == Role::Pawn { key } else { 0 };
    }
}
