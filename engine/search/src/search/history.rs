//! Which moves have refuted others lately, so that they can be tried first.

use oakboard_rules::{Move, Position};

const LIMIT: i32 = 16_384;
const REWARD_PER_DEPTH: i32 = 260;
const REWARD_OFFSET: i32 = 160;
const LARGEST_REWARD: i32 = 2200;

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
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// The moves made one, two and four half-moves ago.
pub(super) type PreviousMoves = [Option<PieceTo>; 3];

/// Moves `value` by `change`, and by less the nearer it already is to `limit`.
#[inline]
pub(super) fn update_with_gravity(value: &mut i16, change: i32, limit: i32) {
    *value += (change - i32::from(*value) * change.abs() / limit) as i16;
}

pub(super) fn reward(depth: i32) -> i32 {
    (REWARD_PER_DEPTH * depth - REWARD_OFFSET).min(LARGEST_REWARD)
}

pub(super) struct History {
    /// The scores of quiet moves, by side, origin and target.
    quiet: Vec<i16>,
    /// The scores of quiet moves, by the piece and target of an earlier move and of this one.
    continuation: Vec<i16>,
    /// The scores of captures and promotions, by piece, target and victim.
    noisy: Vec<i16>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: vec![0; 2 << 12],
            continuation: vec![0; PieceTo::COUNT * PieceTo::COUNT],
            noisy: vec![0; PieceTo::COUNT * 6],
        }
    }

    #[inline]
    fn quiet_index(position: &Position, mv: Move) -> usize {
        position.turn().index() << 12 | mv.from().index() << 6 | mv.to().index()
    }

    #[inline]
    fn continuation_indices(
        position: &Position,
        previous_moves: PreviousMoves,
        mv: Move,
    ) -> impl Iterator<Item = usize> {
        let piece_to = PieceTo::new(position, mv).index();
        previous_moves.into_iter().flatten().map(move |earlier| earlier.index() * PieceTo::COUNT + piece_to)
    }

    #[inline]
    fn noisy_index(position: &Position, mv: Move) -> usize {
        PieceTo::new(position, mv).index() * 6 + position.captured(mv).map_or(0, |victim| victim.index() + 1)
    }

    #[inline]
    pub(super) fn of_quiet(&self, position: &Position, previous_moves: PreviousMoves, mv: Move) -> i32 {
        let continued =
            Self::continuation_indices(position, previous_moves, mv).map(|index| i32::from(self.continuation[index]));
        i32::from(self.quiet[Self::quiet_index(position, mv)]) + continued.sum::<i32>()
    }

    #[inline]
    pub(super) fn of_noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[Self::noisy_index(position, mv)].into()
    }

    pub(super) fn credit_quiet(&mut self, position: &Position, previous_moves: PreviousMoves, mv: Move, change: i32) {
        update_with_gravity(&mut self.quiet[Self::quiet_index(position, mv)], change, LIMIT);
        for index in Self::continuation_indices(position, previous_moves, mv) {
            update_with_gravity(&mut self.continuation[index], change, LIMIT);
        }
    }

    pub(super) fn credit_noisy(&mut self, position: &Position, mv: Move, change: i32) {
        update_with_gravity(&mut self.noisy[Self::noisy_index(position, mv)], change, LIMIT);
    }
}
