//! The random keys whose XOR identifies a position.

use crate::{Bitboard, Piece, Square};

const CASTLING: usize = 12;
const EN_PASSANT: usize = 13;

pub(crate) const BLACK_TO_MOVE: u64 = mix(u64::MAX);

static KEYS: [[u64; 64]; 14] = {
    let mut keys = [[0; 64]; 14];
    let mut index = 0;
    while index < 14 * 64 {
        keys[index / 64][index % 64] = mix(index as u64 + 1);
        index += 1;
    }
    keys
};

/// Returns the SplitMix64 generator's output at step `n`.
const fn mix(n: u64) -> u64 {
    let mut x = n.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

#[inline]
pub(crate) fn piece(piece: Piece, square: Square) -> u64 {
    KEYS[piece.index()][square.index()]
}

#[inline]
pub(crate) fn castling(rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |key, rook| key ^ KEYS[CASTLING][rook.index()])
}

#[inline]
pub(crate) fn en_passant(target: Square) -> u64 {
    KEYS[EN_PASSANT][target.index()]
}
