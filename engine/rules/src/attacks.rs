//! The squares that each piece attacks.
//!
//! A sliding piece's line is gathered into six bits by one multiplication and looked up in a 4 KB table. That needs
//! no magic numbers, is built at compile time, and leaves the cache to the search.
//!
//! ```
//! use oakboard_rules::{Square, attacks};
//!
//! let [a1, a3, a4] = [0, 2, 3].map(|rank| Square::new(0, rank));
//! assert_eq!(attacks::knight(a1).count(), 2);
//!
//! // A slider attacks the first piece in its way, of either side, and nothing beyond it.
//! let attacked = attacks::rook(a1, a3.bit());
//! assert!(attacked.contains(a3) && !attacked.contains(a4));
//! ```

use crate::{Bitboard, Color, Piece, Role, Square};

const FILE_A: u64 = Bitboard::file(0).0;
const FILE_B: u64 = Bitboard::file(1).0;
/// Multiplying by the c2-h7 diagonal carries a2..a7 into the top six bits.
const FILE_GATHER: u64 = 0x0080_4020_1008_0400;

const KING_STEPS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const KNIGHT_STEPS: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// Builds an array at compile time, where `array::from_fn` cannot run.
macro_rules! table {
    ($length:literal, |$index:ident| $entry:expr) => {{
        let $index = 0;
        let mut table = [$entry; $length];
        let mut $index = 1;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

static KING: [u64; 64] = table!(64, |from| steps(from, &KING_STEPS));
static KNIGHT: [u64; 64] = table!(64, |from| steps(from, &KNIGHT_STEPS));
static PAWN: [[u64; 64]; 2] =
    [table!(64, |from| steps(from, &[(-1, 1), (1, 1)])), table!(64, |from| steps(from, &[(-1, -1), (1, -1)]))];
static DIAGONALS: [[u64; 2]; 64] = table!(64, |from| [both_ways(from, (1, 1), 0), both_ways(from, (1, -1), 0)]);
/// The files that a slider reaches, copied to every rank, by its file and the line's six inner squares.
static RANK_ATTACKS: [[u64; 64]; 8] =
    table!(8, |file| table!(64, |inner| both_ways(file, (1, 0), (inner as u64) << 1) * FILE_A));
/// The squares that a slider on the a-file reaches, by its rank and the file's six inner squares.
static FILE_ATTACKS: [[u64; 64]; 8] =
    table!(8, |rank| table!(64, |inner| both_ways(rank * 8, (0, 1), scatter_on_file(inner))));
static BETWEEN: [[u64; 64]; 64] = table!(64, |from| table!(64, |to| between_and_line(from, to).0));
static LINE: [[u64; 64]; 64] = table!(64, |from| table!(64, |to| between_and_line(from, to).1));

const fn steps(from: usize, steps: &[(i8, i8)]) -> u64 {
    let [(files, ranks), rest @ ..] = steps else { return 0 };
    let others = self::steps(from, rest);
    match Square::from_index(from).offset(*files, *ranks) {
        Some(to) => others | to.bit().0,
        None => others,
    }
}

const fn ray(from: usize, step: (i8, i8), occupied: u64) -> u64 {
    match Square::from_index(from).offset(step.0, step.1) {
        Some(to) if to.bit().0 & occupied == 0 => to.bit().0 | ray(to.index(), step, occupied),
        Some(blocker) => blocker.bit().0,
        None => 0,
    }
}

const fn both_ways(from: usize, step: (i8, i8), occupied: u64) -> u64 {
    ray(from, step, occupied) | ray(from, (-step.0, -step.1), occupied)
}

/// Undoes `FILE_GATHER`, which puts a2 in the highest of the six bits.
const fn scatter_on_file(inner: usize) -> u64 {
    let mut occupied = 0;
    let mut bit = 0;
    while bit < 6 {
        occupied |= (inner as u64 >> bit & 1) << (8 * (6 - bit));
        bit += 1;
    }
    occupied
}

/// Returns the squares between two aligned squares, and their whole line.
const fn between_and_line(from: usize, to: usize) -> (u64, u64) {
    let files = (to % 8) as i8 - (from % 8) as i8;
    let ranks = (to / 8) as i8 - (from / 8) as i8;
    if from == to || (files != 0 && ranks != 0 && files.abs() != ranks.abs()) {
        return (0, 0);
    }
    let step = (files.signum(), ranks.signum());
    (ray(from, step, 1 << to) ^ 1 << to, both_ways(from, step, 0) | 1 << from)
}

#[inline]
fn diagonal_attacks(line: u64, from: Square, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & line).wrapping_mul(FILE_B) >> 58;
    RANK_ATTACKS[usize::from(from.file())][inner as usize] & line
}

/// Returns the squares on which a pawn of `color` could capture.
#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(PAWN[color.index()][from.index()])
}

/// Returns the squares that a knight attacks.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// Returns the squares next to `from`, which a king attacks.
#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// Returns the squares that a bishop attacks, up to and including the first `occupied` one in each direction.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(diagonal_attacks(rising, from, occupied) | diagonal_attacks(falling, from, occupied))
}

/// Returns the squares that a rook attacks, up to and including the first `occupied` one in each direction.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let on_rank = occupied.0 >> (8 * from.rank() + 1) & 63;
    let on_file = (occupied.0 >> from.file() & FILE_A).wrapping_mul(FILE_GATHER) >> 58;
    let across = RANK_ATTACKS[usize::from(from.file())][on_rank as usize] & Bitboard::rank(from.rank()).0;
    Bitboard(across | FILE_ATTACKS[usize::from(from.rank())][on_file as usize] << from.file())
}

/// Returns the squares that `piece` attacks when `occupied` blocks the way.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// Returns the squares that a bishop attacks on an empty board.
#[inline]
pub fn diagonals(from: Square) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(rising | falling)
}

/// Returns the squares that a rook attacks on an empty board.
#[inline]
pub fn straights(from: Square) -> Bitboard {
    Bitboard::file(from.file()) ^ Bitboard::rank(from.rank())
}

/// Returns the squares strictly between two squares, or none if they share no line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// Returns the whole rank, file or diagonal through two squares, or no squares if they share none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(LINE[a.index()][b.index()])
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn looked_up_slides_match_walked_ones() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..200 {
            let occupied = Bitboard(rng.random::<u64>() & rng.random::<u64>());
            for from in Bitboard::ALL {
                let walk = |step| both_ways(from.index(), step, occupied.0);
                assert_eq!(rook(from, occupied).0, walk((1, 0)) | walk((0, 1)));
                assert_eq!(bishop(from, occupied).0, walk((1, 1)) | walk((1, -1)));
            }
        }
    }
}
