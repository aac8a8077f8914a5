//! What the material alone says: who is ahead, how late in the game it is, and whether the lead can win.

use oakboard_rules::{Bitboard, Board, Color, Role};

/// The nominal worth of each role, in centipawns.
pub const MATERIAL: [i32; 6] = [100, 320, 330, 500, 970, 0];
/// The phase of a full board.
pub(super) const OPENING: i32 = 24;
/// The winnability of a lead that counts in full.
pub(super) const WINNABLE: i32 = 64;
/// The winnability of a lead of at most a minor piece, with no pawn left to add to it.
const WITHOUT_PAWNS: i32 = 10;

#[inline(always)]
fn worth(board: &Board, side: Color, role: Role) -> i32 {
    MATERIAL[role.index()] * board.pieces(side, role).count().cast_signed()
}

#[inline(always)]
fn non_pawn_material(board: &Board, side: Color) -> i32 {
    worth(board, side, Role::Knight)
        + worth(board, side, Role::Bishop)
        + worth(board, side, Role::Rook)
        + worth(board, side, Role::Queen)
}

#[inline(always)]
pub(super) fn balance(board: &Board) -> i32 {
    non_pawn_material(board, Color::White) + worth(board, Color::White, Role::Pawn)
        - non_pawn_material(board, Color::Black)
        - worth(board, Color::Black, Role::Pawn)
}

/// Returns the game phase, from `OPENING` down to 0 when only kings and pawns are left.
#[inline(always)]
pub(super) fn phase(board: &Board) -> i32 {
    let minors = (board.by_role(Role::Knight) | board.by_role(Role::Bishop)).count();
    let phase = minors + 2 * board.by_role(Role::Rook).count() + 4 * board.by_role(Role::Queen).count();
    phase.cast_signed().min(OPENING)
}

/// Returns how much of its lead `leader` can expect to keep, out of `WINNABLE`.
#[inline(always)]
pub(super) fn winnability(board: &Board, leader: Color) -> i32 {
    let ours = non_pawn_material(board, leader);
    let theirs = non_pawn_material(board, !leader);
    let pawns = board.pieces(leader, Role::Pawn).count().cast_signed();
    let knight = MATERIAL[Role::Knight.index()];
    let bishop = MATERIAL[Role::Bishop.index()];
    if ours - theirs > bishop + 20 {
        return if pawns == 0 && ours == 2 * knight { 4 } else { WINNABLE };
    }
    if pawns == 0 {
        return if ours <= bishop { 0 } else { WITHOUT_PAWNS };
    }
    let bishops = board.by_role(Role::Bishop);
    let opposite_bishops = ours == bishop && theirs == bishop && (bishops & Bitboard::LIGHT).count() == 1;
    let winnability = if opposite_bishops { 18 + 4 * pawns } else { 40 + 6 * pawns + phase(board) / 2 };
    winnability.min(WINNABLE)
}

/// Returns whether `leader` has no pawn, and too small a lead to force mate with.
#[inline]
pub(crate) fn is_too_little_to_win(board: &Board, leader: Color) -> bool {
    board.pieces(leader, Role::Pawn).is_empty() && winnability(board, leader) <= WITHOUT_PAWNS
}
