//! The weights as they are learnt, by Adam with decoupled weight decay.

use std::{array, iter};

use multiversion::multiversion;
use oakboard_search::internals::{Feature, Net};

use super::model::{FEATURES_PER_ROW, Model, Row};
use crate::checkpoint;

/// The shares of the mean gradient and of the mean squared gradient that outlast a step.
const KEPT: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-8;

/// An input's own row learns more slowly than those that it shares, and so keeps only what is special to its square.
const OWN_RATE: f32 = 0.45;
/// A feature moves many neurons at once, so it learns more slowly, and more slowly still if it is counted many times.
const FEATURE_RATE: f32 = 0.4;
const PLENTIFUL_FEATURE_RATE: f32 = 0.06;
/// Each kind of piece has a shared row for each rank, each file, and each block of two by two squares in two tilings.
const SHARED_PER_KIND: usize = 8 + 8 + 16 + 25;

/// Returns the shared rows that are part of an input's weights, so that a rare square learns from those around it.
fn shared_rows(input: usize) -> [usize; 4] {
    let (kind, rank, file) = (input / 64, input / 8 % 8, input % 8);
    let (block, shifted_block) = (rank / 2 * 4 + file / 2, rank.div_ceil(2) * 5 + file.div_ceil(2));
    [rank, 8 + file, 16 + block, 32 + shifted_block].map(|row| Model::ROWS + kind * SHARED_PER_KIND + row)
}

#[derive(Clone, Copy)]
struct Parameters {
    values: Row,
    rates: Row,
    means: Row,
    squares: Row,
}

/// Returns how fast a weight learns, as a share of the rate.
fn share_of_rate(row: usize, column: usize) -> f32 {
    if (Model::FEATURES..Model::OUTPUTS).contains(&row) {
        let feature = (row - Model::FEATURES) * FEATURES_PER_ROW + column / (2 * Net::LANES);
        if Feature(feature as u16).is_plentiful() { PLENTIFUL_FEATURE_RATE } else { FEATURE_RATE }
    } else if row < Net::INPUTS {
        OWN_RATE
    } else {
        1.0
    }
}

/// The model's rows, and then the shared ones.
pub(super) struct Learner(Vec<Parameters>);

impl Learner {
    pub(super) fn new(start: &Model) -> Self {
        let rows = start.0.iter().copied().chain(iter::repeat_n(Row::ZERO, 12 * SHARED_PER_KIND));
        let parameters = |(row, values)| {
            let rates = Row(array::from_fn(|column| share_of_rate(row, column)));
            Parameters { values, rates, means: Row::ZERO, squares: Row::ZERO }
        };
        Self(rows.enumerate().map(parameters).collect())
    }

    pub(super) fn model(&self) -> Model {
        let mut model = Model(self.0[..Model::ROWS].iter().map(|row| row.values).collect());
        for (input, row) in model.0[..Net::INPUTS].iter_mut().enumerate() {
            for shared in shared_rows(input) {
                row.add(&self.0[shared].values);
            }
        }
        model
    }

    /// Moves every weight against its gradient, and shrinks it by `rate` times `decay`.
    pub(super) fn step(&mut self, Model(mut gradient): Model, rate: f32, decay: f32) {
        gradient.resize(self.0.len(), Row::ZERO);
        for input in 0..Net::INPUTS {
            let row = gradient[input];
            for shared in shared_rows(input) {
                gradient[shared].add(&row);
            }
        }
        for (index, (parameters, gradient)) in self.0.iter_mut().zip(&gradient).enumerate() {
            let shrinking = if index == Model::SCALARS { 1.0 } else { 1.0 - rate * decay };
            step_row(parameters, gradient, rate, shrinking);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step_row(Parameters { values, rates, means, squares }: &mut Parameters, gradient: &Row, rate: f32, shrinking: f32) {
    for (index, slope) in gradient.0.into_iter().enumerate() {
        // A trace of gradient keeps a dead neuron's numbers from becoming subnormal, which is slow.
        let slope = slope + 1e-15;
        means.0[index] = KEPT[0] * means.0[index] + (1.0 - KEPT[0]) * slope;
        squares.0[index] = KEPT[1] * squares.0[index] + (1.0 - KEPT[1]) * slope * slope;
        let direction = rates.0[index] * means.0[index] / (squares.0[index].sqrt() + EPSILON);
        values.0[index] =
            (values.0[index] * shrinking - rate * direction).clamp(-Model::LARGEST_WEIGHT, Model::LARGEST_WEIGHT);
    }
}

impl checkpoint::State for Learner {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0.iter_mut().flat_map(|row| [&mut row.values, &mut row.means, &mut row.squares]).flat_map(|row| &mut row.0)
    }
}
