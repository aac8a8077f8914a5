//! The network that scores every legal move at a glance, with no search.
//!
//! The position's facts are summed once. They then scale and shift the sum of each move's facts, which lets the
//! position decide what matters in a move.

use std::array;

use arrayvec::ArrayVec;

use super::{Input, Table, dot, rectified};
use crate::features::Features;

/// The width of the position's layer.
pub const POSITION: usize = 160;
/// The width of a move's first layer.
pub const WIDTH: usize = 96;
/// The width of a move's second layer.
pub const HIDDEN: usize = 32;

/// The weights.
#[derive(Clone)]
pub struct Policy {
    /// From the position's facts to its layer.
    pub position: Table<POSITION>,
    /// From the position's layer to what a move's first layer is multiplied by, less one.
    pub scale: Table<WIDTH>,
    /// From the position's layer to what is added to a move's first layer.
    pub shift: Table<WIDTH>,
    /// From the position's layer to what is added to a move's second layer.
    pub bias: Table<HIDDEN>,
    /// From a move's facts to its first layer.
    pub moves: Table<WIDTH>,
    /// From a move's first layer to its second.
    pub hidden: Table<HIDDEN>,
    /// The weights of the second layer in the score: for an average player, and their change with skill.
    pub output: Table<HIDDEN>,
}

/// What the network works out once for a position. The fields are the outputs of the tables of the same names.
#[expect(missing_docs)]
pub struct PositionActivations {
    pub position: ArrayVec<Input, POSITION>,
    pub scale: [f32; WIDTH],
    pub shift: [f32; WIDTH],
    pub bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
}

/// What the network works out for a move.
pub struct MoveActivations {
    /// The sum of its facts.
    pub sum: [f32; WIDTH],
    /// The first layer.
    pub first: ArrayVec<Input, WIDTH>,
    /// The second layer.
    pub second: [f32; HIDDEN],
    /// The logarithm of its chance, up to a constant.
    pub score: f32,
}

impl Default for Policy {
    /// Returns a network of zeros.
    fn default() -> Self {
        let [position_rows, move_rows] = Features::rows();
        Self {
            position: Table::new(position_rows),
            scale: Table::new(POSITION),
            shift: Table::new(POSITION),
            bias: Table::new(POSITION),
            moves: Table::new(move_rows),
            hidden: Table::new(WIDTH),
            output: Table::new(2),
        }
    }
}

impl Policy {
    /// Returns the inputs of the output table.
    pub fn output_inputs(skill: f32) -> [Input; 2] {
        [Input::new(0, 1.0), Input::new(1, skill)]
    }

    /// Returns every row of every table.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let Self { position, scale, shift, bias, moves, hidden, output } = self;
        let shared = position.rows_mut().chain(scale.rows_mut()).chain(shift.rows_mut()).chain(bias.rows_mut());
        shared.chain(moves.rows_mut()).chain(hidden.rows_mut()).chain(output.rows_mut())
    }

    /// Scores every move that `features` describes.
    pub fn run(&self, features: &Features) -> (PositionActivations, Vec<MoveActivations>) {
        let position = rectified(&self.position.sum(&features.position));
        let shared = PositionActivations {
            scale: self.scale.sum(&position),
            shift: self.shift.sum(&position),
            bias: self.bias.sum(&position),
            output: self.output.sum(&Self::output_inputs(features.skill)),
            position,
        };
        let moves = features.moves().map(|inputs| self.run_move(&shared, inputs)).collect();
        (shared, moves)
    }

    fn run_move(&self, shared: &PositionActivations, inputs: &[Input]) -> MoveActivations {
        let sum = self.moves.sum(inputs);
        let first = rectified(&array::from_fn(|unit| sum[unit] * (1.0 + shared.scale[unit]) + shared.shift[unit]));
        let hidden = self.hidden.sum(&first);
        let second = array::from_fn(|unit| (hidden[unit] + shared.bias[unit]).max(0.0));
        MoveActivations { sum, first, second, score: dot(&second, &shared.output) }
    }
}
