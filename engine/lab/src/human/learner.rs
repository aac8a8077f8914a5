//! One step of the policy's training, by backpropagation.

use std::array;

use oakboard_human::internals::{Features, HIDDEN, POSITION, Policy, WIDTH, softmax};
use rand::{Rng, rngs::StdRng};

use super::{
    accuracy::Accuracy,
    optimiser::{Optimiser, propagate},
};

/// A move with a smaller error than this is learnt from only now and then, and then as if it had this error. That
/// skips two moves in three, and leaves the mean gradient as it is.
const SMALLEST_ERROR: f32 = 0.02;
/// The dense layers' share of the learning rate.
const DENSE: f32 = 0.5;

/// A position, and which of its moves was played.
pub(super) struct Example {
    pub(super) features: Features,
    pub(super) played: usize,
}

/// A policy in training. It has an optimiser for each table, in the order of the policy's fields.
pub(super) struct Learner {
    pub(super) policy: Policy,
    pub(super) optimisers: [Optimiser; 7],
}

impl Learner {
    pub(super) fn new(rng: &mut StdRng) -> Self {
        let mut policy = Policy::default();
        let optimisers = [
            Optimiser::new(&mut policy.position, 0.05, rng),
            Optimiser::new(&mut policy.scale, 0.02, rng),
            Optimiser::new(&mut policy.shift, 0.05, rng),
            Optimiser::new(&mut policy.bias, 0.02, rng),
            Optimiser::new(&mut policy.moves, 0.01, rng),
            Optimiser::new(&mut policy.hidden, 0.2, rng),
            Optimiser::new(&mut policy.output, 0.2, rng),
        ];
        Self { policy, optimisers }
    }

    /// Learns from an example, and first counts how well it was foreseen.
    pub(super) fn learn(&mut self, example: &Example, rate: f32, accuracy: &mut Accuracy, rng: &mut StdRng) {
        let Self { policy, optimisers: [position, scale, shift, bias, moves, hidden, output] } = self;
        let Example { features, played } = example;
        let (shared, activations) = policy.run(features);
        let mut errors: Vec<f32> = activations.iter().map(|it| it.score).collect();
        softmax(&mut errors);
        accuracy.add(&errors, *played);
        errors[*played] -= 1.0;

        let mut of_scale = [0.0; WIDTH];
        let mut of_shift = [0.0; WIDTH];
        let mut of_bias = [0.0; HIDDEN];
        let mut of_output = [0.0; HIDDEN];
        for ((inputs, activation), mut error) in features.moves().zip(&activations).zip(errors) {
            if error.abs() < SMALLEST_ERROR {
                if rng.random::<f32>() * SMALLEST_ERROR >= error.abs() {
                    continue;
                }
                error = SMALLEST_ERROR.copysign(error);
            }
            let of_second: [f32; HIDDEN] =
                array::from_fn(|unit| if activation.second[unit] > 0.0 { error * shared.output[unit] } else { 0.0 });
            for unit in 0..HIDDEN {
                of_output[unit] += error * activation.second[unit];
                of_bias[unit] += of_second[unit];
            }
            let mut of_first = [0.0; WIDTH];
            propagate(&policy.hidden, &activation.first, &of_second, &mut of_first);
            hidden.step(&mut policy.hidden, &activation.first, &of_second, rate * DENSE);
            for unit in 0..WIDTH {
                of_scale[unit] += of_first[unit] * activation.sum[unit];
                of_shift[unit] += of_first[unit];
            }
            let of_sum = array::from_fn(|unit| of_first[unit] * (1.0 + shared.scale[unit]));
            moves.step(&mut policy.moves, inputs, &of_sum, rate);
        }

        let mut of_position = [0.0; POSITION];
        propagate(&policy.scale, &shared.position, &of_scale, &mut of_position);
        propagate(&policy.shift, &shared.position, &of_shift, &mut of_position);
        propagate(&policy.bias, &shared.position, &of_bias, &mut of_position);
        scale.step(&mut policy.scale, &shared.position, &of_scale, rate * DENSE);
        shift.step(&mut policy.shift, &shared.position, &of_shift, rate * DENSE);
        bias.step(&mut policy.bias, &shared.position, &of_bias, rate * DENSE);
        output.step(&mut policy.output, &Policy::output_inputs(features.skill), &of_output, rate * DENSE);
        position.step(&mut policy.position, &features.position, &of_position, rate);
    }
}

impl crate::checkpoint::State for Learner {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let weights = self.policy.rows_mut().flatten();
        weights.chain(self.optimisers.iter_mut().flat_map(|optimiser| &mut optimiser.squares))
    }
}
