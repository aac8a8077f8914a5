//! Which moves have refuted others lately, so that they can be tried first.

use oakboard_rules::{Move, Position, Square};

use super::threats::Threats;

const LIMIT: i32 = 16_384;

/// A piece and the square that it goes to.
#[derive(Clone, Copy)]
pub(super) struct PieceTo(u16);

impl PieceTo {
    pub(super) const COUNT: usize = 12 * 64;

    #[inline]
    pub(super) fn new(position: &Position, mv: Move) -> Self {
        Self((position.moved(mv).of(position.turn()).index() * 64 + mv.to().index()) as u16)
    }

    #[inline]
    pub(super) fn to(self) -> Square {
        Square::from_index(self.index() % 64)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// The moves made one, two and four half-moves ago.
pub(super) type PreviousMoves = [Option<PieceTo>; 3];

/// What a quiet move's history depends on besides the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) previous_moves: PreviousMoves,
    pub(super) threats: Threats,
}

/// A quiet move, as the history knows it.
#[derive(Clone, Copy)]
pub(super) struct QuietMove {
    index: u16,
    piece_to: PieceTo,
    previous_moves: PreviousMoves,
}

impl QuietMove {
    #[inline]
    pub(super) fn new(position: &Position, context: Context, mv: Move) -> Self {
        let [from, to] =
            [mv.from(), mv.to()].map(|square| usize::from(context.threats.all.contains(square)) << 6 | square.index());
        let index = (position.turn().index() << 14 | from << 7 | to) as u16;
        Self { index, piece_to: PieceTo::new(position, mv), previous_moves: context.previous_moves }
    }

    #[inline]
    fn continuation_indices(self) -> impl Iterator<Item = usize> {
        self.previous_moves
            .into_iter()
            .flatten()
            .map(move |earlier| earlier.index() * PieceTo::COUNT + self.piece_to.index())
    }
}

/// Moves `value` by `change`, and by less the nearer it already is to `limit`.
#[inline]
pub(super) fn update_with_gravity(value: &mut i16, change: i32, limit: i32) {
    *value += (change - i32::from(*value) * change.abs() / limit) as i16;
}

pub(super) struct History {
    /// The scores of quiet moves, by side, origin and target, and by whether each of those is attacked.
    quiet: Vec<i16>,
    /// The scores of quiet moves, by the piece and target of an earlier move and of this one.
    continuation: Vec<i16>,
    /// The scores of captures and promotions, by piece, target and victim.
    noisy: Vec<i16>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: vec![0; 2 << 14],
            continuation: vec![0; PieceTo::COUNT * PieceTo::COUNT],
            noisy: vec![0; PieceTo::COUNT * 6],
        }
    }

    /// Fades what was learnt in earlier positions of the game.
    pub(super) fn age(&mut self) {
        for score in &mut self.quiet {
            *score -= *score / 3;
        }
    }

    #[inline]
    fn noisy_index(position: &Position, mv: Move) -> usize {
        PieceTo::new(position, mv).index() * 6 + position.captured(mv).map_or(0, |victim| victim.index() + 1)
    }

    #[inline]
    pub(super) fn of_quiet(&self, mv: QuietMove) -> i32 {
        let continued = mv.continuation_indices().map(|index| i32::from(self.continuation[index]));
        i32::from(self.quiet[usize::from(mv.index)]) + continued.sum::<i32>()
    }

    #[inline]
    pub(super) fn of_noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[Self::noisy_index(position, mv)].into()
    }

    pub(super) fn credit_quiet(&mut self, mv: QuietMove, change: i32) {
        self.credit_squares(mv, change);
        for index in mv.continuation_indices() {
            update_with_gravity(&mut self.continuation[index], change, LIMIT);
        }
    }

    /// Credits a quiet move whatever came before it.
    #[inline]
    pub(super) fn credit_squares(&mut self, mv: QuietMove, change: i32) {
        update_with_gravity(&mut self.quiet[usize::from(mv.index)], change, LIMIT);
    }

    pub(super) fn credit_noisy(&mut self, position: &Position, mv: Move, change: i32) {
        update_with_gravity(&mut self.noisy[Self::noisy_index(position, mv)], change, LIMIT);
    }
}
