//! The hidden layer's sums, which follow the search by the pieces that have moved.

use std::sync::Arc;

use arrayvec::ArrayVec;
use oakboard_rules::{Bitboard, Board, Color, Placed, Position, Role, Square};

use super::{Kernel, Net, Row, kernel::Change, summary::summarise};
use crate::eval::Counted;

/// How one side sees the board: from its own end, and mirrored so that its king is on the right.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    side: Color,
    is_mirrored: bool,
}

impl Viewpoint {
    /// Returns the viewpoint of `side`, whose king stands on `king`.
    #[inline]
    pub fn new(side: Color, king: Square) -> Self {
        Self { side, is_mirrored: king.file() < 4 }
    }

    /// Returns the net's input for a piece.
    #[inline]
    pub fn input(self, piece: Placed) -> usize {
        let kind = 6 * usize::from(piece.color != self.side) + piece.role.index();
        64 * kind + (piece.square.relative_to(self.side).index() ^ (7 * usize::from(self.is_mirrored)))
    }
}

/// Each side's sums, and the board that they are of.
#[derive(Clone)]
struct Accumulator {
    sums: [Row; 2],
    board: Board,
}

/// One accumulator for each pair of viewpoints, which goes from each board that is evaluated straight to the next.
///
/// In a search those are a move or two apart. So nothing is copied or undone, a position that needs no evaluation costs
/// nothing, and a king that crosses the middle finds its other accumulator as it left it.
pub(crate) struct Accumulators {
    net: Arc<Net>,
    kernel: Kernel,
    /// By whether white's board is mirrored, then by whether black's is.
    by_viewpoints: Box<[[Accumulator; 2]; 2]>,
}

impl Accumulators {
    pub(crate) fn new(net: Arc<Net>, kernel: Kernel) -> Self {
        let empty = || Accumulator { sums: [net.bias; 2], board: Board::EMPTY };
        Self { by_viewpoints: Box::new([[empty(), empty()], [empty(), empty()]]), net, kernel }
    }

    /// Returns white's score in centipawns, of which the `hand_written` one is a part.
    #[inline]
    pub(crate) fn score(&mut self, position: &Position, hand_written: i32, features: &[Counted]) -> i32 {
        let net = &*self.net;
        let summary = summarise(net, features);
        let board = position.board();
        let mover = position.turn();
        let [white, black] = Color::ALL.map(|side| Viewpoint::new(side, position.king(side)));
        let accumulator = &mut self.by_viewpoints[usize::from(white.is_mirrored)][usize::from(black.is_mirrored)];
        let changed = changed_squares(&accumulator.board, board);
        let mut added = [ArrayVec::<_, 64>::new(), ArrayVec::new()];
        let mut removed = [ArrayVec::<_, 64>::new(), ArrayVec::new()];
        for (board, [for_white, for_black]) in [(board, &mut added), (&accumulator.board, &mut removed)] {
            for piece in board.placed(changed & board.occupied()) {
                for_white.push(&net.inputs[white.input(piece)]);
                for_black.push(&net.inputs[black.input(piece)]);
            }
        }
        accumulator.board = *board;

        let output = &net.outputs[Net::output_for(board.occupied().count())];
        let mut total = 0_i64;
        for side in Color::ALL {
            let change = Change { added: &added[side.index()], removed: &removed[side.index()] };
            let weights = &output.weights[usize::from(side != mover)];
            let sums = &mut accumulator.sums[side.index()];
            total += i64::from(self.kernel.update_and_weigh(sums, change, &summary[side.index()], weights));
        }
        let one = i64::from(Net::ONE);
        let for_mover =
            (total * i64::from(Net::OUTPUT_STEP) / (one * one)) as i32 + Net::OUTPUT_STEP * i32::from(output.bias);
        mover.choose(for_mover, -for_mover) + hand_written * i32::from(output.hand_written) / i32::from(Net::ONE)
    }
}

#[inline]
fn changed_squares(one: &Board, other: &Board) -> Bitboard {
    let by_color = one.by_color(Color::White) ^ other.by_color(Color::White);
    Role::ALL.into_iter().fold(by_color, |changed, role| changed | one.by_role(role) ^ other.by_role(role))
}
