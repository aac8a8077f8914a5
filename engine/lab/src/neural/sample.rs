//! A training position as it is stored.

use anyhow::{Context, Result, ensure};
use oakboard_rules::{Bitboard, Board, Color, Placed, Role};

const BROKEN_OFF: u8 = 3;

/// A quiet position, with what the search made of it and how its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) turn: Color,
    pub(super) halfmove_clock: u8,
    /// Half-moves since the game began.
    pub(super) ply: u16,
    /// White's score in centipawns.
    pub(super) score: i16,
    /// White's, unless the game was broken off.
    pub(super) half_points: Option<u8>,
    /// No sample before it is of the same game.
    pub(super) is_first: bool,
}

impl Sample {
    pub(super) const BYTES: usize = 32;

    /// Packs a position of at most 32 pieces. `docs/guide/network.md` has the layout.
    pub(super) fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        let occupied = self.board.occupied();
        bytes[..8].copy_from_slice(&occupied.0.to_le_bytes());
        for (index, placed) in self.board.placed(occupied).enumerate() {
            let nibble = (placed.color.index() << 3 | placed.role.index()) as u8;
            bytes[8 + index / 2] |= nibble << (index % 2 * 4);
        }
        bytes[24..26].copy_from_slice(&self.score.to_le_bytes());
        bytes[26..28].copy_from_slice(&self.ply.to_le_bytes());
        bytes[28] = self.half_points.unwrap_or(BROKEN_OFF);
        bytes[29] = self.turn.index() as u8;
        bytes[30] = self.halfmove_clock;
        bytes[31] = self.is_first.into();
        bytes
    }

    pub(super) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Result<Self> {
        ensure!(occupied(bytes).count() <= 32, "it has more than 32 pieces");
        let board: Board = pieces(bytes).collect();
        ensure!(board.occupied() == occupied(bytes), "it has a piece of no kind");
        ensure!(bytes[28] <= BROKEN_OFF, "it has no result");
        Ok(Self {
            board,
            turn: *Color::ALL.get(usize::from(bytes[29])).context("it is neither side's turn")?,
            halfmove_clock: bytes[30],
            ply: u16::from_le_bytes([bytes[26], bytes[27]]),
            score: i16::from_le_bytes([bytes[24], bytes[25]]),
            half_points: Some(bytes[28]).filter(|&byte| byte != BROKEN_OFF),
            is_first: bytes[31] != 0,
        })
    }
}

fn occupied(bytes: &[u8; Sample::BYTES]) -> Bitboard {
    Bitboard(u64::from_le_bytes(bytes.as_chunks().0[0]))
}

/// Returns the pieces of a packed sample, which is quicker than unpacking its board.
pub(super) fn pieces(bytes: &[u8; Sample::BYTES]) -> impl Iterator<Item = Placed> {
    occupied(bytes).into_iter().enumerate().filter_map(|(index, square)| {
        let nibble = usize::from(bytes[8 + index / 2] >> (index % 2 * 4) & 15);
        Some(Role::ALL.get(nibble & 7)?.of(Color::ALL[nibble >> 3]).on(square))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_is_packed_as_documented() {
        let board = Board::from_fen("7k/8/8/8/8/8/P7/1K6").unwrap();
        let half_points = Some(2);
        let sample =
            Sample { board, turn: Color::Black, halfmove_clock: 7, ply: 259, score: -2, half_points, is_first: true };
        let bytes = sample.to_bytes();
        assert_eq!(bytes[..10], [0b10, 1, 0, 0, 0, 0, 0, 0x80, 0x05, 0x0d]);
        assert_eq!(bytes[24..], [0xfe, 0xff, 3, 1, 2, 1, 7, 1]);
        assert_eq!(Sample::from_bytes(&bytes).unwrap(), sample);
        assert!(Sample::from_bytes(&[0xff; Sample::BYTES]).is_err());
    }
}
