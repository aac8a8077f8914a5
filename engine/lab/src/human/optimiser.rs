//! Row-wise Adagrad that slowly forgets, so that a row in constant use does not stop learning.

use multiversion::multiversion;
use oakboard_human::internals::{Input, Row, Table, dot};
use rand::{Rng, rngs::StdRng};

/// The share of a row's squared gradients that outlasts one step.
const KEPT: f32 = 1.0 - 1e-5;
/// What a row's squared gradients start from, which keeps a rare row's first steps short.
pub(super) const FIRST_SQUARES: f32 = 1e-3;

/// The state of one table's training.
pub(super) struct Optimiser {
    /// For each row, the sum of its mean squared gradients.
    pub(super) squares: Vec<f32>,
}

impl Optimiser {
    /// Starts a table off with weights up to `spread` either side of zero.
    pub(super) fn new<const WIDTH: usize>(table: &mut Table<WIDTH>, spread: f32, rng: &mut StdRng) -> Self {
        for weight in table.rows.iter_mut().flat_map(|row| &mut row.0) {
            *weight = spread * rng.random_range(-1.0..1.0);
        }
        Self { squares: vec![FIRST_SQUARES; table.rows.len()] }
    }

    /// Moves the rows of `inputs` against the gradient of the table's output.
    pub(super) fn step<const WIDTH: usize>(
        &mut self,
        table: &mut Table<WIDTH>,
        inputs: &[Input],
        gradient: &[f32; WIDTH],
        rate: f32,
    ) {
        step(&mut table.rows, &mut self.squares, inputs, gradient, rate);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step<const WIDTH: usize>(
    rows: &mut [Row<WIDTH>],
    squares: &mut [f32],
    inputs: &[Input],
    gradient: &[f32; WIDTH],
    rate: f32,
) {
    let gradient = *gradient;
    let mean_square = dot(&gradient, &gradient) / WIDTH as f32;
    for input in inputs {
        let squares = &mut squares[input.row as usize];
        *squares = *squares * KEPT + input.amount * input.amount * mean_square;
        let length = rate * input.amount / squares.sqrt();
        for (weight, slope) in rows[input.row as usize].0.iter_mut().zip(gradient) {
            *weight -= length * slope;
        }
    }
}

/// Adds to `below` the gradient of a dense layer's inputs, from that of its output.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn propagate<const WIDTH: usize>(
    table: &Table<WIDTH>,
    inputs: &[Input],
    gradient: &[f32; WIDTH],
    below: &mut [f32],
) {
    for input in inputs {
        below[input.row as usize] += dot(&table.rows[input.row as usize].0, gradient);
    }
}
