//! The net in floating point: its score, and the gradient of its error.

use std::array;

use multiversion::multiversion;
use oakboard_search::internals::{Feature, Net};
use rand::{Rng, rngs::StdRng};

use super::examples::{Example, Inputs};
use crate::tuning::samples::expected_points;

/// The centipawns that an output's weight of one stands for.
pub(super) const UNIT: f32 = 128.0;
/// As many numbers as stay in registers while rows are added to them.
const TILE: usize = 64;

/// The weights start this far either side of zero, and the hidden layer's biases high enough that no neuron is dead.
const FIRST_SPREAD: f32 = 0.05;
const FIRST_BIAS: f32 = 0.1;
const LANES_PER_ROW: usize = Net::WIDTH / Net::LANES;
pub(super) const FEATURES_PER_ROW: usize = LANES_PER_ROW / 2;

type Lanes = [f32; Net::LANES];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [f32; Net::WIDTH]);

impl Row {
    pub(super) const ZERO: Self = Self([0.0; Net::WIDTH]);

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        for (sum, amount) in self.0.iter_mut().zip(&other.0) {
            *sum += amount;
        }
    }
}

/// A number for each weight of the net: the weight itself, or a gradient.
///
/// The rows are one for each input, the hidden layer's biases, the features', two for each output, and one of the
/// outputs' scalars.
#[derive(Clone)]
pub(super) struct Model(pub(super) Vec<Row>);

impl Model {
    pub(super) const BIAS: usize = Net::INPUTS;
    pub(super) const FEATURES: usize = Self::BIAS + 1;
    pub(super) const OUTPUTS: usize = Self::FEATURES + Feature::COUNT.div_ceil(FEATURES_PER_ROW);
    /// Each output's bias, and its share of the hand-written score.
    pub(super) const SCALARS: usize = Self::OUTPUTS + 2 * Net::OUTPUTS;
    pub(super) const ROWS: usize = Self::SCALARS + 1;
    /// Beyond this, an output's weight does not fit the file.
    pub(super) const LARGEST_WEIGHT: f32 = Net::LARGEST_OUTPUT_WEIGHT as f32 * Net::OUTPUT_STEP as f32 / UNIT;

    pub(super) fn zero() -> Self {
        Self(vec![Row::ZERO; Self::ROWS])
    }

    /// Returns small random weights, which leave the hand-written score much as it is.
    pub(super) fn untrained(rng: &mut StdRng) -> Self {
        let mut model = Self::zero();
        for row in (0..Self::BIAS).chain(Self::OUTPUTS..Self::SCALARS) {
            model.0[row].0.fill_with(|| rng.random_range(-FIRST_SPREAD..FIRST_SPREAD));
        }
        model.0[Self::BIAS].0.fill(FIRST_BIAS);
        model.0[Self::SCALARS].0.as_chunks_mut().0[..Net::OUTPUTS].fill([0.0, 1.0]);
        model
    }

    /// Returns the mover's score in centipawns.
    pub(super) fn score(&self, example: &Example) -> f32 {
        forward(self, example, &example.inputs(), &mut [Row::ZERO; 2])
    }

    /// Adds the gradient of the examples' squared errors to `gradient`, and returns their sum.
    pub(super) fn add_gradient(&self, examples: &[Example], gradient: &mut Self) -> f32 {
        let mut neurons = [Row::ZERO; 2];
        let mut loss = 0.0;
        for example in examples {
            let inputs = example.inputs();
            let expected = expected_points(forward(self, example, &inputs, &mut neurons));
            let error = expected - example.target;
            loss += error * error;
            backward(self, example, &inputs, &neurons, error * expected * (1.0 - expected), gradient);
        }
        loss
    }

    /// Multiplies every score by `factor`, as far as the file allows.
    pub(super) fn scale(&mut self, factor: f32) {
        for weight in self.0[Self::OUTPUTS..Self::SCALARS].iter_mut().flat_map(|row| &mut row.0) {
            *weight = (*weight * factor).clamp(-Self::LARGEST_WEIGHT, Self::LARGEST_WEIGHT);
        }
        for scalar in &mut self.0[Self::SCALARS].0 {
            *scalar *= factor;
        }
    }

    #[inline(always)]
    fn feature_weights(&self, index: usize) -> &Lanes {
        &self.0[Self::FEATURES + index / LANES_PER_ROW].0.as_chunks().0[index % LANES_PER_ROW]
    }

    #[inline(always)]
    fn feature_weights_mut(&mut self, index: usize) -> &mut Lanes {
        &mut self.0[Self::FEATURES + index / LANES_PER_ROW].0.as_chunks_mut().0[index % LANES_PER_ROW]
    }
}

/// It copies both first, which shows the compiler that they do not overlap and lets it use vectors.
#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], amounts: &[f32; N], times: f32) {
    let (mut copy, amounts) = (*sums, *amounts);
    for index in 0..N {
        copy[index] += amounts[index] * times;
    }
    *sums = copy;
}

