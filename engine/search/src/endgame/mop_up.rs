//! The mop-up evaluation, which drives a bare king to its mate. Self-play has too few such positions to teach it.

use oakboard_rules::{Bitboard, Color, Position, Role, Square, attacks};

use crate::eval::MATERIAL;

/// The base score. It is above any score of the weights for the same material, so that the last capture always pays.
const WON: i32 = 2500;
const PER_FREE_SQUARE: i32 = 6;
const PER_STEP_FROM_CENTRE: i32 = 14;
const PER_STEP_BETWEEN_KINGS: i32 = 10;
const PER_STEP_TO_MATING_CORNER: i32 = 45;
const PER_PAWN_RANK: i32 = 25;

/// Returns the score for white, if one side has a bare king and the other has pieces enough to force mate.
#[inline]
pub(crate) fn mop_up(position: &Position) -> Option<i32> {
    let board = position.board();
    let bare = Color::ALL.into_iter().find(|&side| !board.by_color(side).has_several())?;
    let bishops = board.by_role(Role::Bishop);
    let knights = board.by_role(Role::Knight);
    let both_bishops = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
    let needs_corner = board.straight_sliders().is_empty() && !both_bishops;
    if needs_corner && (bishops.is_empty() || knights.is_empty()) {
        return None;
    }

    let strong_king = position.king(!bare);
    let bare_king = position.king(bare);
    let mut score = WON - PER_STEP_BETWEEN_KINGS * king_distance(strong_king, bare_king);
    for piece in board.placed(board.by_color(!bare)) {
        score += 2 * MATERIAL[piece.role.index()];
        if piece.role == Role::Pawn {
            score += PER_PAWN_RANK * i32::from(piece.color.rank(piece.square.rank()));
        }
    }
    score -= PER_FREE_SQUARE * reachable_squares(position, bare).count().cast_signed();
    score += if needs_corner {
        // Bishop and knight can mate only in a corner of the bishop's colour.
        let file = if (bishops & Bitboard::LIGHT).any() { 7 - bare_king.file() } else { bare_king.file() };
        PER_STEP_TO_MATING_CORNER * i32::from((file + bare_king.rank()).abs_diff(7))
    } else {
        let from_centre = |line: u8| i32::from(line.max(7 - line)) - 4;
        PER_STEP_FROM_CENTRE * (from_centre(bare_king.file()) + from_centre(bare_king.rank()))
    };
    Some(bare.choose(-score, score))
}

/// Returns the Chebyshev plus the Manhattan distance, which tells apart squares that either alone ranks equal.
fn king_distance(a: Square, b: Square) -> i32 {
    i32::from(a.distance(b) + a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()))
}

/// Returns the squares that the bare king could walk to if nothing else moved.
fn reachable_squares(position: &Position, bare: Color) -> Bitboard {
    let board = position.board();
    let king = position.king(bare).bit();
    let attacked = (board.placed(board.by_color(!bare)))
        .map(|piece| attacks::of(piece.piece(), piece.square, board.occupied() ^ king))
        .fold(board.by_color(!bare), |all, squares| all | squares);
    let mut reached = king;
    loop {
        let wide = reached | reached.beside();
        let grown = reached | (wide | wide.forward(Color::White) | wide.forward(Color::Black)) & !attacked;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}
