//! Legal moves, straight from the cached pins and checkers.

use super::Position;
use crate::{Bitboard, Move, MoveKind, MoveList, Role, Square, attacks, castling::Castle};

/// The part of the legal moves that [`Position::push_moves`] generates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Every legal move.
    All,
    /// The captures and the promotions.
    Noisy,
    /// The moves that neither capture nor promote, castling among them.
    Quiet,
}

/// Receives moves a set at a time, so that counting them never has to list them.
pub(crate) trait Sink {
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Pawns that reach `targets` by changing their square's index by `delta`.
    fn pawns(&mut self, targets: Bitboard, delta: i8);
    fn special(&mut self, mv: Move);
}

impl Sink for MoveList {
    #[inline]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.push(Move::new(from, to, MoveKind::Normal));
        }
    }

    #[inline]
    fn pawns(&mut self, targets: Bitboard, delta: i8) {
        for to in targets & !Bitboard::END_RANKS {
            self.push(Move::new(to.shifted(-delta), to, MoveKind::Normal));
        }
        for to in targets & Bitboard::END_RANKS {
            self.extend(Role::PROMOTIONS.map(|role| Move::new(to.shifted(-delta), to, MoveKind::Promotion(role))));
        }
    }

    #[inline]
    fn special(&mut self, mv: Move) {
        self.push(mv);
    }
}

#[derive(Default)]
pub(crate) struct Counter(pub(crate) u32);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _from: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _delta: i8) {
        self.0 += targets.count() + 3 * (targets & Bitboard::END_RANKS).count();
    }

    #[inline(always)]
    fn special(&mut self, _mv: Move) {
        self.0 += 1;
    }
}

impl Position {
    /// Returns every legal move of the side to move. There are none after checkmate or stalemate.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.push_moves(Selection::All, Bitboard::ALL, &mut moves);
        moves
    }

    /// Adds the selected legal moves of the pieces on `movers` to `moves`.
    pub fn push_moves(&self, selection: Selection, movers: Bitboard, moves: &mut MoveList) {
        self.generate(selection, movers, moves);
    }

    /// Returns the move that has these [`Move::bits`], if it is legal here.
    pub fn move_from_bits(&self, bits: u16) -> Option<Move> {
        let mv = Move::from_bits(bits)?;
        let mut moves = MoveList::new();
        self.push_moves(Selection::All, mv.from().bit(), &mut moves);
        moves.contains(&mv).then_some(mv)
    }

    // Inlined into its callers so that it is compiled for their CPU features.
    #[inline(always)]
    pub(crate) fn generate(&self, selection: Selection, movers: Bitboard, sink: &mut impl Sink) {
        let board = &self.board;
        let king = self.king(self.turn);
        let occupied = board.occupied();
        let movers = movers & board.by_color(self.turn);
        let wanted = match selection {
            Selection::All => !board.by_color(self.turn),
            Selection::Noisy => board.by_color(!self.turn),
            Selection::Quiet => !occupied,
        };

        if movers.contains(king) {
            sink.piece(king, self.safe_for_king(attacks::king(king) & wanted, occupied ^ king.bit()));
            if selection != Selection::Noisy && !self.in_check() {
                self.castles(king, sink);
            }
        }
        if let Some(target) = self.en_passant
            && selection != Selection::Quiet
        {
            for from in self.en_passant_takers(target) & movers {
                sink.special(Move::new(from, target, MoveKind::EnPassant));
            }
        }
        if self.checkers.has_several() {
            return;
        }

        let check_mask = self.checkers.first().map_or(Bitboard::ALL, |from| attacks::between(king, from) | from.bit());
        let targets = wanted & check_mask;
        let pin_line = |from| if self.pinned.contains(from) { attacks::line(king, from) } else { Bitboard::ALL };
        for from in movers & board.by_role(Role::Knight) & !self.pinned {
            sink.piece(from, attacks::knight(from) & targets);
        }
        for from in movers & board.diagonal_sliders() {
            sink.piece(from, attacks::bishop(from, occupied) & targets & pin_line(from));
        }
        for from in movers & board.straight_sliders() {
            sink.piece(from, attacks::rook(from, occupied) & targets & pin_line(from));
        }
        let pawns = movers & board.by_role(Role::Pawn);
        self.pawn_moves(selection, pawns & !self.pinned, check_mask, sink);
        for from in pawns & self.pinned {
            self.pawn_moves(selection, from.bit(), check_mask & attacks::line(king, from), sink);
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, selection: Selection, pawns: Bitboard, targets: Bitboard, sink: &mut impl Sink) {
        let us = self.turn;
        let empty = !self.board.occupied();
        let ahead = pawns.forward(us);
        let pushes = match selection {
            Selection::All => targets,
            Selection::Noisy => targets & Bitboard::END_RANKS,
            Selection::Quiet => targets & !Bitboard::END_RANKS,
        };
        sink.pawns(ahead & empty & pushes, us.forward());
        sink.pawns((ahead & empty).forward(us) & empty & Bitboard::rank(us.rank(3)) & pushes, 2 * us.forward());
        if selection != Selection::Quiet {
            let victims = self.board.by_color(!us) & targets;
            sink.pawns(ahead.west() & victims, us.forward() - 1);
            sink.pawns(ahead.east() & victims, us.forward() + 1);
        }
    }

    #[inline(always)]
    fn castles(&self, king: Square, sink: &mut impl Sink) {
        let occupied = self.board.occupied();
        for rook in self.castling & self.board.by_color(self.turn) {
            let castle = Castle::new(king, rook);
            let walk = castle.crossed() | castle.king_to.bit();
            if (castle.must_be_empty() & occupied).is_empty()
                && self.safe_for_king(walk, occupied ^ castle.movers()) == walk
            {
                sink.special(Move::new(king, rook, MoveKind::Castle));
            }
        }
    }

    /// Returns those of `squares` that the waiting side does not attack.
    #[inline(always)]
    fn safe_for_king(&self, squares: Bitboard, occupied: Bitboard) -> Bitboard {
        let board = &self.board;
        let them = !self.turn;
        let enemies = board.by_color(them);
        let mut safe =
            squares & !board.pieces(them, Role::Pawn).forward(them).beside() & !attacks::king(self.king(them));
        for square in safe {
            let aligned_sliders = attacks::diagonals(square) & board.diagonal_sliders()
                | attacks::straights(square) & board.straight_sliders();
            let clear = |slider| (attacks::between(square, slider) & occupied).is_empty();
            if (attacks::knight(square) & board.by_role(Role::Knight) & enemies).any()
                || (aligned_sliders & enemies).into_iter().any(clear)
            {
                safe ^= square.bit();
            }
        }
        safe
    }

    /// Returns the pawns that may capture on `target`. Two pawns leave their rank at once, so the cached pins don't
    /// tell.
    #[inline]
    pub(crate) fn en_passant_takers(&self, target: Square) -> Bitboard {
        let victim = target.shifted(-self.turn.forward());
        let occupied = self.board.occupied() ^ victim.bit() ^ target.bit();
        (attacks::pawn(!self.turn, target) & self.board.pieces(self.turn, Role::Pawn))
            .into_iter()
            .filter(|from| self.threats_to(self.king(self.turn), occupied ^ from.bit()).is_empty())
            .collect()
    }
}
