//! What holds for every move of a position: the board, its threats, and the moves that led to it.

use oakboard_rules::{Bitboard, Board, Color, Move, Position, Role, Square, attacks};

use super::{
    inputs::{UpTo, band, up_to},
    survey::Survey,
};

/// How many half-moves are looked back on.
const MEMORY: usize = 14;

/// A game up to one of its positions.
#[derive(Clone, Copy)]
pub struct History<'a> {
    /// Every position so far. It has one more than there are moves.
    positions: &'a [Position],
    moves: &'a [Move],
}

impl<'a> History<'a> {
    /// Returns the game as it stood after `ply` half-moves, or at its end if it has fewer.
    pub fn until(game: &'a oakboard_rules::Game, ply: usize) -> Self {
        let ply = ply.min(game.moves().len());
        Self { positions: &game.positions()[..=ply], moves: &game.moves()[..ply] }
    }

    /// Returns the position in which a move is to be made.
    pub fn position(self) -> &'a Position {
        &self.positions[self.moves.len()]
    }

    /// Returns the position of so many half-moves ago.
    pub(super) fn earlier(self, back: usize) -> Option<&'a Position> {
        Some(&self.positions[self.moves.len().checked_sub(back)?])
    }

    fn past_move(self, back: usize) -> Option<PastMove> {
        let position = self.earlier(back)?;
        let mv = self.moves[self.moves.len() - back];
        Some(PastMove { role: position.moved(mv), from: mv.from(), to: mv.landing(), captured: position.captured(mv) })
    }

    /// Returns how often the game has had a position that follows the present one.
    pub(super) fn occurrences(self, next: &Position) -> usize {
        let reversible = self.positions.iter().rev().take(next.halfmove_clock().into());
        reversible.skip(1).step_by(2).filter(|earlier| earlier.key() == next.key()).count()
    }
}

#[derive(Clone, Copy)]
pub(super) struct PastMove {
    pub(super) role: Role,
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) captured: Option<Role>,
}

pub(super) struct Situation<'a> {
    pub(super) history: History<'a>,
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    pub(super) us: Color,
    pub(super) survey: Survey,
    /// The survey at our last turn. What hung then and hangs still has been overlooked or declined.
    pub(super) earlier_survey: Survey,
    /// The last move, which is theirs, and the three before it.
    pub(super) past: [Option<PastMove>; 4],
    /// What the piece that moved last attacks.
    pub(super) last_attacks: Bitboard,
    /// What the piece that we moved last attacks.
    pub(super) own_last_attacks: Bitboard,
    /// For each square, how many moves ago its piece came there, or zero if that is longer than the memory.
    ages: [u8; 64],
    /// Our lead in material, in pawns.
    pub(super) lead: i32,
    /// Endgame, middlegame or opening.
    pub(super) phase: UpTo<2>,
    pub(super) passed_pawns: Bitboard,
}

impl<'a> Situation<'a> {
    pub(super) fn new(history: History<'a>) -> Self {
        let position = history.position();
        let board = position.board();
        let us = position.turn();
        let past = [1, 2, 3, 4].map(|back| history.past_move(back));
        let attacks_after = |past: Option<PastMove>, side: Color| {
            let standing = past.filter(|past| board.by_color(side).contains(past.to));
            standing.map_or(Bitboard::EMPTY, |past| attacks::of(past.role.of(side), past.to, board.occupied()))
        };
        let mut ages = [0; 64];
        for (back, mv) in history.moves.iter().rev().take(MEMORY).enumerate().rev() {
            ages[mv.landing().index()] = back as u8 / 2 + 1;
        }
        let points = Color::ALL.map(|side| board.points(side).cast_signed());
        let is_passed = |square: &Square| {
            let side = if board.by_color(us).contains(*square) { us } else { !us };
            is_passed(board, *square, side)
        };
        Self {
            history,
            position,
            board,
            us,
            survey: Survey::new(position, us),
            earlier_survey: history.earlier(2).map(|earlier| Survey::new(earlier, us)).unwrap_or_default(),
            past,
            last_attacks: attacks_after(past[0], !us),
            own_last_attacks: attacks_after(past[1], us),
            ages,
            lead: points[us.index()] - points[(!us).index()],
            phase: band(points[0] + points[1], [36, 70]),
            passed_pawns: board.by_role(Role::Pawn).into_iter().filter(is_passed).collect(),
        }
    }

    /// Returns a square as the mover sees it.
    pub(super) fn seen(&self, square: Square) -> Square {
        square.relative_to(self.us)
    }

    /// Returns how many files to the right and ranks forward one square is from another.
    pub(super) fn offset(&self, from: Square, to: Square) -> (i32, i32) {
        let files = i32::from(to.file()) - i32::from(from.file());
        (files, i32::from(self.seen(to).rank()) - i32::from(self.seen(from).rank()))
    }

    pub(super) fn is_ours(&self, square: Square) -> bool {
        self.board.by_color(self.us).contains(square)
    }

    pub(super) fn age(&self, square: Square) -> UpTo<7> {
        up_to(self.ages[square.index()])
    }

    pub(super) fn lead_band(&self) -> UpTo<6> {
        band(self.lead, [-6, -2, 0, 1, 3, 7])
    }
}

/// Returns the squares ahead of a square, on its file and the two beside it.
pub(super) fn front_span(square: Square, side: Color) -> Bitboard {
    let file = Bitboard::file(square.file());
    let rank = u32::from(square.rank());
    let ahead = side.choose((!0xff_u64) << (8 * rank), (1 << (8 * rank)) - 1);
    (file | file.beside()) & Bitboard(ahead)
}

pub(super) fn is_passed(board: &Board, pawn: Square, side: Color) -> bool {
    (front_span(pawn, side) & board.pieces(!side, Role::Pawn)).is_empty()
}

/// Returns a gain in pawns as nothing, a pawn, an exchange, a piece, a rook or a queen.
pub(super) fn gain_band(gain: i32) -> UpTo<5> {
    band(gain, [1, 2, 3, 4, 7])
}

/// Returns the role on a square that is known to be occupied.
pub(super) fn role_on(board: &Board, square: Square) -> Role {
    board.role_at(square).unwrap_or(Role::Pawn)
}
