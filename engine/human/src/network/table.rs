//! The one kind of layer: a sum of some rows of a table.
//!
//! An embedding sums the rows of the facts that hold. A dense layer sums the rows of the units below it that are not
//! zero, each times its value.

use std::array;

use arrayvec::ArrayVec;
use multiversion::multiversion;

/// A row of a table, and how much of it to take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The row's number.
    pub row: u32,
    /// What the row is multiplied by.
    pub amount: f32,
}

impl Input {
    /// Returns an input for a row that a table has.
    #[inline(always)]
    pub fn new(row: usize, amount: f32) -> Self {
        Self { row: row as u32, amount }
    }
}

/// The weights of one input, aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const WIDTH: usize>(pub [f32; WIDTH]);

/// A layer's weights.
#[derive(Clone)]
pub struct Table<const WIDTH: usize> {
    /// One for each input.
    pub rows: Vec<Row<WIDTH>>,
}

impl<const WIDTH: usize> Table<WIDTH> {
    /// Returns a table of zeros.
    pub fn new(rows: usize) -> Self {
        Self { rows: vec![Row([0.0; WIDTH]); rows] }
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.rows.iter_mut().map(|row| &mut row.0[..])
    }

    /// Returns the layer's output.
    pub fn sum(&self, inputs: &[Input]) -> [f32; WIDTH] {
        sum(&self.rows, inputs)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn sum<const WIDTH: usize>(rows: &[Row<WIDTH>], inputs: &[Input]) -> [f32; WIDTH] {
    let mut sum = [0.0; WIDTH];
    for input in inputs {
        for (total, weight) in sum.iter_mut().zip(&rows[input.row as usize].0) {
            *total += input.amount * weight;
        }
    }
    sum
}

/// Returns the positive values, as the inputs of a dense layer. This is the ReLU.
#[inline]
pub(super) fn rectified<const WIDTH: usize>(values: &[f32; WIDTH]) -> ArrayVec<Input, WIDTH> {
    // A branch on each sign would be mispredicted half of the time.
    let mut inputs = [Input::default(); WIDTH];
    let mut count = 0;
    for (row, &value) in values.iter().enumerate() {
        inputs[count] = Input::new(row, value);
        count += usize::from(value > 0.0);
    }
    let mut inputs = ArrayVec::from(inputs);
    inputs.truncate(count);
    inputs
}

/// Returns the dot product. It adds in eight lanes, since the compiler may not reorder a sum of floats.
#[inline(always)]
pub fn dot<const WIDTH: usize>(first: &[f32; WIDTH], second: &[f32; WIDTH]) -> f32 {
    const { assert!(WIDTH.is_multiple_of(8)) };
    let mut lanes = [0.0; 8];
    for (first, second) in first.as_chunks::<8>().0.iter().zip(second.as_chunks::<8>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + first[lane] * second[lane]);
    }
    let halves: [f32; 4] = array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
