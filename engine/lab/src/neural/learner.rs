//! The weights as they are learnt, by Adam with decoupled weight decay.

use multiversion::multiversion;
use oakboard_search::internals::Net;
use rand::{Rng, rngs::StdRng};

use super::model::{Model, Row, env};
use crate::checkpoint;

/// The shares of the mean gradient and of the mean squared gradient that outlast a step.
const KEPT: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-8;

/// The rows that several inputs share: for each kind of piece, one for each rank, file and block of four squares.
const SHARED_ROWS: usize = 12 * (8 + 8 + 16 + 25);

/// Returns the shared rows that are part of an input's weights, so that a rare square learns from those around it.
fn shared_rows(input: usize) -> impl Iterator<Item = usize> {
    static MASK: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| env("SHARE", 15.0) as usize);
    let (kind, rank, file) = (input / 64, input / 8 % 8, input % 8);
    let first = Model::ROWS + kind * SHARED_ROWS / 12;
    [rank, 8 + file, 16 + rank / 2 * 4 + file / 2, 32 + rank.div_ceil(2) * 5 + file.div_ceil(2)]
        .map(|row| first + row)
        .into_iter()
        .enumerate()
        .filter(|it| *MASK >> it.0 & 1 == 1)
        .map(|it| it.1)
}

#[derive(Clone, Copy)]
struct Parameters {
    values: Row,
    means: Row,
    squares: Row,
}

/// The model's rows, and then the shared ones.
pub(super) struct Learner(Vec<Parameters>);

impl Learner {
    pub(super) fn new(rng: &mut StdRng) -> Self {
        let mut rows =
            vec![Parameters { values: Row::ZERO, means: Row::ZERO, squares: Row::ZERO }; Model::ROWS + SHARED_ROWS];
        let spread = env("INIT", 0.05);
        for value in rows[..Model::SCALARS].iter_mut().flat_map(|row| &mut row.values.0) {
            *value = rng.random_range(-spread..spread);
        }
        rows[Model::BIAS].values.0.fill(env("BIAS", 0.1));
        Self(rows)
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
        let own = env("OWN", 1.0);
        let out = env("OUT", 1.0);
        for (index, (parameters, gradient)) in self.0.iter_mut().zip(&gradient).enumerate() {
            let (rate, decay) = if index < Net::INPUTS {
                (rate * own, decay / own)
            } else if (Model::BIAS..Model::ROWS).contains(&index) {
                (rate, decay * out)
            } else {
                (rate, decay)
            };
            step_row(parameters, gradient, rate, decay);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step_row(Parameters { values, means, squares }: &mut Parameters, gradient: &Row, rate: f32, decay: f32) {
    for (index, slope) in gradient.0.into_iter().enumerate() {
        // A trace of gradient keeps a dead neuron's numbers from becoming subnormal, which is slow.
        let slope = slope + 1e-15;
        means.0[index] = KEPT[0] * means.0[index] + (1.0 - KEPT[0]) * slope;
        squares.0[index] = KEPT[1] * squares.0[index] + (1.0 - KEPT[1]) * slope * slope;
        let direction = means.0[index] / (squares.0[index].sqrt() + EPSILON) + decay * values.0[index];
        values.0[index] = (values.0[index] - rate * direction).clamp(-Model::LARGEST_WEIGHT, Model::LARGEST_WEIGHT);
    }
}

impl checkpoint::State for Learner {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0.iter_mut().flat_map(|row| [&mut row.values, &mut row.means, &mut row.squares]).flat_map(|row| &mut row.0)
    }
}
