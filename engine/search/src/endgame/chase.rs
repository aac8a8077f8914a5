//! How to drive a bare king to its mate, as an evaluation. Self-play has too few such positions to teach it.

use oakboard_rules::{Bitboard, Color, Position, Role, Square, attacks};

use crate::eval::MATERIAL;

/// Above any score of the weights for the same material, so that the last capture is always welcome.
const WON: i32 = 2500;
const PER_FREE_SQUARE: i32 = 6;
const PER_STEP_FROM_CENTRE: i32 = 14;
const PER_STEP_BETWEEN_KINGS: i32 = 10;
const PER_STEP_TO_MATING_CORNER: i32 = 45;
const PER_PAWN_RANK: i32 = 25;

/// The score for white, if one side has a bare king and the other has pieces enough to force mate.
#[inline]
pub(crate) fn chase(position: &Position) -> Option<i32> {
    let board = position.board();
    let bare = Color::ALL.into_iter().find(|&side| !board.by_color(side).has_several())?;
    let (bishops, knights) = (board.by_role(Role::Bishop), board.by_role(Role::Knight));
    let both_bishops = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
    let needs_corner = board.straight_sliders().is_empty() && !both_bishops;
    if needs_corner && (bishops.is_empty() || knights.is_empty()) {
        return None;
    }

    let (hunter, prey) = (position.king(!bare), position.king(bare));
    let mut score = WON - PER_STEP_BETWEEN_KINGS * walk(hunter, prey);
    for piece in board.placed(board.by_color(!bare)) {
        score += 2 * MATERIAL[piece.role.index()];
        if piece.role == Role::Pawn {
            score += PER_PAWN_RANK * i32::from(piece.color.rank(piece.square.rank()));
        }
    }
    score -= PER_FREE_SQUARE * cage(position, bare).count().cast_signed();
    score += if needs_corner {
        // Bishop and knight can mate only in a corner of the bishop's colour.
        let file = if (bishops & Bitboard::LIGHT).any() { 7 - prey.file() } else { prey.file() };
        PER_STEP_TO_MATING_CORNER * i32::from((file + prey.rank()).abs_diff(7))
    } else {
        let from_centre = |line: u8| i32::from(line.max(7 - line)) - 4;
        PER_STEP_FROM_CENTRE * (from_centre(prey.file()) + from_centre(prey.rank()))
    };
    Some(bare.choose(-score, score))
}

/// King moves plus rook steps, which tells apart squares that either measure alone ranks equal.
fn walk(a: Square, b: Square) -> i32 {
    i32::from(a.distance(b) + a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()))
}

/// The squares that the bare king could wander to if nothing else moved.
fn cage(position: &Position, bare: Color) -> Bitboard {
    let (board, king) = (position.board(), position.king(bare).bit());
    let attacked = (board.placed(board.by_color(!bare)))
        .map(|piece| attacks::of(piece.piece(), piece.square, board.occupied() ^ king))
        .fold(board.by_color(!bare), |all, squares| all | squares);
    let mut cage = king;
    loop {
        let wide = cage | cage.beside();
        let grown = cage | (wide | wide.forward(Color::White) | wide.forward(Color::Black)) & !attacked;
        if grown == cage {
            return cage;
        }
        cage = grown;
    }
}
