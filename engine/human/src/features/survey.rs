//! What attacks what, and what can be won by taking.

use oakboard_rules::{Bitboard, Board, Color, Position, Role, Square, attacks};

/// Returns a piece's value in pawns. A king's is so high that it takes last, and only what is unguarded.
pub(super) fn worth(role: Role) -> i32 {
    if role == Role::King { 100 } else { role.points().cast_signed() }
}

/// Returns the least valuable of some pieces.
pub(super) fn cheapest(board: &Board, pieces: Bitboard) -> Option<(Role, Square)> {
    if pieces.is_empty() {
        return None;
    }
    Role::ALL.into_iter().find_map(|role| Some((role, (pieces & board.by_role(role)).first()?)))
}

/// Returns what `side` wins by taking `prize` on a square, if both go on only while it pays. It ignores pins.
pub(super) fn exchange(board: &Board, square: Square, occupied: Bitboard, side: Color, prize: i32) -> i32 {
    let attackers = board.attackers(square, occupied) & occupied & board.by_color(side);
    let Some((role, from)) = cheapest(board, attackers) else { return 0 };
    (prize - exchange(board, square, occupied ^ from.bit(), !side, worth(role))).max(0)
}

pub(super) fn pawn_attacks(pawns: Bitboard, side: Color) -> Bitboard {
    pawns.forward(side).beside()
}

/// What one side's pieces can do.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub(super) attacks: Bitboard,
    /// The squares that its knights, bishops, rooks and queens attack.
    attacks_by_role: [Bitboard; 4],
    /// How many moves those pieces have.
    pub(super) mobility: i32,
    /// How often they attack a square beside the other king.
    pub(super) king_attacks: u32,
    /// How many squares it can check from without being taken, unless by the king.
    pub(super) safe_checks: u32,
    attacks_without_king: Bitboard,
    /// The other side's pieces that it gains by taking.
    pub(super) targets: Bitboard,
    /// The most that it gains so, in pawns.
    pub(super) gain: i32,
    pub(super) best_target: Option<Square>,
}

impl Side {
    #[inline(always)]
    fn with_attacks(position: &Position, side: Color) -> Self {
        let board = position.board();
        let king_zone = attacks::king(position.king(!side));
        let by_pawns = pawn_attacks(board.pieces(side, Role::Pawn), side);
        let mut found = Self { attacks_without_king: by_pawns, ..Self::default() };
        for (slot, role) in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].into_iter().enumerate() {
            for square in board.pieces(side, role) {
                let attacked = attacks::of(role.of(side), square, board.occupied());
                found.attacks_by_role[slot] |= attacked;
                found.mobility += (attacked & !board.by_color(side)).count().cast_signed();
                found.king_attacks += (attacked & king_zone).count();
            }
            found.attacks_without_king |= found.attacks_by_role[slot];
        }
        found.attacks = found.attacks_without_king | attacks::king(position.king(side));
        found
    }

    #[inline(always)]
    fn find_threats(&mut self, position: &Position, side: Color, guarded: Bitboard) {
        let board = position.board();
        let king = position.king(!side);
        for square in self.attacks & board.by_color(!side) & !king.bit() {
            let prize = board.role_at(square).map_or(0, worth);
            let gain = exchange(board, square, board.occupied(), side, prize);
            if gain > 0 {
                self.targets |= square.bit();
            }
            if gain > self.gain {
                self.gain = gain;
                self.best_target = Some(square);
            }
        }

        let [knights, bishops, rooks, queens] = self.attacks_by_role;
        let checks = attacks::knight(king) & knights
            | attacks::bishop(king, board.occupied()) & (bishops | queens)
            | attacks::rook(king, board.occupied()) & (rooks | queens);
        self.safe_checks = (checks & !guarded & !board.by_color(side)).count();
    }
}

/// Both sides of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    pub(super) ours: Side,
    pub(super) theirs: Side,
}

impl Survey {
    #[inline(always)]
    pub(super) fn new(position: &Position, us: Color) -> Self {
        let mut ours = Side::with_attacks(position, us);
        let mut theirs = Side::with_attacks(position, !us);
        ours.find_threats(position, us, theirs.attacks_without_king);
        theirs.find_threats(position, !us, ours.attacks_without_king);
        Self { ours, theirs }
    }

    /// Returns the pieces of both sides that it pays to take.
    pub(super) fn hanging(&self) -> Bitboard {
        self.ours.targets | self.theirs.targets
    }
}

#[cfg(test)]
mod tests {
    use oakboard_rules::Variant;

    use super::*;

    #[test]
    fn the_best_capture_is_valued_with_its_recaptures() {
        for (fen, ours, theirs) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", 1, 0),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", 0, 0),
            ("3rk3/8/8/3n4/8/8/3R4/3RK3 w", 3, 0),
            ("4k3/8/4p3/3r4/4B3/5P2/3Q4/4K3 w", 3, 4),
        ] {
            let survey = Survey::new(&Position::from_fen(fen, Variant::Standard).unwrap(), Color::White);
            assert_eq!((survey.ours.gain, survey.theirs.gain), (ours, theirs), "{fen}");
        }
    }
}