/// Returns the mover's score in centipawns, and leaves the clipped sums in `neurons`.
#[multiversion(targets("x86_64+avx2"))]
fn forward(model: &Model, example: &Example, inputs: &Inputs, neurons: &mut [Row; 2]) -> f32 {
    let output = inputs.output();
    let mut totals = [0.0; TILE];
    for (side, (inputs, neurons)) in inputs.0.iter().zip(neurons).enumerate() {
        let mut summary = [0.0; Net::LANES];
        for feature in &example.features {
            add_times(&mut summary, model.feature_weights(feature.index(side)), feature.times());
        }
        let summary: [f32; TILE] = array::from_fn(|index| summary[index % Net::LANES]);
        for (tile, neurons) in neurons.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let tile_of = |row: usize| &model.0[row].0.as_chunks::<TILE>().0[tile];
            let mut sums = *tile_of(Model::BIAS);
            for &input in inputs {
                for (sum, amount) in sums.iter_mut().zip(tile_of(input.into())) {
                    *sum += amount;
                }
            }
            let weights = tile_of(Model::OUTPUTS + 2 * output + side);
            for index in 0..TILE {
                neurons[index] = (sums[index] + summary[index]).clamp(0.0, 1.0);
                totals[index] += neurons[index] * neurons[index] * weights[index];
            }
        }
    }
    let [bias, share] = model.0[Model::SCALARS].0.as_chunks().0[output];
    let mut lanes = [0.0; 8];
    for chunk in totals.as_chunks().0 {
        add_times(&mut lanes, chunk, 1.0);
    }
    UNIT * (lanes.iter().sum::<f32>() + bias) + share * example.hand_written
}

/// Adds to `gradient` what follows from the error's `slope` in the score.
#[multiversion(targets("x86_64+avx2"))]
fn backward(model: &Model, example: &Example, inputs: &Inputs, neurons: &[Row; 2], slope: f32, gradient: &mut Model) {
    let output = inputs.output();
    let [bias, share] = &mut gradient.0[Model::SCALARS].0.as_chunks_mut().0[output];
    *bias += slope;
    *share += slope * example.hand_written / UNIT;
    for (side, (inputs, neurons)) in inputs.0.iter().zip(neurons).enumerate() {
        let row = Model::OUTPUTS + 2 * output + side;
        for (total, neuron) in gradient.0[row].0.iter_mut().zip(&neurons.0) {
            *total += slope * neuron * neuron;
        }
        let weights = model.0[row].0.as_chunks::<TILE>().0;
        let mut all_tiles = [0.0; TILE];
        for (tile, (neurons, weights)) in neurons.0.as_chunks::<TILE>().0.iter().zip(weights).enumerate() {
            let mut slopes = [0.0; TILE];
            for index in 0..TILE {
                let unclipped = if neurons[index] < 1.0 { neurons[index] } else { 0.0 };
                slopes[index] = 2.0 * slope * weights[index] * unclipped;
            }
            add_times(&mut all_tiles, &slopes, 1.0);
            let mut add_to = |row: usize| {
                for (total, slope) in gradient.0[row].0.as_chunks_mut::<TILE>().0[tile].iter_mut().zip(&slopes) {
                    *total += slope;
                }
            };
            add_to(Model::BIAS);
            for &input in inputs {
                add_to(input.into());
            }
        }
        let mut summary = [0.0; Net::LANES];
        for lanes in all_tiles.as_chunks().0 {
            add_times(&mut summary, lanes, 1.0);
        }
        for feature in &example.features {
            add_times(gradient.feature_weights_mut(feature.index(side)), &summary, feature.times());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use oakboard_rules::{Position, Variant};
    use oakboard_search::internals::{ENDGAMES, Evaluation, Evaluator, MIDDLEGAMES, Weights};
    use rand::SeedableRng;

    use super::*;
    use crate::neural::{learner::Learner, sample::Sample};

    /// Returns the bench's positions, each with a target that the hand-written evaluation does not foresee.
    fn examples() -> Vec<(Position, Example)> {
        let mut hand_written = Evaluator::new(&Evaluation::hand_written(Weights::built_in()));
        let mut rng = StdRng::seed_from_u64(1);
        let example = |fen: &&str| {
            let position = Position::from_fen(fen, Variant::Standard).unwrap();
            let (board, turn) = (*position.board(), position.turn());
            let sample = Sample { board, turn, halfmove_clock: 0, ply: 0, score: 0, half_points: None, is_first: true };
            (position, Example::new(&sample, rng.random_range(0.2..0.8), &mut hand_written).unwrap())
        };
        MIDDLEGAMES.iter().chain(&ENDGAMES).map(example).collect()
    }

    #[test]
    fn it_learns_a_few_positions_and_the_engine_scores_them_as_it_does() {
        let (positions, examples): (Vec<_>, Vec<_>) = examples().into_iter().unzip();
        let mut learner = Learner::new(&Model::untrained(&mut StdRng::seed_from_u64(1)));
        let losses: [f32; 40] = array::from_fn(|_| {
            let mut gradient = Model::zero();
            let loss = learner.model().add_gradient(&examples, &mut gradient);
            learner.step(gradient, 0.0003, 0.0);
            loss
        });
        assert!(losses[39] < losses[0] / 10.0, "{losses:?}");

        let model = learner.model();
        let mut scaled = model.clone();
        scaled.scale(1.2);
        let mut engine = Evaluator::new(&Evaluation::neural(Arc::new(Net::from_bytes(&scaled.to_bytes()).unwrap())));
        for (position, example) in positions.iter().zip(&examples) {
            let (rounded, exact) = (engine.evaluate(position) as f32, 1.2 * model.score(example));
            assert!((rounded - exact).abs() < 10.0, "{rounded} and {exact} in {}", position.fen());
        }
        assert_eq!(Model::from_bytes(&scaled.to_bytes()).unwrap().to_bytes(), scaled.to_bytes());
    }
}
